{# The Gauntlet's DL at each place, with something to gaze into and without. #}
{% macro table(heading, places) %}
<table columns="l* c=" row-headers="yes">
  <row kind="head"><cell>{{ heading }}</cell><cell>With mirror</cell><cell>No mirror</cell></row>
  {% for place in places %}
  <row><cell>{{ place.name }}</cell><cell style="bold">{{ place.mirror }}</cell><cell>{{ place.no_mirror }}</cell></row>
  {% endfor %}
</table>
{% endmacro %}
