{% import "parts/places.xml" as places %}
<topic title="The Gauntlet" note="the wall between the worlds" group="The spirit world" order="210" screen="Spirits and Powers">
  <p>To cross into the Umbra or back, gaze into a mirror or anything like one, and test <b>Gnosis</b>{% if place == "handout" %} against the DL on your sheet{% endif %}. If you lose, wait {{ rules.gauntlet.retry_minutes|plural("minute") }} to try there again.</p>
  {% if place != "handout" %}{{ places.dls("Rating", rules.gauntlet.ratings, numbered=true) }}{% endif %}
</topic>
