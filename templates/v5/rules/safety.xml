<topic title="Safety First" group="Before you play" order="{{ 21 if place == 'screen' else 1 }}" screen="Attacks">
  <list>
    {% for line in rules.safety %}<item>{{ line }}</item>{% endfor %}
  </list>
</topic>
