<topic title="Humanity and Stains" group="Dice" order="3.5" joins="willpower" also="stains">
  <p><b>Humanity</b>, out of {{ rules.humanity.highest }}, is how much of your conscience is left. Mark a <b>Stain</b> when the Storyteller says that a deed has harmed it. Stains cost no dice, but may cost Humanity after the game.</p>
</topic>
