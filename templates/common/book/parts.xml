{# What the chapters of the book share. #}

{# A paragraph that opens with its subject, and that is left out if there is no text. #}
{% macro fact(subject, text) %}
{% if text %}<p hang="yes"><b>{{ subject }}</b>&nbsp; {{ text }}</p>{% endif %}
{% endmacro %}

{# Where a paper or an item is when the game starts. #}
{% macro whereabouts(thing) -%}
{% if thing.place %}lies at {{ thing.place }}
{%- elif thing["for"] %}for {{ thing["for"]|join(", ") }}
{%- else %}kept by the narrators{% endif %}
{%- endmacro %}

{% macro item_name(item) -%}
{{ item.name }}{% if item.count > 1 %}&nbsp;×{{ item.count }}{% endif %}
{%- endmacro %}
