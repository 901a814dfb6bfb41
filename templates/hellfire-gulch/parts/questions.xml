{# What players ask once the basic rules are clear. A human has it on the sheet, and a werewolf in the handout. #}
{% macro answers(rules, for_werewolves=false) %}
<p><b>Which Stat do I cross off?</b> To attack or avoid an attack, use Dexterity, unless your attack’s Skill uses another Stat. {{ "Willpower and Gnosis can be crossed off too, but not Rage. A" if for_werewolves else "Willpower counts as a Stat, and a" }} test of two Stats may use either. You may retest as often as you have boxes. Afterwards, a narrator helps you lower your Speed, DL, DS or AS if the Stat was part of it.</p>
<p><b>How am I healed?</b> Permanent and aggravated Wounds need a doctor’s care or some other healing. A narrator decides how much that heals, whether it saves someone who is dying, and what you do if your character dies.</p>
<p><b>What about bullets and range?</b> A narrator decides how far a gun shoots, when it is empty and how long it takes to reload. If a gun has two rows on your sheet, say which ammunition it holds before you fire.</p>
<p><b>What if no rule covers it?</b> A narrator picks the Stat, the Skill and the DL. They also set the order in a fight of three or more, and say what a Background or an item can do; a higher level does more.</p>
{% endmacro %}
