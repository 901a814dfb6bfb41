{% import "macros.xml" as m %}
<topic title="Time and Initiative" group="Challenges" order="80" screen="Combat">
  <p>A <b>round</b> is {{ rules.challenge.round_seconds }} seconds, with one turn each.</p>
  {{ m.term("Speed", "= " ~ rules.formulas.speed) }}
  {{ m.term("Starting together,", "as in a duel: test, with Speed + Skill as your PL.") }}
  {{ m.term("After that,", "go from the highest Speed down.") }}
  {{ m.term("An ambush", "goes first, with no test.") }}
</topic>
