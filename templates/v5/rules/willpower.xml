{% import "parts/wording.xml" as v %}
<topic title="Willpower" group="Dice" order="{{ 21 if place == 'screen' else 3 }}" also="Willpower and Frenzy" screen="Combat">
  <p>{% if place != "handout" %}The track has <b>{{ rules.willpower.formula }}</b> boxes.{% else %}<b>Willpower</b> is your reserve of nerve.{% endif %} After a roll, you may mark a box to <b>reroll up to {{ rules.dice.rerolls|plural("die", "dice") }}</b>, once.{{ " It cannot reroll a Hunger die or a Rouse Check." if place != "handout" }}</p>
  <p>With every box marked you are <b>Impaired</b>: {{ v.dice(rules.willpower.impaired.dice) }} on {{ rules.willpower.impaired.pools }} pools{{ ", which use the other six Attributes" if place == "handout" and rules.willpower.impaired.pools == "Social and Mental" and rules.health.impaired.pools == "Physical" }}.</p>
</topic>
