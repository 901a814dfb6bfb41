{% macro score(percent, label="") %}<score{% if percent is not none %} percent="{{ percent }}"{% endif %} label="{{ label }}"/>{% endmacro %}

{% macro standing(word, who) %}
<b>{{ word }}{{ ', as far as a sample of the duels shows' if not who.is_proved }}: {{ who.names|join(", ") }}</b>, who {{ "win" if who.names|length > 1 else "wins" }} {{ who.average }} of duels against the rest.
{% endmacro %}

{% macro grid(fights) %}
<grid>
  {% for name in fights.columns %}<key label="{{ name }}"/>{% endfor %}
  {% if fights.is_full %}<key label="On average" apart="yes"/>{% endif %}
  {% for row in fights.rows %}
  <series label="{{ row.name }}">
    {% for percent in row.scores %}{{ score(percent) }}{% endfor %}
    {{ score(row.average) if fights.is_full }}
  </series>
  {% endfor %}
</grid>
{% endmacro %}

{% set fights = match_ups() %}
{% if fights %}
<section title="Match-ups" note="one against one" bookmark="yes" keep="yes">
  <p keep="yes">
    {% if fights.strongest == fights.weakest and fights.strongest.is_proved %}<b>None is stronger than another, on average.</b>
    {% else %}{{ standing("Strongest", fights.strongest) }}<br/>{{ standing("Weakest", fights.weakest) }}{% endif %}
  </p>
  <p style="muted" keep="yes">
    Each square is the chance in 100 that the character at the left beats the other one. The darker it is, the surer the win. It is rounded, so even 100 can lose.
    {{ fights.assumptions }}
  </p>
  {% if fights.is_full %}
  {{ grid(fights) }}
  {% else %}
  {% if fights.columns %}
  <section title="Against one of each NPC">
    <flow columns="3" least="{{ 11 + 2.6 * fights.columns|length }}">{{ grid(fights) }}</flow>
  </section>
  {% endif %}
  <section title="Against the people whom they know">
    <grid>
      {% for row in fights.rows if row.relationships %}
      <series label="{{ row.name }}">{% for other in row.relationships %}{{ score(other.score, other.name) }}{% endfor %}</series>
      {% endfor %}
    </grid>
  </section>
  {% endif %}
  {% if fights.npcs_left_out %}<p style="muted">There is no room for a column for {{ fights.npcs_left_out|join(", ") }}. The duel command gives the odds of any pair.</p>{% endif %}
  {% if fights.unrated %}<p style="muted">Left out, for lack of the ratings that a duel needs: {{ fights.unrated|join(", ") }}.</p>{% endif %}
</section>
{% endif %}
