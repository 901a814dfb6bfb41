{# A character's weapons, each with the dice for every way to use it. #}
{% import "macros.xml" as m %}
{% import "parts/fight.xml" as f %}

{% macro piercing(blow) %}{% if blow.ignores_armor %}ignores {{ blow.ignores_armor }}&nbsp;armor{% endif %}{% endmacro %}

{% macro to_mortals(harm) %}{{ "Aggravated" if harm.mortals == "aggravated" else "Superficial" }}{% endmacro %}

{# The dice for each way to attack, said once if all are alike. A caller is given the pools that were shown. #}
{% macro pool_dice(all_pools, impaired) %}
{% set alike = all_pools|length > 2 and all_pools|map(attribute="dice")|unique|list|length == 1
               and all_pools|map(attribute="health_impaired")|unique|list|length == 1 %}
{% set pools = all_pools[:1] if alike else all_pools %}
{% for pool in pools %}
{{ "Any use"|tight if alike else pool.title|tight }}&nbsp;{% if impaired %}{{ f.pool_dice(pool) }}{% else %}<b>{{ pool.dice }}</b>{% endif %}{{ "\xa0·" if not loop.last }}
{% endfor %}
{{ caller(pools) if caller is defined }}
{%- endmacro %}

{# Those dice, and what a specialty or a power makes of them. #}
{% macro uses(attack, impaired, with_boosts) %}
{% call(pools) pool_dice(attack.pools, impaired) %}
{% if attack.specialties and pools %}
&nbsp;<i>{{ attack.specialties|join(" or ") }}:</i>&nbsp;<b>{{ pools|join("\xa0·\xa0", attribute="with_specialty") }}</b>
{% endif %}
{% endcall %}
{% if attack.ignores_armor %}&nbsp;<small>{{ piercing(attack) }}</small>{% endif %}
{{ boosts(attack) if with_boosts }}
{% endmacro %}

{% macro boosts(attack) %}
{% for boost in attack.boosts %}
&nbsp;<span style="accent">{{ f.with_powers(boost.powers) }} it&nbsp;is&nbsp;<b>+{{ boost.damage }}</b>{{ "\xa0" ~ boost.harm.title|lower if boost.harm != attack.harm }}
{{- ", " ~ piercing(boost) if boost.ignores_armor > attack.ignores_armor }}{{ " (%s)" % boost.only|join(", ")|lower if boost.only }}.</span>
{% endfor %}
{% endmacro %}

{# Where it is narrow, the dice get a line of their own. #}
{% macro line(name, damage, harm, details, narrow, note="", totals=(), span=1) %}
{% if narrow %}
<row><cell><b>{{ name }}</b> <small>{{ note }}</small><br/>{{ details }}</cell><cell><b>{{ damage }}</b><br/><small>{{ harm.title|lower }}</small></cell></row>
{% else %}
<row>
  <cell><b>{{ name }}</b> <small>{{ note }}</small></cell>
  <cell style="bold">{{ damage }}</cell>
  <cell>{{ harm.title }}</cell>
  <cell>{{ to_mortals(harm) }}</cell>
  <cell span="{{ span }}">{{ details }}</cell>
  {% for each in totals %}<cell>{{ each }}</cell>{% endfor %}
</row>
{% endif %}
{% endmacro %}

{# What a power makes of the weapon above, on a row of its own. #}
{% macro boost_line(attack, boost, impaired) %}
<row>
  <cell style="accent">&nbsp;&nbsp;&nbsp;{{ f.with_powers(boost.powers) }}</cell>
  <cell style="bold">+{{ boost.damage }}</cell>
  <cell>{{ boost.harm.title }}</cell>
  <cell>{{ to_mortals(boost.harm) }}</cell>
  <cell span="2">{{ pool_dice(attack.pools|selectattr("title", "in", boost.only)|list or attack.pools, impaired) }}&nbsp; <small>{{ piercing(boost) }} {{ "(%s only)" % boost.only|join(", ")|lower if boost.only }}</small></cell>
  {% for each in boost.dealt %}<cell>{{ each }}</cell>{% endfor %}
</row>
{% endmacro %}

{# `impaired` adds those dice, in brackets, and `totals` the damage that each margin deals. #}
{% macro table(character, narrow, impaired=false, totals=false) %}
{% set close = rules.close_combat %}
{% set margins = rules.damage.margins if totals else [] %}
<table columns="{{ 'l* r' if narrow else 'l c l l l* r c=' if totals else 'l c l l l*' }}" highlight="{{ 0 if narrow else 2 }}" row-headers="yes">
  {{ m.head("Dice", ["Damage"]) if narrow else m.head("Weapon", ["Damage", "Kind", "To a mortal"|tight, "Dice"] + (["Margin"] + margins if totals else [])) }}
  {% for attack in character.attacks if attack.pools or attack.is_carried %}
  {{ line(attack.name, "+%d" % attack.damage, attack.harm, uses(attack, impaired, not totals), narrow, "when on"|tight if attack.needs_power else "",
          attack.dealt if totals else (), 2 if totals else 1) }}
  {% for boost in attack.boosts if totals %}{{ boost_line(attack, boost, impaired) }}{% endfor %}
  {% endfor %}
  {% if "bite" in character.pools %}
  {% set bite %}
  {{ character.pools.bite.title }}&nbsp;{% if impaired %}{{ f.pool_dice(character.pools.bite) }}{% else %}<b>{{ character.pools.bite.dice }}</b>{% endif %}&nbsp;
  <small>Add no margin. It grapples.{% if not narrow %} Feeding: {{ close.feed_damage }} damage, {{ close.feed_slakes }} less Hunger.{% endif %}</small>
  {% endset %}
  {{ line("Fangs", close.bite_damage, rules.harms.fangs, bite, narrow, span=margins|length + 2 if totals else 1) }}
  {% endif %}
</table>
{% endmacro %}

{# The attacks that have no item card, in one paragraph. #}
{% macro without_weapons(character) %}
<p style="small">
  {% for attack in character.attacks if not attack.is_carried %}
  <b>{{ attack.name }} +{{ attack.damage }}</b>&nbsp;{{ attack.harm.title|lower }}{{ ", " ~ piercing(attack) if attack.ignores_armor }}. {{ boosts(attack) }}
  {% endfor %}
  {% if "bite" in character.pools %}<b>A bite deals {{ rules.close_combat.bite_damage }}</b>, with no margin.{% endif %}
</p>
{% endmacro %}
