<topic title="The Five Forms" group="Werewolves" order="170" screen="Werewolves">
  <table columns="l l*">
    {% for form in rules.forms %}
    {% set natural = form.attacks|reject("eq", "Hand")|join(" and ")|lower %}
    <row>
      <cell style="bold">{{ form.name }}</cell>
      <cell>
        <i>{{ form.text }}.</i> {{ form.changes or "Your own Stats" }}.
        {% if form.travel %}Travel {{ form.travel|signed }}.{% endif %}
        {% if natural %}{{ natural|capitalize }}.{% endif %}
        {% if not form.uses_gear %}No gear.{% endif %}
      </cell>
    </row>
    {% endfor %}
  </table>
  {% if place != "handout" %}<p style="small">No Stat goes under 0. Travel adds to Speed only for covering ground.</p>{% endif %}
</topic>
