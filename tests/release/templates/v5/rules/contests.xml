<topic title="Trading Blows" group="Combat" order="6" screen="Combat">
  <p>Both sides <b>roll at the same time</b>. Either may attack, or <b>dodge</b> with {{ rules.pools.dodge.roll|tight }}. The <b>margin</b> is the gap between their successes.</p>
  {% if place == "card" %}
  <chart>
    <step shade="yes"><p align="center"><b>Who has more successes?</b></p></step>
    <fork>
      <step label="Attacker" ends="yes"><p align="center">Deals damage, and takes none.</p></step>
      <step label="Dodger" ends="yes"><p align="center">Nobody is hurt.</p></step>
    </fork>
  </chart>
  <p>A tie is the Storyteller’s call.</p>
  {% else %}
  <p>An attacker with more successes deals damage, and takes none. A tie is the Storyteller’s call.</p>
  {% endif %}
</topic>
