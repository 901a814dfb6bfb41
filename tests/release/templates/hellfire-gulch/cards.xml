{% import "macros.xml" as m %}
{% import "parts/places.xml" as places %}
{% set owner = character.name %}
{% for form in character.forms %}
<card title="{{ form.name if character.is_werewolf else 'At a Glance' }}" group="{{ owner }}" corner="{{ ('breed form' if form.is_breed_form else 'form') if character.is_werewolf }}">
  <tiles least="3">
    <tile label="Speed" value="{{ form.speed }}"/>
    <tile label="DL" value="{{ form.dl }}"/>
    <tile label="DS" value="{{ form.ds }}"/>
  </tiles>
  {% set shown = form.stats|items|rejectattr("0", "in", ("WILL", "GNOS", "RAGE"))|list %}
  <table columns="c" rules="none">
    <row style="small muted" keep="yes">{% for stat, level in shown %}<cell>{{ stat|title }}</cell>{% endfor %}</row>
    <row style="bold">{% for stat, level in shown %}<cell>{{ level }}</cell>{% endfor %}</row>
  </table>
  <table columns="l* c">
    {{ m.head("Attack", ["PL", "AS"]) }}
    {% for attack in form.attacks %}{{ m.row(attack.name, [attack.pl, attack.as]) }}{% endfor %}
  </table>
  <p style="small">
    Resist {% for stat, pl in form.resist|items %}{{ stat|title }}&nbsp;<b>{{ pl }}</b>{{ "." if loop.last else ", " }}{% endfor %}
    {% if form.travel_speed != form.speed %}Travel&nbsp;<b>{{ form.travel_speed }}</b>.{% endif %}
    {% if form.regenerates %}Regenerates.{% endif %}
    {% if form.silver_aggravated %}Silver is aggravated.{% endif %}
  </p>
  {% if form.shifts %}
  <table columns="c" rules="none">
    <row kind="group"><cell span="{{ form.shifts|length }}" align="left">Shift <small>with PL {{ character.shifting.pl }}</small></cell></row>
    <row style="small muted" keep="yes">{% for shift in form.shifts %}<cell>{{ shift.name }}</cell>{% endfor %}</row>
    <row style="bold">{% for shift in form.shifts %}<cell>{{ "free" if shift.dl is none else "DL " ~ shift.dl }}</cell>{% endfor %}</row>
  </table>
  {% endif %}
</card>
{% endfor %}

{% for attack in character.attacks %}
{% set names = attack.forms|map(attribute="name")|list if character.is_werewolf else ["PL / AS"] %}
<card title="{{ attack.name }}" group="{{ owner }}" corner="attack">
  <p style="small">{{ [attack.note, attack.damage, "silver" if attack.silver else ""]|dotted }}</p>
  <table columns="c">
    {{ m.head("Wounds", names) }}
    {% for blow in attack.forms[0].by_wounds %}
    <row>
      <cell style="muted">{{ blow.wounds }}</cell>
      {% for form in attack.forms %}<cell style="{{ 'bold' if not blow.wounds }}">{{ form.by_wounds[blow.wounds].cell|tight }}</cell>{% endfor %}
    </row>
    {% endfor %}
  </table>
  {% if character.is_werewolf %}<p style="small muted" align="center">PL / AS</p>{% endif %}
  {% if attack.can_fan %}
  <section title="Fanning" note="unhurt" keep="yes">
    <table columns="c">
      {{ m.head("Shot", names) }}
      {% for shot in attack.forms[0].fanning %}
      {{ m.row(shot.shot, attack.forms|map(attribute="fanning." ~ loop.index0 ~ ".cell")) }}
      {% endfor %}
    </table>
  </section>
  {% endif %}
  {% if attack.can_pair %}
  <section title="One of two weapons" note="unhurt" keep="yes">
    <table columns="l c">
      {{ m.head("Hand", names) }}
      {% for label, hand in [("Main", "main_hand"), ("Off", "off_hand")] %}
      <row><cell>{{ label }}</cell>{% for form in attack.forms %}<cell>{{ (form.two_weapons and form.two_weapons[hand].cell)|dash }}</cell>{% endfor %}</row>
      {% endfor %}
    </table>
  </section>
  {% endif %}
</card>
{% endfor %}

{% for gift in character.gifts %}
<card title="{{ gift.name }}" group="{{ owner }}" corner="Gift">
  {{ gift.text|prose }}
  <p hang="yes"><b>Test</b> {{ gift.note or "ask the narrator" }}</p>
  {% if gift.is_tested %}
  <table columns="l c">
    {{ m.head("", rules.forms|map(attribute="short")) if character.is_werewolf }}
    <row style="bold"><cell>PL</cell>{% for pl in gift.pls %}<cell style="big">{{ pl }}</cell>{% endfor %}</row>
  </table>
  {{ m.term("Against" if gift.against.startswith(("DL", "Gauntlet")) else "Target resists with", gift.against) }}
  <p style="small muted">Take your Wounds off the PL.</p>
  {% endif %}
</card>
{% endfor %}

{% if character.gauntlet %}
{% set gauntlet = character.gauntlet %}
<card title="Your Gauntlet" group="{{ owner }}" corner="PL {{ gauntlet.pl }}">
  <p>Test Gnosis to cross or to peek. Here is each DL, and how a tie goes while you are unhurt.</p>
  {{ places.ties("Place", gauntlet.locations) if gauntlet.locations else places.ties("Rating", gauntlet.ratings, numbered=true) }}
  {% if gauntlet.peeks_into_umbra %}<p>You can also peek into the Umbra from outside it.</p>{% endif %}
</card>
{% endif %}
