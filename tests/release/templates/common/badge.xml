{# Anyone may see a badge, so it is given only the character's public facts. #}
<card>
  {% if character.portrait %}
  <title size="4.2" lines="{{ 1 if character.name|length < 14 else 2 }}" align="center">{{ character.name }}</title>
  <divider/>
  <columns least="4">
    <column><image src="{{ character.portrait }}" height="7" portrait="yes"/></column>
    <column weight="2" valign="middle">
      <p style="big italic">{{ character.persona }}</p>
      <p style="big bold accent">{{ character.pronouns }}</p>
    </column>
  </columns>
  {% else %}
  <title size="4.6" lines="{{ 2 if character.name|length < 30 else 3 }}" align="center">{{ character.name }}</title>
  <divider/>
  <p style="big italic" align="center">{{ character.persona }}</p>
  <p style="big bold accent" align="center">{{ character.pronouns }}</p>
  {% endif %}
</card>
