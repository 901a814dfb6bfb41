{% import "macros.xml" as m %}
{% import "parts/tracks.xml" as tracks %}
<page title="Numbers" smallest="9" largest="11.5" notes="Notes">
  {% call m.masthead(character.name, [character.persona, character.pronouns]|dotted) %}
  {% set align = "left" if layout.narrow else "right" %}
  <p align="{{ align }}">
    <small>Player</small> {% if character.player %}<b>{{ character.player }}</b>{% else %}<blank width="10"/>{% endif %}
    <br/>{{ character.lineage|dotted }}
    {% if character.lineage %}<br/>{% endif %}{{ [character.rank, character.pack and "Pack: " ~ character.pack]|dotted }}
  </p>
  {% endcall %}
  {{ tracks.stats(character.stat_groups) }}
  {% include "parts/werewolf-front.xml" if character.is_werewolf else "parts/human-front.xml" %}
</page>
<page title="Story" smallest="9" largest="9.5" notes="Notes" run-on="yes">
  {% include "parts/back.xml" %}
</page>
