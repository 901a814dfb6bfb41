{# The tables that follow the story: numbers that are needed now and then, each with its rule. #}
{% import "macros.xml" as m %}
{% import "parts/gunplay.xml" as gunplay %}
{% from "parts/form-table.xml" import figure with context %}
{% import "parts/questions.xml" as common_questions %}
{% set start = character.start %}

{% macro noted(row) %}
<row><cell>{{ row.label }} <small>{{ row.note }}</small></cell>{% for cell in row.cells %}<cell>{{ cell|replace(" ", "") }}</cell>{% endfor %}</row>
{% endmacro %}

{% macro wounded_attacks() %}
<section title="Attacks When Wounded" note="PL / AS; read down the column for the Wounds that you have marked" keep="yes">
  <table columns="l c=" highlight="2" row-headers="yes">
    {{ m.head("Wounds", range(character.wound_track|length)) }}
    {% for table in character.rage.attacks or [{"label": "", "rows": start.wounded_attacks}] %}
    {% if table.label %}<row kind="group"><cell span="{{ character.wound_track|length + 1 }}">At {{ table.label }}{{ ", as you start" if loop.first }}</cell></row>{% endif %}
    {% for row in table.rows %}
    <row><cell><b>{{ row.note }}</b>&nbsp; {{ row.label }}</cell>{% for cell in row.cells %}<cell>{{ cell }}</cell>{% endfor %}</row>
    {% endfor %}
    {% endfor %}
  </table>
</section>
{% endmacro %}

{% macro unskilled() %}
{% set ways = start.breed_form.attention %}
<section title="Without the Skill" note="your PL when you are unskilled" keep="yes">
  <table columns="{{ 'l c=' if character.is_werewolf else 'c=' }}" row-headers="{{ character.is_werewolf }}">
    <row kind="head">
      {% if character.is_werewolf %}<cell/>{% endif %}
      {% for row in start.unskilled_rows %}<cell>{{ row.note }}</cell>{% endfor %}
    </row>
    {% for form in start.forms %}
    {% set place = loop.index0 %}
    <row>
      {% if character.is_werewolf %}<cell>{{ form.name }}</cell>{% endif %}
      {% for row in start.unskilled_rows %}<cell>{{ figure(row.cells[place], character.unskilled_rows[loop.index0].cells[place]) }}</cell>{% endfor %}
    </row>
    {% endfor %}
  </table>
</section>
<section title="Dividing Attention" note="set by your Intuition" keep="yes">
  <p>{% if ways > 1 %}Even in a fight, you may do up to <b>{{ ways }} different things in one turn,</b> such as ride and shoot. Divide each PL by the number of things, and round down.{% else %}You do one thing at a time. To do two at once takes Intuition&nbsp;2.{% endif %}</p>
</section>
{% endmacro %}

{% macro questions() %}
{% if not character.is_werewolf %}<section title="Common Questions">{{ common_questions.answers(rules) }}</section>{% endif %}
{% endmacro %}

{% macro speed_by_rage() %}
{% if character.rage and character.rage.speeds|length > 1 %}
<section title="When Rage Slows You" note="your Speed / DL at each Rage" keep="yes">
  <table columns="l* c=" row-headers="yes">
    {{ m.head("", rules.forms|map(attribute="name")) }}
    {% for row in character.rage.speeds %}{{ noted(row) }}{% endfor %}
  </table>
</section>
{% endif %}
{% endmacro %}

{% macro guns() %}
{% if start.two_weapon_rows %}
<section title="Two Weapons" note="PL / AS, while you are unhurt" keep="yes">
  {{ gunplay.two_weapons(rules) }}
  <table columns="l* c=" row-headers="yes">
    {% if character.is_werewolf %}{{ m.head("", character.forms|selectattr("uses_gear")|map(attribute="name")) }}{% endif %}
    {% for row in start.two_weapon_rows %}{{ noted(row) }}{% endfor %}
  </table>
</section>
{% endif %}
{% if start.fanning_rows %}
<section title="Fanning" note="PL / AS, while you are unhurt" keep="yes">
  {{ gunplay.fanning(rules) }}
  <table columns="l c=" row-headers="yes">
    {{ m.head("Shot", rules.fanning.by_shot|map(attribute="shot")) }}
    {% for row in start.fanning_rows %}{{ noted(row) }}{% endfor %}
  </table>
</section>
{% endif %}
{% endmacro %}

{% macro all(with_unskilled) %}
{{ wounded_attacks() if character.is_werewolf }}
<flow columns="2" least="20">{{ unskilled() if with_unskilled }}{{ speed_by_rage() }}{{ guns() }}{{ questions() }}</flow>
{% endmacro %}
