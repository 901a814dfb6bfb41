<topic title="Several Opponents" group="Combat" order="7" screen="Combat">
  <p><b>Attacking:</b> split your pool among your targets.</p>
  <p keep="yes"><b>Defending:</b> dodge each attacker in turn, with a smaller pool each time.</p>
  <table columns="l c">
    <row kind="head"><cell>Attacker</cell>{% for step in rules.dodge.steps %}<cell>{{ step.name }}</cell>{% endfor %}</row>
    <row><cell>Dice</cell>{% for step in rules.dodge.steps %}<cell>{{ step.dice|signed }}</cell>{% endfor %}</row>
  </table>
</topic>
