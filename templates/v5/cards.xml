{% import "macros.xml" as m %}
{% import "parts.xml" as v %}
{% import "sheet-parts.xml" as s %}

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
  {% if character.hunger is not none %}
  <section title="Hunger" note="starts at {{ character.hunger }}">{{ s.boxes(rules.hunger.highest) }}</section>
  {% endif %}
  <section title="Humanity {{ character.humanity }}"><p>{{ v.dots(character.humanity, rules.humanity.highest) }}</p></section>
</card>

<card title="Attack" group="{{ character.name }}">
  <table columns="l* c" highlight="2">
    <row kind="head"><cell>Pool</cell><cell>Dice</cell><cell style="small">Health<br/>full</cell><cell style="small">Will<br/>full</cell></row>
    {% for key, pool in character.pools|items if key != "dodge" %}
    <row>
      <cell>{{ pool.title }}</cell><cell style="bold">{{ pool.dice }}</cell>
      <cell>{{ pool.health_impaired }}</cell><cell>{{ pool.willpower_impaired }}</cell>
    </row>
    {% endfor %}
  </table>
</card>

<card title="Defense" group="{{ character.name }}">
  {% set by_will = character.ranged_defense.willpower_impaired != character.ranged_defense.dice %}
  <table columns="l* c" highlight="2">
    {% for title, names, pools in (
      ("Dodging", rules.dodge.steps|map(attribute="attacker"), character.dodges),
      ("Shot at", rules.cover|map(attribute="name"), character.ranged_defense),
    ) %}
    <row kind="head">
      <cell>{{ title }}</cell><cell>Dice</cell><cell style="small">Health full</cell>
      {% if by_will %}<cell style="small">Will full</cell>{% endif %}
    </row>
    {% for name in names %}
    <row>
      <cell>{{ name }}{{ " attacker" if title == "Dodging" }}</cell><cell style="bold">{{ pools.dice[loop.index0] }}</cell>
      <cell>{{ pools.health_impaired[loop.index0] }}</cell>
      {% if by_will %}<cell>{{ pools.willpower_impaired[loop.index0] }}</cell>{% endif %}
    </row>
    {% endfor %}
    {% endfor %}
  </table>
  {% if character.armor.names %}<p><b>Armor {{ v.protection(character.armor) }}</b></p>{% endif %}
</card>

{% for discipline in character.disciplines if discipline.powers %}
<card title="{{ discipline.name }}" group="{{ character.name }}">
  <p style="big">{{ v.dots(discipline.rating) }}</p>
  {% for power in discipline.powers %}{{ v.entry(power) }}{% endfor %}
</card>
{% endfor %}

{% if character.rituals %}
<card title="Rituals" group="{{ character.name }}">
  {% for ritual in character.rituals %}{{ v.entry(ritual) }}{% endfor %}
</card>
{% endif %}
