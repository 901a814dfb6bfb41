{% import "parts/traits.xml" as traits %}
<topic title="Backgrounds" note="from 0 to {{ rules.scales.background.highest }}" group="Powers" order="240" screen="Spirits and Powers">
  {{ traits.listed(rules.backgrounds) }}
</topic>
