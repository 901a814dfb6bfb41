{# Anyone may see a cover, so it is given only the character's public facts. It is one side, so that
   the handout can start on its back. #}
<page smallest="10" largest="12" valign="middle">
  <title size="1.7" lines="2" style="accent" align="center">{{ game.title }}</title>
  <divider/>
  <space height="0.5"/>
  {% if character.portrait %}
  <image src="{{ character.portrait }}" height="{{ 10 if layout.large_print else 19 }}" portrait="yes" alt="A portrait of {{ character.name }}"/>
  {% else %}
  <space height="1"/><emblem height="{{ 5 if layout.large_print else 11 }}"/><space height="1"/>
  {% endif %}
  <title size="{{ 3 if layout.large_print else 4.4 }}" lines="2" align="center">{{ character.name }}</title>
  <p style="big italic" align="center">{{ [character.persona, character.pronouns]|dotted }}</p>
  <p style="muted" align="center">What follows this cover is for one player’s eyes only.</p>
  <divider/>
  <columns least="14">
    <column>{{ topic("safety") }}</column>
    <column>
      <section title="Before You Play">
        <list marker="number">
          <item><b>Read the rules.</b> They assume that you have never played.</item>
          <item><b>Read your sheet.</b> It says who you are and what you want, and has your numbers worked out.</item>
          <item><b>Cut out any cards,</b> and pocket them. An item’s card goes with the item if it changes hands, and the small number on it lets a narrator look it up. Keep the others to yourself.</item>
          <item><b>Bring a pencil,</b> and ask about anything that is unclear, or that you would rather not play.</item>
        </list>
      </section>
    </column>
  </columns>
</page>
