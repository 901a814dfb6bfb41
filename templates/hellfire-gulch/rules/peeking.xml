<topic title="Peeking" group="The spirit world" order="220" joins="gauntlet" screen="Spirits and Powers">
  <p>To <b>peek</b> is to look from the Umbra into the physical world without crossing. Make the same test as for stepping sideways, with the same wait if you fail. If you succeed, you see what happens there, but cannot hear, smell or touch it.{{ " A narrator says how long it lasts." if place == "handout" }}</p>
  <p>To peek the other way, into the Umbra, you must {% if rules.peeking.tribes %}be of the {{ rules.peeking.tribes|join(" or ") }} tribe, or {% endif %}have the merit {{ rules.peeking.merit }}.{{ " If you can, your sheet says so." if place == "handout" }}</p>
</topic>
