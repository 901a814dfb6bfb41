{# A werewolf's DLs at the Gauntlet: for the game's places, or where it lists none, for each kind of place. #}
{% set gauntlet = character.gauntlet %}
{% set ratings = gauntlet.ratings|selectattr("places")|list if gauntlet.locations else gauntlet.ratings %}

{% macro places(rating) %}<cell>{% for place in rating.places or [rating.name] %}{{ place }}{% if not loop.last %}<br/>{% endif %}{% endfor %}</cell>{% endmacro %}

{% macro dls(tests) %}{% for test in tests %}<cell style="{{ 'bold accent' if test.wins_tie }}">{{ test.dl }}{{ "*" if test.wins_tie }}</cell>{% endfor %}{% endmacro %}

{% macro around_table() %}
<section title="The Gauntlet" keep="yes">
  <p>To step sideways or peek, test <b>PL&nbsp;{{ gauntlet.pl }},</b> less Wounds, against this DL:</p>
  {{ caller() }}
  <p style="small">
    {{ "* Unhurt, you win a tie here." if ratings|selectattr("mirror.wins_tie")|list else "You lose a tie at each of these." }}
    {{ "Elsewhere, ask a narrator." if gauntlet.locations }}
    {{ "You can also peek into the Umbra from outside it." if gauntlet.peeks_into_umbra }}
  </p>
</section>
{% endmacro %}

{% macro narrow() %}
{% call around_table() %}
<table columns="l* c=" row-headers="yes">
  <row kind="head" style="small"><cell>Place</cell><cell>With<br/>mirror</cell><cell>No<br/>mirror</cell></row>
  {% for rating in ratings %}<row>{{ places(rating) }}{{ dls([rating.mirror, rating.no_mirror]) }}</row>{% endfor %}
</table>
{% endcall %}
{% endmacro %}

{% macro wide() %}
{% call around_table() %}
<table columns="l c=" row-headers="yes">
  <row kind="head" style="small"><cell/>{% for rating in ratings %}{{ places(rating) }}{% endfor %}</row>
  <row><cell>With&nbsp;mirror</cell>{{ dls(ratings|map(attribute="mirror")) }}</row>
  <row><cell>No&nbsp;mirror</cell>{{ dls(ratings|map(attribute="no_mirror")) }}</row>
</table>
{% endcall %}
{% endmacro %}
