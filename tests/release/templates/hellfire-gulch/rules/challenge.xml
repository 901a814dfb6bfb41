<topic title="A Challenge" note="for whatever cannot be acted out" group="Challenges" order="40" screen="Challenges">
  <chart>
    <step><p align="center"><b>Say what you try,</b> and what you want from it. Your target may say how they resist.</p></step>
    <step shade="yes"><p align="center"><b>Throw rock-paper-scissors.</b></p></step>
    <fork>
      <step label="Win" ends="yes"><p align="center">You succeed.</p></step>
      <step label="Tie"><p align="center">Compare numbers.</p></step>
      <step label="Lose" ends="yes"><p align="center">You fail, or retest.</p></step>
    </fork>
    <step ends="yes" shade="yes"><p align="center">You win a tie if your <b>PL is above the DL,</b> and always at DL&nbsp;0.</p></step>
  </chart>
  <p hang="yes"><b>PL</b>{% if place == "handout" %}, Performance Level{% endif %} = {{ rules.formulas.pl }}</p>
  <p hang="yes"><b>DL</b>{% if place == "handout" %}, Difficulty Level{% endif %} = their PL, or the narrator’s call</p>
</topic>
