{# An item can change hands, so its card gives no dice: those depend on who holds it. #}
{% import "macros.xml" as m %}
{% import "parts.xml" as v %}
<card title="{{ item.name }}" group="{{ item.kind|capitalize }}">
  {% if item.weapons %}
  <tiles>
    {% for weapon in item.weapons %}
    <tile label="Damage" value="+{{ weapon.damage }}" note="{{ weapon.use or weapon.class|lower }}"/>
    {% endfor %}
  </tiles>
  {{ v.rolls(item.weapons|sum(attribute="pools", start=[])|map(attribute="key")|unique) }}
  <p>{{ "Aggravated to mortals, Superficial to vampires." if item.weapons[0].aggravated_to_mortals else "Its damage is Superficial." }}</p>
  {% if item.weapons[0].stakes %}
  <p>A called shot to the heart for {{ rules.damage.stake }} or more damage paralyzes a vampire.</p>
  {% endif %}
  {% elif item.armor %}
  <tiles>
    <tile label="Armor" value="{{ item.armor.value }}"/>
    <tile label="Against bullets" value="{{ item.armor.vs_bullets }}"/>
  </tiles>
  <p>Each point turns a point of Aggravated damage from a blade or bullet into Superficial.</p>
  {% if item.armor.dexterity %}<p><b>{{ v.dice(item.armor.dexterity) }}</b> on every Dexterity pool.</p>{% endif %}
  {% endif %}
  {% if item.text %}
  {% if item.kind != "gear" %}<divider/>{% endif %}
  {{ item.text|prose }}
  {% elif item.kind == "gear" %}
  <space height="3"/>
  <emblem height="7"/>
  {% endif %}
</card>
