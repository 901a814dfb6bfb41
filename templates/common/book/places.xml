{% import "book/parts.xml" as b %}
<section title="Places" bookmark="yes">
  <table columns="l l l*">
    <row kind="head"><cell>Place</cell><cell>Known to</cell><cell>What lies there</cell></row>
    {% for place in places %}
    <row>
      <cell style="bold">{{ place.name }}</cell>
      <cell>{{ place["for"]|join(", ") or "everyone" }}</cell>
      <cell>
        {% for item in place.items %}{{ b.item_name(item) }}&nbsp;<small>{{ item.number }}</small>{{ ", " if place.papers or not loop.last }}{% endfor %}
        {% for paper in place.papers %}<i>{{ paper }}</i>{{ ", " if not loop.last }}{% endfor %}
        {{ "–" if not place.items and not place.papers }}
      </cell>
    </row>
    {% endfor %}
  </table>
</section>
