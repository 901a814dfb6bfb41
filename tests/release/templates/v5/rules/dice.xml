{% import "parts/wording.xml" as v %}
{% set dice = rules.dice %}
<topic title="Rolling Dice" group="Dice" order="2" screen="Dice">
  <p>Your <b>pool</b> is Attribute + Skill in {{ dice.sides }}-sided dice, and at least {{ dice.least_pool }}. A specialty that fits gives {{ v.dice(dice.specialty) }}.</p>
  <table columns="l* r">
    <row><cell>Each <b>{{ dice.success }} or more</b></cell><cell>a success</cell></row>
    <row><cell>Each <b>pair of {{ dice.sides }}s</b></cell><cell>{{ dice.pair_successes }} successes</cell></row>
  </table>
  <p>You <b>win</b> with as many successes as the {{ "Storyteller’s" if place == "handout" }} Difficulty. Any more are your <b>margin</b>. A win with a pair of {{ dice.sides }}s is a <b>critical</b>.</p>
  {{ v.example(rules.examples.roll) if place == "card" }}
</topic>
