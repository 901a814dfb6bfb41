{% import "macros.xml" as m %}
{% set heal = rules.regeneration %}
{% set never = rules.forms|rejectattr("regenerates")|map(attribute="name")|list %}
{% set safe = rules.forms|rejectattr("silver_aggravated")|map(attribute="name")|list %}
<topic title="Regeneration and Silver" group="Werewolves" order="190" screen="Werewolves">
  <table columns="l l*">
    {{ m.head("Rest for", ["to heal"]) }}
    {{ m.row(heal.minutes|plural("minute"), [heal.permanent ~ " permanent, or " ~ heal.temporary ~ " temporary"], strong=true) }}
    {{ m.row(heal.aggravated_hours|plural("hour"), [heal.aggravated ~ " aggravated"], strong=true) }}
  </table>
  <p>Not in {{ (never + ["your breed form"])|join(" or ") }}. You may talk softly while you rest, but not travel.</p>
  <p><b>Silver</b> stops regeneration while it touches you, and its Wounds are aggravated{% if safe %} unless you are in {{ safe|join(" or ") }}{% endif %}.</p>
</topic>
