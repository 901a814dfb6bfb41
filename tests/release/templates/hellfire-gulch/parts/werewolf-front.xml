{% import "macros.xml" as m %}
{% import "parts/places.xml" as places %}
{% import "parts/rows.xml" as rows with context %}
{% import "parts/tracks.xml" as tracks %}
{% set count = character.forms|length %}

{% macro marks() %}
<columns least="22">
  <column>{{ tracks.wounds(character.wound_track) }}</column>
  <column>{{ tracks.rage(character.rage) }}</column>
</columns>
{% endmacro %}

{% macro table() %}
<section title="The Five Forms" note="read down your current form, and take your Wounds off every PL">
  <table columns="{{ rows.columns }}" highlight="{{ rows.lead + 1 + character.forms.index(character.breed_form) }}">
    {{ rows.head(rules.forms|map(attribute="short" if layout.narrow else "name")) }}
    {% for row in character.stat_rows %}{{ rows.row(row.label|title|tight, "", row.cells|map("tight")) }}{% endfor %}
    {% for row in character.body_rows %}
    {% if rows.stacked and row.key == "speed" %}
    {{ rows.row("Speed", "", character.forms|map(attribute="speed"), strong=true) }}
    {{ rows.row("Travel", "", character.forms|map(attribute="travel_speed")) }}
    {% elif rows.stacked %}
    {{ rows.row({"resist": "Resist " ~ rules.challenge.resistance|map("title")|join(" / "), "silver_aggravated": "Silver is aggravated"}[row.key]|default(row.label), "", row.cells, strong=row.key in ("dl", "ds")) }}
    {% else %}
    {{ rows.row(row.label, row.note, row.cells, strong=row.key in ("speed", "dl", "ds")) }}
    {% endif %}
    {% endfor %}
    {{ rows.group("Rage over Will", "Speed / DL", count) }}
    {% for row in character.rage.over_will if row.slows %}{{ rows.row(row.label, row.note, row.cells) }}{% endfor %}
    {{ rows.group("Attacks", "PL / AS", count) }}
    {% for attack in character.attacks %}
    {{ rows.row(attack.name, rows.attack_note(attack), attack.cells|map("tight"), strong=true) }}
    {% endfor %}
    {{ rows.group("Skills", "PL", count) }}
    {% for row in character.skills %}{{ rows.row(row.label, row.note, row.cells) }}{% endfor %}
    {{ rows.group("Gifts", "PL", count) }}
    {% for row in character.gifts if row.is_tested %}{{ rows.row(row.label, row.note, row.cells) }}{% endfor %}
  </table>
</section>
{% endmacro %}

{% macro tests() %}
<columns least="14">
  <column weight="1.08">
    {% set gauntlet = character.gauntlet %}
    <section title="Gauntlet" note="PL {{ gauntlet.pl }}: do you win a tie?" keep="yes">
      <table columns="l c">
        {{ m.head("Rating", gauntlet.ratings|map(attribute="rating")) }}
        {% for label, way in [("Mirror: DL", "mirror"), ("None: DL", "no_mirror")] %}
        {% set tests = gauntlet.ratings|map(attribute=way)|list %}
        <row keep="yes"><cell>{{ label|tight }}</cell>{% for test in tests %}<cell>{{ test.dl }}</cell>{% endfor %}</row>
        <row style="small"><cell style="muted">tie</cell>{% for test in tests %}<cell>{{ places.tie(test.wins_tie) }}</cell>{% endfor %}</row>
        {% endfor %}
      </table>
    </section>
  </column>
  <column>
    <section title="Shifting" note="PL {{ character.shifting.pl }} against this DL" keep="yes">
      <table columns="l c">
        {{ m.head("From", rules.forms|map(attribute="short")) }}
        {% for row in character.shifting.rows %}
        <row><cell>{{ row.label }}</cell>{% for cell in row.cells %}<cell style="{{ 'muted' if cell == 'free' else 'bold' }}">{{ cell }}</cell>{% endfor %}</row>
        {% endfor %}
      </table>
    </section>
  </column>
  <column>
    <section title="Frenzy" note="to keep control" keep="yes">
      <p><b>Will {{ character.frenzy.pl }}</b> against <b>Rage {{ character.frenzy.dl }}:</b> you {{ "win" if character.frenzy.wins_tie else "lose" }} a tie</p>
    </section>
    {{ tracks.edges(character) }}
  </column>
</columns>
{% endmacro %}
