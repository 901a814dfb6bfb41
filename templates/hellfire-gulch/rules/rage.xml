<topic title="Rage" group="Werewolves" order="150" screen="Werewolves">
  <p keep="yes">{% if place == "handout" %}<b>Rage</b> is a fury that you spend and regain, so keep it marked on your sheet. It has no upper limit. {% endif %}<b>Spend {{ rules.rage.cost }} Rage</b> to do one of these:</p>
  <list>{% for use in rules.rage.uses %}<item>{{ use }}</item>{% endfor %}</list>
  <p keep="yes"><b>Regain {{ rules.rage.recovered }} Rage</b> when:</p>
  <list>{% for cause in rules.rage.recovery %}<item>{{ cause }}</item>{% endfor %}</list>
  {% if place != "card" %}<p>When the scene ends, a Wound that only Rage let you bear can knock you out.</p>{% endif %}
</topic>
