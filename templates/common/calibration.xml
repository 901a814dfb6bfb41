{# The rulers and the target are drawn below this text, so keep it to the top third of each page. #}
{% import "macros.xml" as m %}
<page title="Front" smallest="11" largest="11">
  {{ m.masthead("Calibration", "check your printer before you spend card stock", size=2.4) }}
  <list marker="number">
    <item>Print this leaf on plain paper, {% if is_manual %}<b>on both sides, as the test leaf says,</b>{% else %}<b>on both sides, flipping on the {{ flip }} edge,</b>{% endif %} at 100% or “Actual size”.</item>
    <item>Lay a real ruler beside the two below. If they differ, the printer is scaling: turn off “Fit to page”.</item>
    <item>Turn the leaf over, and follow the steps there.</item>
  </list>
</page>

<page title="Back" smallest="11" largest="11">
  {{ m.masthead("Read your offset", "this leaf was printed with an offset of " ~ offset, size=2.4) }}
  <list marker="number">
    <item>Hold the leaf against a window or a lamp, with this side towards you and this text upright.</item>
    <item>The cross on the front shows through. Read <b>X</b> where it meets the upper scale, and <b>Y</b> where it meets the scale at the right.</item>
    <item>{% if offset != "0,0" %}Add them to the offset above. {% endif %}Print cards with <b>--back-offset X,Y</b>, or write <b>back_offset: [X, Y]</b> under <b>print:</b> in game.yaml.</item>
    <item>To check, print this leaf again with that offset. Both scales should then read 0.</item>
  </list>
</page>
