<topic title="Backgrounds" note="from 0 to {{ rules.scales.background.highest }}" group="Powers" order="240" screen="Spirits and Powers">
  {% for trait in rules.backgrounds %}
  <p><b>{{ trait.name }}.</b> {% if trait.effect %}Each level gives {{ trait.effect }}.{% else %}{{ trait.text }}{% endif %}</p>
  {% endfor %}
</topic>
