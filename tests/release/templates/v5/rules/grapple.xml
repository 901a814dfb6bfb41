{% import "parts/wording.xml" as v %}
{% set close = rules.close_combat %}
<topic title="Grapple, Bite, Feed" group="Attacks" order="9" screen="Attacks">
  {{ v.rolls(("grapple", "bite", "feed")) }}
  <p>A <b>grappled</b> foe who wins a combat roll breaks free, and may move next turn.</p>
  <p>A vampire’s <b>bite</b> deals {{ close.bite_damage }}&nbsp;Aggravated damage, whatever the margin, and grapples the foe.</p>
  <p><b>Feeding</b> on a bitten foe deals {{ close.feed_damage }}&nbsp;Aggravated damage and slakes {{ close.feed_slakes }}&nbsp;Hunger.</p>
</topic>
