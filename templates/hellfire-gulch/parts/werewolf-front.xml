{# On a full page, what no form changes stands beside the table of forms. Otherwise it goes around it. #}
{% import "parts/every-form.xml" as every with context %}
{% import "parts/form-table.xml" as forms with context %}
{% set has_stats = true %}
{% set is_stacked = layout.narrow or layout.large_print %}

{% macro marks() %}
{% if is_stacked %}
<flow columns="2" least="16">{{ every.wounds() }}{{ every.rage() }}{{ every.special_stats() }}{{ every.shifting() }}{{ every.gauntlet() }}</flow>
{% endif %}
{% endmacro %}

{% macro table() %}
{% if is_stacked %}
<section title="The Five Forms">{{ forms.table() }}</section>
{% else %}
<columns>
  <column weight="2.6">{{ forms.table() }}</column>
  <column>{{ every.wounds() }}{{ every.rage() }}{{ every.special_stats() }}{{ every.shifting() }}{{ every.gauntlet() }}</column>
</columns>
{% endif %}
{% endmacro %}

{% macro tests() %}{% endmacro %}
