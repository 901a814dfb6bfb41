{% import "parts/wording.xml" as v %}
{% set health = rules.health %}
<topic title="Health" group="Damage" order="16" screen="Damage">
  <p>The track has <b>{{ health.formula }}</b> boxes; {{ health.power }} adds {{ health.discipline }}. Mark Superficial with / and Aggravated with&nbsp;X.</p>
  <p>With every box marked you are <b>Impaired</b>: {{ v.dice(health.impaired.dice) }} on {{ health.impaired.pools }} pools, and each further / turns a box to&nbsp;X.</p>
  <p>An X in every box is <b>torpor</b> for a vampire, and <b>death</b> for others.</p>
</topic>
