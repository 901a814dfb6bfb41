{% import "macros.xml" as m %}
<topic title="Weapons" group="Fighting" order="120" screen="Combat">
  <table columns="l* c=" row-headers="yes" rules="{{ 'none' if place == 'card' else 'rows' }}">
    {{ m.head("Weapon", ["Acc", "WS", "Effective"]) }}
    {% for weapon in rules.weapons + rules.natural_attacks %}
    <row>
      <cell>{{ weapon.name }}{% if weapon.damage != "permanent" %} <small>{{ {"temporary": "temp.", "aggravated": "agg."}[weapon.damage] }}</small>{% endif %}</cell>
      <cell>{{ weapon.accuracy }}</cell>
      <cell>{{ weapon.strength }}</cell>
      <cell style="muted">{{ weapon.effective_strength }}</cell>
    </row>
    {% endfor %}
  </table>
  <p><b>Acc</b> (Accuracy) adds to PL. <b>WS</b> (Weapon Strength) is the base of AS. <b>Effective</b> Strength, WS + Acc / {{ rules.combat.pl_per_strength }}, is only for comparing weapons.</p>
</topic>
