"""The JSON Schemas of a character's file and of game.yaml, for editors and forms."""

import ast
import inspect
import json
import re
import sys
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeAlias

from pydantic import Field, create_model
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from hellfire_print.game.entries import ENTRY_KINDS, EventEntry, Placement
from hellfire_print.game.loading import setup_for
from hellfire_print.game.settings import GameFile, Ids, PlaceEntry
from hellfire_print.input.model import Entry, Model
from hellfire_print.input.text import read_text
from hellfire_print.problems import Problems
from hellfire_print.systems import load_system, system_names
from hellfire_print.systems.character import Role
from hellfire_print.systems.system import AnySystem

Schema: TypeAlias = dict[str, Any]

# Any value may be left empty, and a list or a mapping may be written on one line.
_ANY_SHAPE = ["object", "array", "string", "null"]


def schema_for(path: Path, system_name: str | None, problems: Problems, *, of_game: bool) -> str:
    """What `schema` prints: that of a character or of game.yaml, for the game at that path."""
    setup = setup_for(path if path.is_dir() else path.parent, problems, system_name)
    system = load_system(system_name or setup.system)
    rules = setup.rules(system.name, problems)
    return game_schema(system) if of_game else character_schema(system, rules)


def character_schema(system: AnySystem, rules: Model) -> str:
    """The schema of a character's file, as JSON. A game's rules may narrow it."""
    schema = _whole(system.model_for(rules), f"{system.title} character")
    _require_ratings_of_players_alone(schema)
    return json.dumps(schema, indent=2) + "\n"


def game_schema(system: AnySystem) -> str:
    """The schema of game.yaml and of the files that it includes, as JSON."""
    rules = system.rules_model
    kinds = story_kinds(system) | {"include": Ids, "locations": dict[str, PlaceEntry]}
    fields: dict[str, Any] = {key: (kind, None) for key, kind in kinds.items()}
    for key in system.game_keys:
        kind = rules.model_fields[key].rebuild_annotation()
        fields[key] = kind, Field(None, description=descriptions(rules).get(key))
    model = create_model("Game", __base__=GameFile, __doc__=GameFile.__doc__, **fields)
    return json.dumps(_whole(model, f"{system.title} game", _NothingRequired), indent=2) + "\n"


