{# An item can change hands, so its card gives no dice: those depend on who holds it. #}
{% import "macros.xml" as m %}
{% import "parts/wording.xml" as v %}
{% import "prop-parts.xml" as props %}
{% call props.item_card(item, item.kind|capitalize) %}
  {% if item.weapons %}
  <tiles>
    {% for weapon in item.weapons %}
    <tile label="Damage" value="+{{ weapon.damage }}" note="{{ weapon.use or weapon.class|lower }}"/>
    {% endfor %}
  </tiles>
  {{ v.rolls(item.weapons|sum(attribute="pools", start=[])|map(attribute="key")|unique) }}
  {% set weapon = item.weapons[0] %}
  {% if item.weapons|length == 1 %}
  <table columns="l c" row-headers="yes">
    {{ m.head("Margin", weapon.hits|map(attribute="margin")) }}
    {{ m.row("Damage", weapon.hits|map(attribute="damage"), strong=true) }}
  </table>
  {% endif %}
  <p><b>{{ weapon.harm.title }}</b> damage is {{ weapon.harm.in_words }}.</p>
  {% if weapon.stakes %}
  <p>A called shot to the heart for {{ rules.damage.stake }} or more damage paralyzes a vampire.</p>
  {% endif %}
  {% elif item.armor %}
  <tiles>
    <tile label="Armor" value="{{ item.armor.value }}"/>
    <tile label="Against bullets" value="{{ item.armor.vs_bullets }}"/>
  </tiles>
  <p>Each point turns a point of Aggravated damage from blades, claws or bullets into Superficial. Only your best piece counts.{{ " It does nothing for a vampire." if not rules.damage.armor_helps_vampires }}</p>
  {% if item.armor.dexterity %}<p><b>{{ v.dice(item.armor.dexterity) }}</b> on every Dexterity pool.</p>{% endif %}
  {% endif %}
{% endcall %}
