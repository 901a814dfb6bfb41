<topic title="Gifts and Rites" group="Powers" order="230" screen="Spirits and Powers">
  <p>A <b>Gift</b> is a power taught by a spirit. {{ "The roster" if place == "screen" else "Your sheet" }} says what each one does{{ ", and gives its PL" if place == "handout" }}. In a test written “{{ "Cha + Gnos"|tight }} vs {{ "Rsn + Will"|tight }}”, your Charisma plus Gnosis is the PL, and your target’s Reason plus Willpower is the DL. With no “vs”, the DL is their Resist number, or with no target, a narrator names it. You need not act a Gift out.{{ " It never counts as unskilled." if place != "handout" }}</p>
  <p>A <b>Rite</b> is a ceremony of at least {{ rules.rites.minutes|plural("minute") }}. With the {{ rules.rites.skill }} Skill, you may try any that your character would know.</p>
  {% if place == "screen" %}<p><b>Ranks:</b> {% for rank in rules.ranks %}{{ rank.name }}&nbsp;{{ rank.level }}{{ "." if loop.last else ", " }}{% endfor %}</p>{% endif %}
  {% if place == "card" %}
  <back title="Rank">
    <p>A werewolf’s <b>rank</b> is their standing among their own kind.</p>
    <table columns="c l*" row-headers="yes">
      <row kind="head"><cell>Rank</cell><cell>Title</cell></row>
      {% for rank in rules.ranks %}<row><cell style="bold">{{ rank.level }}</cell><cell>{{ rank.name }}</cell></row>{% endfor %}
    </table>
  </back>
  {% endif %}
</topic>
