<topic title="Fire and Sunlight" group="The Blood" order="{{ 16.5 if place == 'screen' else 4.8 }}" also="sunlight" screen="Damage">
  <p><b>Fire</b> is Aggravated to everyone, and no armor stops it. The Storyteller sets its damage for each turn in it.</p>
  <p><b>Direct sunlight</b> deals a vampire’s <b>Bane Severity</b> in Aggravated damage each turn.{{ " That number, on your sheet, says how cursed your Blood is." if place != "screen" }}</p>
  <p>A <b>thin-blood</b>{{ ", whose Blood is nearly human," if place != "screen" }} takes only {{ rules.thin_blood.sunlight }}&nbsp;Superficial a turn from the sun, but takes blades and bullets as a mortal does.</p>
  {% if place == "card" %}<p>Fire and sunlight can each start a <b>frenzy</b>.</p>{% endif %}
</topic>
