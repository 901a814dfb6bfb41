<topic title="Movement" note="and minor actions" group="Combat" order="6" screen="Combat">
  <p>Moving and minor actions are <b>usually free</b>.</p>
  <p>For something that takes effort or attention, the Storyteller may <b>take dice off your main action</b>: a long sprint, a phone call, sand flung in a face.</p>
</topic>
