{% import "macros.xml" as m %}
{% import "parts.xml" as v %}
{% set keys = ("unarmed", "light_melee", "heavy_melee", "close_firearms", "quick_draw", "firefight", "sniping", "throwing", "dodge") %}

<page title="Numbers" smallest="8.5" largest="11">
  {{ m.masthead("Roster", game.title, size=2.2) }}
  <table columns="l* c c c c c c c c c c c c c c l*" highlight="15">
    <row kind="head">
      <cell>Character</cell>
      {% for title in ["Health", "Will", "Hunger", "Frenzy", "Armor"] %}<cell style="small">{{ title }}</cell>{% endfor %}
      {% for key in keys %}<cell style="small">{{ rules.pools[key].title.replace(" ", "\n")|replace("\n", "<br/>"|safe, 1) }}</cell>{% endfor %}
      <cell>Weapons</cell>
    </row>
    {% for character in cast %}
    <row>
      <cell><b>{{ character.name }}</b><br/><small>{{ [character.kind|capitalize, character.clan, character.player]|dotted }}</small></cell>
      <cell style="bold">{{ character.health }}</cell>
      <cell style="bold">{{ character.willpower }}</cell>
      <cell>{{ character.hunger|dash }}</cell>
      <cell>{{ (character.frenzy and character.frenzy.dice)|dash }}</cell>
      {% set armor = character.armor %}
      <cell>{{ (armor.value or none)|dash }}{% if armor.vs_bullets != armor.value %}/{{ armor.vs_bullets }}{% endif %}</cell>
      {% for key in keys %}<cell>{{ character.pools[key].dice }}</cell>{% endfor %}
      <cell style="small">{% for weapon in character.weapons %}{{ weapon.name }}&#160;<b>+{{ weapon.damage }}</b>{{ ", " if not loop.last }}{% endfor %}</cell>
    </row>
    {% endfor %}
  </table>
  <p style="small muted">Pools count armor’s penalty. A second armor rating is the one against bullets. Frenzy is the dice to resist it, with no Willpower spent.</p>
</page>

{% set notes %}
{% for character in cast if character.narrator_notes or character.goals or character.disciplines %}
<section title="{{ character.name }}" note="{{ character.player }}">
  <p style="italic">{{ character.concept }}</p>
  {% if character.disciplines %}
  <p><b>Disciplines</b> {% for each in character.disciplines %}{{ each.name }}&#160;{{ each.rating }}{% if each.powers %} ({{ each.powers|join(", ", attribute="name") }}){% endif %}{{ ", " if not loop.last }}{% endfor %}</p>
  {% endif %}
  <list marker="box">{% for goal in character.goals %}<item>{{ goal }}</item>{% endfor %}</list>
  {% if character.narrator_notes %}<panel>{{ character.narrator_notes|prose("Secret") }}</panel>{% endif %}
</section>
{% endfor %}
{% endset %}
{% if notes|trim %}
<page title="Goals and secrets" smallest="8.5" largest="10.5"><flow columns="3">{{ notes }}</flow></page>
{% endif %}
