{% import "macros.xml" as m %}
<topic title="Shifting" group="Werewolves" order="180" screen="Werewolves">
  <p><b>Free</b> in one turn: {{ rules.shifting.free_steps|plural("step") }}, or straight to your breed form. Otherwise test <b>Rage + {{ rules.shifting.skill }}</b> against {% if place == "handout" %}the DL on your sheet{% else %}this DL{% endif %}, or spend {{ rules.rage.cost }} Rage.</p>
  {% if place != "handout" %}
  <table columns="l c">
    {{ m.head("From", rules.forms|map(attribute="short")) }}
    {% for row in rules.shifting.rows %}
    <row><cell>{{ row.label }}</cell>{% for cell in row.cells %}<cell style="{{ 'muted' if cell == 'free' else 'bold' }}">{{ cell }}</cell>{% endfor %}</row>
    {% endfor %}
  </table>
  <p style="small">Breed forms: {% for breed in rules.breeds %}{{ breed.form }}{% if breed.form != breed.name %} (for a {{ breed.name }}){% endif %}{{ "." if loop.last else ", " }}{% endfor %}</p>
  {% endif %}
</topic>
