<topic title="Trading Blows" group="Combat" order="6" also="ties" screen="Combat">
  <p>{{ "A fight goes in <b>turns</b> of a few seconds, with one action each. You and your foe"|safe if place == "handout" else "Both sides" }} <b>roll at the same time</b>. Either may attack, or <b>dodge</b>{% if place != "handout" %} with {{ rules.pools.dodge.roll|tight }}{% endif %}.</p>
  <p>An attacker with more successes hits, and is not hit. The <b>margin</b> is the gap between the two. A dodger with more is unhurt, and deals no damage.</p>
  <p>On a <b>tie</b>, two attackers each hit with a margin of 1, and an attacker hits a dodger with a margin of 0. Nobody hits without a success.</p>
</topic>
