<topic title="Rage" group="Werewolves" order="190" screen="Werewolves">
  <p keep="yes">{% if place == "handout" %}<b>Rage</b> is a fury that you spend and gain, so keep it marked on your sheet. It has no upper limit. {% endif %}<b>Spend {{ rules.rage.cost }} Rage</b> to do one of these:</p>
  <list>{% for use in rules.rage.uses %}<item>{{ use }}</item>{% endfor %}</list>
  <p keep="yes"><b>Gain {{ rules.rage.recovered }} Rage</b> when:</p>
  <list>{% for cause in rules.rage.recovery %}<item>{{ cause }}</item>{% endfor %}</list>
  <p>{{ "A narrator decides what counts. Rage can rise above its starting level, and only spending lowers it." if place == "handout" else "Rage has no upper limit." }}</p>
</topic>
