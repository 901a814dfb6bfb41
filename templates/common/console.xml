{# All that a search of the narrator's console can find, besides events and rules: a card for each
   character, item, paper, plot, group and place. A card's corner is the number that finds it. #}
{% import "book/parts.xml" as b %}

{# An empty card would be left out, and what has only a name must still be found. #}
{% macro card(title, group, corner="") %}
<card title="{{ title }}" group="{{ group }}" corner="{{ corner }}">{{ caller() }}<space/></card>
{% endmacro %}

{% macro whereabouts(thing) %}
{% set names = thing.holders|map(attribute="name")|list %}
{% set is_for_everyone = "everyone" in thing["for"]|map("lower") %}
{{ b.fact(_("Place"), thing.place) }}
{% if thing["for"] or not thing.place %}
{{ b.fact(_("Held by"), b.recipients(thing) ~ (": " ~ names|join(", ") if not is_for_everyone and names|reject("in", thing["for"])|list else "")) }}
{% endif %}
{% if thing.round %}<p>{{ _("It is held back for %(round)s.", round=thing.round) }}</p>{% endif %}
{% endmacro %}

{% for one in cast %}
{% call card(one.name, {'player': _('Character'), 'npc': _('NPC'), 'absent': _('Absent')}[one.role]) %}
  <p>{% if one.concept %}<b>{{ one.concept }}</b>&nbsp; {% endif %}{{ ([one.pronouns, one.player] + one.identity)|dotted }}</p>
  {{ b.fact(_("Known as:"), [one.alias, one.persona]|dotted) }}
  {{ b.fact(_("In:"), one.groups|join(", ")) }}
  {{ one.narrator_notes|prose(_("For narrators")) }}
  {% for each in one.secrets %}<section title="{{ each.title }}">{{ each.text|prose }}</section>{% endfor %}
  <section title="{{ _('Goals') }}">
    {% for title, text in one.aims|items %}{{ b.fact(title, text) }}{% endfor %}
    {{ one.goals|prose_list }}
  </section>
  {{ b.fact(_("Holds"), b.things(one) if one.items or one.papers else "") }}
  <section title="{{ _('Relationships') }}">{% for each in one.relationships %}{{ each.text|prose(each.name) }}{% endfor %}</section>
  {% for each in prose[one.id]|default([]) %}<section title="{{ each.title }}">{{ each.text|prose }}</section>{% endfor %}
{% endcall %}
{% endfor %}

{% for item in items %}
{% call card(item.name, _('Item'), item.number) %}
  {{ whereabouts(item) }}
  {{ item.narrator_notes|prose(_("For narrators")) }}
  {{ item.note|prose(_("Its holder knows:")) }}
  {{ item.text|prose(_("Its card:")) }}
  {% if item.summary or item.count > 1 %}<p>{{ [item.summary, "×%d" % item.count if item.count > 1 else ""]|dotted }}</p>{% endif %}
{% endcall %}
{% endfor %}

{% for paper in papers %}
{% call card(paper.label, b.paper_kind(paper)) %}
  {{ whereabouts(paper) }}
  {{ paper.narrator_notes|prose(_("For narrators")) }}
  {% for step in paper.steps %}
  {{ b.fact(_("Open when:") if loop.first else _("Then, when:"), step.open_when) }}{{ step.text|prose }}
  {% else %}{{ paper.text|prose }}{% endfor %}
{% endcall %}
{% endfor %}

{% for plot in plots %}
{% call card(plot.label, _('Plot')) %}
  {{ b.fact(_("When"), plot.when) }}
  {{ plot.text|prose }}
  {{ plot.narrator_notes|prose(_("For narrators")) }}
  {% for part in plot.parts %}
  {{ part.text|prose(part["for"]|join(", ")) }}
  {{ part.narrator_notes|prose(_("For narrators, on %(names)s", names=part["for"]|join(", "))) }}
  {% endfor %}
{% endcall %}
{% endfor %}

{% for group in groups %}
{% call card(group.name, _('Group')) %}<p>{{ group.members|map(attribute="name")|join(", ") }}</p>{% endcall %}
{% endfor %}

{% for place in places %}
{% call card(place.name, _('Place')) %}
  {{ b.fact(_("Known to"), b.recipients(place) if place["for"] else _("everyone")) }}
  {{ b.fact(_("Holds"), b.things(place) if place.items or place.papers else "") }}
{% endcall %}
{% endfor %}

{% for event in timeline %}
{% call card(event.at, _('Event')) %}{{ event.text|prose }}{{ b.fact(_("Who is in it"), event.who|join(", ")) }}{% endcall %}
{% endfor %}
