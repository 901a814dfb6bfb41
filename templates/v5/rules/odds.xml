<topic title="Chance to Win" note="percent, by pool" order="30" card="no" screen="Dice">
  <table columns="l* c" row-headers="yes">
    <row kind="head"><cell>Difficulty</cell>{% for each in rules.odds.difficulties %}<cell>{{ each }}</cell>{% endfor %}</row>
    {% for row in rules.odds.rows %}
    <row><cell>{{ row.pool|plural("die", "dice")|tight }}</cell>{% for chance in row.win %}<cell>{{ chance }}</cell>{% endfor %}</row>
    {% endfor %}
  </table>
</topic>
