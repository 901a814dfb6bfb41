{% import "parts.xml" as v %}
<topic title="Willpower" group="Dice" order="4" screen="Dice">
  <p>The track has <b>{{ rules.willpower.formula }}</b> boxes.</p>
  <p>Spend a point to <b>reroll up to {{ rules.dice.rerolls|plural("die", "dice") }}</b>, but never Hunger dice.</p>
  <p>With the track full you are <b>Impaired</b>: {{ v.dice(rules.willpower.impaired.dice) }} on {{ rules.willpower.impaired.pools }} pools.</p>
</topic>
