{% import "macros.xml" as m %}
<topic title="Dividing Attention" group="Challenges" order="90" joins="skill-default" screen="Challenges">
  <p>You can do as many different things in one turn as you have points of <b>Intuition.</b> Divide each PL by the number of things, and round down. You cannot do one thing twice this way.</p>
  {% if place == "card" %}
  <table columns="l c=" row-headers="yes">
    {{ m.head("PL", rules.challenge.attention.pls[1:10]) }}
    {% for row in rules.challenge.attention.rows %}{{ m.row(row.label|tight, row.cells[1:10], strong=true) }}{% endfor %}
  </table>
  {% endif %}
</topic>
