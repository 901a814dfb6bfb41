{# A character's own numbers for talk and feeding, and their clan's curse. #}
{% import "parts/fight.xml" as f %}
{% import "parts/rule-text.xml" as say %}

{% macro extras(pool) -%}
{% for power in pool.boosts %}&nbsp; <span style="accent">{{ power.name|tight }}:&nbsp;<b>{{ power.dice }}</b></span>{% endfor %}
{% if pool.specialties is defined %}{{ f.specialty(pool) }}{% endif %}
{%- endmacro %}

{% macro social(character, rolls=true) %}
{% if character.social_pools %}
<table columns="l* c{{ ' l' if rolls }}" highlight="2" row-headers="yes">
  <row kind="head"><cell>Sway</cell><cell>Dice</cell>{% if rolls %}<cell style="small">Against</cell>{% endif %}</row>
  {% for pool in character.social_pools %}
  <row>
    <cell>{{ pool.name }}{% if rolls and not character.standard_pools %}&nbsp; <small>{{ pool.roll|tight }}</small>{% endif %} {{ extras(pool) }}</cell>
    <cell>{{ f.pool_dice(pool) }}</cell>
    {% if rolls %}<cell style="small">{{ pool.against|tight }}</cell>{% endif %}
  </row>
  {% endfor %}
</table>
{% endif %}
{% endmacro %}

{% macro resistances(character) %}
{% if character.resistances %}
{% set differs = character.resistances|map(attribute="dice")|list != character.resistances|map(attribute="against_a_power")|list %}
<table columns="l* c" highlight="2" row-headers="yes">
  <row kind="head"><cell>Resist</cell><cell>Dice</cell>{% if differs %}<cell style="small">{{ "If a power"|tight }}</cell>{% endif %}</row>
  {% for pool in character.resistances %}
  <row>
    <cell>{{ pool.name|tight }}&nbsp; <small>{{ pool.roll|tight }}</small> {{ extras(pool) }}</cell>
    <cell>{{ f.pool_dice(pool) }}</cell>
    {% if differs %}<cell style="bold">{{ pool.against_a_power }}</cell>{% endif %}
  </row>
  {% endfor %}
</table>
{% endif %}
{% endmacro %}

{# The rolls that only powers call for. They have no names, so each is found by its traits.
   Those that start with the same trait share it, and stay on one line. #}
{% macro other_resistances(character) %}
{% for start, rolls in character.other_resistances|groupby("start") %}
<span style="accent">{{ start|tight }}</span>&nbsp;
{%- for each in rolls %}<small>{{ each.end|tight }}</small>&nbsp;<b>{{ each.dice }}</b>{{ ",\xa0" if not loop.last }}{% endfor %}{{ "\xa0·" if not loop.last }}
{% endfor %}
{% endmacro %}

{% macro with_mortals(character) %}
{% if character.with_mortals %}<p style="small">Low Humanity: {{ say.with_mortals(character.with_mortals) }}.</p>{% endif %}
{% endmacro %}

{% macro talk(character) %}
{% if character.social_pools or character.resistances or character.feeding %}
<section title="Talk{{ ' and Feeding' if character.feeding }}" note="dice (and if Impaired)" keep="yes">
  <columns least="19">
    <column weight="1.2">{{ social(character) }}{{ with_mortals(character) }}{{ feeding(character) }}</column>
    <column>{{ resistances(character) }}</column>
  </columns>
  {% if character.other_resistances %}
  <p><b>Other rolls to resist a power</b>&nbsp; <small>Find the traits that the power names. The number is the dice to roll.</small><br/>{{ other_resistances(character) }}</p>
  {% endif %}
</section>
{% endif %}
{% endmacro %}

{# Pools as a line of text, for an NPC. With `rolls`, each says what it is made of. #}
{% macro in_a_line(pools, rolls=false) %}
{% for pool in pools %}
{{ pool.name|tight }}{% if rolls %}&nbsp;<small>{{ pool.roll|tight }}</small>{% endif %}&nbsp;{{ f.pool_dice(pool) }}
{{ extras(pool) }}{{ "·" if not loop.last }}
{% endfor %}
{% endmacro %}

{% macro curse(character) %}
{{ character.bane|prose(["Bane", character.bane_name]|select|join(": ")) }}
{{ character.compulsion|prose(["Compulsion", character.compulsion_name]|select|join(": ")) }}
{% if character.forced_frenzy %}
<p><b>Frenzy</b>&nbsp; {{ say.thin_frenzy() }}. Resist with <b>{{ character.forced_frenzy|plural("die", "dice")|tight }}</b>, less one for each Willpower box marked.</p>
{% endif %}
{% endmacro %}

{% macro feeding(character) %}
{% if character.feeding %}
<p>
  <b>Feeding</b> lowers Hunger:
  {% for name, amount in character.feeding.slakes|items %}{{ name|lower }}&nbsp;<b>{{ amount }}</b>{{ "." if loop.last else "," }} {% endfor %}
  Only a kill takes it below&nbsp;<b>{{ character.feeding.least_hunger }}</b>.
  {% if character.torpor %}<b>Torpor</b> lasts {{ character.torpor }}.{% endif %}
</p>
{% endif %}
{% endmacro %}
