{# What a character's sheet and the blank one share. #}
{% import "parts.xml" as v %}

{% macro traits(title, groups, heads=false) %}
<section title="{{ title }}" keep="yes">
  <columns least="10">
    {% for group in groups %}
    <column>
      <table columns="l* r">
        {% if heads %}<row kind="head"><cell span="2">{{ group.title }}</cell></row>{% endif %}
        {% for trait in group.traits %}
        <row>
          <cell>{{ trait.name }} <small>{{ trait.specialties|join(", ") }}</small></cell>
          <cell>{{ v.dots(trait.dots) }}</cell>
        </row>
        {% endfor %}
      </table>
    </column>
    {% endfor %}
  </columns>
</section>
{% endmacro %}

{# With `last`, the track ends in a heavier box. #}
{% macro boxes(count, filled=0, last=false, labels=(), size=1.6) %}
<track size="{{ size }}">
  {% for n in range(count) %}
  <box filled="{{ 'yes' if n < filled else 'no' }}" marked="{{ 'yes' if last and loop.last else 'no' }}"
       label="{{ labels[n] if labels }}"/>
  {% endfor %}
</track>
{% endmacro %}

{% macro reminders(is_vampire=true) %}
<panel>
  <flow columns="3" least="14">
    <p style="small"><b>Rolling.</b> Each {{ rules.dice.success }} or more is a success, and a pair of {{ rules.dice.sides }}s is {{ rules.dice.pair_successes }}. A specialty adds {{ rules.dice.specialty|plural("die", "dice") }}. A point of Willpower rerolls up to {{ rules.dice.rerolls|plural("die", "dice") }}{{ ", never Hunger dice" if is_vampire }}.</p>
    <p style="small"><b>Damage</b> is the winner’s margin plus the weapon. Superficial damage is {{ v.halved() }}. Blades and bullets are {{ "Superficial to a vampire" if is_vampire else "Aggravated to you" }}.</p>
    <p style="small"><b>Impaired.</b> Full Health track: {{ v.dice(rules.health.impaired.dice) }} on {{ rules.health.impaired.pools }} pools. Full Willpower track: {{ v.dice(rules.willpower.impaired.dice) }} on {{ rules.willpower.impaired.pools }} pools.</p>
  </flow>
</panel>
{% endmacro %}
