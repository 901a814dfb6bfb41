{% import "macros.xml" as m %}
{% set wounds = rules.wounds %}
<topic title="{{ 'Wounds and Dying' if place == 'handout' else 'Damage and Dying' }}" group="Fighting" order="110" screen="Combat" also="wounds">
  <p>{{ "Mark a box for each Wound." if place == "handout" else "Each point of damage is a Wound." }} <b>Each Wound takes {{ wounds.penalty }} off every PL,</b> down to 0, and that lowers AS too{{ "; your sheet has a table of both" if place == "handout" }}. The Speed, DL and DS on your sheet stay the same.</p>
  <list>
    <item><b>Temporary</b> Wounds (/), as from fists, fade in {{ wounds.temporary_minutes|plural("minute") }}.</item>
    <item><b>Permanent</b> Wounds (×), as from guns, stay until healed.</item>
    <item><b>Aggravated</b> Wounds (A) {{ "are permanent, and hard to heal" if place == "handout" else "are permanent, and resist regeneration" }}.</item>
  </list>
  <p>At <b>{{ wounds.levels|plural("Wound") }}</b> you are unconscious until the temporary ones fade. If none is temporary, you are <b>dying:</b> {{ "unless someone heals you, " if place == "handout" }}you lose {{ wounds.dying_endurance }} Endurance every {{ wounds.dying_minutes|plural("minute") }}, and die when it runs out.</p>
  {% set grid = rules.combat.damage_grid %}
  <back title="Wounds Dealt" optional="yes">
    <p>Find the AS across, and the DS down.</p>
    <table columns="c=" row-headers="yes" rules="columns">
      {{ m.head(" ", grid.attack_strengths[1:11]) }}
      {% for row in grid.rows[:9] %}{{ m.row(row.label, row.cells[1:11], strong=true) }}{% endfor %}
    </table>
  </back>
</topic>
