{% import "macros.xml" as m %}
{% import "parts/gunplay.xml" as gunplay %}
<topic title="Pistols and Two Weapons" group="Fighting" order="140" screen="Combat" also="fanning">
  <p>A <b>double-action</b> pistol fires {{ gunplay.rate(rules.fanning.double_action_rounds) }}.</p>
  {{ gunplay.fanning(rules) }}
  <table columns="l c=" row-headers="yes">
    {{ m.head("Shot", rules.fanning.by_shot|map(attribute="shot")) }}
    {{ m.row("PL", rules.fanning.by_shot|map(attribute="label"), strong=true) }}
  </table>
  {% if place == "card" %}
  <back title="Two Weapons">
    {{ gunplay.two_weapons(rules) }}
    <table columns="l c=" row-headers="yes">
      {{ m.head("PL", rules.two_weapons.by_pl|map(attribute="pl")) }}
      {{ m.row("Main hand", rules.two_weapons.by_pl|map(attribute="main_hand"), strong=true) }}
      {{ m.row("Off hand", rules.two_weapons.by_pl|map(attribute="off_hand"), strong=true) }}
    </table>
  </back>
  {% else %}{{ gunplay.two_weapons(rules) }}{% endif %}
</topic>
