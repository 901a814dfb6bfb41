{% import "book/parts.xml" as b %}

{% macro entry(one) %}
{% set player = one.player or ("played by a narrator" if one.role == "npc" else "") %}
<section title="{{ one.name }}{{ ' ×%d' % one.count if one.count > 1 }}" note="{{ [one.pronouns, player]|dotted }}" keep="yes" bookmark="yes">
  <p hang="yes"><b>{{ one.concept }}</b>{{ "\xa0 " if one.concept }}{{ one.identity|dotted }}</p>
  {{ b.fact("Passes for", [one.alias, one.persona]|select|join(", ")) }}
  {{ b.fact("Groups", one.groups|join(", ")) }}
  <list marker="box">{% for title, text in one.aims|items %}<item><b>{{ title }}</b>&nbsp; {{ text }}</item>{% endfor %}</list>
  {{ one.goals|prose_list("box") }}
  {% for secret in one.secrets %}{{ secret.text|prose(secret.title) }}{% endfor %}
  {{ one.narrator_notes|prose("For narrators") }}
  {% if one.items or one.papers %}
  <p hang="yes">
    <b>Holds</b>&nbsp;
    {% for item in one.items %}{{ b.item_name(item) }}&nbsp;<small>{{ item.number }}</small>{{ ", " if one.papers or not loop.last }}{% endfor %}
    {% for paper in one.papers %}<i>{{ paper }}</i>{{ ", " if not loop.last }}{% endfor %}
  </p>
  {% endif %}
  {{ b.fact("In a fight", one.dangers|join(" ")) }}
</section>
{% endmacro %}

{% for role, title, note in (
  ("player", "Characters", "a box marks each goal"),
  ("npc", "NPCs", "their numbers and their stories are in npcs.pdf"),
  ("absent", "Absent Characters", "spoken of, and played by nobody"),
) %}
<section title="{{ title }}" note="{{ note }}" bookmark="yes">
  <flow columns="2" least="18">
    {% for one in cast if one.role == role %}{{ entry(one) }}{% endfor %}
  </flow>
</section>
{% endfor %}
