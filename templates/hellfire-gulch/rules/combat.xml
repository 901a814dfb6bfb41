{% import "macros.xml" as m %}
<topic title="{{ 'Attacking' if place == 'handout' else 'Combat' }}" group="Fighting" order="100" screen="Combat">
  {% if place == "handout" %}
  <p>An attack is a test. Use your weapon’s PL, and ask your target for the <b>DL</b> printed beside their Speed. A hit deals Wounds equal to your weapon’s <b>AS</b> (Attack Strength) minus the target’s <b>DS</b> (Defense Strength), and always at least {{ rules.combat.least_damage }}. Your sheet writes PL&nbsp;8 and AS&nbsp;5 as 8/5.</p>
  {% set rounds = rules.fanning.single_action_rounds %}
  {% if rounds > 1 %}<p>A pistol marked <b>single-action</b> fires only once in {{ rounds }} rounds, because cocking it again takes {{ "a turn" if rounds == 2 else "the turns between" }}.{% if rules.fanning.double_action_rounds == 1 %} Any other weapon can attack every round.{% endif %}</p>{% endif %}
  <p>If you pick up a weapon, read its card. Its PL is your PL in a Skill that uses it, plus its <b>Accuracy.</b> Its AS is its <b>Weapon Strength,</b> plus 1 for every {{ rules.combat.pl_per_strength }} points of PL.</p>
  {% else %}
  <p>An attack is a test of the attacker’s PL against the target’s DL{{ ", unless both agree on what happens" if place == "card" }}. Round down.</p>
  <table columns="l l*" row-headers="yes">
    {{ m.row("PL", [rules.formulas.attack_pl], strong=true) }}
    {{ m.row("DL", [rules.formulas.dl], strong=true) }}
    {{ m.row("AS", [rules.formulas.as], strong=true) }}
    {{ m.row("DS", [rules.formulas.ds], strong=true) }}
    {{ m.row("Damage", [rules.formulas.damage], strong=true) }}
  </table>
  <p>{% if place == "card" %}AS is Attack Strength, and DS is Defense Strength. {% endif %}A target who <b>only dodges</b> adds that Skill to their DL.</p>
  {% if place == "screen" %}<p>Players may agree on any other outcome.</p>{% endif %}
  {% endif %}
</topic>
