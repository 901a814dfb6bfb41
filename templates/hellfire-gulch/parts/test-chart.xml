{# A test as a flow chart. #}
<chart>
  <step><p align="center"><b>Say what you try.</b> Your target may say how they resist.</p></step>
  <step shade="yes"><p align="center"><b>Throw rock-paper-scissors.</b></p></step>
  <fork>
    <step label="Win" ends="yes"><p align="center">You succeed.</p></step>
    <step label="Tie"><p align="center">Compare numbers.</p></step>
    <step label="Lose" ends="yes"><p align="center">You fail.</p></step>
  </fork>
  <step ends="yes" shade="yes"><p align="center">You win a tie if your <b>PL is above the DL,</b> and always at DL&nbsp;0.</p></step>
</chart>
