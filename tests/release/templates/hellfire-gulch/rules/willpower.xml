<topic title="Nature and Willpower" group="Challenges" order="60" screen="Challenges">
  <p><b>Add your Willpower</b> to your PL when someone tries to:</p>
  <list>
    <item>persuade or control you, by words or by magic;</item>
    <item>make you act against your <b>Nature.</b></item>
  </list>
  {% if place == "card" %}<p>Your sheet’s <b>Resist</b> numbers have it added in: {{ rules.formulas.resist }}.</p>{% endif %}
  <p>A lost challenge sways you for one scene. Only magic can dictate what you do.</p>
</topic>
