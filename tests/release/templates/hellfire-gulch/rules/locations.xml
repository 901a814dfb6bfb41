{% import "parts/places.xml" as places %}
<topic title="The Gauntlet Tonight" group="The spirit world" order="215" screen="Spirits and Powers">
  {{ places.dls("Place", rules.locations) }}
</topic>
