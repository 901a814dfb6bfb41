{# Not on a card, where it would tell players which Gifts are about. A long list is left to the roster. #}
{% import "macros.xml" as m %}
{% if rules.gifts|length <= 20 %}
<topic title="Gift Tests" group="Powers" order="235" screen="Spirits and Powers" card="no">
  <table columns="l l*">
    {% for gift in rules.gifts|sort(attribute="name") %}{{ m.row(gift.name, [gift.test], strong=true) }}{% endfor %}
  </table>
</topic>
{% endif %}
