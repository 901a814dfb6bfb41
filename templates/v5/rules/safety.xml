<topic title="Safety first" group="Before you play" order="1" screen="Combat">
  <list>
    {% for line in rules.safety %}<item>{{ line }}</item>{% endfor %}
  </list>
</topic>
