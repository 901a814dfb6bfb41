<topic title="Crippling injuries" group="Damage" order="18" screen="Damage">
  <p keep="yes">Only while Impaired: roll <b>1d{{ rules.dice.sides }} + Aggravated damage</b>.</p>
  <table columns="c l*" highlight="1">
    {% for row in rules.injuries %}
    <row>
      <cell style="bold">{{ row.roll }}</cell>
      <cell>
        {% for injury in row.injuries %}
        {% set effects %}
        {% if injury.willpower %}take {{ injury.willpower }} Superficial Willpower damage|{% endif %}
        {% for rolls, dice in injury.dice|items %}{{ dice|signed }} on {{ rolls }}|{% endfor %}
        {% if injury.extra_damage %}{{ injury.extra_damage|signed }} to any further damage|{% endif %}
        {% endset %}
        {% set effects = effects.split("|")|map("trim")|select|list %}
        {{ "or" if not loop.first }} <b>{{ injury.name }}{{ ":" if effects else "," if injury.text }}</b>
        {{ (effects + [injury.text])|select|join(", ") }}{{ ";" if not loop.last }}
        {% endfor %}
      </cell>
    </row>
    {% endfor %}
  </table>
</topic>
