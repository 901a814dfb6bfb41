{% import "macros.xml" as m %}
<page title="Rules" smallest="9" largest="11">
  {% call m.masthead("How to fight", game.title, size=2.6) %}<emblem height="4" align="right"/>{% endcall %}
  <flow>
    {% for name in ("safety", "dice", "hunger", "willpower", "turn", "movement", "contests", "opponents", "close-combat", "grapple",
                    "ranged-combat", "cover", "tactics", "called-shots", "damage", "weapons", "armor", "injuries") %}
    {{ topic(name) }}
    {% endfor %}
  </flow>
</page>
