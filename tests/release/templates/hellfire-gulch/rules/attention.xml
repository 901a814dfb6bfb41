{% import "macros.xml" as m %}
<topic title="Dividing Attention" group="Challenges" order="90" screen="Challenges">
  <p>Do as many different things at once as you have <b>Intuition.</b> Divide each PL by the number of things, rounding down. It never repeats one action.</p>
  {% if place == "card" %}
  {% set shown = rules.challenge.attention.pls[1:12] %}
  <table columns="l c">
    {{ m.head("PL", shown) }}
    {% for row in rules.challenge.attention.rows %}{{ m.row(row.label|tight, row.cells[1:12], strong=true) }}{% endfor %}
  </table>
  {% endif %}
</topic>
