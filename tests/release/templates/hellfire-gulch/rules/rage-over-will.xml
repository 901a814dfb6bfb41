{% import "macros.xml" as m %}
<topic title="Rage over Will" group="Werewolves" order="160" screen="Werewolves">
  {% if place == "card" %}<p>While your current Rage is above your Willpower, your Stats drop. Use one row: each is the total.</p>{% endif %}
  <table columns="c l*">
    {{ m.head("Over by"|tight, ["Stats, in all"]) }}
    {% for row in rules.rage.over_will %}{{ m.row(row.label, [row.penalty], strong=true) }}{% endfor %}
  </table>
  {% if place == "card" %}
  {% for group in rules.stats if group.name in ("Mental", "Social") %}
  {{ m.term(group.name ~ ":", group.stats|map(attribute="name")|join(", ")) }}
  {% endfor %}
  <p>A lower Stat can also lower Speed and DL. Spend Rage to be rid of the penalty.</p>
  {% endif %}
</topic>
