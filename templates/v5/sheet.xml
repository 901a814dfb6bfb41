{% import "macros.xml" as m %}
{% import "parts.xml" as v %}
{% import "sheet-parts.xml" as s %}
{% set is_vampire = character.kind == "vampire" %}

{% macro pool_row(pool, note="") %}
<row>
  <cell><b>{{ pool.title }}</b> <small>{{ pool.roll }}{{ note }}</small></cell>
  <cell style="bold">{{ pool.dice }}</cell>
  {% for impaired in (pool.health_impaired, pool.willpower_impaired) %}
  <cell style="{{ 'muted' if impaired == pool.dice }}">{{ impaired }}</cell>
  {% endfor %}
</row>
{% endmacro %}

{% macro defense(title, headings, pools) %}
<table columns="l c">
  <row kind="head">
    <cell>{{ title }}</cell>
    {% for heading in headings %}<cell style="{{ 'small' if heading|length > 4 }}">{{ heading }}</cell>{% endfor %}
  </row>
  <row style="bold"><cell>Dice</cell>{% for dice in pools.dice %}<cell>{{ dice }}</cell>{% endfor %}</row>
  {{ m.row("Health full"|tight, pools.health_impaired) }}
  {% if pools.willpower_impaired != pools.dice %}{{ m.row("Will full"|tight, pools.willpower_impaired) }}{% endif %}
</table>
{% endmacro %}

<page title="Numbers">
  <columns least="4">
    <column weight="8" valign="bottom">
      <title size="2.8">{{ character.name }}</title>
      <p style="big muted italic">{{ character.concept or character.persona }}</p>
      <p>{{ [
        v.lineage(character),
        character.sire and "Sire: " ~ character.sire,
        character.predator_type and "Predator: " ~ character.predator_type,
        none if character.blood_potency is none else ("Blood Potency %d" % character.blood_potency)|tight,
        character.pronouns,
        character.player and "Played by " ~ character.player,
      ]|dotted }}</p>
    </column>
    <column valign="middle"><emblem height="4.4" align="right"/></column>
  </columns>

  {{ s.traits("Attributes", character.attributes, heads=true) }}
  {{ s.traits("Skills", character.skills) }}

  <columns least="16">
    <column>
      <section title="Health {{ character.health }}" note="/ Superficial, X Aggravated" keep="yes">
        {{ s.boxes(character.health, last=true) }}
      </section>
      <section title="Humanity {{ character.humanity }}" keep="yes">
        <p style="big">{{ v.dots(character.humanity, rules.humanity.highest) }}</p>
      </section>
    </column>
    <column>
      <section title="Willpower {{ character.willpower }}" note="/ when spent" keep="yes">
        {{ s.boxes(character.willpower, last=true) }}
      </section>
      {% if is_vampire %}
      <section title="Hunger" note="starts at {{ character.hunger }}" keep="yes">
        <p><span style="big"><boxes count="{{ rules.hunger.highest }}" shape="diamond"/></span>&#160; <b>Resist frenzy {{ character.frenzy.dice }}</b> <small>less spent Willpower</small></p>
      </section>
      {% endif %}
    </column>
  </columns>

  <columns least="18">
    <column>
      <section title="Attack" note="Impaired when a track is full" keep="yes">
        <table columns="l* c" highlight="2">
          <row kind="head">
            <cell>Pool</cell><cell>Dice</cell><cell style="small">Health full</cell><cell style="small">Will full</cell>
          </row>
          {% for key, pool in character.pools|items if key != "dodge" %}{{ pool_row(pool) }}{% endfor %}
        </table>
      </section>
    </column>
    <column>
      <section title="Defense" note="{{ character.pools.dodge.roll }}" keep="yes">
        {{ defense("Dodging", rules.dodge.steps|map(attribute="attacker"), character.dodges) }}
        {{ defense("Shot at", rules.cover|map(attribute="name"), character.ranged_defense) }}
        {% set armor = character.armor %}
        {% if armor.names %}
        <p>
          <b>Armor {{ v.protection(armor) }}.</b> {{ armor.names|join(", ") }}.
          {% if armor.dexterity %}Its {{ v.dice(armor.dexterity) }} on Dexterity pools is counted in these tables.{% endif %}
        </p>
        {% else %}
        <p><b>No armor.</b></p>
        {% endif %}
      </section>
    </column>
  </columns>

  <section title="Weapons" note="damage is added to your margin">
    <table columns="l c l l*" highlight="2">
      {{ m.head("Weapon", ["Damage", "To mortals", "Dice"]) }}
      {% for weapon in character.weapons %}
      <row>
        <cell style="bold">{{ weapon.name }}</cell>
        <cell style="bold">+{{ weapon.damage }}</cell>
        <cell>{{ v.harm(weapon) }}</cell>
        <cell>{% for pool in weapon.pools %}{{ pool.title|tight }}&#160;<b>{{ pool.dice }}</b>{{ "&#160;· "|safe if not loop.last }}{% endfor %}</cell>
      </row>
      {% endfor %}
      <row>
        <cell style="bold">Bare hands</cell>
        <cell style="bold">+{{ rules.close_combat.unarmed_damage }}</cell>
        <cell>Superficial</cell>
        <cell>{{ character.pools.unarmed.title }} <b>{{ character.pools.unarmed.dice }}</b></cell>
      </row>
      {% if is_vampire %}
      <row>
        <cell style="bold">Fangs</cell>
        <cell style="bold">{{ rules.close_combat.bite_damage }} flat</cell>
        <cell>Aggravated</cell>
        <cell>{{ character.pools.bite.title }} <b>{{ character.pools.bite.dice }}</b> <small>Aggravated to anyone, and grapples. Each feed then deals {{ rules.close_combat.feed_damage }} and slakes {{ rules.close_combat.feed_slakes }} Hunger.</small></cell>
      </row>
      {% endif %}
    </table>
  </section>
