{# All that a Storyteller needs to run an NPC. Whatever needs a missing rating is left out. #}
{% import "parts/wording.xml" as v %}
{% import "parts/tables.xml" as s %}
{% import "parts/attacks.xml" as attacks %}
{% import "parts/fight.xml" as f %}
{% import "parts/scenes.xml" as scenes %}
{% set count = character.count %}
{% macro line(label, text, note="") %}{% if text|trim %}<p hang="yes"><b style="accent">{{ label }}</b>&nbsp; {{ text }}&nbsp; <small>{{ note }}</small></p>{% endif %}{% endmacro %}
{% macro described(power) %}
{% set text = f.power(power, with_text=true) %}
{% if power.tables %}<columns least="16"><column weight="1.3">{{ text }}</column><column>{{ f.tables(power) }}</column></columns>{% else %}{{ text }}{% endif %}
{% endmacro %}
{% macro boxes(number) %}<span style="number"><boxes count="{{ number }}"/></span>{% endmacro %}

<section title="{{ character.name }}" keep="yes" bookmark="yes"
         note="{{ [count ~ ' alike' if count > 1, character.kind|capitalize, character.clan, character.generation and "Generation %d" % character.generation, character.persona, character.pronouns]|select|dotted }}">
  {{ line("Standard pools", f.ratings(character.standard_pools), "the dice for any roll of that kind") }}
  {{ line("Exceptional pools", f.ratings(character.exceptional_pools), "the dice in place of those, for that Skill" if character.standard_pools else "the whole roll") }}
  {{ line("Attributes", f.ratings(character.attributes|sum(attribute="traits", start=[]))) }}
  {{ line("Skills", f.ratings(character.skills|sum(attribute="traits", start=[]))) }}
  {{ line("General Difficulty", f.general_difficulty(character)) }}
  {% if character.blood %}
  {% set blood = character.blood %}
  <p hang="yes">
    <b style="accent">Blood Potency {{ blood.potency }}</b>&nbsp; A Surge gives <b>{{ v.dice(blood.surge) }}</b>. Mends <b>{{ blood.mend }}</b>&nbsp;Superficial.
    Bane Severity&nbsp;<b>{{ blood.bane_severity }}</b>. Sunlight deals <b>{{ f.sunlight(character) }}</b> a turn.
    {% if character.frenzy %}Resists frenzy with {{ f.frenzy_dice(character) }}, less one for each Willpower box marked.{% endif %}
    Humanity&nbsp;<b>{{ character.humanity }}</b>.
  </p>
  {% endif %}
  {% if character.attack_pools or character.weapons %}{{ attacks.table(character, narrow=false, impaired=true, totals=not layout.large_print) }}{% endif %}
  {% set others %}
  {% for key, pool in character.pools|items if key == "grapple" %}<b>{{ pool.title }}</b>&nbsp;{{ f.pool_dice(pool) }}&nbsp; {{ f.specialty(pool) }}&nbsp;{% endfor %}
  {% if character.defense or character.attack_pools %}
  {% set by_will %}{% set comma = joiner(", ") %}{% for _, pool in character.pools|items if pool.willpower_impaired != pool.dice %}{{ comma() }}{{ pool.title }}{% endfor %}{% endset %}
  <small>Dice in brackets are for when Impaired, with every Health box marked{% if by_will %} (every Willpower box, for {{ by_will }}){% endif %}.</small>
  {% endif %}
  {% endset %}
  <p>{{ others }}</p>
  <columns least="{{ 40 if character.defense and character.defense.boosts else 24 }}">
    {% if character.defense %}<column>{{ s.defense(character) }}</column>{% endif %}
    <column weight="1.45">{{ f.damage_table(character, is_wide=not character.defense or character.defense.boosts, heading="When You Are Hit") }}{{ f.armor(character, points_on=false) }}</column>
  </columns>
  {{ f.pierced_table(character) }}
  {% if character.health or character.willpower or character.blood %}
  {% set tracks = [("Health", character.health), ("With powers +", character.extra_health|sum(attribute="boxes")), ("Willpower", character.willpower), ("Hunger", character.blood and rules.hunger.highest)]|selectattr(1)|list %}
  <flow columns="{{ 2 if count > 3 else 1 }}" least="{{ [6 + 2 * tracks|sum(attribute=1), 40]|min }}">
    <table columns="{{ 'l ' * tracks|length }}l*" row-height="2">
      <row kind="head"><cell/>{% for title, boxes in tracks %}<cell>{{ title }} {{ boxes if title != "Hunger" else "starts at %d" % character.hunger }}</cell>{% endfor %}</row>
      {% for number in range(1, count + 1) %}
      <row><cell style="bold">{{ ("No. %d" % number)|tight if count > 1 }}</cell>{% for _, number in tracks %}<cell>{{ boxes(number) }}</cell>{% endfor %}</row>
      {% endfor %}
    </table>
  </flow>
  {% endif %}
  {{ line("Sway", scenes.in_a_line(character.social_pools), "brackets: with every Willpower box marked") }}
  {{ line("Resist", scenes.in_a_line(character.resistances, rolls=true),
          v.dice(character.blood.power_bonus) ~ " against a power" if character.blood and character.blood.power_bonus else "") }}
  {{ line("Other rolls to resist a power", scenes.other_resistances(character)) }}
  {{ scenes.with_mortals(character) }}
  {% for discipline in character.disciplines %}
  <p keep="{{ discipline.powers|length > 0 }}"><b>{{ discipline.name }} {{ discipline.rating }}</b>&nbsp; <span style="small">{{ discipline.powers|map(attribute="common_rule")|select|unique|join(" ") }}</span></p>
  {% for power in discipline.powers %}{{ described(power) }}{% endfor %}
  {% endfor %}
  {% for key in ("rituals", "ceremonies", "formulae") if character[key] %}
  <p keep="yes"><b>{{ key|capitalize }}</b></p>
  {{ f.common_rules(character[key]) }}
  {% for power in character[key] %}{{ described(power) }}{% endfor %}
  {% endfor %}
  {% for each in character.backgrounds + character.loresheets + character.merits + character.flaws %}
  <p hang="yes"><b style="accent">{{ each.name }} {{ each.level }}</b>&nbsp; {{ each.text }}</p>
  {% endfor %}
  {{ scenes.curse(character) }}
  {% set gear %}{% for item in character.equipment if item.kind == "gear" %}{{ item.name }}{{ "\xa0·" if not loop.last }} {% endfor %}{% endset %}
  {{ line("Also carries", gear) }}
</section>
