{# Backgrounds, merits or flaws as the rules list them. #}
{% macro listed(traits) %}
<table rules="none">
  {% for trait in traits %}
  <row><cell><b>{{ trait.name }}.</b> {% if trait.effect %}Each level: {{ trait.effect }}.{% else %}{{ trait.text }}{% endif %}</cell></row>
  {% endfor %}
</table>
{% endmacro %}

{# A character's own. #}
{% macro owned(title, traits) %}
<section title="{{ title }}" keep="yes">
  {% for trait in traits %}
  <p hang="yes">
    <b>{{ trait.label }}</b>{% if trait.kind == "flaw" %} <small>flaw</small>{% endif %}&nbsp;
    {{ trait.text }}
    {% if trait.effect %}<span style="accent">{{ trait.effect }}.</span>{% endif %}
  </p>
  {% endfor %}
</section>
{% endmacro %}
