{% import "parts/wording.xml" as v %}
{% set dice = rules.dice %}
<topic title="Rolling Dice" group="Dice" order="2" screen="Dice">
  {% if place == "handout" %}
  <p>The <b>Storyteller</b>, or narrator, runs the game. Your <b>pool</b> is the {{ dice.sides }}-sided dice that you pick up: one for each dot in an Attribute, such as Strength, and in a Skill, such as Brawl. You always roll at least {{ dice.least_pool }}. A <b>specialty</b> is a knack within a Skill, and gives {{ v.dice(dice.specialty) }} where it fits.</p>
  {% else %}
  <p>Your <b>pool</b> is Attribute + Skill in {{ dice.sides }}-sided dice, and at least {{ dice.least_pool }}. A specialty that fits gives {{ v.dice(dice.specialty) }}.</p>
  {% endif %}
  <p>Each <b>{{ dice.success }} or more</b> is a <b>success</b>. Each <b>pair of {{ dice.sides }}s</b> counts as {{ dice.pair_successes }} successes.</p>
  <p>You <b>win</b> with at least as many successes as the <b>Difficulty</b>{{ ", a number that the Storyteller sets" if place == "handout" }}. A win with a pair of {{ dice.sides }}s is a <b>critical</b>.</p>
  {{ v.example(rules.examples.roll) if place == "card" }}
</topic>
