{# The sheet of a system that has none of its own: the story, under whatever it adds at the top. #}
{% import "macros.xml" as m %}
{% import "story.xml" as story %}
{% import "parts/reading.xml" as r %}
{% set masthead = m.masthead(character.alias or character.name, [character.persona, character.pronouns]|dotted) %}
{% set top %}{% include "parts/sheet-top.xml" %}{% endset %}
{% if not layout.packet %}
<page title="{{ _('Story') }}" smallest="10" largest="11.5">
  {{ masthead }}
  {{ top }}
  <flow columns="2" least="18">
    <section title="{{ _('Who You Are') }}">
      {% if character.portrait %}<image src="{{ character.portrait }}" height="10" portrait="yes" align="left"/>{% endif %}
      <p style="bold">{{ character.concept }}</p>
      {{ m.term(_("Played by"), character.player) }}
      {{ story.facts(character) }}
      {{ character.appearance|prose(_("Looks")) }}
      {{ character.personality|prose(_("Manner")) }}
    </section>
    {{ story.history(character) }}
    {{ story.sections(character) }}
    {{ story.relationships(character) }}
    {{ story.goals(character) }}
    {# Nothing else on this sheet lists plain equipment. #}
    {{ story.belongings({"belongings": dict(character.belongings, has_more_than_equipment=character.belongings["items"]|length > 0)}) }}
  </flow>
</page>
{{ story.long_pages(character) }}
{% elif "<tile " in top or top|striptags %}
<page title="{{ _('Numbers') }}" smallest="10" largest="13">{{ masthead }}{{ top }}{{ r.reminder(character) }}</page>
{% endif %}
