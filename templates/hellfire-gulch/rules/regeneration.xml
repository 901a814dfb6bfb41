{% set heal = rules.regeneration %}
{% set never = rules.forms|rejectattr("regenerates")|map(attribute="name")|list %}
{% set safe = rules.forms|rejectattr("silver_aggravated")|map(attribute="name")|list %}
<topic title="Regeneration and Silver" group="Werewolves" order="160" joins="forms" screen="Werewolves">
  <p>You <b>regenerate,</b> or heal quickly, in any form except {{ (never + ["your breed form"])|join(" and ") }}. Each {{ heal.minutes|plural("minute") }} of rest heals {{ heal.permanent }} permanent or {{ heal.temporary }} temporary Wounds. {{ "You choose which. " if place == "handout" }}Quiet talk or lying unconscious is rest, but travel is not. It takes {{ heal.aggravated_hours|plural("hour") }} of rest to heal {{ heal.aggravated|plural("aggravated Wound") }}.</p>
  <p><b>Silver</b> stops regeneration while it touches you. Wounds from a silver weapon are aggravated{% if safe %}, unless you are in {{ safe|join(" or ") }} form{% endif %}.</p>
</topic>
