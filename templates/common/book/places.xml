{% import "book/parts.xml" as b %}
<section title="Places" bookmark="yes">
  <table columns="l l*" row-headers="yes">
    <row kind="head"><cell>Place</cell><cell>What lies there</cell></row>
    {% for place in places %}
    {% set knowers = place["for"] if "everyone" not in place["for"] else [] %}
    <row>
      <cell><b>{{ place.name }}</b>{% if knowers %}<br/><small>known only to {{ knowers|join(", ") }}</small>{% endif %}</cell>
      <cell>{% if place.items or place.papers %}{{ b.things(place) }}{% else %}<span style="muted">nothing</span>{% endif %}</cell>
    </row>
    {% endfor %}
  </table>
</section>
