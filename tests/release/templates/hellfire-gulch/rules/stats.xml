<topic title="Statistics" group="Your character" order="20">
  <table rules="none">
    {% for group in rules.stats %}
    <row kind="group"><cell>{{ group.name }}</cell></row>
    {% for stat in group.stats %}
    <row><cell><b>{{ stat.name }}</b> <small>{{ stat.key }}</small> {{ stat.text }}</cell></row>
    {% endfor %}
    {% endfor %}
  </table>
</topic>