</page>

<page title="Story" run-on="yes" notes="Notes" largest="11">
  <flow>
    <section title="Who you are">
      {% if character.portrait %}<image src="{{ character.portrait }}" height="11" portrait="yes"/>{% endif %}
      {% if character.concept %}{{ character.persona|prose("Known as") }}{% endif %}
      {{ character.appearance|prose("Looks") }}
      {{ character.personality|prose("Manner") }}
      {{ character.history|prose("History") }}
    </section>
    <section title="What drives you">
      {{ character.ambition|prose("Ambition") }}
      {{ character.desire|prose("Desire") }}
    </section>
    {{ m.goals(character) }}
    <section title="Touchstones">
      {% for each in character.touchstones %}
      <p hang="yes"><b>{{ each.name }}</b> {{ each.text }}{% if each.conviction %}{% if each.name or each.text %}<br/>{% endif %}<i>Conviction: {{ each.conviction }}</i>{% endif %}</p>
      {% endfor %}
    </section>
    {{ m.relationships(character) }}
    <section title="Disciplines">{{ v.disciplines(character) }}</section>
    <section title="Merits">{% for each in character.merits %}{{ v.entry(each) }}{% endfor %}</section>
    <section title="Flaws">{% for each in character.flaws %}{{ v.entry(each) }}{% endfor %}</section>
    <section title="Equipment">
      {% for item in character.equipment %}
      <p hang="yes">
        <b>{{ item.name }}</b>
        <small>
          {% if item.armor %}armor {{ v.protection(item.armor) }}{% endif %}
          {% for weapon in item.weapons %}{{ weapon.class|lower }} +{{ weapon.damage }}{{ ", " if not loop.last }}{% endfor %}
        </small>
        {{ item.text }}
      </p>
      {% endfor %}
    </section>
  </flow>
  {{ s.reminders(is_vampire) }}
</page>
