{% import "macros.xml" as m %}
<topic title="Armor" group="Fighting" order="105" joins="combat" screen="Combat">
  <p><b>Armor</b> adds to both DL and DS. Its <b>Hindrance</b> comes off Speed before the DL is worked out. Several pieces add up.</p>
  {% if rules.armor_in_game %}
  <table columns="l* c=" row-headers="yes">
    {{ m.head("In this game", ["Armor", "Hindrance"]) }}
    {% for piece in rules.armor_in_game %}{{ m.row(piece.name, [piece.armor, piece.hindrance]) }}{% endfor %}
  </table>
  {% endif %}
  {% set bare = rules.forms|rejectattr("uses_gear")|map(attribute="name")|list %}
  {% if bare %}<p>Armor and weapons are no use to a werewolf in {{ bare|join(" or ") }} form.</p>{% endif %}
</topic>
