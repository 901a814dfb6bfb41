{% import "parts/wording.xml" as v %}
<topic title="Willpower and Frenzy" group="Dice" order="{{ 20 if place == 'screen' else 4 }}" screen="Combat">
  <p>The track has <b>{{ rules.willpower.formula }}</b> boxes.</p>
  <p>Spend a point to <b>reroll up to {{ rules.dice.rerolls|plural("die", "dice") }}</b>, but never Hunger dice.</p>
  <p>With every box marked you are <b>Impaired</b>: {{ v.dice(rules.willpower.impaired.dice) }} on {{ rules.willpower.impaired.pools }} pools.</p>
  <p>To <b>resist frenzy</b>, a vampire rolls unspent Willpower + Humanity&nbsp;/&nbsp;{{ rules.frenzy.humanity_divisor }}, rounded down.</p>
</topic>
