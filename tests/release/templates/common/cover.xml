{# Anyone may see a cover, so it is given only the character's public facts. #}
<page smallest="10" largest="13" valign="middle">
  <title size="1.7" lines="2" style="accent" align="center">{{ game.title }}</title>
  <divider/>
  <space height="2"/>
  {% if character.portrait %}
  <image src="{{ character.portrait }}" height="21" portrait="yes"/>
  {% else %}
  <emblem height="11"/>
  {% endif %}
  <space height="1.5"/>
  <title size="4.4" lines="2" align="center">{{ character.name }}</title>
  <p style="big italic" align="center">{{ character.persona }}</p>
  <p style="muted" align="center">{{ character.pronouns }}</p>
  <space height="2"/>
  <divider/>
  <p style="muted" align="center">What follows this cover is for one player’s eyes only.</p>
</page>

<page smallest="10" largest="13" notes="Notes" run-on="yes">
  <section title="Before You Play">
    <list marker="number">
      <item><b>Read your sheet.</b> It tells who you are and what you want, and has every number worked out.</item>
      <item><b>Read the handout.</b> It teaches the rules in about five minutes. Safety comes first.</item>
      <item><b>Cut out your cards</b> and pocket them. An item’s card goes with the item if it changes hands; keep the others to yourself.</item>
      <item><b>Bring a pencil,</b> and ask the organiser about anything that is unclear or that you would rather not play.</item>
    </list>
  </section>
</page>
