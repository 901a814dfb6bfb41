{% for panel in ("Dice", "Combat", "Attacks", "Damage") %}
<page title="{{ panel }}" smallest="10" largest="15">
  <columns least="4">
    <column weight="8" valign="bottom"><title size="2" style="accent">{{ panel }}</title></column>
    <column valign="middle"><emblem height="2" align="right"/></column>
  </columns>
  <flow columns="{{ 3 if layout.landscape else 2 }}" least="12">{{ topics_on(panel) }}</flow>
</page>
{% endfor %}
