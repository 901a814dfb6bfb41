<topic title="Turn order" group="Combat" order="5" screen="Combat">
  <p><b>Declare first.</b> Each player says what their character will try, movement and minor actions included. The Storyteller speaks for everyone else. Then resolve:</p>
  <list marker="number">
    {% for step in rules.turn_order %}<item><b>{{ step }}</b></item>{% endfor %}
  </list>
  <p>The order is worked out afresh each turn.</p>
</topic>
