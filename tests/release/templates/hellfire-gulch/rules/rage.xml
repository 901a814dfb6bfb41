<topic title="Rage" group="Werewolves" order="150" screen="Werewolves">
  <p keep="yes"><b>Spend {{ rules.rage.cost }}</b> for any one of these:</p>
  <list>{% for use in rules.rage.uses %}<item>{{ use }}</item>{% endfor %}</list>
  <p keep="yes"><b>Regain {{ rules.rage.recovered }}</b> at each of these:</p>
  <list>{% for cause in rules.rage.recovery %}<item>{{ cause }}</item>{% endfor %}</list>
  {% if place != "handout" %}<p style="small">Losing the extra Health can knock you out.</p>{% endif %}
</topic>
