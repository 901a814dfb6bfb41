<topic title="Resisting" group="Challenges" order="60" screen="Challenges" also="Nature and Willpower, nature, resisting">
  {% if place == "handout" %}
  <p>When someone tries to persuade or control you, their DL is your <b>Resist</b> number, less your Wounds. Use “Resist talk” against words, and “Resist a power” against anything else. If a narrator agrees that a Skill helps, add its level.</p>
  <p>If talk beats you, act as if you find it convincing until the scene ends; it cannot force you to do anything. Your <b>Nature,</b> on your sheet, is what you care about most. When you resist something that goes against it, add your Willpower to your Resist number.</p>
  {% else %}
  <p>To resist being persuaded or controlled, use <b>a Stat + Willpower,</b> plus a Skill if one applies. That total is the other side’s DL.</p>
  <list>
    {% for stat in rules.challenge.resistance if stat in rules.challenge.resisted %}
    <item>Against {{ rules.challenge.resisted[stat] }}, use <b>{{ stat|title }} + Will</b>{{ ", unless it names other Stats" if stat == "RSN" }}.</item>
    {% endfor %}
  </list>
  <p>If it goes against your <b>Nature,</b> add Willpower a second time. Talk sways you for one scene, and only magic can dictate what you do.</p>
  <back title="An Example" optional="yes">
    <p>Slade tries to talk Dusty into selling his horse. Slade’s PL is 5.</p>
    <p>Dusty reads “Resist talk” on his sheet. It is 5, so that is Slade’s DL.</p>
    <p>The throw ties. PL&nbsp;5 is not above DL&nbsp;5, so Slade fails.</p>
    <p>Had Slade won, Dusty would think the offer a good one until the scene ended. Dusty’s player would still decide what he says and does about it.</p>
  </back>
  {% endif %}
</topic>
