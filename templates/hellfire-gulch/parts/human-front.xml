{% import "story.xml" as story %}
{% import "parts/rows.xml" as rows with context %}
{% import "parts/tracks.xml" as tracks %}
{% set body = character.breed_form %}
{% set wounds = range(character.wound_track|length) %}

{% macro marks() %}
<tiles least="{{ 4 if layout.narrow else 6 }}">
  <tile label="Speed" value="{{ body.speed }}" note="after round 1, highest goes first"/>
  {% if body.initiative != body.speed %}<tile label="Initiative" value="{{ body.initiative }}" note="PL to start round&nbsp;1, less Wounds"/>{% endif %}
  <tile label="DL" value="{{ body.dl }}" note="for others to hit you{% if body.dodging_dl != body.dl %}; {{ body.dodging_dl }} if you only dodge{% endif %}"/>
  <tile label="DS" value="{{ body.ds }}" note="comes off their AS"/>
  {% for stat, pl in body.resist|items %}<tile label="Resist {{ rules.challenge.resisted[stat]|default('') }}" value="{{ pl }}" note="less your Wounds"/>{% endfor %}
</tiles>
<columns least="16">
  <column weight="1.9">{{ tracks.wounds(character.wound_track, size=3) }}</column>
  <column>
    {% if character.retests or character.modifiers %}{{ tracks.edges(character) }}{% else %}
    <section title="Carrying"><p>{% for item in character.equipment %}{{ story.counted(item) }}{{ "\xa0· " if not loop.last }}{% endfor %}</p></section>
    {% endif %}
  </column>
</columns>
{% endmacro %}

{% macro table() %}
<section title="Attacks and Skills" note="read down the column for the Wounds that you have marked">
  <table columns="{{ rows.columns }}" highlight="{{ rows.lead + 1 }}" row-headers="yes">
    {{ rows.head(wounds, "Wounds") }}
    {{ rows.group("Attacks", "PL / AS", wounds|length) }}
    {% for attack in character.attacks %}
    {{ rows.row(attack.name, rows.attack_note(attack), attack.forms[0].by_wounds|map(attribute="cell")|map("replace", " ", ""), strong=true) }}
    {% endfor %}
    {{ rows.group("Skills", "PL", wounds|length) }}
    {% for skill in character.skills %}{{ rows.row(skill.label, skill.note, skill.by_wounds or ["–"] * wounds|length) }}{% endfor %}
    {{ rows.group("Gifts", "PL", wounds|length) }}
    {% for gift in character.gifts if gift.is_tested %}{{ rows.row(gift.label, gift.note, gift.by_wounds) }}{% endfor %}
  </table>
</section>
{% endmacro %}

{% macro tests() %}
<columns least="12">
  <column>
    <section title="A Challenge" keep="yes">
      <p>Throw rock-paper-scissors. You win a tie if your <b>PL is above the DL,</b> and always at DL&nbsp;0.</p>
    </section>
  </column>
  <column>
    <section title="A Hit" keep="yes">
      <p>It deals Wounds equal to <b>{{ rules.formulas.damage|tight }}.</b> Wounds lower every PL, and so your AS, as the table shows.</p>
    </section>
  </column>
  <column>
    <section title="A Retest" keep="yes">
      <p>You may throw again if you cross off a box of the Stat in use, or if your PL is at least {{ rules.formulas.overpowering_words }} the DL.</p>
    </section>
  </column>
</columns>
{% endmacro %}
