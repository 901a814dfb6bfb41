"""The kinds of thing that a writer works on: what each is called, and how one is found."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hellfire_print.app.open_game import State
from hellfire_print.authoring.editing import edits
from hellfire_print.authoring.editing.records import is_read_only
from hellfire_print.authoring.editing.things import Contents, Place, Thing
from hellfire_print.authoring.editing.values import Keys, Value
from hellfire_print.game.times import in_order
from hellfire_print.input.prose.references import read_line, split_reference


class Kind(NamedTuple):
    """The words for one kind."""

    heading: str
    one: str
    asks: str
    """What a new one is asked for."""
    purpose: str
    """Shown while the game has none."""


KINDS = {
    "character": Kind("Cast", "a character", "Their name.", "The people of the story."),
    "group": Kind("Groups", "a group", "Its name.", "People who share a briefing or a secret."),
    "plot": Kind("Plots", "a plot", "Its title.", "One event, with what each person knows of it."),
    "paper": Kind("Papers", "a paper", "Its title.", "Briefings, letters, signs and sealed notes."),
    "item": Kind("Items", "an item", "Its name.", "Things that can change hands, each on a card."),
    "event": Kind("Timeline", "an event", "What happens.", "What the narrators set off, and when."),
    "place": Kind("Places", "a place", "Its name.", "Where papers and items may lie."),
}
_AROUND = 60


class Match(NamedTuple):
    """Where a search found a thing, with the text on both sides."""

    keys: Keys
    before: str
    found: str
    after: str


class WholeFile(NamedTuple):
    """A file as one text, which stands in for a thing. Its id is its path in the game."""

    id: str
    path: Path
    text: Value
    kind: str = edits.FILE

    def value(self, keys: Keys) -> Value:
        """It has no fields but itself."""
        return self.text

    def place(self, keys: Keys) -> Place:
        """Its start."""
        return Place(self.path, 1, is_read_only=False)


def titles_by_kind(state: State) -> dict[str, dict[str, str]]:
    """What the lists show: titles by id, with the timeline in order of time."""
    contents, titles = state.contents, {}
    for kind in KINDS:
        things = [] if kind == "character" else contents.things(kind)
        if kind == "event":
            times = [str(each.value(("at",)) or "") for each in things]
            things = [things[index] for index, _ in in_order(times)]
        titles[kind] = {each.id: title_of(each) for each in things}
    # Reading every character again, for their names alone, would slow each edit.
    own = (game for game in state.games if game.folder == contents.folder)
    names = {it.id: it.character.name for game in own for it in game.members_and_absent}
    for source in contents.sources.characters if contents.sources else ():
        if source.id in names:
            titles["character"][source.id] = names[source.id]
        elif (thing := contents.thing("character", source.id)) and "cast" not in thing.values:
            titles["character"][source.id] = title_of(thing)
    return titles


def matches(contents: Contents, query: str) -> list[tuple[Thing, Match]]:
    """The things that have every word of the query."""
    every = (thing for kind in KINDS for thing in contents.things(kind))
    return [(thing, match) for thing in every if (match := _match_in(thing, query))]


def thing_in(contents: Contents, kind: str, id: str) -> Thing | WholeFile | None:
    """What has that kind and id. Raises InputError for a file outside the game."""
    if kind != edits.FILE:
        return contents.thing(kind, id)
    path = edits.path_in(contents.folder, id)
    text = None if is_read_only(path) else edits.value_of(contents, kind, id, ())
    return None if text is None else WholeFile(id, path, text)


def title_of(thing: Thing | WholeFile) -> str:
    """What a list or a heading calls it."""
    if isinstance(thing, WholeFile) or not thing.id:
        return thing.id or thing.kind.capitalize()
    title = read_line(thing.title, lambda it: split_reference(it)[0].replace("-", " ").title())
    time = thing.value(("at",)) if thing.kind == "event" else None
    return f"{time} · {title}" if time else title


def _match_in(thing: Thing, query: str) -> Match | None:
    """The first place that has the query's first word, if the thing has all of its words."""
    words = [re.compile(re.escape(word), re.IGNORECASE) for word in query.split()]
    texts = [((), thing.title), *_texts(thing.values, ()), ((), thing.id)]
    if not words or not all(any(word.search(text) for _, text in texts) for word in words):
        return None
    keys, found = next((keys, it) for keys, text in texts if (it := words[0].search(text)))
    before, after = found.string[: found.start()], found.string[found.end() :]
    before = f"…{before[-_AROUND:]}" if len(before) > _AROUND else before
    return Match(keys, before, found[0], f"{after[:_AROUND]}…" if after[_AROUND:] else after)


def _texts(value: Value, keys: Keys) -> Iterator[tuple[Keys, str]]:
    if isinstance(value, str):
        yield keys, value
    else:
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(each, (*keys, key))
