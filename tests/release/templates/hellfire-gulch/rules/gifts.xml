{% import "macros.xml" as m %}
<topic title="Gifts and Rites" group="Powers" order="230" screen="Spirits and Powers">
  <p><b>A Gift’s</b> PL is the Stats before “vs”. Its target resists with those after it. {{ "The roster" if place == "screen" else "Your sheet" }} says what each Gift does.</p>
  <p><b>A Rite</b> takes at least {{ rules.rites.minutes|plural("minute") }}. With the {{ rules.rites.skill }} Skill, you may try any that your character would know.</p>
  {% if place != "handout" %}<p hang="yes"><b>Ranks:</b> {% for rank in rules.ranks %}{{ rank.name }}&nbsp;{{ rank.level }}{{ "." if loop.last else ", " }}{% endfor %}</p>{% endif %}
</topic>
