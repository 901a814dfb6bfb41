{% import "macros.xml" as m %}
<topic title="The Five Forms" group="Werewolves" order="170" screen="Werewolves">
  {% if place == "handout" %}
  <table columns="l l*">
    {% for form in rules.forms %}
    {% set natural = form.attacks|reject("eq", "Hand")|join(" and ")|capitalize %}
    <row>
      <cell style="bold">{{ form.name }}</cell>
      <cell>
        <i>{{ form.text }}.</i> {{ form.changes or "Your own Stats" }}.
        {% if natural %}{{ natural }}.{% endif %}
        {% if not form.uses_gear %}No gear.{% endif %}
      </cell>
    </row>
    {% endfor %}
  </table>
  {% else %}
  <table columns="l c">
    {{ m.head("", rules.forms|map(attribute="short")) }}
    {% for row in rules.form_rows %}{{ m.row(row.label, row.cells, strong=true) }}{% endfor %}
    {% for attack in ("Claws", "Bite") %}
    <row><cell style="bold">{{ attack }}</cell>{% for form in rules.forms %}<cell>{{ "yes" if attack in form.attacks else "–" }}</cell>{% endfor %}</row>
    {% endfor %}
    <row><cell style="bold">Gear</cell>{% for form in rules.forms %}<cell>{{ "yes" if form.uses_gear else "–" }}</cell>{% endfor %}</row>
  </table>
  <p style="small">{{ rules.forms|map(attribute="name")|join(", ") }}. No Stat goes under 0. Travel is Speed for covering ground.</p>
  {% endif %}
</topic>
