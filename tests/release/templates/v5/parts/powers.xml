{# Disciplines, rituals, merits and flaws. #}
{% import "parts/wording.xml" as v %}

{% macro power(each) %}
{% set details = [each.level and ("level %d" % each.level)|tight, each.cost|tight, each.roll]|dotted %}
<p hang="yes">
  <b>{{ each.name }}</b>&nbsp;
  {% if details %}<small>{{ details }}</small>{% if each.text %}<br/>{% endif %}{% endif %}
  {{ each.text }}
</p>
{% endmacro %}

{% macro advantage(each) %}
<p hang="yes"><b>{{ each.name }}</b>{% if each.level %} {{ v.dots(each.level, each.level) }}{% endif %}&nbsp; {{ each.text }}</p>
{% endmacro %}

{% macro disciplines(disciplines, rituals=()) %}
{% for each in disciplines %}
<p keep="{{ 'yes' if each.powers else 'no' }}"><b style="accent">{{ each.name }}</b>&nbsp; {{ v.dots(each.rating) }}</p>
{% if each.powers|selectattr("text")|list or each.powers|selectattr("roll")|list or each.powers|selectattr("cost")|list %}
{% for one in each.powers %}{{ power(one) }}{% endfor %}
{% else %}
<p>{% for one in each.powers %}{{ one.name }}{% if one.level %} <small>level&nbsp;{{ one.level }}</small>{% endif %}{{ ", " if not loop.last }}{% endfor %}</p>
{% endif %}
{% endfor %}
{% if rituals %}<p keep="yes" style="bold accent">Rituals</p>{% endif %}
{% for one in rituals %}{{ power(one) }}{% endfor %}
{% endmacro %}
