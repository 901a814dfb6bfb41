{# What the Vampire documents share. #}

{% macro dice(number) %}{{ number|signed }}&#160;{{ "die" if number|abs == 1 else "dice" }}{% endmacro %}

{% macro dots(filled, count=rules.most_dots) %}
<boxes count="{{ count }}" filled="{{ filled }}" shape="dot"/>
{%- endmacro %}

{% macro halved() %}
{% set divisor = rules.damage.superficial_divisor %}
{{ {1: "taken in full", 2: "halved, rounding up"}[divisor]|default("divided by %d, rounding up" % divisor) }}
{%- endmacro %}

{% macro harm(weapon) %}{{ "Aggravated" if weapon.aggravated_to_mortals else "Superficial" }}{% endmacro %}

{# Such as "Vampire · Ventrue · generation 12". #}
{% macro lineage(character) %}
{{ [character.kind|capitalize, character.clan, character.generation and ("Generation %d" % character.generation)|tight]|dotted }}
{%- endmacro %}

{% macro protection(armor) %}
{{ armor.value }}
{%- if armor.vs_bullets != armor.value %}, but {{ armor.vs_bullets }} against bullets{% endif %}
{%- endmacro %}

{# Pools by their keys, with what each rolls. `notes` may say more about some of them. #}
{% macro rolls(keys, notes={}) %}
<table columns="l* r">
  {% for key in keys %}
  <row>
    <cell><b>{{ rules.pools[key].title }}</b>{% if key in notes %} <small>{{ notes[key] }}</small>{% endif %}</cell>
    <cell>{{ rules.pools[key].roll|tight }}</cell>
  </row>
  {% endfor %}
</table>
{% endmacro %}

{# A power, a ritual, a merit or a flaw. #}
{% macro entry(each, aside="") %}
<p hang="yes">
  <b>{{ each.name }}</b>
  {% if aside %}<small>{{ aside }}</small>{% endif %}
  {% if "roll" in each %}
  <small>{{ [each.level and ("level %d" % each.level)|tight, each.cost, each.roll]|dotted }}</small>
  {% elif each.level %}
  {{ dots(each.level, each.level) }}
  {% endif %}
  {{ each.text }}
</p>
{% endmacro %}

{% macro disciplines(character) %}
{% for discipline in character.disciplines %}
<p keep="{{ 'yes' if discipline.powers else 'no' }}"><span style="display big accent">{{ discipline.name }}</span> {{ dots(discipline.rating) }}</p>
{% for power in discipline.powers %}{{ entry(power) }}{% endfor %}
{% endfor %}
{% if character.rituals %}<p keep="yes" style="display big accent">Rituals</p>{% endif %}
{% for ritual in character.rituals %}{{ entry(ritual) }}{% endfor %}
{% endmacro %}
