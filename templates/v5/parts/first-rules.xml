{# The topics that open the handout, and its credit. A packet has them on its cover, which anyone may see. #}
{% set names = ["dice", "contests", "damage"] %}

{% macro credit() %}
<foot><p style="small muted" align="center">Vampire: The Masquerade belongs to its publishers. This is an unofficial summary, made by fans.</p></foot>
{% endmacro %}
