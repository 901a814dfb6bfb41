{# On no panel of the shipped screen. A game's own screen.xml can place it with topic("messy-odds"). #}
<topic title="Messy Critical" note="percent" order="31" card="no">
  <table columns="c" highlight="1">
    <row kind="head" keep="yes"><cell/><cell span="{{ rules.odds.hungers|length }}">Hunger</cell><cell style="small">Any</cell></row>
    <row kind="head"><cell>Pool</cell>{% for each in rules.odds.hungers %}<cell>{{ each }}</cell>{% endfor %}<cell style="small">critical</cell></row>
    {% for row in rules.odds.rows %}
    <row><cell style="bold">{{ row.pool }}</cell>{% for chance in row.messy %}<cell>{{ chance }}</cell>{% endfor %}<cell style="muted">{{ row.critical }}</cell></row>
    {% endfor %}
  </table>
  <p style="small muted">Up to Difficulty {{ rules.dice.pair_successes }}, where a pair of {{ rules.dice.sides }}s always wins. Above it, the chance is lower.</p>
</topic>
