{% if place == "handout" %}
<topic title="Your Character" order="20" card="no">
  <p>Your sheet rates your <b>Stats,</b> natural talents such as Strength, from 0 to {{ rules.scales.stat.highest }}, and your <b>Skills,</b> things learned, from 0 to {{ rules.scales.skill.highest }}. A <b>Background</b> is an advantage from your past, a <b>merit</b> is a knack, and a <b>flaw</b> is a weakness. The number after a name, as in Ridin’-2, is its level. <b>Wounds</b> are points of injury, and a <b>scene</b> is one stretch of action in one place.</p>
</topic>
{% else %}
<topic title="Statistics" group="Your character" order="20">
  {% for group in rules.stats %}
  <p><b style="accent">{{ group.name }}</b>{% for stat in group.stats %}<br/><b>{{ stat.name }}</b> {% if stat.key|title != stat.name %}<small>{{ stat.key|title }}</small> {% endif %}{{ stat.text }}{% endfor %}</p>
  {% endfor %}
</topic>
{% endif %}
