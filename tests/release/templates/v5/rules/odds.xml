{# In two columns it goes under the dice, so that each column has one of the long tables. #}
<topic title="Chance to Win" note="percent" order="{{ 30 if layout.landscape else 2.5 }}" card="no" screen="Dice">
  <table columns="c" highlight="1">
    <row kind="head" keep="yes"><cell/><cell span="{{ rules.odds.difficulties|length }}">Difficulty</cell></row>
    <row kind="head"><cell>Pool</cell>{% for each in rules.odds.difficulties %}<cell>{{ each }}</cell>{% endfor %}</row>
    {% for row in rules.odds.rows %}
    <row><cell style="bold">{{ row.pool }}</cell>{% for chance in row.win %}<cell>{{ chance }}</cell>{% endfor %}</row>
    {% endfor %}
  </table>
  <p style="small muted">With criticals, and before any reroll. A dash is no chance at all.</p>
</topic>
