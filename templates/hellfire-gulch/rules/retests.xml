{% import "macros.xml" as m %}
{% set twice = rules.formulas.overpowering_words %}
<topic title="Retests" group="Challenges" order="70" screen="Challenges">
  <p keep="yes">A <b>retest</b> lets you throw again after a result that you do not want. The new result counts.</p>
  <list>
    <item><b>Overpowering.</b> If your PL is at least {{ twice }} the DL, you get one retest. If the DL is at least {{ twice }} your PL, your opponent gets one; a lock or other obstacle never does.</item>
    <item><b>Overexertion.</b> Cross off {{ rules.challenge.overexertion_cost|plural("box", "boxes") }} of the Stat that you are using. After the retest, that Stat and each PL that uses it stay {{ rules.challenge.overexertion_cost }} lower all game.</item>
    <item><b>A merit</b> gives retests if your sheet says so.</item>
  </list>
  <back title="Overpowering" optional="yes">
    <table columns="l c=" row-headers="yes">
      {{ m.head("DL", rules.challenge.overpowering|map(attribute="dl")) }}
      {{ m.row("PL needed", rules.challenge.overpowering|map(attribute="pl"), strong=true) }}
    </table>
    <p>A PL of 0 never overpowers, and a Skill never gives a retest.</p>
    <section title="Your Chance to Win">
      <table columns="l c=" row-headers="yes">
        {{ m.head("Retests", rules.challenge.odds|map(attribute="retests")) }}
        {% for label, key in [("If you win ties", "winning_ties"), ("If you lose ties", "losing_ties")] %}
        <row><cell>{{ label }}</cell>{% for odds in rules.challenge.odds %}<cell>{{ odds[key].percent }}%</cell>{% endfor %}</row>
        {% endfor %}
      </table>
    </section>
  </back>
</topic>
