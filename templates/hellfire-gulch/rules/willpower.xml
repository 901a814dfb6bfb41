<topic title="Resisting" group="Challenges" order="60" screen="Challenges" also="Nature and Willpower, nature, resisting">
  {% if place == "handout" %}
  <p>When someone tries to talk you round or control you, your <b>Resist</b> number is the DL for their test, plus any Skill that helps you. “Resist talk” is for words, and “Resist a power” for anything stranger. Both include your Willpower. Also add your Willpower whenever you fight against betraying your <b>Nature,</b> the deepest part of you, which your sheet describes.</p>
  <p>If talk beats you, you are swayed for one <b>scene,</b> which is one stretch of action in one place. You still choose how you react.</p>
  {% else %}
  <p>To resist being persuaded or controlled, use <b>a Stat + Willpower,</b> plus a Skill if one applies. That total is the other side’s DL.</p>
  <list>
    {% for stat in rules.challenge.resistance if stat in rules.challenge.resisted %}
    <item>Against {{ rules.challenge.resisted[stat] }}, use <b>{{ stat|title }} + Will</b>{{ ", unless it names other Stats" if stat == "RSN" }}.</item>
    {% endfor %}
  </list>
  <p>Also add Willpower against being made to betray your <b>Nature.</b> Talk sways you for one scene, and only magic can dictate what you do.</p>
  <back title="An Example" optional="yes">
    <p>Slade tries to talk Dusty into selling his horse. Slade’s PL is 5.</p>
    <p>Dusty reads “Resist talk” on his sheet. It is 5, so that is Slade’s DL.</p>
    <p>The throw ties. PL&nbsp;5 is not above DL&nbsp;5, so Slade fails.</p>
    <p>Had Slade won, Dusty would think the offer a good one until the scene ended. Dusty’s player would still decide what he says and does about it.</p>
  </back>
  {% endif %}
</topic>
