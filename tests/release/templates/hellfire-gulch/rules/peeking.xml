<topic title="Peeking" group="The spirit world" order="220" screen="Spirits and Powers">
  <p>From the Umbra, test as for crossing the Gauntlet. If you win, you <b>see</b> the physical world, with no other sense, and stay where you are.</p>
  <p>To peek the other way, you must {% if rules.peeking.tribes %}be {{ rules.peeking.tribes|join(" or ") }}, or {% endif %}have the merit {{ rules.peeking.merit }}.</p>
</topic>
