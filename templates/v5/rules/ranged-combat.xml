{% import "parts/wording.xml" as v %}
<topic title="Ranged Combat" group="Attacks" order="10" screen="Attacks">
  {{ v.rolls(("quick_draw", "firefight", "sniping", "throwing")) }}
  <p>For any shot but sniping, choose Quick draw or Firefight. Firing into a brawl costs nothing.</p>
  <p><b>Fire rate:</b> {{ v.dice(rules.ranged_combat.fire_rate) }} if your gun fires faster than your foe’s, or you empty it.</p>
  <p><b>Range:</b> {{ v.dice(rules.ranged_combat.beyond_range) }} past effective range, as the Storyteller judges it.</p>
</topic>
