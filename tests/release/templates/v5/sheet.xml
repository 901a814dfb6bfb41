{% import "parts/wording.xml" as v %}
{% import "parts/tables.xml" as s %}
{% import "parts/weapons.xml" as weapons %}
{% set is_vampire = character.kind == "vampire" %}

{% set traits %}
<columns least="3">
  <column weight="8" valign="bottom">
    <title size="{{ 2 if layout.narrow else 2.8 }}">{{ character.name }}</title>
    <p style="muted italic {{ 'big' if not layout.narrow }}">{{ character.concept or character.persona }}</p>
    <p>{{ [
      character.kind|capitalize,
      character.clan,
      character.generation and ("Generation %d" % character.generation)|tight,
      character.sire and "Sire: " ~ character.sire,
      character.predator_type and "Predator: " ~ character.predator_type,
      none if character.blood_potency is none else ("Blood Potency %d" % character.blood_potency)|tight,
      character.pronouns,
      character.player and "Played by " ~ character.player,
    ]|dotted }}</p>
  </column>
  <column valign="middle"><emblem height="4.4" align="right"/></column>
</columns>
{{ s.traits("Attributes", character.attributes, heads=true, narrow=layout.narrow) }}
{{ s.traits("Skills", character.skills, narrow=layout.narrow) }}
{% endset %}

{% set tracks %}
{% set humanity %}
<section title="Humanity {{ character.humanity }}" keep="yes">
  <p style="big">{{ v.dots(character.humanity, rules.humanity.highest) }}</p>
</section>
{% endset %}
<columns least="14">
  <column>
    <section title="Health {{ character.health }}" note="/ Superficial, X Aggravated" keep="yes">
      {{ s.boxes(character.health, last=true) }}
    </section>
  </column>
  <column>
    <section title="Willpower {{ character.willpower }}" keep="yes"
             note="{% if is_vampire %}resist frenzy: {{ character.frenzy.dice }} dice, one fewer for each mark{% endif %}">
      {{ s.boxes(character.willpower, last=true) }}
    </section>
  </column>
  {% if not is_vampire %}<column>{{ humanity }}</column>{% endif %}
</columns>
{% if is_vampire %}
<columns least="14">
  <column>
    {{ s.hunger(character.hunger) }}
  </column>
  <column>{{ humanity }}</column>
</columns>
{% endif %}
{% endset %}

{% set attack %}
<section title="Attack" keep="yes">{{ s.attack(character, rolls=not layout.large_print) }}</section>
{% endset %}

{% set defense %}
<section title="Defense" note="{{ character.pools.dodge.roll }}" keep="yes">
  {{ s.defense(character, examples=true) }}
  {% set armor = character.armor %}
  {% if armor.names %}
  <p>
    <b>Armor {{ v.protection(armor) }}</b>&nbsp;
    <small>{{ armor.names|join(", ") }}{% if armor.dexterity %}. Its {{ v.dice(armor.dexterity) }} on Dexterity pools is already taken off.{% endif %}</small>
  </p>
  {% else %}
  <p><b>No armor</b></p>
  {% endif %}
</section>
{% endset %}

{% set arms %}
<section title="Weapons" note="add the damage to your margin">{{ weapons.table(character, layout.narrow) }}</section>
{% endset %}

{% if layout.narrow %}
<page title="Traits">{{ traits }}</page>
<page title="Defense" run-on="yes">{{ tracks }}{{ defense }}</page>
<page title="Attack" run-on="yes">{{ attack }}{{ arms }}</page>
{% else %}
<page title="Numbers">
  {{ traits }}
  {{ tracks }}
  {# In large print the fight starts a new page, and this fills the first. #}
  {{ s.reminders(is_vampire) if layout.large_print }}
  <columns least="18"><column>{{ attack }}</column><column>{{ defense }}</column></columns>
  {{ arms }}
</page>
{% endif %}

<page title="Story" run-on="yes" notes="Notes" largest="11">
  {% include "parts/story.xml" %}
  {{ s.reminders(is_vampire) if layout.narrow or not layout.large_print }}
</page>
