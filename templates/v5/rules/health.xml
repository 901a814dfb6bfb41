{% import "parts/wording.xml" as v %}
{% set health = rules.health %}
<topic title="Health" group="Damage" order="16" screen="Damage">
  {% if place == "card" %}
  <p>The track has <b>{{ health.formula }}</b> boxes{% if health.power %}; the power {{ health.power }} adds {{ health.discipline }}{% endif %}. Mark Superficial with&nbsp;<b>/</b> and Aggravated with&nbsp;<b>X</b>.</p>
  {% elif place == "screen" %}
  <p>The track has <b>{{ health.formula }}</b> boxes.</p>
  {% endif %}
  <p>With every {{ "Health" if place == "handout" }} box marked you are <b>Impaired</b>: {{ v.dice(health.impaired.dice) }} on {{ health.impaired.pools }} pools{{ ", those that use Strength, Dexterity or Stamina" if place == "handout" and health.impaired.pools == "Physical" }}. Each further&nbsp;<b>/</b> or&nbsp;<b>X</b> turns one&nbsp;<b>/</b> into an&nbsp;<b>X</b>.</p>
  {% if place == "card" %}<track size="1.6">{% for mark in "XX///" %}<box text="{{ mark }}" marked="{{ loop.last }}"/>{% endfor %}</track>{% endif %}
  <p>An <b>X</b> in every box is <b>torpor</b>, a deathlike sleep, for a vampire, and <b>death</b> for others.</p>
</topic>
