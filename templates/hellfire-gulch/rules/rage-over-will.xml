{% import "macros.xml" as m %}
<topic title="Rage over Will" group="Werewolves" order="200" joins="rage" screen="Werewolves">
  <p>While your Rage is above your Willpower, some Stats drop, and so do the numbers that use them.{% if place == "handout" %} Your sheet says which Stats are social and which are mental.{% endif %} Each row gives the whole penalty.</p>
  <table columns="c l*" row-headers="yes">
    {{ m.head("Over by"|tight, ["What happens"]) }}
    {% for row in rules.rage.over_will %}{{ m.row(row.label, [row.words[0]|upper ~ row.words[1:] ~ "."], strong=true) }}{% endfor %}
  </table>
  {% if place == "card" %}
  <p>{% for group in rules.stats if group.name in ("Mental", "Social") %}The <b>{{ group.name|lower }}</b> Stats are {{ group.stats|map(attribute="name")|join(", ") }}. {% endfor %}</p>
  {% endif %}
</topic>
