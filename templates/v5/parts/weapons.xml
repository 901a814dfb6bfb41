{# The sheet's weapons, each with the dice for every way to use it. #}
{% import "macros.xml" as m %}

{# A booklet gives the dice a line of their own. #}
{% macro row(name, damage, aggravated, pools, note="") %}
{% set dice %}
{% for pool in pools %}{{ pool.title|tight }}&nbsp;<b>{{ pool.dice }}</b>{% if not loop.last %}&nbsp; ·&nbsp; {% endif %}{% endfor %}
{% if note %}&nbsp; <small>{{ note }}</small>{% endif %}
{% endset %}
{% set is_split = layout.narrow and (note or pools|length > 1) %}
<row keep="{{ 'yes' if is_split else 'no' }}">
  <cell style="bold">{{ name }}</cell>
  <cell style="bold">{{ damage }}</cell>
  <cell>{{ "Aggravated" if aggravated else "Superficial" }}</cell>
  <cell>{{ dice if not is_split }}</cell>
</row>
{% if is_split %}<row><cell span="4">{{ dice }}</cell></row>{% endif %}
{% endmacro %}

{% set close = rules.close_combat %}
<section title="Weapons" note="damage is added to your margin">
  <table columns="l c c l*" highlight="{{ 0 if layout.narrow else 2 }}">
    {{ m.head("Weapon", ["Damage", " To a mortal "|tight, "Dice"]) }}
    {% for weapon in character.weapons %}
    {{ row(weapon.name, "+%d" % weapon.damage, weapon.aggravated_to_mortals, weapon.pools) }}
    {% endfor %}
    {{ row("Bare hands", "+%d" % close.unarmed_damage, false, [character.pools.unarmed]) }}
    {% if "bite" in character.pools %}
    {{ row("Fangs", "%d flat" % close.bite_damage, true, [character.pools.bite],
           "Aggravated to anyone, and grapples. A feed deals %d and slakes %d Hunger." % (close.feed_damage, close.feed_slakes)) }}
    {% endif %}
  </table>
</section>
