"""JSON Schemas, generated from the models, and as forgiving of form as the reader is."""

import json
import re
from collections.abc import Iterable
from typing import Any

from pydantic import Field, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from hellfire_print.games.settings import GameFile
from hellfire_print.reading.model import Entry
from hellfire_print.reading.values import Keyword, Many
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

_ANY_SHAPE = ["object", "array", "string", "null"]
_RATING = r"^[^A-Za-z]*$"
"""A number in quotes, or boxes or dots."""


def character_schema(system: AnySystem) -> str:
    """The schema of a character's file, as JSON."""
    schema = system.character_model.model_json_schema(schema_generator=_Forgiving)
    _require_ratings_of_players_alone(schema)
    return _document(schema, f"{system.title} character")


def _require_ratings_of_players_alone(schema: JsonSchemaValue) -> None:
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
        "if": {"required": ["role"], "properties": {"role": {"pattern": _any_case(others)}}},
        "else": schema["then"] | {"properties": whole},
    }


def game_schema(system: AnySystem) -> str:
    """The schema of game.yaml and of the files that it includes, as JSON."""
    rules = system.rules_model
    own_keys: dict[str, Any] = {
        key: (rules.model_fields[key].annotation, rules.model_fields[key])
        for key in system.game_keys
    }
    house_rules = Field(description=GameFile.model_fields["rules"].description)
    keys = _story_keys(system) | own_keys
    model = create_model("Game", __base__=GameFile, rules=(rules, house_rules), **keys)
    return _document(model.model_json_schema(schema_generator=_Partial), f"{system.title} game")


def _story_keys(system: AnySystem) -> dict[str, Any]:
    """GameFile takes anything under these keys, since their entries are validated one by one."""
    own = {"synonyms": {**system.item_model.synonyms, **Placement.synonyms}, "__module__": __name__}
    item: Any = type("StoryItem", (system.item_model, Placement), own)
    types = {
        "include": Keys,
        "groups": dict[str, GroupEntry],
        "papers": dict[str, PaperEntry],
        "items": dict[str, item],
        "timeline": Many[EventEntry],
        "locations": dict[str, PlaceEntry],
    }
    return {key: (kind, GameFile.model_fields[key]) for key, kind in types.items()}


def _document(schema: JsonSchemaValue, title: str) -> str:
    head = {"$schema": _Forgiving.schema_dialect, "title": title, "type": "object"}
    return json.dumps(head | schema | head, indent=2) + "\n"


class _Forgiving(GenerateJsonSchema):
    """Any value may be left empty, and a list or a mapping may be written on one line."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return {"type": ["string", "number", "boolean", "null"]}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return _words([True, False], ["yes", "no", "y", "n", "on", "off", "true", "false"])

    def int_schema(self, schema: core_schema.IntSchema) -> JsonSchemaValue:
        return super().int_schema(schema) | {
            "type": ["integer", "string", "null"],
            "pattern": _RATING,
        }

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        return _words(schema["expected"], map(str, schema["expected"]))

    def enum_schema(self, schema: core_schema.EnumSchema) -> JsonSchemaValue:
        words = schema["cls"]
        synonyms = words.synonyms() if issubclass(words, Keyword) else {}
        values = [member.value for member in schema["members"]]
        return _words(values, [*values, *synonyms])

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        return super().tuple_schema(schema) | {"type": _ANY_SHAPE}

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        values = self.generate_inner(schema["values_schema"])
        keys = self.generate_inner(schema["keys_schema"])
        names = {"propertyNames": keys} if "$ref" in keys else {}
        return {"type": _ANY_SHAPE, "additionalProperties": values, **names}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        model, mapping = schema["cls"], super().model_schema(schema)
        usual = list(mapping["properties"])
        mapping["type"] = _ANY_SHAPE
        mapping["patternProperties"] = {_any_case([*usual, *model.synonyms]): {}}
        if required := mapping.pop("required", None):
            # With other spellings, a schema cannot tell which keys are there.
            mapping["if"] = {"propertyNames": {"enum": usual}}
            mapping["then"] = {"required": required}
        if issubclass(model, Entry | EventEntry):
            # `Teaching: 4 (Com)` is one line to the reader, and a mapping to an editor.
            del mapping["additionalProperties"]
            known = {"pattern": next(iter(mapping.pop("patternProperties")))}
            mapping["anyOf"] = [{"propertyNames": known}, {"maxProperties": 1}]
        if model.bare_key:
            bare = mapping["properties"][model.bare_key]
            return {"anyOf": [mapping | {"type": "object"}, bare]}
        return mapping


class _Partial(_Forgiving):
    """House rules give only what they change."""

    def field_is_required(self, field: Any, total: bool) -> bool:
        return False


def _words(offered: list[Any], accepted: Iterable[str]) -> JsonSchemaValue:
    other_spellings = {"type": ["string", "null"], "pattern": _any_case(accepted)}
    return {"anyOf": [{"enum": offered}, other_spellings]}


def _any_case(words: Iterable[str]) -> str:
    """JSON Schema's patterns have no flag for this."""

    def either_case(letter: re.Match[str]) -> str:
        return f"[{letter[0].upper()}{letter[0].lower()}]"

    spellings = (re.sub(r"[\W_]+", ".?", word) for word in words)
    return f"^({re.sub('[A-Za-z]', either_case, '|'.join(spellings))})$"
