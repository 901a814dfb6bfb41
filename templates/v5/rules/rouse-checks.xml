<topic title="Rouse Checks" group="The Blood" order="4.2" also="rouse" screen="Dice">
  <p>{% if place == "screen" %}To use the Blood, roll one die.{% else %}A vampire pays for every use of the Blood with a <b>Rouse Check</b>. Roll one die.{% endif %} On <b>{{ rules.dice.success }} or more</b> nothing changes. On less, <b>Hunger rises by 1</b>. What you paid for works either way.
    At Hunger&nbsp;{{ rules.hunger.highest }} you cannot choose to make one.{{ " Willpower cannot reroll it." if place == "handout" }}</p>
  {% if place == "card" %}
  <table columns="l* c">
    <row kind="head"><cell>To</cell><cell>Checks</cell></row>
    <row><cell>Surge</cell><cell style="bold">{{ rules.blood.rouse_checks.surge }}</cell></row>
    <row><cell>Mend Superficial</cell><cell style="bold">{{ rules.blood.rouse_checks.mend }}</cell></row>
    <row><cell>Mend Aggravated</cell><cell style="bold">{{ rules.blood.rouse_checks.mend_aggravated }}</cell></row>
    <row><cell>Use a power</cell><cell>its cost</cell></row>
  </table>
  {% endif %}
</topic>
