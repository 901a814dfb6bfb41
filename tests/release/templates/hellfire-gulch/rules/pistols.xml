{% import "macros.xml" as m %}
{% set fanning, pair = rules.fanning, rules.two_weapons %}
{% macro rate(rounds) %}{{ "every round" if rounds == 1 else "once in " ~ rounds ~ " rounds" }}{% endmacro %}
<topic title="Pistols and Two Weapons" group="Fighting" order="140" screen="Combat">
  <p><b>Double action</b> fires {{ rate(fanning.double_action_rounds) }}. <b>Single action</b> must be cocked, and fires {{ rate(fanning.single_action_rounds) }}, unless you <b>fan</b> it with your other hand:</p>
  <table columns="l c">
    {{ m.head("Shot", fanning.by_shot|map(attribute="shot")) }}
    {{ m.row("PL", fanning.by_shot|map(attribute="label"), strong=true) }}
  </table>
  <p><b>Two weapons</b> in one round need Intuition&nbsp;{{ pair.intuition }}. Divide each PL by {{ pair.divisor }}, then take {{ pair.off_hand_penalty }} off the second unless you are {{ pair.merit }}. AS follows the lower PL.</p>
</topic>
