{% import "parts/wording.xml" as v %}
{% import "parts/fight.xml" as f %}
<topic title="Close Combat" group="Attacks" order="8" screen="Attacks">
  {{ v.rolls(("unarmed", "light_melee", "heavy_melee", "close_firearms", "dodge")) }}
  <p><b>Light</b> weapons are knives, short swords and rapiers. Axes, hammers, big swords and clubs are <b>heavy</b>. Claws count as unarmed.</p>
  <p>{{ f.gun_in_melee() }}</p>
</topic>
