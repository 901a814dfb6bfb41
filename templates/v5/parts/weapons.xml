{# The sheet's table of weapons. #}
{% import "parts/attacks.xml" as attacks %}

{% macro table(character, narrow, totals=false) %}{{ attacks.table(character, narrow, totals=totals) }}{% endmacro %}
