{% import "parts.xml" as v %}
{% set close = rules.close_combat %}
<topic title="Grapple, bite, feed" group="Attacks" order="10" screen="Attacks">
  {{ v.rolls(("grapple", "bite", "feed")) }}
  <p>A <b>grappled</b> foe who wins a combat roll breaks free, and may move next turn.</p>
  <p>A vampire’s <b>bite</b> deals {{ close.bite_damage }} Aggravated damage and grapples the foe.</p>
  <p><b>Feeding</b> on a bitten foe deals {{ close.feed_damage }} Aggravated damage and slakes {{ close.feed_slakes }} Hunger.</p>
</topic>
