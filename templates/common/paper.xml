{# One letter or sign. It can change hands, so this is given nothing about who has it. #}
{% import "prop-parts.xml" as props %}
{% if paper.kind == "sign" %}
<sign title="{{ paper.title }}" {{ props.src(paper) }}>{{ paper.text|prose }}</sign>
{% else %}
<letter title="{{ paper.title }}" style="{{ paper.style }}" number="{{ paper.number }}" {{ props.src(paper) }}>{{ paper.text|prose }}</letter>
{% endif %}
