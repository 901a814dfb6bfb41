{% import "parts/wording.xml" as v %}
<topic title="Damage" group="Damage" order="14" screen="Damage">
  <p><b>Damage = margin + weapon.</b></p>
  <p>Blades and bullets are <b>Aggravated</b> to mortals and ghouls, and <b>Superficial</b> to vampires. Fists and blunt weapons are Superficial to all.</p>
  <p keep="yes">Superficial damage is {{ v.halved() }}:</p>
  <table columns="l c">
    <row kind="head"><cell>Dealt</cell>{% for step in rules.damage.steps %}<cell>{{ step.dealt }}</cell>{% endfor %}</row>
    <row><cell>Boxes</cell>{% for step in rules.damage.steps %}<cell>{{ step.boxes }}</cell>{% endfor %}</row>
  </table>
</topic>
