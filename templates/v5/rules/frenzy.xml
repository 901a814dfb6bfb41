{% import "parts/wording.xml" as v %}
<topic title="Frenzy" group="The Blood" order="{{ 20 if place == 'screen' else 4.6 }}" screen="Combat">
  <p>{{ "In <b>frenzy</b> the Beast takes over. "|safe if place != "screen" }}To resist, roll at once a die for each unmarked Willpower box, plus Humanity&nbsp;/&nbsp;{{ rules.frenzy.humanity_divisor }}, rounded down.{{ " Your sheet has the total, under Humanity." if place == "handout" }} Use no Hunger dice, Surge or reroll.</p>
  {{ v.steps("Humanity", rules.humanity.steps) if place != "handout" }}
  <p>If you <b>win</b>, you keep control but lose your next action; you can still dodge. A critical costs nothing.</p>
  <p>If you <b>lose</b>, you frenzy until the cause is gone or the scene ends, and a full Health track does not Impair you.</p>
</topic>
