{# The back of the sheet. A sheet that sets long texts on pages of their own says so with `has_long_pages`. #}
{% import "story.xml" as story %}
<flow>
  <section title="Who You Are">
    {% if character.portrait %}<image src="{{ character.portrait }}" height="11" portrait="yes"/>{% endif %}
    {% if character.alias %}<p style="italic">{{ character.concept }}</p>{% endif %}
    {{ story.facts(character) }}
    {% if character.concept and not character.alias %}{{ character.persona|prose("Others see") }}{% endif %}
    {{ character.appearance|prose("Looks") }}
    {{ character.personality|prose("Manner") }}
  </section>
  {% if has_long_pages is defined %}
  {{ story.history(character) }}
  {{ story.sections(character) }}
  {% else %}
  {% for each in [{"title": "History", "text": character.history}] + character.sections %}
  <section title="{{ each.title }}">{{ each.text|prose }}</section>
  {% endfor %}
  {% endif %}
  <section title="What Drives You">
    {{ character.ambition|prose("Ambition") }}
    {{ character.desire|prose("Desire") }}
  </section>
  {{ story.goals(character) }}
  <section title="Convictions" note="the beliefs that you live by" keep="yes">{{ character.convictions|prose_list("bullet") }}</section>
  <section title="Touchstones" note="mortals who keep you true to a belief">
    {% for each in character.touchstones %}
    <p hang="yes">{% if each.name %}<b>{{ each.name }}</b>&nbsp; {% endif %}{{ each.text }}{% if each.conviction %}{% if each.name or each.text %}<br/>{% endif %}<i>Conviction (belief): {{ each.conviction }}</i>{% endif %}</p>
    {% endfor %}
  </section>
  {{ story.relationships(character) }}
  {% if not story_only|default(false) %}{% include "parts/advantages.xml" %}{% endif %}
  {{ story.belongings(character) }}
</flow>
