{% import "parts/gauntlet-dls.xml" as dls %}
<topic title="The Gauntlet Tonight" group="The spirit world" order="225" joins="peeking" screen="Spirits and Powers">
  {{ dls.table("The DL at", rules.locations) }}
</topic>
