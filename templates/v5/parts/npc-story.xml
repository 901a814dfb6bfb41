{# What this system adds to an NPC's story. #}
{% for title in ("Sire", "Domitor", "Sect", "Ambition", "Desire") %}{{ character[title|lower]|prose(title) }}{% endfor %}
{% for text in character.convictions %}{{ text|prose("Conviction") }}{% endfor %}
{% for each in character.touchstones %}
<p hang="yes"><b>Touchstone</b>&nbsp; {{ each.name }}{{ ":" if each.name and each.text }} {{ each.text }} <i>{{ each.conviction }}</i></p>
{% endfor %}
