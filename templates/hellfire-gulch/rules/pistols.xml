{% import "macros.xml" as m %}
{% import "parts/gunplay.xml" as gunplay %}
<topic title="Pistols and Two Weapons" group="Fighting" order="140" joins="weapons" screen="Combat" also="fanning">
  {{ gunplay.fanning(rules, with_double_action=true) }}
  <table columns="l c=" row-headers="yes">
    {{ m.head("Shot", rules.fanning.by_shot|map(attribute="shot")) }}
    {{ m.row("PL", rules.fanning.by_shot|map(attribute="label"), strong=true) }}
  </table>
  {{ gunplay.two_weapons(rules) }}
</topic>
