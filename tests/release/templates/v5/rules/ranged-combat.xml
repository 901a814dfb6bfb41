{% import "parts/wording.xml" as v %}
<topic title="Ranged Combat" group="Attacks" order="10" screen="Attacks">
  {{ v.rolls(("quick_draw", "firefight", "sniping", "throwing", "dodge")) }}
  <p>In a quick draw or a firefight, use either of those two pools.</p>
  <p><b>Fire rate:</b> {{ v.dice(rules.ranged_combat.fire_rate) }} for the faster gun, or for emptying the magazine.</p>
  <p><b>Range:</b> {{ v.dice(rules.ranged_combat.beyond_range) }} past the weapon’s effective range.</p>
</topic>
