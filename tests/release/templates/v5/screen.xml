{# A topic chooses its panel with screen="...". #}
{% for panel in ("Dice", "Combat", "Attacks", "Damage") %}
<page title="{{ panel }}" smallest="10" largest="15">
  <title size="1.9" align="center">{{ panel }}</title>
  <divider/>
  <flow columns="{{ 3 if layout.landscape else 2 }}" least="12">{{ topics_on(panel) }}</flow>
</page>
{% endfor %}
