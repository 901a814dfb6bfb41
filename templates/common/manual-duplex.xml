{# The leaf that `calibrate --duplex manual` adds. It settles how a stack goes back into the printer. #}
{% import "macros.xml" as m %}
<page title="Test leaf, front" smallest="9" largest="12">
  {{ m.masthead("Top of the test leaf", "how to print both sides on a printer that prints one", size=2.4) }}
  <section title="Try it">
    <list marker="number">
      <item>Print <b>calibration-fronts.pdf</b> on plain paper, at 100% or “Actual size”. It has two leaves: this one, and one with rulers.</item>
      <item>Lift both out together, and keep them in the order in which they lie.</item>
      <item>Put them back in the tray, with the top of the page going in first. In a drawer under the printer, try the printed side up if it is an inkjet, and down if it is a laser. In a tray that stands up at the back, try the blank side towards you.</item>
      <item>Print <b>calibration-backs.pdf</b>. Then turn this leaf over like the page of a book, and find what you see in the table.</item>
    </list>
  </section>
  <section title="Read the result" note="put right the first row that fits, and try again">
    <table columns="l= l=">
      {{ m.head("What you see", ["What to do"]) }}
      <row><cell>The back is blank, and this side is printed twice.</cell><cell>Put the stack in with its other side up.</cell></row>
      <row><cell>The back is upside down.</cell><cell>Put the stack in with its other end going in first.</cell></row>
      <row><cell>The back says “Read your offset”.</cell><cell>{% if reverse_backs %}Your printer does not need <b>--reverse-backs</b>. Leave it out, or write <b>reverse_backs: false</b>{% else %}Your printer stacks in reverse. Add <b>--reverse-backs</b> to every command, or write <b>reverse_backs: true</b>{% endif %} under <b>print:</b> in game.yaml, and make this test again.</cell></row>
      <row><cell>The back says “This is the right way”, and is upright.</cell><cell>Tick below what you did, and keep this leaf by the printer.</cell></row>
    </table>
  </section>
  <section title="What works on this printer">
    <table columns="l l l*" row-height="2.2" row-headers="yes">
      <row><cell><b>The printed side goes in</b></cell><cell><boxes/> up, or towards me</cell><cell><boxes/> down, or away from me</cell></row>
      <row><cell><b>The end that goes in first is</b></cell><cell><boxes/> the top of the page</cell><cell><boxes/> the bottom of the page</cell></row>
      <row><cell><b>It needs --reverse-backs</b></cell><cell><boxes/> no</cell><cell><boxes/> yes</cell></row>
    </table>
  </section>
  <section title="Print the game">
    <list marker="number">
      <item>Make the files with <b>--duplex manual</b>. Each one that has backs becomes a pair, such as all-packets-fronts.pdf and all-packets-backs.pdf.</item>
      <item>Print the fronts, put the whole stack back as you ticked above, and print the backs. Finish one pair before you start the next.</item>
      <item>Print every page of the backs, even the blank ones, since they keep the rest in step. Watch the first few, and stop if the printer takes two leaves at once: a player’s secrets would then land on someone else’s leaf.</item>
    </list>
  </section>
</page>

<page title="Test leaf, back" smallest="11" largest="11">
  {{ m.masthead("This is the right way", "if both of these are true", size=2.4) }}
  <list marker="box">
    <item>The other side of this leaf says “Top of the test leaf”.</item>
    <item>Those words are at the same end of the leaf as these.</item>
  </list>
  <p>If either is not true, the table on the front of the test leaf says what to change.</p>
</page>
