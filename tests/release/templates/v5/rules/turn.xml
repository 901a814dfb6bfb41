<topic title="Turn Order" group="Combat" order="5" screen="Combat">
  <p><b>Declare</b> what you will do and how you move. The Storyteller declares for everyone else. Then resolve, afresh each turn:</p>
  <list marker="number">
    {% for step in rules.turn_order %}<item><b>{{ step }}</b></item>{% endfor %}
  </list>
  <p><b>Movement and minor actions</b> are usually free. For a long sprint, a phone call or a fistful of sand, the Storyteller may take dice off your main action.</p>
</topic>
