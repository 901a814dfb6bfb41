{% import "macros.xml" as m %}
{% import "parts/wording.xml" as v %}
{% import "parts/tables.xml" as s %}
{% import "parts/powers.xml" as powers %}
{% set is_vampire = character.kind == "vampire" %}

<page title="Numbers">
  <columns least="4">
    <column weight="8" valign="bottom">
      <title size="2.8">{{ character.name }}</title>
      <p style="big muted italic">{{ character.concept or character.persona }}</p>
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

  {{ s.traits("Attributes", character.attributes, heads=true) }}
  {{ s.traits("Skills", character.skills) }}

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
               note="{% if is_vampire %}resist frenzy: {{ character.frenzy.dice }} dice, less marked boxes{% endif %}">
        {{ s.boxes(character.willpower, last=true) }}
      </section>
    </column>
    {% if not is_vampire %}<column>{{ humanity }}</column>{% endif %}
  </columns>
  {% if is_vampire %}
  <columns least="14">
    <column>
      <section title="Hunger" note="starts at {{ character.hunger }}" keep="yes">{{ s.boxes(rules.hunger.highest) }}</section>
    </column>
    <column>{{ humanity }}</column>
  </columns>
  {% endif %}

  <columns least="18">
    <column>
      <section title="Attack" keep="yes">{{ s.attack(character, rolls=true) }}</section>
    </column>
    <column>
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
    </column>
  </columns>

  <section title="Weapons" note="damage is added to your margin">
    <table columns="l c c l*" highlight="2">
      {{ m.head("Weapon", ["Damage", " To a mortal "|tight, "Dice"]) }}
      {% for weapon in character.weapons %}
      <row>
        <cell style="bold">{{ weapon.name }}</cell>
        <cell style="bold">+{{ weapon.damage }}</cell>
        <cell>{{ "Aggravated" if weapon.aggravated_to_mortals else "Superficial" }}</cell>
        <cell>{% for pool in weapon.pools %}{{ pool.title|tight }}&nbsp;<b>{{ pool.dice }}</b>{% if not loop.last %}&nbsp; ·&nbsp; {% endif %}{% endfor %}</cell>
      </row>
      {% endfor %}
      <row>
        <cell style="bold">Bare hands</cell>
        <cell style="bold">+{{ rules.close_combat.unarmed_damage }}</cell>
        <cell>Superficial</cell>
        <cell>{{ character.pools.unarmed.title }} <b>{{ character.pools.unarmed.dice }}</b></cell>
      </row>
      {% if is_vampire %}
      <row>
        <cell style="bold">Fangs</cell>
        <cell style="bold">{{ rules.close_combat.bite_damage }} flat</cell>
        <cell>Aggravated</cell>
        <cell>{{ character.pools.bite.title }} <b>{{ character.pools.bite.dice }}</b>&nbsp; <small>Aggravated to anyone, and grapples. A feed then deals {{ rules.close_combat.feed_damage }} and slakes {{ rules.close_combat.feed_slakes }} Hunger.</small></cell>
      </row>
      {% endif %}
    </table>
  </section>
</page>

<page title="Story" run-on="yes" notes="Notes" largest="11">
  <flow>
    <section title="Who You Are">
      {% if character.portrait %}<image src="{{ character.portrait }}" height="11" portrait="yes"/>{% endif %}
      {% if character.concept %}{{ character.persona|prose("Known as") }}{% endif %}
      {{ character.appearance|prose("Looks") }}
      {{ character.personality|prose("Manner") }}
      {{ character.history|prose("History") }}
    </section>
    <section title="What Drives You">
      {{ character.ambition|prose("Ambition") }}
      {{ character.desire|prose("Desire") }}
    </section>
    {{ m.goals(character) }}
    <section title="Touchstones">
      {% for each in character.touchstones %}
      <p hang="yes">{% if each.name %}<b>{{ each.name }}</b>&nbsp; {% endif %}{{ each.text }}{% if each.conviction %}{% if each.name or each.text %}<br/>{% endif %}<i>Conviction: {{ each.conviction }}</i>{% endif %}</p>
      {% endfor %}
    </section>
    {{ m.relationships(character) }}
    <section title="Disciplines">{{ powers.disciplines(character.disciplines, character.rituals) }}</section>
    <section title="Merits">{% for each in character.merits %}{{ powers.advantage(each) }}{% endfor %}</section>
    <section title="Flaws">{% for each in character.flaws %}{{ powers.advantage(each) }}{% endfor %}</section>
    <section title="Equipment">
      {% for item in character.equipment %}
      <p hang="yes">
        <b>{{ item.name }}</b>&nbsp;
        <small>
          {% if item.armor %}armor {{ v.protection(item.armor) }}{% endif %}
          {% for weapon in item.weapons %}{{ weapon.class|lower }} +{{ weapon.damage }}{{ ", " if not loop.last }}{% endfor %}
        </small>
        {% if item.text and item.kind != "gear" %}<br/>{% endif %}
        {{ item.text }}
      </p>
      {% endfor %}
    </section>
  </flow>
  {{ s.reminders(is_vampire) }}
</page>
