{% import "parts/wording.xml" as v %}
<topic title="Ranged Combat" group="Attacks" order="10" screen="Attacks">
  {{ v.rolls(("quick_draw", "firefight", "sniping", "throwing", "dodge")) }}
  <p>A quick draw or a firefight may use either pool.</p>
  <p><b>Fire rate:</b> {{ v.dice(rules.ranged_combat.fire_rate) }} for the faster gun, or for emptying the magazine.</p>
  <p><b>Range:</b> {{ v.dice(rules.ranged_combat.beyond_range) }} past the weapon’s effective range.</p>
</topic>
