{% import "macros.xml" as m %}
{% set wounds = rules.wounds %}
<topic title="Damage and Dying" group="Fighting" order="110" screen="Combat">
  <p>Each point of damage is a Wound, and each Wound takes <b>{{ wounds.penalty }} off every PL.</b></p>
  <table columns="l l*">
    {{ m.row("/ Temporary"|tight, ["gone in " ~ wounds.temporary_minutes|plural("minute")], strong=true) }}
    {{ m.row("× Permanent"|tight, ["stays until healed"], strong=true) }}
    {{ m.row("A Aggravated"|tight, ["permanent, and resists regeneration"], strong=true) }}
  </table>
  {{ m.term(wounds.levels|plural("Wound") ~ ":", "out cold, until the temporary ones fade.") }}
  {{ m.term("None of them temporary:", "dying. Lose " ~ wounds.dying_endurance ~ " Endurance every " ~ wounds.dying_minutes|plural("minute") ~ "; at 0 you are dead.") }}
</topic>
