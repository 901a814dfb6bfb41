"""Works out the book's maps and match-ups, which take too long to do at every build."""

from hellfire_print.blocks.surfaces import Leaflet
from hellfire_print.documents.book.maps import Relationships, loose_ends, maps
from hellfire_print.documents.book.match_ups import match_ups
from hellfire_print.documents.composing import pages
from hellfire_print.documents.templates import Templates
from hellfire_print.settings.options import PrintOptions
from hellfire_print.systems.system import Data


def book_pages(templates: Templates, name: str, data: Data, options: PrintOptions) -> Leaflet:
    """The book, from what `book_view` gives. Templates are given plain data, so no `entrants`."""
    relationships = Relationships(data["cast"])
    system, rules, characters = entrants = data["entrants"]
    dangers = {key: system.dangers(character, rules) for key, character in characters.items()}
    chapters = {key: value for key, value in data.items() if key != "entrants"} | {
        "cast": [each | {"dangers": dangers.get(each["id"], [])} for each in data["cast"]],
        "maps": maps(relationships, data["groups"]),
        "loose_ends": loose_ends(relationships),
        # A function, so that a book which leaves that chapter out fights no duel.
        "match_ups": lambda: match_ups(entrants, relationships.knows),
    }
    return pages(templates, name, chapters, options)
