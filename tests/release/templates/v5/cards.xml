{% import "parts/wording.xml" as v %}
{% import "parts/tables.xml" as s %}
{% import "parts/powers.xml" as powers %}
{% import "parts/weapons.xml" as weapons %}

<card title="Tracks" group="{{ character.name }}">
  <section title="Health {{ character.health }}" note="/ Superficial, X Aggravated">
    {{ s.boxes(character.health, last=true) }}
  </section>
  <section title="Willpower {{ character.willpower }}">
    {{ s.boxes(character.willpower, last=true, labels=character.frenzy.after_spending if character.frenzy else ()) }}
    {% if character.frenzy %}
    <p style="small"><b>Resist frenzy {{ character.frenzy.dice }}</b>, or the dice under the last box that you marked.</p>
    {% endif %}
  </section>
  {{ s.hunger(character.hunger) if character.hunger is not none }}
  <section title="Humanity {{ character.humanity }}"><p>{{ v.dots(character.humanity, rules.humanity.highest) }}</p></section>
</card>

<card title="Attack" group="{{ character.name }}">{{ s.attack(character) }}</card>

{% if character.weapons %}
<card title="Your Weapons" group="{{ character.name }}">{{ weapons.table(character, narrow=true) }}</card>
{% endif %}

<card title="Defense" group="{{ character.name }}">
  {{ s.defense(character) }}
  {% if character.armor.names %}<p><b>Armor {{ v.protection(character.armor) }}</b></p>{% endif %}
</card>

{# A few brief powers share a card. Otherwise each Discipline has its own. #}
{% set all = character.disciplines|sum(attribute="powers", start=character.rituals) %}
{% if (character.disciplines|length + all|length) * 45 + all|join(attribute="text")|length < 600 %}
{% if character.disciplines or all %}
<card title="Disciplines" group="{{ character.name }}">{{ powers.disciplines(character.disciplines, character.rituals) }}</card>
{% endif %}
{% else %}
{% for discipline in character.disciplines %}
<card title="{{ discipline.name }}" group="{{ character.name }}">
  <p style="big">{{ v.dots(discipline.rating) }}</p>
  {% for power in discipline.powers %}{{ powers.power(power) }}{% endfor %}
</card>
{% endfor %}
{% if character.rituals %}
<card title="Rituals" group="{{ character.name }}">{% for ritual in character.rituals %}{{ powers.power(ritual) }}{% endfor %}</card>
{% endif %}
{% endif %}
