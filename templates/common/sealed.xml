{# One step of a sealed note, for one holder. The attributes show on the outside, and the content is hidden. #}
{% import "prop-parts.xml" as props %}
{% set step %}
{% if note.steps > 1 %}Part {{ note.step }} of {{ note.steps }}.{% endif %}
{% if note.step > 1 %}Keep it shut until you have opened part {{ note.step - 1 }}.{% endif %}
{% endset %}
{% set text %}{% if note.title %}<heading>{{ note.title }}</heading>{% endif %}{{ note.text|prose }}{% endset %}
<sealed holder="{{ note.holder }}" condition="{{ props.condition(note.open_when) }}" step="{{ step }}" large-print="{{ note.large_print }}">
  {% if note.picture %}<image src="{{ note.picture }}" height="9" alt="{{ note.title }}"/>{% endif %}
  {{ text }}
</sealed>
