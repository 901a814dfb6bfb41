{% import "macros.xml" as m %}
{% set wolves = cast|selectattr("is_werewolf")|list %}
{% set forms = rules.forms if wolves else rules.forms[:1] %}
<page title="Roster" smallest="8" largest="10.5">
  <section title="{{ game.title }}" note="fastest first; a shaded form is the breed form">
    <table columns="l* {{ 'c* ' * forms|length }}c c l">
      <row kind="head" keep="yes">
        <cell>Character</cell>
        {% for form in forms %}<cell>{{ form.name }}</cell>{% endfor %}
        <cell>Resist</cell>
        {% if wolves %}<cell>Gnosis</cell><cell>Frenzy</cell>{% endif %}
        <cell>Wounds</cell>
      </row>
      <row kind="head" style="small muted regular">
        <cell>and player</cell>
        <cell span="{{ forms|length }}">Speed · DL · DS, over the best attack’s PL/AS</cell>
        <cell>{{ rules.challenge.resistance|map("title")|join(" / ")|tight }}</cell>
        {% if wolves %}<cell/><cell>Will v Rage, and the trigger</cell>{% endif %}
        <cell/>
      </row>
      {% for one in cast|sort(attribute="name")|sort(attribute="forms.0.speed", reverse=true) %}
      <row>
        <cell><b>{{ one.name }}</b><br/><small>{{ one.player or " " }}</small></cell>
        {% for form in one.forms %}
        {% set best = form.best_attack %}
        <cell shade="{{ one.is_werewolf and form.is_breed_form }}">
          <b>{{ [form.speed, form.dl, form.ds]|join(" · ")|tight }}</b>
          {% if best %}<br/><small>{{ best.name }}</small>&nbsp;{{ best.pl }}/{{ best.as }}{% endif %}
        </cell>
        {% endfor %}
        {% if one.forms|length < forms|length %}<cell span="{{ forms|length - 1 }}" style="small muted">not a werewolf</cell>{% endif %}
        <cell>{{ one.forms[0].resist|items|map("last")|join(" / ")|tight }}</cell>
        {% if wolves %}
        <cell>{{ one.stats.GNOS if one.is_werewolf or one.stats.GNOS else "–" }}</cell>
        <cell>
          {% if one.frenzy %}<b>{{ one.frenzy.pl }}&nbsp;v&nbsp;{{ one.frenzy.dl }}</b>, {{ "wins" if one.frenzy.wins_tie else "loses" }}&nbsp;ties.{% endif %}
          <small>{{ one.frenzy_trigger|truncate(80, end="…") }}</small>
        </cell>
        {% endif %}
        <cell>{% for boxes in one.wound_track|batch(5) %}<boxes count="{{ boxes|length }}"/><br/>{% endfor %}</cell>
      </row>
      {% endfor %}
    </table>
  </section>
  <section title="Narrator’s Notes" note="keep these from the players">
    <flow columns="3" least="18">
      {% for one in cast|sort(attribute="name") %}
      {% set long_trigger = one.frenzy_trigger != one.frenzy_trigger|truncate(80) %}
      <section title="{{ one.name }}" keep="yes">
        {{ one.narrator_notes|prose }}
        {{ one.frenzy_trigger|prose("Frenzy trigger") if long_trigger }}
      </section>
      {% endfor %}
    </flow>
  </section>
  <section title="Gifts in Play">
    <flow columns="3" least="18">
      {% for gift in cast|map(attribute="gifts")|sum(start=[])|groupby("name")|map(attribute="list") %}
      {% for text, same in gift|groupby("text") %}
      <p hang="yes"><b>{{ same[0].name }}</b>&nbsp; <small>{{ same|map(attribute="note")|unique|dotted }}</small>&nbsp; {{ text }}</p>
      {% endfor %}
      {% endfor %}
    </flow>
  </section>
</page>
