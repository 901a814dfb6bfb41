{# The rules for fanning and for two weapons, which the sheet prints beside its own numbers. #}
{% macro rate(rounds) %}{{ "every round" if rounds == 1 else "once in " ~ rounds ~ " rounds" }}{% endmacro %}

{% macro fanning(rules, with_double_action=false) %}
<p keep="yes">{% if with_double_action %}A <b>double-action</b> pistol fires {{ rate(rules.fanning.double_action_rounds) }}. {% endif %}A <b>single-action</b> pistol must be cocked, so it fires {{ rate(rules.fanning.single_action_rounds) }}. Or <b>fan</b> it, slapping the hammer with your other hand, to fire up to {{ rules.fanning.shots }} shots in one turn. {{ "That needs no turn to cock, but empties the gun fast. " if not with_double_action }}Test for each shot, at {{ rules.fanning.penalty }} PL less than the shot before.</p>
{% endmacro %}

{% macro two_weapons(rules) %}
{% set pair = rules.two_weapons %}
<p keep="yes">With Intuition&nbsp;{{ pair.intuition }} or more, you may attack with <b>two weapons</b> in one turn, unless one is a long gun. Each gets {{ rules.formulas.paired_words }}, and the one in your off hand loses {{ pair.off_hand_penalty }} more unless you have the merit {{ pair.merit }}. Each AS comes from that reduced PL.</p>
{% endmacro %}
