{# What a character's sheet, their cards and the blank sheet share. #}
{% import "parts/wording.xml" as v %}

{# A booklet has no room for dots, so it gives numerals, and the specialties underneath. #}
{% macro traits(title, groups, heads=false, narrow=false) %}
<section title="{{ title }}" keep="yes">
  <columns least="{{ 5 if narrow else 10 }}">
    {% for group in groups %}
    <column>
      <table columns="l* r">
        {% if heads %}<row kind="head"><cell span="2">{{ group.title }}</cell></row>{% endif %}
        {% for trait in group.traits %}
        <row>
          {% if narrow %}
          <cell>{{ trait.name }}</cell><cell style="bold">{{ trait.dots or "" }}</cell>
          {% else %}
          <cell>{{ trait.name }} <small>{{ trait.specialties|join(", ") }}</small></cell>
          <cell>{{ v.dots(trait.dots) }}</cell>
          {% endif %}
        </row>
        {% endfor %}
      </table>
    </column>
    {% endfor %}
  </columns>
  {% if narrow %}
  <p style="small">
    {% for trait in groups|sum(attribute="traits", start=[]) if trait.specialties %}
    <b>{{ trait.name }}:</b> {{ trait.specialties|join(", ") }}{{ ";" if not loop.last }}
    {% endfor %}
  </p>
  {% endif %}
</section>
{% endmacro %}

{# With `last`, the track ends in a heavier box: the one that leaves you Impaired. #}
{% macro boxes(count, last=false, labels=()) %}
<track size="1.6">
  {% for n in range(count) %}
  <box marked="{{ 'yes' if last and loop.last else 'no' }}" label="{{ labels[n] if labels }}"/>
  {% endfor %}
</track>
{% endmacro %}

{% macro hunger(start=none) %}
<section title="Hunger" note="{{ 'starts at %d; circle it as it changes' % start if start is not none }}" keep="yes">
  <track size="1.6">{% for level in range(rules.hunger.highest + 1) %}<box text="{{ level }}" marked="{{ level == start }}"/>{% endfor %}</track>
</section>
{% endmacro %}

{# With `rolls`, each pool also says what it is made of. #}
{% macro attack(character, rolls=false) %}
<table columns="l* c" highlight="2">
  <row kind="head" keep="yes"><cell/><cell/><cell span="2" style="small">Impaired by</cell></row>
  <row kind="head"><cell>Pool</cell><cell>Dice</cell><cell style="small">Health</cell><cell style="small">{{ "Willpower" if rolls else "Will" }}</cell></row>
  {% for key, pool in character.pools|items if key != "dodge" %}
  <row>
    <cell>{{ pool.title }}{% if rolls %}&nbsp; <small>{{ pool.roll }}</small>{% endif %}</cell>
    <cell style="bold">{{ pool.dice }}</cell>
    {% for impaired in (pool.health_impaired, pool.willpower_impaired) %}
    <cell style="{{ 'muted' if impaired == pool.dice }}">{{ impaired }}</cell>
    {% endfor %}
  </row>
  {% endfor %}
</table>
{% endmacro %}

{% macro defense(character, examples=false) %}
{# Only a house rule lets Impaired Willpower reach a dodge. #}
{% set by_will = character.ranged_defense.willpower_impaired != character.ranged_defense.dice %}
<table columns="l* c" highlight="2">
  {% for title, cases, pools in (("Dodging", rules.dodge.steps, character.dodges), ("Shot at", rules.cover, character.ranged_defense)) %}
  <row kind="head">
    <cell>{{ title }}</cell><cell>Dice</cell><cell style="small">Impaired</cell>
    {% if by_will %}<cell style="small">by Will</cell>{% endif %}
  </row>
  {% for case in cases %}
  <row>
    <cell>{{ case.name }}{% if "text" not in case %} attacker{% elif examples %}&nbsp; <small>{{ case.text }}</small>{% endif %}</cell>
    <cell style="bold">{{ pools.dice[loop.index0] }}</cell>
    <cell>{{ pools.health_impaired[loop.index0] }}</cell>
    {% if by_will %}<cell>{{ pools.willpower_impaired[loop.index0] }}</cell>{% endif %}
  </row>
  {% endfor %}
  {% endfor %}
</table>
{% endmacro %}

{% macro reminders(is_vampire=true) %}
<panel>
  <flow columns="3" least="14">
    <p style="small"><b>Rolling.</b> Each {{ rules.dice.success }} or more is a success, and a pair of {{ rules.dice.sides }}s is {{ rules.dice.pair_successes }}. A specialty adds {{ rules.dice.specialty|plural("die", "dice") }}. A point of Willpower rerolls up to {{ rules.dice.rerolls|plural("die", "dice") }}{{ ", never Hunger dice" if is_vampire }}.</p>
    <p style="small"><b>Damage</b> is the winner’s margin plus the weapon. Superficial damage is {{ v.halved() }}. Blades and bullets are {{ "Superficial to a vampire" if is_vampire else "Aggravated to you" }}.</p>
    <p style="small"><b>Impaired</b> once every box of a track is marked. Health: {{ v.dice(rules.health.impaired.dice) }} on {{ rules.health.impaired.pools }} pools. Willpower: {{ v.dice(rules.willpower.impaired.dice) }} on {{ rules.willpower.impaired.pools }} pools.</p>
  </flow>
</panel>
{% endmacro %}
