{% import "macros.xml" as m %}
<topic title="Combat" note="an attack is a challenge" group="Fighting" order="100" screen="Combat">
  {% if place == "card" %}<p>An attack is a challenge. On a tie, you hit if your PL is above their DL.</p>{% endif %}
  <table columns="l l*">
    {{ m.row("PL", [rules.formulas.attack_pl], strong=true) }}
    {{ m.row("DL", [rules.formulas.dl], strong=true) }}
    {{ m.row("AS", [rules.formulas.as], strong=true) }}
    {{ m.row("DS", [rules.formulas.ds], strong=true) }}
    {{ m.row("Damage", [rules.formulas.damage], strong=true) }}
  </table>
  <p>{% if place != "screen" %}AS is Attack Strength, and DS Defense Strength. {% endif %}Round down. Someone who <b>only dodges</b> adds that Skill to DL. Players may agree on any other outcome.</p>
</topic>
