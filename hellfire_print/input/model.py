"""The base of every model that is read from a user's file, and the wording of its errors."""

from collections.abc import Generator, Iterator, Mapping
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    NamedTuple,
    Protocol,
    Self,
    TypeVar,
    Union,
    get_args,
    get_origin,
    runtime_checkable,
)

from pydantic import (
    BaseModel,
    ConfigDict,
    ModelWrapValidatorHandler,
    PrivateAttr,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import ErrorDetails

from hellfire_print.input.notation import MOST_ENTRIES, as_ratings, check_length, too_long
from hellfire_print.input.spelling import fold, mistyped_word, quoted
from hellfire_print.input.tree import NOWHERE, Fields, Node, Text, fields_at, position_of
from hellfire_print.problems import Position, Problem, Problems

_MOST_UNKNOWN_KEYS = 50


class TextReader(Protocol):
    """Reads a game's texts, which may refer to its cast and its files."""

    def line(self, text: str) -> str:
        """One line, with the names that it refers to filled in."""

    def prose(self, typed: Text | Fields) -> str:
        """A text, or the file that a mapping names. Raises ValueError with the remedy."""


@runtime_checkable
class GameTextReader(TextReader, Protocol):
    """A TextReader that has a cast and a folder, as that of an import has not."""

    def file(self, named: Text) -> Text:
        """The text of the file that `{file: ...}` names. Raises ValueError with the remedy."""

    def is_someone(self, name: str) -> bool:
        """Whether a character has that id, name or alias."""


class Reading(NamedTuple):
    """The context that pydantic hands to every validator."""

    problems: Problems
    """For warnings, and for errors that should not stop the rest from being validated."""
    rules: Any = None
    texts: TextReader | None = None
    """Without one, every text stays as it was typed."""


def reading_of(info: ValidationInfo) -> Reading:
    """A validator's context. A model that is made in code has a blank one."""
    return info.context or Reading(Problems())


class Model(BaseModel):
    """The base of what a file may say. It takes keys in any spelling, and reports wrong ones.

    A field's docstring describes it in the JSON Schema. A subclass's
    `model_validator(mode="before")` is given the keys in their usual spelling, and runs even when
    some values are wrong.
    """

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        validate_by_name=True,
        serialize_by_alias=True,
        # A run uses few of the models, so each is compiled when it is first used.
        defer_build=True,
    )

    synonyms: ClassVar[Mapping[str, str]] = {}
    """Other names for keys."""
    false_friends: ClassVar[Mapping[str, str]] = {}
    """Wrong keys that the nearest spelling would mislead about, each with its remedy."""
    other_keys: ClassVar[str] = ""
    """What to do with a key that is like none of the known ones, besides choosing one of them."""
    most_entries: ClassVar[int] = MOST_ENTRIES
    """The limit on each list or mapping directly under this model."""
    bare_key: ClassVar[str] = ""
    """The key that a text stands for, where one is typed in place of the mapping."""

    _positions: Mapping[str, Position] | None = PrivateAttr(None)

    def position(self, key: str = "") -> Position:
        """Where the value under `key` was typed, or else the model as a whole."""
        positions = self._positions
        return positions.get(key, positions[""]) if positions else NOWHERE

    @classmethod
    @cache
    def known_keys(cls) -> Mapping[str, str]:
        """Each key, under every folded spelling that is accepted for it."""
        keys = [each.alias or name for name, each in cls.model_fields.items()]
        return {fold(key): key for key in keys} | {
            fold(other): key for other, key in cls.synonyms.items()
        }

    @classmethod
    def reshape(cls, typed: Node, reading: Reading) -> Node:
        """Hook: turn another way of writing this model into a mapping, or raise ValueError."""
        if cls.bare_key and isinstance(typed, Text):
            return fields_at({cls.bare_key: typed}, typed.position)
        return typed

    @model_validator(mode="wrap")
    @classmethod
    def _from_tree(
        cls, typed: object, handler: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        """Bring what was typed into the model's own shape and spelling, and note its positions."""
        if not isinstance(typed, Node):
            return handler(typed)
        reading = reading_of(info)
        fields = cls.reshape(typed, reading)
        if not isinstance(fields, Fields):
            fields = as_ratings(fields)
        if not isinstance(fields, Fields):
            keys = ", ".join(list(dict.fromkeys(cls.known_keys().values()))[:3])
            raise ValueError(f"expected `key: value` lines indented under it, such as {keys}")
        fields = cls._with_known_keys(fields, reading.problems)
        model = handler(fields)
        model._positions = cls.positions_in(fields) | {"": typed.position}
        return model

    @classmethod
    def positions_in(cls, fields: Fields) -> dict[str, Position]:
        """Hook: what `position` will know, by key."""
        return {key: value.position for key, value in fields.items()}

    @classmethod
    def _with_known_keys(cls, typed: Fields, problems: Problems) -> Fields:
        known = cls.known_keys()
        fields = fields_at({}, typed.position)
        first_seen: dict[str, Position] = {}
        unknown = []
        for spelling, value in typed.items():
            position = position_of(spelling, typed.position)
            key = known.get(fold(spelling))
            if key is None:
                unknown.append((spelling, position))
                continue
            earlier = first_seen.setdefault(key, position)
            # From another file it is a house rule over the shipped one, and no repeat.
            if key in fields and earlier.path == position.path:
                problems.error(
                    position,
                    f"{quoted(spelling)} repeats {key} from line {earlier.line}; keep one of them",
                )
            elif not isinstance(value, Text) and len(value) > cls.most_entries:
                problems.error(value.position, f"{key}: {too_long(cls.most_entries)}")
            elif not isinstance(value, Text) or value.strip():
                fields[key] = value
        for spelling, position in unknown[:_MOST_UNKNOWN_KEYS]:
            meant = cls._report_unknown(spelling, position, problems)
            if meant and cls._is_required(meant):
                # One slip should not also be reported as a missing key.
                fields.setdefault(meant, typed[spelling])
        return fields

    @classmethod
    def _report_unknown(cls, spelling: str, position: Position, problems: Problems) -> str | None:
        known = cls.known_keys()
        advice = {fold(key): text for key, text in cls.false_friends.items()}.get(fold(spelling))
        close = mistyped_word(spelling, known)
        meant = known[close] if close else None
        if meant:
            advice = advice or f"did you mean {meant}?"
        elif not advice:
            choices = f"write one of: {', '.join(dict.fromkeys(known.values()))}"
            advice = ", or ".join(filter(None, [cls.other_keys, choices]))
        problems.error(position, f"unknown key {quoted(spelling)}; {advice}")
        return meant

    @classmethod
    def _is_required(cls, key: str) -> bool:
        fields = cls.model_fields.items()
        return any((each.alias or name) == key and each.is_required() for name, each in fields)

    def __iter__(self) -> Generator[tuple[str, Any], None, None]:
        """The fields alone. Pydantic would add the cached properties."""
        return ((name, getattr(self, name)) for name in type(self).model_fields)

    def __copy__(self) -> Self:
        """`model_copy` may change what a cached property was worked out from."""
        copied = super().__copy__()
        for cached in vars(self).keys() - type(self).model_fields.keys():
            del vars(copied)[cached]
        return copied

    def __eq__(self, other: object) -> bool:
        """Models with the same values are equal, wherever they were typed."""
        return isinstance(other, Model) and type(self) is type(other) and [*self] == [*other]


class Entry(Model):
    """A list entry: one line of the rulebook's notation, or a mapping."""

    @classmethod
    def from_notation(cls, line: str, reading: Reading) -> Mapping[str, object]:
        """The mapping that `line` stands for. Raises ValueError with the remedy."""
        return {"name": line}

    def notation(self) -> str | None:
        """The entry on one line. A writer uses it only if it reads back the same."""
        return None

    @classmethod
    def reshape(cls, typed: Node, reading: Reading) -> Node:
        """Turn a line of notation, or a `name: value` pair, into the entry's fields."""
        if isinstance(typed, Text):
            return cls._from_line(typed, typed.position, reading)
        if isinstance(typed, Fields) and len(typed) == 1:
            ((key, value),) = typed.items()
            if fold(key) not in cls.known_keys():
                return cls._from_pair(key, value, position_of(key, typed.position), reading)
        return typed

    @classmethod
    def _from_pair(cls, name: str, value: Node, position: Position, reading: Reading) -> Node:
        """YAML reads `Teaching: 4 (Com)` and `Old Bess: {weapon: rifle}` as one-key mappings."""
        if isinstance(value, Fields):
            return fields_at({"name": name, **value}, position)
        if not isinstance(value, Text) and not all(isinstance(item, Text) for item in value):
            raise ValueError(
                f"the list under {quoted(name)} needs a key; write `name:` and the other keys"
            )
        rest = value if isinstance(value, Text) else ", ".join(map(str, value))
        return cls._from_line(f"{name}: {rest}" if rest else name, position, reading)

    @classmethod
    def _from_line(cls, line: str, position: Position, reading: Reading) -> Node:
        check_length(line)
        return fields_at(cls.from_notation(" ".join(line.split()), reading), position)


M = TypeVar("M", bound=Model)


def validate(
    model: type[M],
    tree: Node,
    problems: Problems,
    rules: Any = None,
    texts: TextReader | None = None,
) -> M | None:
    """The model, or None once every error in the tree has been reported."""
    found, result = Problems(), None
    try:
        result = model.model_validate(tree, context=Reading(found, rules, texts))
    except ValidationError as failure:
        found.extend(_problems_in(failure, tree.position))
    problems.extend(found)
    return None if found.errors else result


@lru_cache(maxsize=256)
def kinds_of(model: type[Model]) -> Mapping[str, Any]:
    """The kind of each key, which is the annotation of its field."""
    return {it.alias or name: it.rebuild_annotation() for name, it in model.model_fields.items()}


def bare_kind(kind: Any) -> Any:
    """The type itself, without what `Annotated` adds or `| None`."""
    if get_origin(kind) in (Annotated, Union, UnionType):
        return bare_kind(next(part for part in get_args(kind) if part is not NoneType))
    return kind


def model_of(kind: Any) -> type[Model] | None:
    """The model that a kind is, if it is one."""
    bare = bare_kind(kind)
    return bare if isinstance(bare, type) and issubclass(bare, Model) else None


def inner_models(model: type[Model]) -> dict[str, type[Model]]:
    """The keys that have fixed keys of their own, as `stats` does, and the model of each."""
    return {key: inner for key, kind in kinds_of(model).items() if (inner := model_of(kind))}


def _problems_in(failure: ValidationError, whole: Position) -> Iterator[Problem]:
    """A problem for each error. An error holds its input, which knows where it was typed."""
    for error in failure.errors(include_url=False):
        position, key = position_of(error["input"], whole), _nearest_key(error)
        if error["type"] == "missing":
            yield missing(key, position)
        else:
            yield Problem(position, f"{key}: {_remedy(error)}" if key else _remedy(error))


def missing(key: str, position: Position) -> Problem:
    """The error for a key that must be given."""
    return Problem(position, f"{key} is missing; add `{key}:` with its value", missing_key=key)


def _nearest_key(error: ErrorDetails) -> str:
    path = error["loc"]
    if path[-1:] == ("[key]",):
        # The mistake is in a key, so the one above it is named.
        path = path[:-2]
    return next((step for step in reversed(path) if isinstance(step, str)), "")


def _remedy(error: ErrorDetails) -> str:
    match error["type"]:
        case "value_error":
            return str(error["ctx"]["error"])
        case "assertion_error":
            # That is a bug, and no mistake of the user's.
            raise error["ctx"]["error"]
        case "string_type" if isinstance(error["input"], list):
            return (
                "expected text, not a list; put | after the key to keep its lines, "
                "or quotes around text that starts with ["
            )
        case "string_type":
            return "expected text; if it holds ': ' or starts with {, put it in quotes"
        case "tuple_type":
            return "expected a list, with each entry on a line that starts with '- '"
        case "dict_type":
            return "expected `name: value` lines, indented under it"
    return error["msg"]
