{% macro names(people) %}{% for one in people %}{{ one.name }}{{ " (NPC)" if one.role == "npc" }}{{ ", " if not loop.last }}{% endfor %}{% endmacro %}

<section title="For the Author" note="any of these may be as you meant it" bookmark="yes" keep="yes">
  <section title="Who has no goal"><p>{{ names(loose_ends.without_goals) }}</p></section>
  <section title="Whom nobody knows" note="no other character’s relationships name them"><p>{{ names(loose_ends.unknown) }}</p></section>
  <section title="Relationships that run one way" note="the others’ own relationships do not name the first">
    <flow columns="2" least="18">
      {% for one in loose_ends.one_way %}<p hang="yes"><b>{{ one.name }}</b> knows {{ one.others|join(", ") }}</p>{% endfor %}
    </flow>
  </section>
</section>
