<topic title="Statistics" group="Your character" order="20">
  <table columns="l l*" rules="none">
    {% for group in rules.stats %}
    {% for stat in group.stats %}
    <row><cell style="bold">{{ stat.key }}</cell><cell><span style="accent">{{ stat.name }}.</span> {{ stat.text }}</cell></row>
    {% endfor %}
    {% endfor %}
  </table>
</topic>
