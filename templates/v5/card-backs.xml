{# The backs of a player's cards, in turn. They are the last side of the packet, which anyone may see,
   so they hold only rules that everyone has. A living character has at least six cards, and their
   handout of one page relies on the first six of these. #}
{% for name in ("turn", "opponents", "grapple", "ranged-combat", "tactics", "injuries", "cover", "health", "damage") %}
<card>{{ topic(name) }}</card>
{% endfor %}
