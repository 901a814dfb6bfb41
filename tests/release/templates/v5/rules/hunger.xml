{% set top = rules.dice.sides %}
<topic title="Hunger" group="Dice" order="3" screen="Dice">
  <p>For each point of Hunger, from 0 to {{ rules.hunger.highest }}, a vampire swaps one die of the pool for a <b>Hunger die</b>{{ " of another color" if place != "screen" }}.</p>
  <p><b>Messy critical:</b> a critical with a {{ top }} on a Hunger die. You win, but savagely.</p>
  {% if place == "card" %}<track size="1.9"><box text="{{ top }}" label="Hunger" marked="yes"/><box text="{{ top }}" label="any die" marked="yes"/></track>{% endif %}
  <p><b>Bestial failure:</b> a failure with a 1 on a Hunger die. The Beast in you shows.</p>
  {% if place == "card" %}<p>Mortals and ghouls have no Hunger.</p>{% endif %}
</topic>
