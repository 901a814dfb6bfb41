{% import "macros.xml" as m %}
<page title="Rules" smallest="9" largest="11">
  {{ m.masthead("How to Play", game.title, size=2.6) }}
  <flow>
    {% for name in ("safety", "dice", "hunger", "willpower", "turn", "contests", "opponents", "close-combat", "grapple",
                    "ranged-combat", "cover", "tactics", "called-shots", "damage", "armor", "health", "weapons", "injuries") %}
    {{ topic(name) }}
    {% endfor %}
  </flow>
</page>
