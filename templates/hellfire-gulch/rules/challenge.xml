<topic title="A Challenge" note="a task that you cannot act out" group="Challenges" order="40" screen="Challenges" also="test, tests">
  {% if place == "handout" %}
  <p>Say what you try, such as picking a lock. Then make a <b>test:</b> throw rock-paper-scissors once with your opponent or a narrator.</p>
  <panel>
    <p><b>Win</b> the throw, and you succeed. <b>Lose</b> it, and you fail.</p>
    <p>On a <b>tie,</b> you succeed only if your <b>PL</b> (Performance Level) is higher than the <b>DL</b> (Difficulty Level).</p>
  </panel>
  <p>Your PL is a Stat plus a Skill, and your sheet has it added up. A narrator or your opponent tells you the DL. If you both try the same thing, as in arm-wrestling, the DL is their PL. At DL&nbsp;0, a <b>simple test,</b> you win every tie.</p>
  {% else %}
  {% include "parts/test-chart.xml" %}
  <p><b>PL</b> is {{ rules.formulas.pl }}. <b>DL</b> is the other side’s PL, or a number that the narrator names.</p>
  <back title="An Example" optional="yes">
    <p>PL stands for Performance Level, and DL for Difficulty Level.</p>
    <p>Dusty says, “I jump onto the moving train.” His PL is 5, and the narrator names DL&nbsp;3. Both throw rock. That is a tie, and 5 is above 3, so Dusty lands safely.</p>
    <p>At DL&nbsp;5, the same tie would have left him in the dust.</p>
    <p>A test at DL&nbsp;0 is a <b>simple test.</b> Anyone wins a tie there, even with PL&nbsp;0.</p>
  </back>
  {% endif %}
</topic>
