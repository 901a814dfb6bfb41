"""What the narrator's console is made from: the story to search, the clock, and live numbers."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import Any, TypedDict, cast

from hellfire_print.blocks.surfaces import Console, Entry
from hellfire_print.documents.composing import layout
from hellfire_print.documents.templating.templates import Data, Templates
from hellfire_print.documents.templating.topics import Topics
from hellfire_print.documents.views.book import Story, book_view
from hellfire_print.documents.views.characters import Section, all_prose
from hellfire_print.documents.views.match_ups import Entrants
from hellfire_print.documents.views.props import Thing
from hellfire_print.documents.views.viewpoint import Viewpoint
from hellfire_print.game.game import Member
from hellfire_print.game.story import EventTime
from hellfire_print.language import _
from hellfire_print.live import Formulas, is_live
from hellfire_print.settings.options import PrintOptions

_OF_A_PERSON = ("id", "role", "name", "alias", "player", "concept", "count")


class ConsoleStory(Story):
    """What console.xml is given: the book's story, and by id the rest of each character's prose."""

    prose: dict[str, list[Section]]


class ForTheConsole(TypedDict):
    """What the console is composed from. `times` has one for each event of the timeline."""

    story: ConsoleStory
    title: str
    times: list[EventTime | None]
    entrants: Entrants


class _HandOut(TypedDict):
    to: str
    things: list[str]


class _Round(TypedDict):
    """As clock.js reads it."""

    name: str
    briefings: list[str]
    hand_outs: list[_HandOut]


def console_view(viewpoint: Viewpoint) -> ForTheConsole:
    """The whole game. Its numbers take long, so `console` works them out when it must."""
    game = viewpoint.game
    story = book_view(viewpoint)["story"]
    secrets = {each["id"]: each["secrets"] for each in story["cast"]}
    prose = {each.id: list(_prose(each, secrets[each.id])) for each in game.members}
    characters = {each.id: each.character for each in game.members}
    return {
        "story": ConsoleStory(**story, prose=prose),
        "title": game.title,
        "times": [each.time for each in game.story.timeline],
        "entrants": Entrants(game.system, game.rules, characters),
    }


def _prose(member: Member, secrets: list[Section]) -> Iterator[Section]:
    for title, text in all_prose(member.character):
        if text and Section(title=title, text=text) not in secrets:
            yield {"title": title, "text": text}


def console(templates: Templates, name: str, data: Data, options: PrintOptions) -> Console:
    """The console, from what `console_view` gives."""
    from hellfire_print.systems.console import Procedures, Sheet

    given = cast(ForTheConsole, data)
    story, web = given["story"], layout(web=True)
    cards = templates.blocks(name, "card", layout=web, **story)
    entries = [Entry(each.group, each.title, each.content, each.corner) for each in cards]
    topics = Topics(templates, "handout", web).by_name.items()
    entries += [Entry(_("Rule"), it.title, it.content, topic=key) for key, it in topics]
    system, rules, characters = given["entrants"]
    model, numbers = system.console and system.console(), _Numbers()
    sheets = {key: model.sheet(each, rules) for key, each in characters.items()} if model else {}
    return Console(
        tuple(entries),
        {
            "title": given["title"],
            "system": system.name,
            "cast": [
                {key: it for key, it in each.items() if key in _OF_A_PERSON}
                for each in story["cast"]
                if each["id"] in characters
            ],
            "events": [
                {**event, "minutes": time and time.minutes, "is_elapsed": time and time.is_elapsed}
                for event, time in zip(story["timeline"], given["times"], strict=True)
            ],
            "rounds": list(_rounds(story)),
            "sheets": numbers.plain(sheets),
            "no_sheet": numbers.plain(Sheet()),
            "procedures": numbers.plain(model.procedures(rules) if model else Procedures()),
            "formulas": numbers.formulas.rows,
            "parts": numbers.parts,
        },
    )


def _rounds(story: Story) -> Iterator[_Round]:
    for each in story["rounds"]:
        yield {
            "name": each["name"],
            "briefings": [
                paper["text"]
                for paper in story["papers"]
                if paper["round"] == each["name"] and paper["for_narrators"]
                if paper["kind"] == "briefing"
            ],
            "hand_outs": [
                {
                    "to": it["name"],
                    "things": [_called(thing, each["name"]) for thing in it["things"]],
                }
                for it in each["destinations"]
            ],
        }


def _called(thing: Thing, round_name: str) -> str:
    name = thing["name"] if thing["name"] != round_name else ""
    if thing["kind"] in ("note", "sealed"):
        kind = _("Folded note") if thing["kind"] == "note" else _("Sealed note")
        return f"{kind}: {name}" if name else kind
    return " ".join(filter(None, (name or _("Letter"), thing["number"] and f"({thing['number']})")))


class _Numbers:
    """Writes sheets as JSON can hold them, with what several of them share written once."""

    def __init__(self) -> None:
        self.formulas = Formulas()
        self.parts: list[dict[str, object]] = []
        self._places: dict[str, int] = {}

    def plain(self, value: Any) -> Any:
        """With `{"$": row}` for each live value, and `{"@": place}` for each of `parts`."""
        if is_live(value):
            return {"$": self.formulas.add(value)}
        if is_dataclass(value):
            part = {each.name: self.plain(getattr(value, each.name)) for each in fields(value)}
            place = self._places.setdefault(repr(part), len(self.parts))
            self.parts += [part] if place == len(self.parts) else []
            return {"@": place}
        if isinstance(value, Mapping):
            return {key: self.plain(each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [self.plain(each) for each in value]
        return str(value) if isinstance(value, str) else value
