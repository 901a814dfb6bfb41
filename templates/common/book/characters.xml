{% import "book/parts.xml" as b %}

{% macro entry(one) %}
{% set player = one.player or ("played by a narrator" if one.role == "npc" else "") %}
{% set mask = [one.alias, one.persona]|select|join(", ") %}
<section title="{{ one.name }}{{ ' ×%d' % one.count if one.count > 1 }}" note="{{ [one.pronouns, player]|dotted }}" keep="yes" bookmark="yes">
  <p>
    {% if one.concept %}<b>{{ one.concept }}</b>{{ "<br/>"|safe if one.identity or mask or one.groups }}{% endif %}
    {{ (one.identity + [mask and "Passes for " ~ mask, one.groups and "In\xa0" ~ one.groups|join(", ") or ""])|dotted }}
  </p>
  <list marker="box">{% for title, text in one.aims|items %}<item><b>{{ title }}</b>&nbsp; {{ text }}</item>{% endfor %}</list>
  {{ one.goals|prose_list("box") }}
  {% for secret in one.secrets %}{{ secret.text|prose(secret.title) }}{% endfor %}
  {{ one.narrator_notes|prose("For narrators") }}
  {{ b.fact("Holds", b.things(one) if one.items or one.papers else "") }}
  {% if one.dangers %}<p style="small"><b>In a fight</b>&nbsp; {{ one.dangers|join(" ") }}</p>{% endif %}
  {% set facts = ("concept", "identity", "groups", "aims", "goals", "secrets", "narrator_notes", "items", "papers", "dangers") %}
  {% if not mask and not one|items|selectattr(0, "in", facts)|selectattr(1)|list %}<p style="muted">Has no goals, secrets or belongings.</p>{% endif %}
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
