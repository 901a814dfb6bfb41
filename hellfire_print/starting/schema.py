"""The JSON Schemas of a character's file and of game.yaml, for editors."""

import json
from typing import Any

from hellfire_print.games.settings import GameFile
from hellfire_print.reading.model import Model
from hellfire_print.reading.values import Many
from hellfire_print.starting.type_schemas import Schema, Schemas, any_case
from hellfire_print.story.entries import (
    EventEntry,
    GroupEntry,
    Keys,
    PaperEntry,
    PlaceEntry,
    Placement,
)
from hellfire_print.systems.character import Role
from hellfire_print.systems.system import AnySystem

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


def character_schema(system: AnySystem) -> str:
    """The schema of a character's file, as JSON."""
    schema = _whole(system.character_model, f"{system.title} character", requires_keys=True)
    _require_ratings_of_players_alone(schema)
    return _as_json(schema)


def _require_ratings_of_players_alone(schema: Schema) -> None:
    """An NPC gives only the ratings that it needs, and an absent character none."""
    blocks = {
        key: schema["$defs"][each["$ref"].rpartition("/")[2]]
        for key, each in schema["properties"].items()
        if "$ref" in each
    }
    whole = {
        key: {word: block.pop(word) for word in ("if", "then")}
        for key, block in blocks.items()
        if "then" in block
    }
    others = [word for word, role in Role.spellings().items() if role != Role.PLAYER]
    schema["then"] = {
        "required": ["name"],
        "if": {"required": ["role"], "properties": {"role": {"pattern": any_case(others)}}},
        "else": schema["then"] | {"properties": whole},
    }


def game_schema(system: AnySystem) -> str:
    """The schema of game.yaml and of the files that it includes, as JSON."""
    rules, usual = system.rules_model, GameFile.fields()
    kinds = _story_kinds(system) | {"rules": rules}
    fields = {key: usual[key]._replace(kind=kind) for key, kind in kinds.items()}
    fields |= {key: rules.fields()[key] for key in system.game_keys}
    model = GameFile.extended("Game", __name__, fields)
    # House rules give only what they change.
    return _as_json(_whole(model, f"{system.title} game", requires_keys=False))


def _story_kinds(system: AnySystem) -> dict[str, Any]:
    """GameFile takes anything under these keys, since their entries are validated one by one."""
    own = {"synonyms": {**system.item_model.synonyms, **Placement.synonyms}, "__module__": __name__}
    item: Any = type("StoryItem", (system.item_model, Placement), own)
    return {
        "include": Keys,
        "groups": dict[str, GroupEntry],
        "papers": dict[str, PaperEntry],
        "items": dict[str, item],
        "timeline": Many[EventEntry],
        "locations": dict[str, PlaceEntry],
    }


def _whole(model: type[Model], title: str, *, requires_keys: bool) -> Schema:
    schemas = Schemas(requires_keys=requires_keys)
    head = {"$schema": _DIALECT, "title": title, "type": "object"}
    return head | schemas.of_model(model) | head | {"$defs": schemas.definitions}


def _as_json(schema: Schema) -> str:
    return json.dumps(schema, indent=2) + "\n"
