{% import "parts/wording.xml" as v %}
<topic title="Damage" group="Damage" order="14" screen="Damage">
  {% if place == "handout" %}
  <p>A hit deals <b>the margin plus the weapon’s damage</b>, which your sheet adds up. Tell your foe that number and its kind: “five, blade.” They find it in their table <b>When You Are Hit</b>, and mark as many boxes as it shows on their <b>Health</b> track.</p>
  <p><b>Superficial</b> damage is light, and is marked&nbsp;<b>/</b>. It is {{ v.halved() }}, which the table has done. <b>Aggravated</b> damage is grave, and is marked&nbsp;<b>X</b>. Blades, bullets and the <b>crushing</b> blows that some powers give are Aggravated to <b>mortals</b>, meaning anyone alive, but Superficial to vampires.</p>
  {% else %}
  <p keep="yes"><b>Damage = margin + weapon.</b></p>
  <table columns="l* c" row-headers="yes">
    <row kind="head"><cell>Kind</cell><cell style="small">Mortal</cell><cell style="small">Vampire</cell></row>
    {% for row in rules.damage.kinds %}
    <row>
      <cell>{{ row.titles|join(", ")|capitalize }}</cell>
      {% for wound in (row.mortals, row.vampires) %}<cell><b>{{ "X" if wound == "aggravated" else "/" }}</b>{% if wound == "unhalved" %}&nbsp;<small>not&nbsp;halved</small>{% endif %}</cell>{% endfor %}
    </row>
    {% endfor %}
  </table>
  <p keep="yes"><b>X</b> is Aggravated. <b>/</b> is Superficial, which is {{ v.halved() }}:</p>
  <table columns="l c">
    <row kind="head"><cell>Dealt</cell>{% for step in rules.damage.steps %}<cell>{{ step.dealt }}</cell>{% endfor %}</row>
    <row><cell>Boxes</cell>{% for step in rules.damage.steps %}<cell>{{ step.boxes }}</cell>{% endfor %}</row>
  </table>
  {% endif %}
</topic>
