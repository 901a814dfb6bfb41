<topic title="Hunger" group="Dice" order="3" screen="Dice">
  <p>A vampire swaps a die of the pool for a <b>Hunger die</b> for each point of Hunger.</p>
  <p><b>Messy critical:</b> a critical with a {{ rules.dice.sides }} on a Hunger die.</p>
  <p><b>Bestial failure:</b> a failure with a 1 on a Hunger die.</p>
  <p>Hunger runs from 0 to {{ rules.hunger.highest }}. Mortals and ghouls have none.</p>
</topic>
