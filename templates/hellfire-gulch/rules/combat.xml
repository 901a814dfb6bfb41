{% import "macros.xml" as m %}
<topic title="{{ 'Attacking' if place == 'handout' else 'Combat' }}" group="Fighting" order="100" screen="Combat">
  {% if place == "handout" %}
  <p>An attack is a test. Use your weapon’s PL, and ask your target for the <b>DL</b> printed beside their Speed. A hit deals <b>Wounds</b> equal to your weapon’s <b>AS</b> (Attack Strength) minus the target’s <b>DS</b> (Defense Strength), and always at least {{ rules.combat.least_damage }}. Your sheet writes PL&nbsp;8 and AS&nbsp;5 as 8/5. A target who spends the turn dodging adds any Dodge Skill to their DL.</p>
  {% set rounds = rules.fanning.single_action_rounds %}
  {% if rounds > 1 %}<p>A pistol marked <b>single-action</b> must be cocked after each shot, so it fires only once in {{ rounds }} rounds.{% if rules.fanning.double_action_rounds == 1 %} Other weapons attack every round.{% endif %}</p>{% endif %}
  <p>If you pick up a weapon that is not on your sheet, add its card’s <b>Accuracy</b> to your PL. Its AS is its Strength, plus 1 for every {{ rules.combat.pl_per_strength }} full points of that PL.</p>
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
