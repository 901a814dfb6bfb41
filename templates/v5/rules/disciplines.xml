<topic title="Powers" group="The Blood" order="4.4" also="disciplines" screen="Dice">
  {% if place != "screen" %}<p>A <b>Discipline</b> is a family of supernatural <b>powers</b>. A power that costs nothing is always on, and your numbers count it.</p>{% endif %}
  <p>Pay for {{ "a power" if place == "screen" else "any other" }} as you declare your turn, and still act. One that lasts a <b>scene</b> stays on for the whole fight.</p>
  <p>If its level is within your <b>Rouse reroll</b>, roll a failed check once more.{% if place != "screen" %} The <b>power bonus</b> is already in each power’s dice.{% endif %}</p>
</topic>
