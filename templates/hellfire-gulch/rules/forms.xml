{% import "macros.xml" as m %}
<topic title="The Five Forms" group="Werewolves" order="{{ 175 if place == 'screen' else 150 }}" screen="Werewolves">
  {% if place == "handout" %}
  <p>Werewolves call themselves <b>Garou.</b> Each has five bodies, called <b>forms,</b> and your sheet has a column of numbers for each. Your <b>breed form</b> is the one that you were born in. Whenever you change, tell those nearby what they now see.</p>
  <table columns="l l*" row-headers="yes">
    {% for form in rules.forms %}
    {% set natural = form.attacks|reject("eq", "Hand")|join(" and ")|lower %}
    <row>
      <cell style="bold">{{ form.name }}</cell>
      <cell>{{ form.text }}{% if natural %}, with {{ "a " if natural == "bite" }}{{ natural }}{% endif %}.{% if not form.uses_gear %} It can use no weapons or armor.{% endif %}</cell>
    </row>
    {% endfor %}
  </table>
  {% else %}
  <table columns="l c=" row-headers="yes" rules="{{ 'none' if place == 'card' else 'rows' }}">
    {{ m.head("", rules.forms|map(attribute="short" if place == "card" else "name")) }}
    {% for row in rules.form_rows %}{{ m.row(row.label, row.cells, strong=true) }}{% endfor %}
    {% for attack in ("Claws", "Bite") %}
    <row><cell style="bold">{{ attack }}</cell>{% for form in rules.forms %}<cell>{{ "yes" if attack in form.attacks else "–" }}</cell>{% endfor %}</row>
    {% endfor %}
    <row><cell style="bold">Gear</cell>{% for form in rules.forms %}<cell>{{ "yes" if form.uses_gear else "–" }}</cell>{% endfor %}</row>
  </table>
  <p>No Stat goes under 0. Travel adds to Speed only for covering ground.</p>
  {% endif %}
</topic>
