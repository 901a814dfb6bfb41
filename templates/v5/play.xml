{# The web page's numbers during play. Whatever is in `now` may follow the controls, so it is printed with `lookup`. #}
{% import "parts/fight.xml" as f %}
{% import "parts/scenes.xml" as scenes %}
{% import "parts/wording.xml" as v %}
{% import "parts/powers.xml" as powers %}

{% macro set_marks(track, counts) %}
{% for kind in ("superficial", "aggravated") %}<set name="{{ track }}/{{ kind }}">{{ counts[kind]|lookup }}</set>{% endfor %}
{% endmacro %}

{% macro track(name, label, count) %}
{% if count %}
<marks name="{{ name }}" label="{{ label }}" count="{{ count }}">
  <length>{{ now.tracks[name].boxes|lookup }}</length>
  {% for kind, sign in (("superficial", "/"), ("aggravated", "X")) %}
  <mark sign="{{ sign }}" label="{{ kind|title }}">{{ set_marks(name, now.tracks[name].after[kind]) }}</mark>
  {% endfor %}
  <notice>{{ now.is_impaired[name]|lookup("Impaired") }}</notice>
  {% if name == "health" %}<notice>{{ now.is_down|lookup("in torpor" if character.blood else "dead") }}</notice>{% endif %}
</marks>
{% endif %}
{% endmacro %}

{% macro dice(numbers) %}{% for each in numbers %}<cell style="bold">{{ each|lookup }}</cell>{% endfor %}{% endmacro %}

{% macro specialties(names) %}{% if names %}<br/><small><i>{{ names|join(" or ") }}:</i> {{ v.dice(rules.dice.specialty) }}</small>{% endif %}{% endmacro %}

{# The dice for each way to use a weapon, said once if all are alike. #}
{% macro uses(pools) %}
{% set shown = pools|items|list %}
{% set are_alike = shown|length > 2 and shown|map("last")|map("lookup")|unique|list|length == 1 %}
{% if shown|length > 1 and not are_alike %}<br/>{% endif %}
{% for key, each in (shown[:1] if are_alike else shown) %}
<small>{{ ("Any use" if are_alike else rules.pools[key].title)|tight }}</small>&nbsp;<b>{{ each|lookup }}</b>{{ "\xa0" if not loop.last }}
{% endfor %}
{% endmacro %}

<play>
  {{ track("health", "Health", character.health) }}
  {{ track("willpower", "Willpower", character.willpower) }}
  {% if character.blood %}
  <controls>
    <counter name="hunger" label="Hunger" start="{{ character.hunger }}" most="{{ rules.hunger.highest }}"/>
    <switch name="frenzy"><b>Frenzy</b></switch>
  </controls>
  {% endif %}
  <readouts>
    {% for each in now.defense.close[:1] %}<readout label="Dodge" note="dice">{{ each|lookup }}</readout>{% endfor %}
    {% for kind, each in now.frenzy|items %}<readout label="{{ kind or 'Frenzy' }}" note="dice to resist">{{ each|lookup }}</readout>{% endfor %}
    {% if character.blood %}<readout label="Surge" note="more dice">+{{ now.blood.surge|lookup }}</readout>{% endif %}
  </readouts>
  <table columns="l* r">
    <row kind="head"><cell>Weapons <small style="regular">and their dice</small></cell><cell>Damage</cell></row>
    {% for weapon in now.weapons %}
    <row>
      <cell>
        <b>{{ weapon.name }}</b> <small style="italic">{{ weapon.kind|lookup }}</small>&nbsp; {{ uses(weapon.pools) }}
        {{ specialties(character.attacks|selectattr("name", "eq", weapon.name)|sum(attribute="specialties", start=[])) }}
      </cell>
      <cell style="bold">+{{ weapon.damage|lookup }}</cell>
    </row>
    <row><cell span="2" style="small">{{ weapon.name }}: ignore <b>{{ weapon.ignores_armor|lookup }}</b> of the target’s armor.</cell></row>
    {% endfor %}
    {% if "bite" in now.pools %}
    <row>
      <cell><b>Fangs</b> <small style="italic">add no margin</small>&nbsp; {{ uses({"bite": now.pools.bite}) }}</cell>
      <cell style="bold">{{ rules.close_combat.bite_damage }}</cell>
    </row>
    {% endif %}
  </table>

  {% if character.health and character.blood %}
  <notice>
    {{ now.is_down|lookup }}<b>You are in torpor,</b> a deathlike sleep{{ ", for " ~ character.torpor if character.torpor }}.
    You cannot act, and more fire or sunlight destroys you. Tell the Storyteller.
  </notice>
  {% elif character.health %}
  <notice>{{ now.is_down|lookup }}<b>You are dead.</b> Tell the Storyteller, who will say what you do next.</notice>
  {% endif %}
  {% if character.health %}
  <notice>{{ now.is_impaired.health|lookup }}<b>Your Health is full.</b> These dice count any penalty for being Impaired. Another hit deals a crippling injury.</notice>
  {% endif %}
  {% if character.willpower %}
  <notice>{{ now.is_impaired.willpower|lookup }}<b>Your Willpower is full.</b> These dice count the penalty for being Impaired.</notice>
  {% endif %}
  {% if character.blood %}
  <notice>{{ now.in_frenzy|lookup }}<b>You are in frenzy.</b> Health damage does not Impair you. Spend {{ rules.frenzy.control }}&nbsp;Willpower for a turn of control.</notice>
  <notice>{{ now.is_starving|lookup }}<b>Your Hunger is at its worst.</b> You cannot choose to make a Rouse Check.</notice>
  {% endif %}
  {% if now.stains %}
  <notice>{{ now.stains.are_too_many|lookup }}<b>A Stain has found no box,</b> so you are Impaired on every pool. These dice count it.</notice>
  {% endif %}

  <switches label="Powers that are on">
    {% for control, name in now.switches|items %}
    {% set power = character.powers|selectattr("name", "eq", name)|first %}
    <switch name="{{ control }}"><b>{{ name }}</b> <small>{{ f.cost(power) }}<br/>{{ power.gives|join(" ") }}</small></switch>
    {% endfor %}
    {% for each in now.choices if each.highest == 1 %}<switch name="{{ each.control }}"><b>{{ each.label }}</b></switch>{% endfor %}
  </switches>
  {% if now.choices|selectattr("highest", "gt", 1)|list %}
  <controls>{% for each in now.choices if each.highest > 1 %}<counter name="{{ each.control }}" label="{{ each.label }}" most="{{ each.highest }}"/>{% endfor %}</controls>
  {% endif %}

  <section title="Defense" note="The dice against each attacker of a turn, in order.">
    <table columns="l* c">
      <row kind="head"><cell>Attacker</cell>{% for each in now.defense.close %}<cell>{{ loop.index }}</cell>{% endfor %}</row>
      {% if now.defense.close %}<row><cell>Close combat</cell>{{ dice(now.defense.close) }}</row>{% endif %}
      {% for cover, numbers in now.defense.ranged|items %}<row><cell>{{ cover }} <small>ranged</small></cell>{{ dice(numbers) }}</row>{% endfor %}
    </table>
  </section>

  <section title="When You Are Hit" note="The Health boxes to mark, with any halving done.">
    <table columns="l c">
      <row kind="head"><cell>Hit for</cell>{% for row in character.damage.rows %}<cell>{{ f.harms(row) }}</cell>{% endfor %}</row>
      {% for amount in rules.damage.amounts %}
      {% set index = loop.index0 %}
      <row><cell style="bold">{{ amount }}</cell>{% for row in character.damage.rows %}<cell>{{ now.marks[row.harms[0]][index]|lookup }}</cell>{% endfor %}</row>
      {% endfor %}
    </table>
    {{ f.armor(character) }}
  </section>
  {{ f.past_armor(character, upright=true) }}

  <section title="Pools">
    <table columns="l* r">
      <row kind="head"><cell>Pool</cell><cell>Dice</cell></row>
      {% for key, each in now.pools|items %}
      <row><cell>{{ rules.pools[key].title }} <small>{{ rules.pools[key].roll }}</small>{{ specialties(character.pools[key].specialties) }}</cell>{{ dice([each]) }}</row>
      {% endfor %}
      {% for name, rolls in now.rolls|items %}
      <row><cell>{{ name }} <small>power</small></cell><cell style="bold">{% for each in rolls %}{{ each|lookup }}{{ " or " if not loop.last }}{% endfor %}</cell></row>
      {% endfor %}
    </table>
  </section>

  <section title="Talk">
    <table columns="l* c">
      <row kind="head"><cell>Sway</cell><cell>Dice</cell></row>
      {% for pool in character.social_pools %}
      <row><cell>{{ pool.name }} <small>{{ pool.roll }}, against {{ pool.against }}</small>{{ specialties(pool.specialties|default(())) }}</cell>{{ dice([now.talk.social_pools[pool.name]]) }}</row>
      {% endfor %}
    </table>
    {{ scenes.with_mortals(character) }}
    <table columns="l* c">
      <row kind="head"><cell>Resist</cell><cell>Words</cell><cell>Powers</cell></row>
      {% for pool in character.resistances %}
      <row><cell>{{ pool.name }}<br/><small>{{ pool.roll }}</small></cell>{{ dice([now.talk.resistances[pool.name], now.talk.against_powers[pool.name]]) }}</row>
      {% endfor %}
    </table>
  </section>

  {% if now.stains %}
  <controls title="Humanity {{ character.humanity }}">
    <marks name="stains" label="Stains" count="{{ now.stains.boxes }}">
      <mark sign="/" label="Stain" start="{{ character.stains }}">
        <set name="stains/stain">{{ now.stains.one_more|lookup }}</set>{{ set_marks("willpower", now.stains.willpower_after) }}
      </mark>
    </marks>
    <p>Your dice for Remorse, at the end of the session: <b>{{ now.stains.remorse|lookup }}</b></p>
  </controls>
  {% endif %}

  {% if character.blood %}<section title="Blood Potency {{ character.blood.potency }}">{{ f.blood(character, now) }}{{ scenes.feeding(character) }}</section>{% endif %}

  <section title="Your Powers">
    {% for each in character.powers %}
    <topic title="{{ each.name }}" note="{{ [[each.discipline, each.rite, each.level]|select|join(' '), f.cost(each)|striptags]|dotted }}" group="Your Powers">
      <p>
        {% for roll in now.rolls[each.name]|default(()) %}<b>{{ roll|lookup }}{{ " dice:" if loop.last else " or" }}</b> {% endfor %}
        {{ f.roll(dict(each, dice=[])) }}
      </p>
      {% set effect = powers.effect(each) %}
      <p>{{ effect if effect|trim else "Ask the Storyteller what it does." }}</p>
      {% if each.common_rule %}<p style="small"><b>{{ each.rite or each.discipline }}:</b> {{ each.common_rule }}</p>{% endif %}
      {{ f.tables(each) }}
      {% if each.ingredients %}<p><i>Ingredients:</i> {{ each.ingredients }}</p>{% endif %}
    </topic>
    {% endfor %}
  </section>

  <section title="Other Rolls to Resist a Power" note="For a power that names a roll that is not under Resist.">
    <table columns="l* r">
      <row kind="head"><cell>Roll</cell><cell>Dice</cell></row>
      {% for roll, each in now.talk.other_resistances|items %}<row><cell>{{ roll }}</cell>{{ dice([each]) }}</row>{% endfor %}
    </table>
  </section>
</play>
