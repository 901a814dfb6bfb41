{% import "parts/gauntlet-dls.xml" as dls %}
<topic title="The Gauntlet" group="The spirit world" order="210" screen="Spirits and Powers" also="stepping sideways, umbra">
  <p>The <b>Umbra</b> is the spirit world, and the <b>Gauntlet</b> is the wall between it and ours. To cross either way is to <b>step sideways.</b>{% if place == "handout" %} In the Umbra, people in our world cannot see or hear you. Ask a narrator where to stand, how to show that you are there, and what came with you.{% endif %}</p>
  <p>Gaze into a mirror, still water or anything else that reflects, and test with your <b>Gnosis,</b> your bond with the spirits, {{ "less your Wounds, " if place == "handout" }}as the PL. The DL depends on the place{{ ", as “The Gauntlet” on your sheet shows" if place == "handout" }}. <b>With no mirror,</b> you may still try, at {{ rules.formulas.no_mirror_words }} the DL. If you fail{{ " after any retests" if place == "handout" }}, you stay where you are, and cannot try there again for {{ rules.gauntlet.retry_minutes|plural("minute") }}.</p>
  {% if place != "handout" %}{{ dls.table("The DL in", rules.gauntlet.ratings) }}{% endif %}
</topic>
