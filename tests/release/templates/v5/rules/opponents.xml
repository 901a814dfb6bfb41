{% import "parts/wording.xml" as v %}
<topic title="Several Opponents" group="Combat" order="7" screen="Combat">
  <p><b>Attacking:</b> split your pool among your targets.</p>
  {% if place == "card" %}
  <p keep="yes">With 7 dice against two guards, you might roll 4 at one and 3 at the other:</p>
  <p style="big" align="center"><boxes count="4" filled="4" shape="diamond"/>&nbsp;&nbsp;&nbsp;&nbsp;<boxes count="3" shape="diamond"/></p>
  {% endif %}
  <p keep="yes"><b>Defending:</b> dodge each attacker in turn, with a smaller pool each time.</p>
  {{ v.steps("Attacker", rules.dodge.steps) }}
  {% if place == "card" %}<p>Your sheet’s <b>Defense</b> table has these pools worked out.</p>{% endif %}
</topic>
