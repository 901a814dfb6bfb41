{# A topic chooses its panel with screen="...". #}
{% for panel, title in (("Dice", "Dice and the Blood"), ("Combat", "Combat and Frenzy"), ("Attacks", "Attacks"), ("Damage", "Damage")) %}
<page title="{{ panel }}" smallest="10" largest="15">
  <title size="1.7" align="center">{{ title }}</title>
  <divider/>
  <flow columns="{{ 3 if layout.landscape else 2 }}" least="12">{{ topics_on(panel) }}</flow>
</page>
{% endfor %}
