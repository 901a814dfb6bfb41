{# Phrases and small pieces that the documents share. #}

{% macro dice(number) %}{{ number|signed }}&nbsp;{{ "die" if number|abs == 1 else "dice" }}{% endmacro %}

{% macro dots(filled, count=rules.most_dots) %}
<boxes count="{{ count }}" filled="{{ filled }}" shape="dot"/>
{%- endmacro %}

{% macro halved() %}
{% set divisor = rules.damage.superficial_divisor %}
{{ {1: "taken in full", 2: "halved, rounding up"}[divisor]|default("divided by %d, rounding up" % divisor) }}
{%- endmacro %}

{% macro protection(armor) %}
{{ armor.value }}
{%- if armor.vs_bullets != armor.value %}, but {{ armor.vs_bullets }} against bullets{% endif %}
{%- endmacro %}

{# Pools by their keys, with what each rolls. #}
{% macro rolls(keys) %}
<table columns="l* r">
  {% for key in keys %}
  <row><cell style="bold">{{ rules.pools[key].title }}</cell><cell>{{ rules.pools[key].roll|tight }}</cell></row>
  {% endfor %}
</table>
{% endmacro %}

{# One of rules.examples. #}
{% macro example(each, number="") %}
<p keep="{{ each.boxes|length > 0 }}">{% if number %}<b style="accent">{{ number }}</b>&nbsp; {% endif %}<b>{{ each.title }}.</b> {{ each.text }}</p>
<track size="1.9">{% for box in each.boxes %}<box text="{{ box.text }}" label="{{ box.label }}" marked="{{ box.marked }}"/>{% endfor %}</track>
{% endmacro %}

{# Steps of the rules, side by side, with the dice that each adds. #}
{% macro steps(heading, steps) %}
<table columns="l c">
  <row kind="head"><cell>{{ heading }}</cell>{% for step in steps %}<cell>{{ step.name }}</cell>{% endfor %}</row>
  <row><cell>Dice</cell>{% for step in steps %}<cell>{{ step.dice|signed }}</cell>{% endfor %}</row>
</table>
{% endmacro %}
