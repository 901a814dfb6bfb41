{% import "parts/wording.xml" as v %}
<topic title="Close Combat" group="Attacks" order="8" screen="Attacks">
  {{ v.rolls(("unarmed", "light_melee", "heavy_melee", "close_firearms", "dodge")) }}
  <p><b>Light</b> weapons are knives, short swords and rapiers. Axes, hammers, big swords and clubs are <b>heavy</b>. Claws count as unarmed.</p>
  <p><b>A gun in melee</b> takes {{ v.dice(rules.close_combat.firing_out) }} against anyone you are not fighting. Its target loses nothing for lack of cover.</p>
</topic>
