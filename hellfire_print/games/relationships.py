"""Looks up whom each of a character's relationships is with."""

import re
from collections.abc import Iterator
from contextlib import suppress

from hellfire_print.games.directory import Directory
from hellfire_print.games.game import Relationship
from hellfire_print.games.sources import CharacterSource
from hellfire_print.reading.spelling import quoted
from hellfire_print.reading.tree import Fields, fields_at, position_of
from hellfire_print.systems.character import Character
from hellfire_print.systems.outlines import relationship_pairs

_LIKE_AN_ID = re.compile(r"[^\W\d][\w-]*")


def relationships_of(
    source: CharacterSource, character: Character, directory: Directory
) -> Iterator[Relationship]:
    """Each one under the other's name after casting, or as typed for someone outside the cast."""
    cast = directory.cast
    start = character.position("relationships")
    places = {key.strip(): position_of(key, start) for key in relationships_typed_in(source)}
    for key, text in character.relationships.items():
        other = cast.with_id(key) or cast.with_name(key)
        # A slip in the other's name is reported where it was typed.
        with suppress(ValueError):
            if other:
                person, pronouns = directory.person(other), cast.fact(other, "pronouns")
                yield Relationship(
                    person.alias or person.name, pronouns, text, other.id, person.name
                )
                continue
            if _is_like_an_id(key) and directory.has_id(key):
                yield Relationship(directory.subject(key).name, "", text)
                continue
        guess = cast.ids.guess(key, 0.8, besides=source.id)
        if guess or _is_like_an_id(key):
            advice = "add the file with `role: absent`, or write a name with its capitals"
            source.problems.warn(
                places.get(key, start),
                f"{quoted(key)} is nobody in the cast, and is printed as typed; "
                f"{f'did you mean {guess}?' if guess else advice}",
            )
        yield Relationship(key, "", text)


def relationships_typed_in(source: CharacterSource) -> Fields:
    """The names and texts with their positions. Validating the character reports a bad shape."""
    typed = source.node("relationships")
    with suppress(ValueError):
        if typed:
            return relationship_pairs(typed)
    return fields_at({}, source.position)


def _is_like_an_id(key: str) -> bool:
    return key.islower() and bool(_LIKE_AN_ID.fullmatch(key))
