{% import "macros.xml" as m %}
<topic title="Weapons" group="Fighting" order="120" screen="Combat">
  <table columns="l* c">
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
  <p style="small">Accuracy adds to PL, and Weapon Strength to AS. Effective Strength, WS + Acc / {{ rules.combat.pl_per_strength }}, only compares weapons.</p>
</topic>
