<topic title="Trading Blows" group="Combat" order="6" screen="Combat">
  <p>Both sides <b>roll at the same time</b>, even when both attack.</p>
  <p>An attacker with more successes deals damage, and counts as having dodged. The <b>margin</b> is the difference between the rolls.</p>
  <p>To defend only, <b>dodge</b> with {{ rules.pools.dodge.roll|tight }}.</p>
</topic>
