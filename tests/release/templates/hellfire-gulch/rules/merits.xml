{% import "parts/traits.xml" as traits %}
<topic title="Merits and Flaws" group="Powers" order="250" screen="Spirits and Powers">
  <p>Rated 0 to {{ rules.scales.merit.highest }}. Each may change a PL, add Willpower, or give retests or a power.</p>
  {{ traits.listed(rules.merits + rules.flaws) }}
</topic>
