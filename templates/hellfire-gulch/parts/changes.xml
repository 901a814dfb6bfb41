{# What play does to a character's numbers, for their sheet and for an NPC's card. #}
{% import "macros.xml" as m %}
{% set crossed, body = character.crossed, character.breed_form %}
{% set has_ranges = character.rage and character.rage.attacks %}

{# What a lost point does, where a sentence says it better than a table. #}
{% macro losses() %}
{% set by_nature = character.nature and body.resist_by_nature != body.resist %}
<section title="When You Cross Off a Stat" keep="yes"><list>
  <item>
    <b>Any Stat:</b> each point lost takes 1 off every PL that uses it.
    {% if rules.wounds.penalty == 1 %}In a table by Wounds, move one column right.{% endif %}
  </item>
  {% if crossed.muscle_attacks %}<item><b>Strength:</b> each point also takes 1 off the AS of {{ crossed.muscle_attacks|listed }}.</item>{% endif %}
  {% if by_nature or character.rage %}
  <item><b>Willpower:</b> each point {{ ["takes 2 off Resist with Nature" if by_nature else "", "starts Rage penalties 1 sooner" if character.rage else ""]|select|join(", and ") }}.</item>
  {% endif %}
  {% if character.rage %}<item><b>Rage:</b> when it lowers a Stat, count those points as crossed off. No Stat goes under&nbsp;0.{{ " The attacks here already count it." if has_ranges }}</item>{% endif %}
</list></section>
{% endmacro %}

{# One number, by the points lost. Where two columns of `least` ems fit, its note goes beside it. #}
{% macro fall_table(fall, least=0) %}
{% set table %}
<table columns="l c=" highlight="2" row-headers="yes">
  {{ m.head((fall.stats|join(" + ") ~ " lost")|tight, fall.points) }}
  {% for row in fall.rows %}{{ m.row(row.label if character.is_werewolf else "PL" if fall.is_loss else fall.title|replace(" ", ""), row.cells) }}{% endfor %}
</table>
{% endset %}
{% set note %}
<p>
  {% if fall.is_loss %}An attack without its Skill loses only this much PL{{ ", from their row for low Rage" if has_ranges }}.{% endif %}
  {% for step in fall.by_rage %}{{ "Move %s right"|format(step.points|plural("column")) if loop.first else step.points }} at {{ ("Rage " ~ step.rage)|tight }}{{ "." if loop.last else ", or" }} {% endfor %}
  {{ "Initiative falls as Speed does." if fall.title.startswith("Speed") and body.initiative != body.speed }}
</p>
{% endset %}
<section title="{{ fall.title if fall.is_loss else 'Lower ' ~ fall.title }}" keep="yes">
  {% if least %}<columns least="{{ least }}"><column>{{ table }}</column><column>{{ note }}</column></columns>{% else %}{{ table }}{{ note }}{% endif %}
</section>
{% endmacro %}

{# About how many ems each of those tables needs. #}
{% set widths = namespace(ems=[]) %}
{% for fall in crossed.falls %}
{% set longest = fall.rows|map(attribute="cells")|sum(start=[])|map("length")|max %}
{% set widths.ems = widths.ems + [[2 + 2 * fall.stats|length + fall.points|length * (0.6 + 0.33 * longest), 12 if fall.is_loss else 7.5]|max|round(1)] %}
{% endfor %}

{# A table that gets a row of its own takes half of it, so that it is not stretched. #}
{% macro falls() %}
{% set may_wrap = layout.large_print or widths.ems|sum > 40 %}
{% if crossed.falls %}
<columns least="{{ (widths.ems|sum / widths.ems|length)|round(1) }}">
  {% for fall in crossed.falls %}
  {% set ems = widths.ems[loop.index0] %}
  <column weight="{{ ems }}">{{ fall_table(fall, [ems, 15]|max if may_wrap else 0) }}</column>
  {% endfor %}
</columns>
{% endif %}
{% endmacro %}

{# The caller's table by Wounds, and all that lost points do. Outside a packet, a story shares the
   page, so two narrow tables stand one above the other, which takes fewer lines. #}
{% macro after_wounds() %}
{% if not crossed.falls %}{{ caller() }}
{% elif widths.ems|sum < 28 and not (layout.packet or layout.narrow or layout.large_print) %}
<columns least="24">
  <column weight="32">{{ caller() }}{{ losses() }}</column>
  <column weight="{{ widths.ems|max }}">{% for fall in crossed.falls %}{{ fall_table(fall) }}{% endfor %}</column>
</columns>
{% else %}
<columns least="24"><column weight="1.75">{{ caller() }}</column><column>{{ losses() }}</column></columns>
{{ falls() }}
{% endif %}
{% endmacro %}

{# Each row finishes the sentence that its head begins. #}
{% macro pls() %}
{% set table = character.pl_changes %}
{% set costs = [(rules.wounds.penalty, "Wound"), (1, "Stat point lost"), (rules.fanning.penalty if character.start.fanning_rows else 0, "fanned shot after the first")] %}
{% macro rows(rows) %}
{% for row in rows %}
<row><cell>{{ row.label }} <small>{{ row.note if not layout.narrow or row.note|length < 20 }}</small></cell>{% for cell in row.cells %}<cell>{{ cell }}</cell>{% endfor %}</row>
{% endfor %}
{% endmacro %}
<section title="When a PL Changes" keep="yes">
  <p keep="yes">
    Find the unhurt PL{{ " (the one in brackets, if it has one)" if character.starts_over_will }} in the top row.
    {% for count, causes in costs|selectattr(0)|groupby(0) %}<b>Move {{ "one column" if count == 1 else count|plural("column") }} right</b> for each {{ causes|map(attribute=1)|list|listed }}. {% endfor %}
  </p>
  <table columns="l c=" row-headers="yes" rules="columns">
    {{ m.head("If your PL is now", table.pls) }}
    {{ rows(table.rows) }}
    {% if table.other_rows %}
    <row style="bold"><cell>If another number is</cell>{% for pl in table.pls %}<cell>{{ pl }}</cell>{% endfor %}</row>
    {{ rows(table.other_rows) }}
    {% endif %}
  </table>
</section>
{% endmacro %}
