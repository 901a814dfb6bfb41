{% import "macros.xml" as m %}
{% set fight = rules.fight %}
<page title="How to play" smallest="9" largest="11.5">
  {{ m.masthead("How to Play", game.title ~ ", in five minutes", size=2.6) }}
  <columns least="20">
    <column>
      {{ topic("safety") }}
      {{ topic("challenge") }}
      {{ topic("retests") }}
    </column>
    <column>
      <section title="Your Sheet" note="the sums are already done">
        {{ m.term("Skills, attacks and Gifts", "each show a PL. A werewolf reads the column for their current form.") }}
        {{ m.term("Speed", "says who goes first: the highest.") }}
        {{ m.term("DL", "is what an attacker must beat on a tie.") }}
        {{ m.term("AS and DS", "are Attack and Defense Strength. A hit deals " ~ rules.formulas.damage ~ ", in Wounds.") }}
        {{ m.term("Wounds", "each take " ~ rules.wounds.penalty ~ " off every PL. At " ~ rules.wounds.levels ~ " you are out cold.") }}
        {{ m.term("Resist", "is your PL against being talked round or controlled.") }}
      </section>
      <section title="A Fight" note="worked through">
        <table columns="l* c">
          {{ m.head("", ["Speed", "PL", "AS", "DL", "DS"]) }}
          {% for one in fight.fighters %}
          {{ m.row(one.name ~ ", " ~ one.weapon|lower, [one.speed, one.pl, one.as, one.dl, one.ds], strong=true) }}
          {% endfor %}
        </table>
        <list marker="number">
          {% for step in fight.steps %}
          <item><b>{{ step.title }}.</b> {{ step.text }}{% for line in step.working %}<br/><small>{{ line }}</small>{% endfor %}</item>
          {% endfor %}
        </list>
      </section>
    </column>
  </columns>
</page>
<page title="Werewolves" smallest="9" largest="11.5" run-on="yes">
  {{ m.masthead("If You Are Garou", "and what everyone else is up against", size=2.2) }}
  <flow columns="2" least="20">
    {% for name in ("forms", "shifting", "regeneration", "gauntlet", "rage", "rage-over-will", "frenzy", "gifts") %}
    {{ topic(name) }}
    {% endfor %}
  </flow>
  <foot>
    <p style="small muted" align="center">Hellfire Gulch is by Brett Peters and Ryan McMullan. This is an unofficial summary, made by fans.</p>
  </foot>
</page>
