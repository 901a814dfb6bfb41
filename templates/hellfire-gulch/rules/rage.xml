<topic title="Rage" group="Werewolves" order="190" screen="Werewolves">
  <p keep="yes">{% if place == "handout" %}<b>Rage</b> is a fury that you spend and regain, so keep it marked on your sheet. It has no upper limit. {% endif %}<b>Spend {{ rules.rage.cost }} Rage</b> to do one of these:</p>
  <list>{% for use in rules.rage.uses %}<item>{{ use }}</item>{% endfor %}</list>
  <p keep="yes"><b>Regain {{ rules.rage.recovered }} Rage</b> when:</p>
  <list>{% for cause in rules.rage.recovery %}<item>{{ cause }}</item>{% endfor %}</list>
  <p>When the scene ends, you fall unconscious if you still have {{ rules.wounds.levels|plural("Wound") }}.{{ " Rage has no upper limit." if place != "handout" }}</p>
</topic>
