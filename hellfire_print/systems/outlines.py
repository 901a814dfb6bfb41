"""Goals, sections and relationships, in each of the shapes that people give them."""

import re
from typing import Annotated, Any

from hellfire_print.prose.tree import DEEPEST_LIST, Heading, Span, listed, passages_of, rich_text
from hellfire_print.reading.context import Reading
from hellfire_print.reading.lists import BETWEEN_SENTENCES, MOST_ENTRIES, entries_in, one_key_each
from hellfire_print.reading.readers import Around, Before, Instead, Reader
from hellfire_print.reading.spelling import fold
from hellfire_print.reading.tree import Fields, Items, Node, Text, fields_at, items_at, text_at
from hellfire_print.reading.values import OneLine, Prose, named_file, read_prose

_AS_PAIRS = "write each as `name: what they are to this character`, on its own line"


def _entries(typed: Node, reading: Reading, depth: int = 0) -> list[str]:
    """A list's entries as prose. A key with a list under it is a heading, or leads a sublist."""
    if depth > DEEPEST_LIST:
        raise ValueError(f"lists are nested over the limit of {DEEPEST_LIST} deep; nest fewer")
    if isinstance(typed, Text) or named_file(typed):
        return [read_prose(typed, reading)]
    if len(typed) > MOST_ENTRIES:
        raise ValueError(f"this list is over the limit of {MOST_ENTRIES:,} entries; shorten it")
    if isinstance(typed, Items):
        return [text for entry in typed for text in _entries(entry, reading, depth or 1) if text]
    entries = []
    for key, below in typed.items():
        assert isinstance(key, Text)
        if isinstance(below, Text):
            # YAML reads `Revenge: find the killer` as a mapping.
            entries.append(read_prose(text_at(f"{key}: {below}", key.position), reading))
            continue
        lead = read_prose(key, reading)
        opening = passages_of(lead) if depth else (Heading((Span(str(lead)),)),)
        entries.append(rich_text([*opening, *listed(_entries(below, reading, depth + 1))]))
    return entries


def _goals(typed: Node, reading: Reading) -> tuple[str, ...]:
    if isinstance(typed, Text):
        # Goals are sentences, so their commas do not split them.
        typed = entries_in(typed, BETWEEN_SENTENCES)
    return tuple(_entries(typed, reading))


def _outline(read: Reader, typed: Node, reading: Reading) -> Any:
    if isinstance(typed, Items | Fields) and not named_file(typed):
        return rich_text(listed(_entries(typed, reading)))
    return read(typed, reading)


def relationship_pairs(typed: Node) -> Fields:
    """Relationships as a mapping of names to texts, whichever shape they were typed in."""
    if isinstance(typed, Fields) and not _is_record(typed):
        return typed
    if isinstance(typed, Text):
        parts = entries_in(typed, BETWEEN_SENTENCES)
        typed = parts if all(":" in part for part in parts) else entries_in(typed, "\n")
    entries = typed if isinstance(typed, Items) else items_at([typed], typed.position)
    pairs = fields_at({}, typed.position)
    for pair in (each for entry in entries if entry != "" for each in one_key_each(_pair(entry))):
        ((name, text),) = pair.items()
        if name in pairs:
            earlier = pairs[name]
            if not (isinstance(earlier, Text) and isinstance(text, Text)):
                raise ValueError(f"'{name}' is listed twice; put both texts under one entry")
            text = text_at(f"{earlier}\n\n{text}", earlier.position)
        pairs[name] = text
    return pairs


def _is_record(entry: Fields) -> bool:
    return "name" in map(fold, entry)


def _pair(entry: Node) -> Fields:
    if isinstance(entry, Fields):
        if not _is_record(entry):
            return entry
        record = {fold(key): value for key, value in entry.items()}
        name = record.pop("name")
        if not isinstance(name, Text) or record.keys() - {"text"}:
            raise ValueError(f"an entry with `name:` takes only `text:` besides; or {_AS_PAIRS}")
        return fields_at({name: record.get("text", "")}, name.position)
    parts = re.split(r":| [-–—] ", entry, maxsplit=1) if isinstance(entry, Text) else []
    if len(parts) < 2:
        raise ValueError(_AS_PAIRS)
    return fields_at({parts[0].strip(): parts[1]}, entry.position)


Outline = Annotated[Prose, Around(_outline, accepts=Any)]
"""Prose, or a list of prose that may nest."""
Goals = Annotated[tuple[str, ...], Instead(_goals, with_reading=True, accepts=Any)]
"""One text a goal. A goal with others under it is one text that holds their list."""
Relationships = Annotated[dict[OneLine, Prose], Before(relationship_pairs)]
