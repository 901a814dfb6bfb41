{# People on other maps, each with the number of their map. #}
{% macro elsewhere(words, others) %}
{% if others %}<br/><span style="small"><i>{{ words }}</i> {% for other in others %}{{ other.name }}&nbsp;({{ other.map }}){{ ", " if not loop.last }}{% endfor %}</span>{% endif %}
{% endmacro %}

{% macro drawing(map) %}
<map>
  {% for cluster in map.clusters %}
  <cluster title="{{ cluster.title }}">
    {% for node in cluster.nodes %}
    {% set one = node.person %}
    <node id="{{ one.id }}">
      <b>{{ one.name }}</b> <small>{{ {"npc": "NPC", "absent": "absent", "player": ""}[one.role] }}</small>
      {% if node.other_groups %}<br/><span style="small accent">also in {{ node.other_groups|join(", ") }}</span>{% endif %}
      {{ elsewhere("both ways:", node.mutual) }}
      {{ elsewhere("knows", node.knows) }}
      {{ elsewhere("known by", node.known_by) }}
    </node>
    {% endfor %}
  </cluster>
  {% endfor %}
  {% for link in map.links %}<link source="{{ link.source }}" target="{{ link.target }}" mutual="{{ link.mutual }}"/>{% endfor %}
</map>
{% endmacro %}

{% macro texts(people) %}
<flow columns="3" least="16">
  {% for one in people %}
  <section title="{{ one.name }} knows">
    {% for other in one.relationships %}<p hang="yes"><b>{{ other.name }}</b>&nbsp; {{ other.text }}</p>{% endfor %}
  </section>
  {% endfor %}
</flow>
{% endmacro %}

<section title="Relationships" bookmark="yes">
  {% if maps %}
  <p style="muted" keep="yes">
    A solid line joins two who know each other. A dashed arrow runs from someone to a person whom they know, and whose own sheet does not name them. A panel is a group.
    {% if maps|length > 1 %}Each character is on one map. Under a name are their ties to other maps, with the number of the map.{% endif %}
  </p>
  {% endif %}
  {% for map in maps %}
  {% set groups = map.clusters|map(attribute="title")|select|unique|join(", ") %}
  {% if maps|length > 1 %}
  <section title="Map {{ map.number }}{{ ': ' ~ groups if groups }}" bookmark="yes">{{ drawing(map) }}</section>
  {% else %}
  {{ drawing(map) }}
  {% endif %}
  {{ texts(map.people) }}
  {% endfor %}
</section>

<section title="Groups" bookmark="yes">
  {% for group in groups %}
  <p hang="yes"><b>{{ group.name }}</b>&nbsp; {{ group.members|map(attribute="name")|join(", ") or "has no members" }}</p>
  {% endfor %}
</section>
