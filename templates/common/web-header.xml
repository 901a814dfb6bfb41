{# The top of a web page. A phone may be seen by others, so it is given only public facts. #}
<page>
  <p style="display accent">{{ game.title }}</p>
  {% if character and character.portrait %}
  <image src="{{ character.portrait }}" portrait="yes" alt="Portrait of {{ character.name }}"/>
  {% else %}
  <emblem/>
  {% endif %}
  <title>{{ character.name if character else "The Rules" }}</title>
  {% if character %}
  <p style="italic">{{ [character.persona, character.pronouns]|dotted }}</p>
  <p style="small muted">This page is for one player’s eyes only.</p>
  {% endif %}
</page>
