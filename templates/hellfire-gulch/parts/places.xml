{# No shipped template uses these, but a game's copies of older ones do. #}

{# The Gauntlet's DL at each place, with something to gaze into and without. #}
{% macro dls(heading, places, numbered=false) %}
<table columns="l* c">
  <row kind="head"><cell>{{ heading }}</cell><cell>DL</cell><cell>No&nbsp;mirror</cell></row>
  {% for place in places %}
  <row>
    <cell>{% if numbered %}<b>{{ place.rating }}</b> {% endif %}{{ place.name }}</cell>
    <cell style="bold">{{ place.mirror }}</cell>
    <cell>{{ place.no_mirror }}</cell>
  </row>
  {% endfor %}
</table>
{% endmacro %}

{# One character's DL at each place, and whether they win a tie there. #}
{% macro ties(heading, places, numbered=false) %}
<table columns="l* c">
  <row kind="head"><cell>{{ heading }}</cell><cell>Mirror</cell><cell>None</cell></row>
  {% for place in places %}
  <row>
    <cell>{% if numbered %}<b>{{ place.rating }}</b> {% endif %}{{ place.name }}</cell>
    {% for test in (place.mirror, place.no_mirror) %}
    <cell><b>{{ test.dl }}</b>&nbsp;{{ tie(test.wins_tie) }}</cell>
    {% endfor %}
  </row>
  {% endfor %}
</table>
{% endmacro %}

{% macro tie(wins) %}{% if wins %}<b style="accent">win</b>{% else %}<span style="muted">lose</span>{% endif %}{% endmacro %}
