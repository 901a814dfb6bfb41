{% import "macros.xml" as m %}
<topic title="Without the Skill" group="Challenges" order="50" screen="Challenges">
  <p>You may still try, unless the task is far beyond an amateur. Your PL is <b>{{ rules.formulas.unskilled }},</b> rounded down; then add a weapon’s Accuracy.</p>
  {% if place == "card" %}
  <table columns="l c">
    {{ m.head("Stat", rules.challenge.unskilled|map(attribute="stat")) }}
    {{ m.row("PL", rules.challenge.unskilled|map(attribute="pl"), strong=true) }}
  </table>
  {% endif %}
  <p>A Skill listed at 0 uses the whole Stat. So do Gifts, shifting, frenzy and the Gauntlet.</p>
</topic>
