{% import "macros.xml" as m %}
<topic title="Without the Skill" group="Challenges" order="50" screen="Challenges" also="unskilled">
  <p>If a task needs a Skill that you lack, you are <b>unskilled,</b> and your PL is {{ rules.formulas.unskilled_words }}, rounded down. A task that needs no Skill, such as lifting, uses the whole Stat.{% if place != "handout" %} So does a Skill listed at 0.{% endif %}</p>
  {% if place == "card" %}
  <table columns="l c=" row-headers="yes">
    {{ m.head("Stat", rules.challenge.unskilled|map(attribute="stat")) }}
    {{ m.row("Unskilled PL", rules.challenge.unskilled|map(attribute="pl"), strong=true) }}
  </table>
  <p>Add a weapon’s Accuracy afterwards. You cannot try a task that is far beyond an amateur.</p>
  {% endif %}
</topic>
