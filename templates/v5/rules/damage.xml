{% import "parts.xml" as v %}
{% set health = rules.health %}
<topic title="Damage and Health" group="Damage" order="15" screen="Damage">
  <p><b>Damage = margin + weapon.</b> Blades and bullets are Aggravated (X) to mortals and ghouls, and Superficial (/) to vampires. Superficial damage is {{ v.halved() }}.</p>
  <p><b>Health</b> is {{ health.formula }}; {{ health.power }} adds {{ health.discipline }}.</p>
  <p>With the track full you are <b>Impaired</b>: {{ v.dice(health.impaired.dice) }} on {{ health.impaired.pools }} pools, and each further Superficial turns a box Aggravated.</p>
  <p>All Aggravated is <b>torpor</b> for a vampire, and <b>death</b> for others.</p>
</topic>
