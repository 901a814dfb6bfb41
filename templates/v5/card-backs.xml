{# The backs of a player's cards, in turn. They are the last side of the packet, which anyone may see,
   so they hold only rules that everyone has. Everyone has at least four cards, and a living
   character's handout of one page leaves out the first four of these. #}
{% for name in ("turn", "ranged-combat", "tactics", "injuries", "grapple", "opponents", "called-shots") %}
<card>{{ topic(name) }}</card>
{% endfor %}
