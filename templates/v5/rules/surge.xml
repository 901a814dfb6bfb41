{% import "parts/fight.xml" as f %}
{% set costs = rules.blood.rouse_checks %}
<topic title="Surge and Mending" group="The Blood" order="4.3" also="blood surge,mending,mend" screen="Dice">
  <p>A <b>Blood Surge</b> costs {{ f.rouse_checks(costs.surge) }}, and adds dice to one roll. Call it before you roll, and check afterward.</p>
  <p><b>Mending</b> costs {{ f.rouse_checks(costs.mend) }}, and erases <b>/</b> marks from Health. Mend once a turn, at its start, and still act.</p>
  <p>Once a night, even in a fight, you may instead erase one <b>X</b> for {{ f.rouse_checks(costs.mend_aggravated) }}.{{ " Roll them all, even if Hunger reaches %d." % rules.hunger.highest if place != "screen" }}</p>
  {% if place != "screen" %}<p>Your sheet says how many dice and marks, under <b>Blood Potency</b>, the strength of your Blood.</p>{% endif %}
</topic>
