{% set keys = ("unarmed", "light_melee", "heavy_melee", "close_firearms", "quick_draw", "firefight", "sniping", "throwing", "dodge") %}

<page title="Numbers" smallest="8" largest="11" notes="Notes">
  <section title="{{ game.title }}" note="pools count armor’s penalty; a second armor rating is against bullets">
    <table columns="l* {{ 'c ' * (5 + keys|length) }}l*" highlight="{{ 6 + keys|length }}">
      <row kind="head">
        <cell>Character</cell>
        {% for title in ["Health", "Will", "Hunger", "Frenzy", "Armor"] %}<cell style="small">{{ title }}</cell>{% endfor %}
        {% for key in keys %}<cell style="small">{{ rules.pools[key].title.rsplit(" ", 1)|join("<br/>"|safe) }}</cell>{% endfor %}
        <cell>Weapons and Disciplines</cell>
      </row>
      {% for character in cast|sort(attribute="name") %}
      <row>
        <cell><b>{{ character.name }}</b><br/><small>{{ [character.kind|capitalize, character.clan, character.player]|dotted }}</small></cell>
        <cell style="bold">{{ character.health }}</cell>
        <cell style="bold">{{ character.willpower }}</cell>
        <cell>{{ character.hunger|dash }}</cell>
        <cell>{{ (character.frenzy and character.frenzy.dice)|dash }}</cell>
        {% set armor = character.armor %}
        <cell>{{ (armor.value or none)|dash }}{% if armor.vs_bullets != armor.value %}/{{ armor.vs_bullets }}{% endif %}</cell>
        {% for key in keys %}<cell>{{ character.pools[key].dice }}</cell>{% endfor %}
        <cell style="small">
          {% for weapon in character.weapons %}{{ weapon.name }}&nbsp;<b>+{{ weapon.damage }}</b>{{ ", " if not loop.last }}{% endfor %}
          {% if character.weapons and character.disciplines %}<br/>{% endif %}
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
