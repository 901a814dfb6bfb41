{% import "parts/wording.xml" as v %}
<topic title="Frenzy" group="The Blood" order="{{ 20 if place == 'screen' else 4.6 }}" screen="Combat">
  {% if place == "handout" %}
  <p>In <b>frenzy</b> the Beast takes over. To resist, roll at once the dice that your sheet gives: unmarked Willpower, plus Humanity&nbsp;/&nbsp;{{ rules.frenzy.humanity_divisor }}, rounded down. Use no Hunger dice, Surge or reroll.</p>
  {% else %}
  <p>To resist, roll at once a die for each unmarked Willpower box, plus Humanity&nbsp;/&nbsp;{{ rules.frenzy.humanity_divisor }}, as below. Use no Hunger dice, Surge or reroll.</p>
  {{ v.steps("Humanity", rules.humanity.steps) }}
  {% endif %}
  <p>If you <b>win</b>, you keep control but lose your next action, unless it was a critical.</p>
  <p>If you <b>lose</b>, the Storyteller steers you until the cause is far off or the scene ends. To flee, you let go of any hold. Damage does not Impair you. <b>Win or lose, you still dodge.</b></p>
</topic>
