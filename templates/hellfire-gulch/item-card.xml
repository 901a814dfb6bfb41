{# An item can change hands, so this is given nothing about its owner. #}
{% import "macros.xml" as m %}
{% import "prop-parts.xml" as props %}
{% call props.item_card(item, [item.kind|title, "silver" if item.silver else ""]|dotted) %}
  {% for weapon in item.weapons %}
  {% if item.weapons|length > 1 %}<p style="bold" keep="yes">{{ weapon.name }}</p>{% endif %}
  <tiles least="3">
    <tile label="Accuracy" value="{{ weapon.accuracy|signed }}"/>
    <tile label="Strength" value="{{ weapon.strength }}"/>
  </tiles>
  {% endfor %}
  {% if item.armor is not none %}
  <tiles least="3">
    <tile label="Armor" value="{{ item.armor }}" note="on DL and DS"/>
    <tile label="Hindrance" value="{{ item.hindrance }}" note="off Speed"/>
  </tiles>
  {% endif %}
  {% for weapon in item.weapons[:1] %}
  {{ m.term("Damage", weapon.damage ~ ("; aggravated to a shapeshifter who has changed form" if item.silver else "")) }}
  {{ m.term("Action", item.action and item.action ~ (", so it can be fanned" if item.can_fan else "")) }}
  {{ m.term("Skills", weapon.skills|join(", ")) }}
  {% endfor %}
{% endcall %}
