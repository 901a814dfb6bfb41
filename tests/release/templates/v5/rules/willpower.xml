{% import "parts/wording.xml" as v %}
<topic title="Willpower and Frenzy" group="Dice" order="{{ 20 if place == 'screen' else 4 }}" screen="Combat">
  <p>The track has <b>{{ rules.willpower.formula }}</b> boxes. Mark one to <b>reroll up to {{ rules.dice.rerolls|plural("die", "dice") }}</b>, but never Hunger dice.</p>
  <p>With every box marked you are <b>Impaired</b>: {{ v.dice(rules.willpower.impaired.dice) }} on {{ rules.willpower.impaired.pools }} pools.</p>
  <p keep="yes">To <b>resist frenzy</b>, a vampire rolls a die for each unmarked box, plus Humanity&nbsp;/&nbsp;{{ rules.frenzy.humanity_divisor }}:</p>
  {{ v.steps("Humanity", rules.humanity.steps) }}
</topic>
