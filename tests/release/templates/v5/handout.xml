{% import "macros.xml" as m %}
{% import "parts/wording.xml" as v %}
<page title="How to play" smallest="9" largest="11.5">
  {{ m.masthead("How to Play", game.title ~ ", in five minutes", size=2.6) }}
  <flow columns="2" least="20">
    {% for name in ("safety", "dice", "hunger") %}{{ topic(name) }}{% endfor %}
    <section title="Your Sheet" note="the sums are already done" keep="yes">
      {{ m.term("Dots", "are dice: add an Attribute’s to a Skill’s.") }}
      {{ m.term("Attack, Defense and Weapons", "give the dice for a fight. Pick up the number in bold.") }}
      {{ m.term("Health", "takes a / for Superficial damage, and an X for Aggravated, which is worse.") }}
      {{ m.term("Willpower", "buys rerolls: mark a box for up to " ~ rules.dice.rerolls|plural("die", "dice") ~ ".") }}
      {{ m.term("Impaired", "means that one of those tracks is full. Read that column from then on.") }}
      {{ m.term("Disciplines", "are your powers, told on the back.") }}
    </section>
    {{ topic("contests") }}
    {{ topic("damage") }}
    <section title="A Fight" note="worked through; a heavy box is a success" keep="yes">
      {% for step in rules.examples.fight %}{{ v.example(step, loop.index) }}{% endfor %}
    </section>
  </flow>
</page>
<page title="Combat" smallest="9" largest="11" run-on="yes">
  <title size="1.9">Look It Up When It Happens</title>
  <divider/>
  <flow columns="3" least="16">
    {% for name in ("turn", "opponents", "close-combat", "grapple", "ranged-combat", "cover", "tactics", "called-shots",
                    "willpower", "health", "armor", "weapons", "injuries") %}
    {{ topic(name) }}
    {% endfor %}
  </flow>
  <foot>
    <p style="small muted" align="center">Vampire: The Masquerade belongs to its publishers. This is an unofficial summary, made by fans.</p>
  </foot>
</page>
