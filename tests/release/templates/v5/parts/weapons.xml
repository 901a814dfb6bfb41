{# A character's weapons, each with the dice for every way to use it. #}
{% import "macros.xml" as m %}

{# Where it is narrow, the dice get a line of their own. #}
{% macro row(name, damage, aggravated, pools, narrow, note="") %}
{% set dice %}
{% for pool in pools %}{{ pool.title|tight }}&nbsp;<b>{{ pool.dice }}</b>{% if not loop.last %}&nbsp;· {% endif %}{% endfor %}
{% if note %}&nbsp; <small>{{ note }}</small>{% endif %}
{% endset %}
{% if narrow %}
<row><cell><b>{{ name }}</b><br/>{{ dice }}</cell><cell><b>{{ damage }}</b>&nbsp;{{ "X" if aggravated else "/" }}</cell></row>
{% else %}
<row>
  <cell style="bold">{{ name }}</cell>
  <cell style="bold">{{ damage }}</cell>
  <cell>{{ "Aggravated" if aggravated else "Superficial" }}</cell>
  <cell>{{ dice }}</cell>
</row>
{% endif %}
{% endmacro %}

{% macro table(character, narrow) %}
{% set close = rules.close_combat %}
<table columns="{{ 'l* r' if narrow else 'l c c l*' }}" highlight="{{ 0 if narrow else 2 }}">
  {{ m.head("Dice", ["Damage"]) if narrow else m.head("Weapon", ["Damage", " To a mortal "|tight, "Dice"]) }}
  {% for weapon in character.weapons %}
  {{ row(weapon.name, "+%d" % weapon.damage, weapon.aggravated_to_mortals, weapon.pools, narrow) }}
  {% endfor %}
  {{ row("Bare hands", "+%d" % close.unarmed_damage, false, [character.pools.unarmed], narrow) }}
  {% if "bite" in character.pools %}
  {{ row("Fangs", close.bite_damage, true, [character.pools.bite], narrow,
         "No margin. X to anyone." if narrow else
         "No margin; Aggravated to anyone; grapples. Feeding deals %d, slakes %d." % (close.feed_damage, close.feed_slakes)) }}
  {% endif %}
</table>
{% if narrow %}<p style="small muted">To a mortal: X Aggravated, / Superficial.</p>{% endif %}
{% endmacro %}
