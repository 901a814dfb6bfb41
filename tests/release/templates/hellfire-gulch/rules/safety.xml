<topic title="Safety" note="these come before any other rule" group="Before you play" order="10" screen="Challenges">
  <list marker="number" style="bold">
    {% for rule in rules.safety %}<item>{{ rule }}</item>{% endfor %}
  </list>
  <p>Say what your character does; never act out a blow, a grab or a chase.</p>
  {% if place != "screen" %}<p>If anything troubles you, stop and tell a narrator.</p>{% endif %}
</topic>
