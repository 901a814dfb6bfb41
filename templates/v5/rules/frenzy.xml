{% import "parts/wording.xml" as v %}
<topic title="Frenzy" group="The Blood" order="{{ 20 if place == 'screen' else 4.6 }}" screen="Combat">
  <p>{{ "In <b>frenzy</b> the Beast takes over."|safe if place == "handout" }} To resist, roll at once a die for each unmarked Willpower box, and one for every {{ rules.frenzy.humanity_divisor }} Humanity. Use no Hunger dice, Surge or reroll.</p>
  {{ v.steps("Humanity", rules.humanity.steps) if place == "screen" }}
  <p>If you <b>win</b>, you keep control but lose your next action. A critical win costs no action.</p>
  <p>If you <b>lose</b>, any action not yet rolled is canceled, and the Storyteller steers you until the cause is far off or the scene ends. To flee, you let go of any hold. You may mend, Surge and use powers that act on your body. Health damage does not Impair you, and no second frenzy can start. <b>Win or lose, you still dodge.</b></p>
</topic>
