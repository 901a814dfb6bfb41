<topic title="Powers" group="The Blood" order="4.4" also="disciplines" screen="Dice">
  {% if place != "screen" %}<p>A <b>Discipline</b> is a family of supernatural <b>powers</b>. A power that costs nothing is always on, and your numbers count it.</p>{% endif %}
  <p>Pay for {{ "all powers" if place == "screen" else "any number of others" }} as you declare your turn, and still act. A <b>scene</b> is a whole fight{{ ", talk or other event" if place != "screen" }}.</p>
  {% if place == "screen" %}
  <p>A power up to level <b>Reroll</b> gets a second try at its check.</p>
  {% else %}
  <p>Your sheet says if a power’s failed check may be rerolled. The <b>power bonus</b> is only for a power with its own roll, and is counted in.</p>
  {% endif %}
</topic>
