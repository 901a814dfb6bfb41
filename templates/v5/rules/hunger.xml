<topic title="Hunger" group="Dice" order="3" screen="Dice">
  <p>A vampire swaps a die of the pool for a <b>Hunger die</b> for each point of Hunger.</p>
  <p hang="yes"><b>Messy critical:</b> a critical with a {{ rules.dice.sides }} on a Hunger die.</p>
  <p hang="yes"><b>Bestial failure:</b> a failure with a 1 on a Hunger die.</p>
  <p hang="yes"><b>Resisting frenzy:</b> roll unspent Willpower + Humanity&#160;/&#160;{{ rules.frenzy.humanity_divisor }}, rounded down.</p>
</topic>
