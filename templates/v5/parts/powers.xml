{# Disciplines, rituals, merits and flaws. #}
{% import "parts/wording.xml" as v %}
{% import "parts/fight.xml" as f %}

{% macro power(each) %}
{% set details = [each.level and ("level %d" % each.level)|tight, f.cost(each)|trim|safe]|select|list %}
<p hang="yes">
  <b>{{ each.name }}</b>&nbsp;
  {% if details %}<small>{% for detail in details %}{{ detail }}{{ "\xa0· " if not loop.last }}{% endfor %}</small>{% endif %}
  {% if each.roll %}<br/>{{ f.roll(each) }}{% endif %}
  {% if (details or each.roll) and (each.text or each.gives) %}<br/>{% endif %}
  {{ each.text }} {{ each.gives|join(" ") }}
  {% if each.ingredients %}<br/><i>Ingredients:</i> {{ each.ingredients }}{% endif %}
</p>
{% endmacro %}

{% macro advantage(each) %}
<p hang="yes"><b>{{ each.name }}</b>{% if each.level %} {{ v.dots(each.level, each.level) }}{% endif %}&nbsp; {{ each.text }}</p>
{% endmacro %}

{% macro disciplines(disciplines, rituals=()) %}
{% for each in disciplines %}
<p keep="{{ 'yes' if each.powers else 'no' }}"><b style="accent">{{ each.name }}</b>&nbsp; {{ v.dots(each.rating, [each.rating, rules.most_dots]|max) }}</p>
{% for one in each.powers %}{{ power(one) }}{% endfor %}
{% endfor %}
{% if rituals %}<p keep="yes" style="bold accent">Rituals</p>{% endif %}
{% for one in rituals %}{{ power(one) }}{% endfor %}
{% endmacro %}
