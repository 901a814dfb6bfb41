{% import "macros.xml" as m %}
{% import "parts.xml" as v %}
{% import "sheet-parts.xml" as s %}

{% macro empty(count) %}{% for _ in range(count) %}<cell>&#160;</cell>{% endfor %}{% endmacro %}

{% macro defense(title, headings) %}
<table columns="l c" rules="grid" row-height="1.6">
  <row kind="head">
    <cell>{{ title }}</cell>
    {% for name, dice in headings %}<cell style="small">{{ name }}<br/>{{ dice|signed }}</cell>{% endfor %}
  </row>
  <row><cell>Dice</cell>{{ empty(headings|length) }}</row>
</table>
{% endmacro %}

<page title="Numbers">
  <columns least="4">
    <column weight="8">
      <table columns="l*" row-height="2">
        {% for labels in (("Name", "Player", "Concept"), ("Clan", "Sire", "Generation"), ("Predator", "Blood Potency", "Pronouns")) %}
        <row style="muted">{% for label in labels %}<cell>{{ label }}</cell>{% endfor %}</row>
        {% endfor %}
      </table>
    </column>
    <column valign="middle"><emblem height="4.4" align="right"/></column>
  </columns>

  {{ s.traits("Attributes", blank.attributes, heads=true) }}
  {{ s.traits("Skills", blank.skills) }}

  <columns least="16">
    <column>
      <section title="Health" note="{{ rules.health.formula }}, and {{ rules.health.discipline }} with {{ rules.health.power }}" keep="yes">
        {{ s.boxes(blank.health) }}
      </section>
      <section title="Humanity" keep="yes"><p style="big">{{ v.dots(0, rules.humanity.highest) }}</p></section>
    </column>
    <column>
      <section title="Willpower" note="{{ rules.willpower.formula }}" keep="yes">{{ s.boxes(blank.willpower) }}</section>
      <section title="Hunger" keep="yes">
        <p><span style="big"><boxes count="{{ rules.hunger.highest }}" shape="diamond"/></span>&#160; <b>Resist frenzy</b> <small>unspent Willpower + Humanity / {{ rules.frenzy.humanity_divisor }}</small></p>
      </section>
    </column>
  </columns>

  <columns least="18">
    <column>
      <section title="Attack" keep="yes">
        <table columns="l* c" rules="grid">
          {{ m.head("Pool", ["Dice", "Impaired"]) }}
          {% for key, pool in rules.pools|items if key != "dodge" %}
          <row><cell><b>{{ pool.title }}</b> <small>{{ pool.roll }}</small></cell>{{ empty(2) }}</row>
          {% endfor %}
        </table>
      </section>
    </column>
    <column>
      <section title="Defense" note="{{ rules.pools.dodge.roll }}" keep="yes">
        {% set lists = namespace(dodges=[], covers=[]) %}
        {% for step in rules.dodge.steps %}{% set lists.dodges = lists.dodges + [(step.attacker, step.dice)] %}{% endfor %}
        {% for cover in rules.cover %}{% set lists.covers = lists.covers + [(cover.name, cover.dice)] %}{% endfor %}
        {{ defense("Dodging", lists.dodges) }}
        {{ defense("Shot at", lists.covers) }}
        <space height="0.4"/>
        <p><b>Armor</b> <blank width="4"/> against bullets <blank width="4"/></p>
      </section>
    </column>
  </columns>

  <table columns="l* c c l*" rules="grid" row-height="1.7">
    {{ m.head("Weapon", ["Damage", "Dice", "Notes"]) }}
    {% for _ in range(3) %}<row>{{ empty(4) }}</row>{% endfor %}
  </table>
</page>

<page title="Story" run-on="yes" notes="Notes">
  <flow>
    {% for title, count in (("Who you are", 7), ("Ambition and desire", 3), ("Touchstones and convictions", 4), ("People you know", 5)) %}
    <section title="{{ title }}" keep="yes"><lines count="{{ count }}"/></section>
    {% endfor %}
    <section title="Disciplines and powers" keep="yes">
      <table columns="l* r" row-height="1.9">
        {% for _ in range(3) %}
        <row>{{ empty(1) }}<cell>{{ v.dots(0) }}</cell></row>
        <row>{{ empty(2) }}</row>
        <row>{{ empty(2) }}</row>
        {% endfor %}
      </table>
    </section>
    {% for title, count in (("Merits", 3), ("Flaws", 3), ("Equipment", 4)) %}
    <section title="{{ title }}" keep="yes"><lines count="{{ count }}"/></section>
    {% endfor %}
  </flow>
  {{ s.reminders() }}
</page>
