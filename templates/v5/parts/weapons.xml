{# The sheet's table of weapons. #}
{% import "parts/attacks.xml" as attacks %}

{% macro table(character, narrow) %}{{ attacks.table(character, narrow) }}{% endmacro %}
