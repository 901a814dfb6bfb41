{# The topics that open the handout, and its credit. A packet has them on its cover, which anyone may see. #}
{% set names = ["stats", "challenge", "skill-default"] %}

{% macro credit() %}
<foot><p style="small muted" align="center">Hellfire Gulch is by Brett Peters and Ryan McMullan. This is an unofficial summary, made by fans.</p></foot>
{% endmacro %}
