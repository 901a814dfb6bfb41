{# Rows of a table that has a label, a note and then a column for each form or each Wound.
   Where the page is narrow for its type, the note goes under the label. #}
{% set stacked = layout.narrow or layout.large_print %}
{% set columns = "l c" if stacked else "l l c" %}
{% set lead = 1 if stacked else 2 %}

{% macro head(names, label="") %}
<row kind="head">
  <cell span="{{ lead }}">{{ label }}</cell>
  {% for name in names %}<cell>{{ name }}</cell>{% endfor %}
</row>
{% endmacro %}

{% macro group(title, note, count) %}
<row kind="group"><cell span="{{ lead + count }}">{{ title }} <small>{{ note }}</small></cell></row>
{% endmacro %}

{% macro row(label, note, cells, strong=false) %}
{% set cells = cells|list %}
{% set goes_under = stacked and note|length > 4 %}
<row style="{{ 'bold' if strong }}" keep="{{ goes_under }}">
  {% if stacked %}
  <cell>{{ label }} <small style="regular">{{ "" if goes_under else note }}</small></cell>
  {% else %}
  <cell>{{ label }}</cell><cell style="small muted regular">{{ note }}</cell>
  {% endif %}
  {% for cell in cells %}<cell>{{ cell }}</cell>{% endfor %}
</row>
{% if goes_under %}<row><cell span="{{ cells|length + 1 }}" style="small muted">{{ note }}</cell></row>{% endif %}
{% endmacro %}

{% macro attack_note(attack) %}{{ [attack.note, attack.damage, "silver" if attack.silver else ""]|dotted }}{% if attack.can_fan %}<br/>single-action{% endif %}{% endmacro %}
