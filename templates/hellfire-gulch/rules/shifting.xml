{% import "macros.xml" as m %}
{% set steps = rules.shifting.free_steps %}
<topic title="Changing Form" group="Werewolves" order="{{ 150 if place == 'screen' else 170 }}" screen="Werewolves" also="Shifting">
  <p>The forms stand in a row, one <b>step</b> apart: {{ rules.forms|map(attribute="name")|join(", ") }}. A change takes your turn. It is <b>free,</b> which means that it needs no test, if you {% if steps %}move {{ "one step" if steps == 1 else "up to " ~ steps ~ " steps" }} either way, or {% endif %}go <b>straight to your breed form.</b></p>
  <p>For any other change, make a test. Your PL is your <b>current Rage,</b> less your Wounds, plus the Skill {{ rules.shifting.skill }} if your sheet lists it. The DL is {{ rules.shifting.dl_per_step }} for each step{{ ", as the “Changing Form” table on your sheet shows" if place == "handout" }}. If you fail, you stay as you are. The test spends no Rage.</p>
  <p>Or <b>spend {{ rules.rage.cost }} Rage</b> to take any form at once, with no test, and still have your turn.</p>
  {% if place != "handout" %}
  {% set table %}
  <table columns="l c=" row-headers="yes">
    {{ m.head("From", rules.forms|map(attribute="short")) }}
    {% for row in rules.shifting.rows %}
    <row><cell>{{ row.label }}</cell>{% for cell in row.cells %}<cell style="{{ 'muted' if cell == 'free' else 'bold' }}">{{ cell }}{{ "*" if cell not in ("free", "") and rules.forms[loop.index0].name in rules.breeds|map(attribute="form") }}</cell>{% endfor %}</row>
    {% endfor %}
  </table>
  <p><b>* Free if that is your breed form,</b> which is {% for breed in rules.breeds %}{{ "and " if loop.last and not loop.first }}{{ breed.form }} for the {{ breed.name }} breed{{ "." if loop.last else ", " }}{% endfor %}</p>
  {% endset %}
  {% if place == "card" %}<back title="The DL of a Change">{{ table }}</back>{% else %}{{ table }}{% endif %}
  {% endif %}
</topic>
