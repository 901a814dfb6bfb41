{% import "macros.xml" as m %}
<topic title="Retests" note="discard a lost test and throw again" group="Challenges" order="70" screen="Challenges">
  {% if place == "card" %}<p>Lost a test? Throw again, by one of these.</p>{% endif %}
  {{ m.term("Overexertion.", "Cross off " ~ rules.challenge.overexertion_cost|plural("box", "boxes") ~ " of the Stat in use. It stays that much lower all game, win or lose.") }}
  {{ m.term("A power,", "such as the merit Lucky. A Skill never gives a retest.") }}
  {{ m.term("Overpowering.", "Your PL is at least " ~ rules.challenge.overpowering_factor ~ " times the DL, and above 0. The other side may claim it against you in the same way.") }}
  {% if place == "card" %}
  <table columns="l c">
    {{ m.head("DL", rules.challenge.overpowering|map(attribute="dl")) }}
    {{ m.row("PL needed", rules.challenge.overpowering|map(attribute="pl"), strong=true) }}
  </table>
  {% endif %}
</topic>
