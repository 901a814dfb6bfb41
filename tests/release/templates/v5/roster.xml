{% set keys = ("unarmed", "light_melee", "heavy_melee", "close_firearms", "quick_draw", "firefight", "sniping", "throwing", "dodge") %}

{% macro heading(title) %}<cell style="small">{{ title.rsplit(" ", 1)|join("<br/>"|safe) }}</cell>{% endmacro %}

<page title="Roster" smallest="8" largest="11" notes="Notes">
  <section title="{{ game.title }}" note="dice, with armor’s penalty taken off; a second armor rating is against bullets">
    <table columns="l* r l c">
      <row kind="head">
        <cell>Character</cell><cell span="2" align="left">Tracks</cell>
        {% for title in ("Hunger", "Humanity", "Resist frenzy", "Armor") %}{{ heading(title) }}{% endfor %}
        {% for key in keys %}{{ heading(rules.pools[key].title) }}{% endfor %}
      </row>
      {% for character in cast|sort(attribute="name") %}
      <row keep="yes">
        <cell style="bold">{{ character.name }}</cell>
        <cell style="small muted">Health</cell><cell><boxes count="{{ character.health }}"/></cell>
        <cell>{{ character.hunger|dash }}</cell>
        <cell>{{ character.humanity }}</cell>
        <cell>{{ (character.frenzy and character.frenzy.dice)|dash }}</cell>
        {% set armor = character.armor %}
        <cell>{{ (armor.value or none)|dash }}{% if armor.vs_bullets != armor.value %}/{{ armor.vs_bullets }}{% endif %}</cell>
        {% for key in keys %}<cell style="bold">{{ character.pools[key].dice }}</cell>{% endfor %}
      </row>
      <row>
        <cell style="small muted">{{ [character.kind|capitalize, character.clan, character.player]|dotted }}</cell>
        <cell style="small muted">Willpower</cell><cell><boxes count="{{ character.willpower }}"/></cell>
        <cell span="{{ 4 + keys|length }}" style="small" align="left">
          {% for weapon in character.weapons %}{{ weapon.name }}&nbsp;<b>+{{ weapon.damage }}</b>{{ ", " if not loop.last }}{% endfor %}
          {{ "·" if character.weapons and character.disciplines }}
          <i>{% for each in character.disciplines %}{{ each.name }}&nbsp;{{ each.rating }}{{ ", " if not loop.last }}{% endfor %}</i>
        </cell>
      </row>
      {% endfor %}
    </table>
  </section>
  <section title="Storyteller’s Notes" note="keep these from the players">
    <flow columns="3" least="18">
      {% for character in cast|sort(attribute="name") %}
      <section title="{{ character.name }}" keep="yes">{{ character.narrator_notes|prose }}</section>
      {% endfor %}
    </flow>
  </section>
</page>
