{# The Gauntlet's DL at each place, with something to gaze into and without. #}
{% macro table(heading, places) %}
<table columns="l* c=" row-headers="yes">
  <row kind="head"><cell>{{ heading }}</cell><cell>Mirror</cell><cell>None</cell></row>
  {% for place in places %}
  <row keep="{{ places|length < 8 and not loop.last }}"><cell>{{ place.name }}</cell><cell style="bold">{{ place.mirror }}</cell><cell>{{ place.no_mirror }}</cell></row>
  {% endfor %}
</table>
{% endmacro %}
