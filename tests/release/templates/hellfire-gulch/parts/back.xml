{% import "macros.xml" as m %}
{% import "parts/traits.xml" as traits %}
{% macro noted(row) %}
<row><cell>{{ row.label }} <small>{{ row.note }}</small></cell>{% for cell in row.cells %}<cell>{{ cell|replace(" ", "") }}</cell>{% endfor %}</row>
{% endmacro %}
<columns least="9">
  {% if character.portrait %}
  <column><image src="{{ character.portrait }}" height="12.5" portrait="yes" align="left"/></column>
  {% endif %}
  <column weight="4.2">
    <section title="Who You Are">
      <p style="big italic">{{ character.concept }}</p>
      {{ character.appearance|prose("Looks") }}
      {{ character.personality|prose("Manner") }}
      {{ character.nature|prose("Nature") }}
      {{ character.demeanor|prose("Demeanor") }}
      {{ character.frenzy_trigger|prose("Frenzy trigger") }}
    </section>
  </column>
</columns>
<flow columns="2" least="20">
  <section title="History">{{ character.history|prose }}</section>
  {{ m.goals(character) }}
  {{ m.relationships(character) }}
  <section title="Gifts" keep="yes">
    {% for gift in character.gifts %}
    <p hang="yes"><b>{{ gift.name }}</b>&nbsp; <small>{{ gift.note }}</small>{{ "\xa0" if gift.note }} {{ gift.text }}</p>
    {% endfor %}
  </section>
  <section title="Rites" note="{{ rules.rites.minutes|plural('minute') }} or more">
    {% for rite in character.rites %}<p hang="yes"><b>{{ rite.name }}</b>&nbsp; {{ rite.text }}</p>{% endfor %}
  </section>
  <section title="Skills" keep="yes">
    {% for skill in character.skills %}{{ m.term(skill.label, skill.text) }}{% endfor %}
  </section>
  {{ traits.owned("Backgrounds", character.backgrounds) }}
  {{ traits.owned("Merits and Flaws", character.merits + character.flaws) }}
  <section title="Equipment" keep="yes">
    {% for item in character.equipment if item.ratings or item.text %}
    <p hang="yes"><b>{{ item.name }}</b>&nbsp; <small>{{ item.ratings }}</small>{{ "\xa0" if item.ratings }} {{ item.text }}</p>
    {% endfor %}
    <p>{{ character.equipment|rejectattr("ratings")|rejectattr("text")|map(attribute="name")|dotted }}</p>
  </section>
  <section title="Without the Skill" note="PL = {{ rules.formulas.unskilled }}" keep="yes">
    <table columns="{{ 'l c' if character.is_werewolf else 'c' }}">
      <row kind="head">
        {% if character.is_werewolf %}<cell/>{% endif %}
        {% for row in character.unskilled_rows %}<cell>{{ row.note }}</cell>{% endfor %}
      </row>
      {% for form in character.forms %}
      {% set place = loop.index0 %}
      <row>
        {% if character.is_werewolf %}<cell>{{ form.name }}</cell>{% endif %}
        {% for row in character.unskilled_rows %}<cell>{{ row.cells[place] }}</cell>{% endfor %}
      </row>
      {% endfor %}
    </table>
    {% set ways = character.breed_form.attention %}
    <p style="small"><b>Attention:</b> {% if ways > 1 %}up to {{ ways }} things at once, dividing each PL by how many.{% else %}you do one thing at a time.{% endif %}</p>
  </section>
  {% set armed = character.forms|selectattr("uses_gear")|map(attribute="name")|list %}
  <section title="Two Weapons" note="PL / AS" keep="yes">
    <table columns="l* c">
      {% if character.is_werewolf %}{{ m.head("", armed) }}{% endif %}
      {% for row in character.two_weapon_rows %}{{ noted(row) }}{% endfor %}
    </table>
  </section>
  <section title="Fanning" note="PL / AS" keep="yes">
    <table columns="l c">
      {{ m.head("Shot", rules.fanning.by_shot|map(attribute="shot")) }}
      {% for row in character.fanning_rows %}{{ noted(row) }}{% endfor %}
    </table>
  </section>
</flow>