def is_our_schema(path: Path) -> bool:
    """Whether the file is a schema that this program wrote, in this release or an earlier one."""
    try:
        schema = json.loads(read_text(path, Problems()) or "")
        title = str(schema["$schema"] and schema["title"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return False
    titles = (load_system(name).title for name in system_names())
    return any(title in (f"{each} character", f"{each} game") for each in titles)


@lru_cache(maxsize=32)
def form_schema(model: type[Model], *, is_partial: bool) -> Schema:
    """The schema of any one model, from which the app makes a form. Do not change it."""
    return model.model_json_schema(schema_generator=_NothingRequired if is_partial else _AsTyped)


def story_kinds(system: AnySystem) -> dict[str, Any]:
    """The kind under each key for which GameFile takes anything, since it is validated apart."""
    item: Any = create_model("StoryItem", __base__=(Placement, system.item_model))
    item.synonyms = {**system.item_model.synonyms, **Placement.synonyms}
    return {**ENTRY_KINDS, "items": dict[str, item], "rules": system.rules_model}


def descriptions(model: type[Model]) -> dict[str, str]:
    """The description of each key that has one, which is usually its field's docstring.

    Pydantic's `use_attribute_docstrings` would parse every model's source as each run starts.
    """
    found: dict[str, str] = {}
    for owner in reversed(model.__mro__):
        if issubclass(owner, Model):
            found |= _docstrings_in(owner.__module__).get(owner.__name__, {})
    return {
        each.alias or name: description
        for name, each in model.model_fields.items()
        if (description := each.description or found.get(name))
    }


@cache
def _docstrings_in(module: str) -> dict[str, dict[str, str]]:
    """By class, and then by field."""
    found: dict[str, dict[str, str]] = {}
    for owner in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(owner, ast.ClassDef):
            for pair in pairwise(owner.body):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found.setdefault(owner.name, {})[name] = " ".join(text.split())
    return found


class _AsTyped(GenerateJsonSchema):
    """Widens pydantic's schemas to the other ways in which each value may be typed."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: core_schema.NullableSchema) -> Schema:
        return self.generate_inner(schema["schema"])

    def str_schema(self, schema: core_schema.StringSchema) -> Schema:
        return {"type": ["string", "number", "boolean", "null"]}

    def int_schema(self, schema: core_schema.IntSchema) -> Schema:
        # The pattern lets in a number in quotes, or boxes or dots.
        typed = {"type": ["integer", "string", "null"], "pattern": r"^[^A-Za-z]*$"}
        return super().int_schema(schema) | typed

    def bool_schema(self, schema: core_schema.BoolSchema) -> Schema:
        return _words([True, False], ["yes", "no", "y", "n", "on", "off", "true", "false"])

    def literal_schema(self, schema: core_schema.LiteralSchema) -> Schema:
        return _words(schema["expected"], schema["expected"])

    def enum_schema(self, schema: core_schema.EnumSchema) -> Schema:
        values = list(map(str, schema["members"]))
        return _words(values, [*values, *schema["cls"].synonyms()])

    def tuple_schema(self, schema: core_schema.TupleSchema) -> Schema:
        return super().tuple_schema(schema) | {"type": _ANY_SHAPE}

    def dict_schema(self, schema: core_schema.DictSchema) -> Schema:
        keys, values = map(self.generate_inner, (schema["keys_schema"], schema["values_schema"]))
        names = {"propertyNames": keys} if "$ref" in keys else {}
        return {"type": _ANY_SHAPE, "additionalProperties": values, **names}

    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        model, mapping = schema["cls"], super().model_schema(schema)
        mapping["type"], properties = _ANY_SHAPE, mapping["properties"]
        for key, description in descriptions(model).items():
            properties[key] = properties[key] | {"description": description}
        known = _any_case([*properties, *model.synonyms])
        if required := mapping.pop("required", None):
            # With other spellings, a schema cannot tell which keys are there.
            mapping["if"] = {"propertyNames": {"enum": list(properties)}}
            mapping["then"] = {"required": required}
        if issubclass(model, Entry | EventEntry):
            # `Teaching: 4 (Com)` is one line to the reader, and a mapping to an editor.
            del mapping["additionalProperties"]
            mapping["anyOf"] = [{"propertyNames": {"pattern": known}}, {"maxProperties": 1}]
        else:
            mapping["patternProperties"] = {known: {}}
        if model.bare_key:
            return {"anyOf": [mapping | {"type": "object"}, properties[model.bare_key]]}
        return mapping

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> Schema:
        """An empty default tells nothing, since any value may be left empty."""
        is_empty = schema.get("default") in (None, "", ())
        return self.generate_inner(schema["schema"]) if is_empty else super().default_schema(schema)

    def sort(self, value: Schema, parent_key: str | None = None) -> Schema:
        return value


class _NothingRequired(_AsTyped):
    """House rules give only what they change."""

    def field_is_required(self, field: Any, total: bool) -> bool:
        return False


def _whole(model: type[Model], title: str, generator: type[_AsTyped] = _AsTyped) -> Schema:
    schema = model.model_json_schema(schema_generator=generator)
    head = {"$schema": generator.schema_dialect, "title": title, "type": "object"}
    definitions = schema.pop("$defs")
    return head | schema | head | {"$defs": definitions}


def _words(offered: Iterable[Any], accepted: Iterable[str]) -> Schema:
    other_spellings = {"type": ["string", "null"], "pattern": _any_case(accepted)}
    return {"anyOf": [{"enum": list(offered)}, other_spellings]}


def _any_case(words: Iterable[str]) -> str:
    """A pattern for the words in any case. JSON Schema's patterns have no flag for that."""

    def either_case(letter: re.Match[str]) -> str:
        return f"[{letter[0].upper()}{letter[0].lower()}]"

    spellings = (re.sub(r"[\W_]+", ".?", word) for word in words)
    return f"^({re.sub('[A-Za-z]', either_case, '|'.join(spellings))})$"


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
        "if": {"required": ["role"], "properties": {"role": {"pattern": _any_case(others)}}},
        "else": schema["then"] | {"properties": whole},
    }
