<topic title="{{ 'Who Goes First' if place == 'handout' else 'Time and Initiative' }}" group="Challenges" order="80" screen="Combat">
  {% if place == "handout" %}
  <p>A fight runs in <b>rounds</b> of {{ rules.challenge.round_seconds }} seconds, and everyone takes one <b>turn</b> in each. An ambusher starts the first round. Otherwise test for it, each using the <b>Speed</b> on your sheet as the PL, or your <b>Initiative</b> (Speed plus a Skill) if your sheet lists it. In later rounds the higher Speed goes first. Whenever the two numbers are equal, throw until someone wins.</p>
  {% else %}
  <p>A <b>round</b> lasts {{ rules.challenge.round_seconds }} seconds, and everyone takes one <b>turn</b> in it.</p>
  <list>
    <item><b>In the first round,</b> test for who starts. Each PL is Speed, plus a Skill such as a fast draw. An ambush needs no test.</item>
    <item><b>In later rounds,</b> go from the highest Speed down.</item>
    <item><b>If the numbers are equal,</b> throw until someone wins.</item>
  </list>
  <p><b>Speed</b> is {{ rules.formulas.speed }}, rounded down.</p>
  <back title="An Example" optional="yes">
    <p>Dusty and Slade face each other in the street. Dusty has Speed&nbsp;3. Slade has Speed&nbsp;2, but his fast draw brings his PL to 6.</p>
    <p>They throw, and it is a tie. PL&nbsp;6 is above PL&nbsp;3, so Slade takes the first turn and Dusty the second.</p>
    <p>In round 2 there is no test, and the fast draw no longer counts. Speed&nbsp;3 is above Speed&nbsp;2, so Dusty goes first from then on.</p>
  </back>
  {% endif %}
</topic>
