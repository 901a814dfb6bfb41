{% import "macros.xml" as m %}
<page title="Checklist" smallest="9.5" largest="10.5" notes="Notes">
  {% call m.masthead("Envelopes", "in the order that all-packets.pdf prints them", size=2.6) %}
  <p align="right"><b>{{ envelopes|length|plural("envelope") }}</b></p>
  <p align="right">{{ (envelopes|last).last_page|plural("page") }} to print</p>
  {% endcall %}
  <table columns="l l l* c">
    {{ m.head("Character and player", ["Pages", "What goes in", "Sealed"]) }}
    {% for envelope in envelopes %}
    <row>
      <cell><b>{{ envelope.name }}</b><br/>{% if envelope.player %}{{ envelope.player }}{% else %}<blank width="9"/>{% endif %}</cell>
      <cell>{{ envelope.first_page }}–{{ envelope.last_page }}</cell>
      <cell>
        {% for part in envelope.contents if not part.cards %}
        <boxes/>&nbsp;{{ part.name|tight }}&nbsp;<small>{{ part.leaves|plural("leaf", "leaves") }}</small>&nbsp;&nbsp;
        {% endfor %}
        <boxes/>&nbsp;Badge
        {% for part in envelope.contents if part.cards %}
        <br/><boxes/>&nbsp;{{ part.name }}&nbsp;<small>{{ part.leaves|plural("leaf", "leaves") }}: {{ part.cards|dotted }}</small>
        {% endfor %}
      </cell>
      <cell style="big"><boxes/></cell>
    </row>
    {% endfor %}
  </table>
</page>
