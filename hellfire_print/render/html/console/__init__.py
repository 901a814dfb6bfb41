"""Writes the narrator's console. Its scripts, in this folder, draw all that follows play."""

from markupsafe import Markup

from hellfire_print.blocks.surfaces import Console, Entry
from hellfire_print.language import _, current, marked
from hellfire_print.render.html.blocks import write_block
from hellfire_print.render.html.elements import Context, element, joined
from hellfire_print.render.html.whole import (
    as_json,
    dark_scheme,
    font_faces,
    light_scheme,
    style_sheet,
    whole_page,
)
from hellfire_print.settings.look import Look

_WORDS = {
    "clock": marked("Clock"),
    "cast": marked("Characters"),
    "fight": marked("Fight"),
    "log": marked("Log"),
    "undo": marked("Undo"),
    "undone": marked("Undone: %(change)s"),
    "no_log": marked("Nothing has happened yet."),
    "not_stored": marked(
        "This browser keeps nothing. Save the state to a file, under Log, "
        "before you close the page."
    ),
    "state": marked("The state of play"),
    "state_help": marked(
        "This browser keeps every change. To go on with another device, "
        "save a file here and open it there."
    ),
    "save": marked("Save to a file"),
    "open": marked("Open a file"),
    "clear": marked("Start afresh"),
    "cleared": marked("Everything is as it was at the start."),
    "opened": marked("Opened %(name)s."),
    "damaged": marked("%(name)s is damaged, or is not a saved state. Nothing has changed."),
    "foreign": marked("%(name)s was saved from another game. Nothing has changed."),
    "search_help": marked("Type an item’s number, a name or a word."),
    "found": marked("Found: %(number)s"),
    "show_all": marked("Show all"),
    "read_all": marked("Read all"),
    "numbers": marked("Numbers"),
    "timeline": marked("Timeline"),
    "begin_play": marked("Play begins now"),
    "play_began": marked("Play began."),
    "began_at": marked("Play began at %(time)s."),
    "late": marked("Minutes late"),
    "next_event": marked("Next: %(at)s"),
    "due_in": marked("in %(time)s"),
    "overdue": marked("%(time)s ago"),
    "due_now": marked("now"),
    "hours_minutes": marked("%(hours)s h %(minutes)s min"),
    "only_minutes": marked("%(minutes)s min"),
    "ticked": marked("Done: %(name)s"),
    "unticked": marked("Not done: %(name)s"),
    "rounds": marked("Rounds"),
    "handed": marked("%(number)s of %(total)s"),
    "timers": marked("Timers"),
    "timer": marked("%(name)s, %(minutes)s min"),
    "timer_for": marked("A new timer is for"),
    "nobody": marked("Nobody in particular"),
    "own_timer": marked("What to time"),
    "minutes": marked("Minutes"),
    "start": marked("Start"),
    "stop": marked("Stop"),
    "time_up": marked("Time is up"),
    "timer_started": marked("Timer started: %(name)s"),
    "timer_stopped": marked("Timer stopped: %(name)s"),
    "npc": marked("NPC"),
    "note": marked("Note"),
    "story": marked("Story"),
    "rule": marked("Rule: %(title)s"),
    "on": marked("%(name)s is on."),
    "off": marked("%(name)s is off."),
    "less": marked("%(name)s: less"),
    "more": marked("%(name)s: more"),
    "marked": marked("%(name)s: %(number)s of %(total)s marked"),
    "who_fights": marked("Who is in the fight"),
    "pick_fighters": marked("Pick two or more."),
    "joins": marked("%(name)s joins the fight."),
    "leaves": marked("%(name)s leaves the fight."),
    "end_fight": marked("End the fight"),
    "fight_ended": marked("The fight is over."),
    "next": marked("Next to act"),
    "turn_of": marked("%(name)s acts."),
    "goes_before": marked("%(name)s goes before %(other)s."),
    "attacker": marked("Attacker"),
    "attack": marked("Attack"),
    "target": marked("Target"),
    "defense": marked("Defense"),
    "defenses": marked("Defends"),
    "attacks": marked("Strikes back"),
    "unrated": marked("A rating is missing, so settle this yourself."),
    "enter": marked("Enter how it went."),
    "mark_it": marked("Mark it"),
    "attacked": marked("%(attacker)s attacks %(target)s (%(attack)s)."),
}
"""What the scripts say. They fill in the placeholders themselves."""


def console_page(title: str, console: Console, look: Look) -> bytes:
    """The file. Its entries stand in a template, from which a search takes those that it finds."""
    words = {key: current().text(message) for key, message in _WORDS.items()}
    data = as_json(console.data | {"words": words})
    search = _("Search the game")
    header = (
        element("h1", console.data["title"]),
        element("input", id="query", type="search", placeholder=search, aria_label=search),
        element("nav", id="tabs"),
        element("div", id="due"),
    )
    unscripted = element("p", _("Open this file in a browser. The console needs its scripts."))
    body = joined(
        element("header", header),
        element("main", element("noscript", unscripted), id="screen", tabindex=-1),
        element("footer", id="last"),
        element("p", id="spoken", role="status", class_="spoken"),
        element("template", (_entry(each, look) for each in console.content), id="entries"),
        # With no `<` in it, nothing that a user typed can end the element.
        element("script", Markup(data.replace("<", "\\u003c")), id="game", type="application/json"),
    )
    styles = (
        font_faces(look, body),
        f":root{{{light_scheme(look)}}}",
        f"@media screen and (prefers-color-scheme:dark){{:root{{{dark_scheme(look)}}}}}",
        *map(style_sheet, ("console/console.css", "prose.css")),
    )
    return whole_page(title, body, "\n".join(styles), "console/main.js", lang=look.language)


def _entry(entry: Entry, look: Look) -> Markup:
    content = Context(look, write_block, depth=2, levels=[2], keeps_ticks=False).write(
        entry.content
    )
    return element(
        "article",
        content,
        data_kind=entry.kind,
        data_title=entry.title,
        data_number=entry.number or None,
        data_topic=entry.topic or None,
    )
