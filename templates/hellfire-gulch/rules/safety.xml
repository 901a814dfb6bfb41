<topic title="Safety" note="it comes before every other rule" group="Before you play" order="10" screen="Challenges">
  <list marker="number" style="bold">
    {% for rule in rules.safety %}<item>{{ rule }}</item>{% endfor %}
  </list>
  <p>These rules hold at all times, and protect bystanders as well as players. Say what your character does, and never act out a blow, a grab or a chase.{% if place != "screen" %} If anything troubles you, stop and tell a narrator, one of the people who run the game.{% endif %}</p>
  {% if place == "card" %}
  <back title="Words We Use" optional="yes">
    <p>A <b>narrator</b> runs the game, plays the extras and settles every doubt.</p>
    <p>A <b>scene</b> is one stretch of action in one place.</p>
    <p>A <b>Stat</b> is a natural talent, such as Strength. A <b>Skill</b> is something learned, such as shooting.</p>
    <p>A <b>test</b> is one throw of rock-paper-scissors.</p>
    <p>Your <b>PL</b> says how good you are at a task, and its <b>DL</b> how hard it is.</p>
  </back>
  {% endif %}
</topic>
