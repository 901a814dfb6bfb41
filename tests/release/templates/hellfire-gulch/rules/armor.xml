{% import "macros.xml" as m %}
<topic title="Armor" group="Fighting" order="130" screen="Combat">
  <p><b>Armor</b> adds to both DL and DS. <b>Hindrance</b> comes off Speed before DL is worked out. Several pieces add up.</p>
  <table columns="l* c">
    {{ m.head("Piece", ["Armor", "Hindrance"]) }}
    {% for piece in rules.armor %}{{ m.row(piece.name, [piece.armor, piece.hindrance]) }}{% endfor %}
  </table>
  {% set bare = rules.forms|rejectattr("uses_gear")|map(attribute="name")|list %}
  {% if bare %}<p>Armor and weapons are no use in {{ bare|join(" or ") }}.</p>{% endif %}
</topic>
