{# The back of the sheet. #}
{% import "macros.xml" as m %}
{% import "parts/wording.xml" as v %}
{% import "parts/powers.xml" as powers %}
<flow>
  <section title="Who You Are">
    {% if character.portrait %}<image src="{{ character.portrait }}" height="11" portrait="yes"/>{% endif %}
    {% if character.concept %}{{ character.persona|prose("Others see") }}{% endif %}
    {{ character.appearance|prose("Looks") }}
    {{ character.personality|prose("Manner") }}
    {{ character.history|prose("History") }}
  </section>
  <section title="What Drives You">
    {{ character.ambition|prose("Ambition") }}
    {{ character.desire|prose("Desire") }}
  </section>
  {{ m.goals(character) }}
  <section title="Touchstones">
    {% for each in character.touchstones %}
    <p hang="yes">{% if each.name %}<b>{{ each.name }}</b>&nbsp; {% endif %}{{ each.text }}{% if each.conviction %}{% if each.name or each.text %}<br/>{% endif %}<i>Conviction: {{ each.conviction }}</i>{% endif %}</p>
    {% endfor %}
  </section>
  {{ m.relationships(character) }}
  <section title="Disciplines">{{ powers.disciplines(character.disciplines, character.rituals) }}</section>
  <section title="Merits">{% for each in character.merits %}{{ powers.advantage(each) }}{% endfor %}</section>
  <section title="Flaws">{% for each in character.flaws %}{{ powers.advantage(each) }}{% endfor %}</section>
  <section title="Equipment">
    {% for item in character.equipment %}
    <p hang="yes">
      <b>{{ item.name }}</b>&nbsp;
      <small>
        {% if item.armor %}armor {{ v.protection(item.armor) }}{% endif %}
        {% for weapon in item.weapons %}{{ weapon.class|lower if weapon.class != item.name }} +{{ weapon.damage }}{{ ", " if not loop.last }}{% endfor %}
      </small>
      {% if item.text and item.kind != "gear" %}<br/>{% endif %}
      {{ item.text }}
    </p>
    {% endfor %}
  </section>
</flow>
