{% import "parts/wording.xml" as v %}
{% set health = rules.health %}
<topic title="Health" group="Damage" order="16" screen="Damage">
  <p>The track has <b>{{ health.formula }}</b> boxes; the power {{ health.power }} adds {{ health.discipline }}. Mark Superficial with&nbsp;<b>/</b> and Aggravated with&nbsp;<b>X</b>.</p>
  <p>With every box marked you are <b>Impaired</b>: {{ v.dice(health.impaired.dice) }} on {{ health.impaired.pools }} pools. More damage turns a&nbsp;<b>/</b> into an&nbsp;<b>X</b>.</p>
  {% if place == "card" %}<track size="1.6">{% for mark in "XX///" %}<box text="{{ mark }}" marked="{{ loop.last }}"/>{% endfor %}</track>{% endif %}
  <p>An <b>X</b> in every box is <b>torpor</b>, a deathlike sleep, for a vampire, and <b>death</b> for others.</p>
</topic>
