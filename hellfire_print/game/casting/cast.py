"""A game's characters as a whole: who is who, and who plays them in a run."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from hellfire_print.game.files.characters import CharacterSource, Sources
from hellfire_print.game.files.finding import BLANK_ID, id_for, numbered
from hellfire_print.game.game import Game, Member
from hellfire_print.game.settings import CastFile, Casting
from hellfire_print.input.model import validate
from hellfire_print.input.prose.personal import NARRATOR, worded
from hellfire_print.input.spelling import Guesser, fold, mistyped_name, quoted
from hellfire_print.input.tree import Fields, fields_at, lookup, position_of
from hellfire_print.input.yaml.file import read_yaml
from hellfire_print.problems import Position, Problem, Problems
from hellfire_print.systems.character import Character, Role

NAME_KEYS = ("name", "short_name", "alias")
TITLES = {
    *("The", "Old", "Young", "Big", "Little", "Mr", "Mrs", "Ms", "Mx", "Miss", "Mister", "Madam"),
    *("Sir", "Lady", "Lord", "Dr", "Doc", "Doctor", "Father", "Mother", "Brother", "Sister"),
    *("Widow", "Sheriff", "Deputy", "Mayor", "Judge", "Captain", "Parson", "Reverend", "Prince"),
}
"""Parts of a name that say nothing of who is meant."""
_MOST_PLACES = 30
_KEYS_FOR_CASTING = {
    *("format", "system", "role", "count", "groups", "player"),
    *("name", "short_name", "alias", "pronouns", "persona", "blurb", "portrait"),
    *("concept", "costume", "content_warnings"),
}
_NOBODY_YET = re.compile(r"tb[acd]|none|nobody|open|free|vacant|uncast|npc|na|\W*")


class Cast:
    """Finds a character by id or name, and applies `cast` to them."""

    def __init__(
        self, sources: Sequence[CharacterSource], casting: Mapping[str, Casting], problems: Problems
    ) -> None:
        self.sources = sources
        self._problems = problems
        self._by_id = {fold(each.id): each for each in sources} | {s.id: s for s in sources}
        self._casting: dict[str, Casting] = {}
        self._uncast = Casting()
        self.unknown = UnknownIds(each.id for each in sources)
        strays = {}
        for key, entry in casting.items():
            source = self.with_id(key) or self._by_own_name.get(fold(key))
            if source is None:
                strays[key] = entry
            elif self._casting.setdefault(source.id, entry) is not entry:
                problems.error(entry.position(), f"{source.id} is cast twice; keep one of them")
        for key, entry in strays.items():
            # Once every part is cast, an entry that is left over changes no page.
            is_spare = len(self._casting) == len(sources) and not self.ids.guess(key)
            (problems.warn if is_spare else problems.error)(entry.position(), self.no_such_id(key))

    def no_such_id(self, key: str) -> str:
        """What to say of a key that should be a character's id."""
        fault = f"no character has the id {quoted(key)}"
        advice = "an id is a file's name, less .yaml"
        return self.unknown.message(key, fault, self.ids.guess(key), advice)

    @cached_property
    def ids(self) -> Guesser:
        """Guesses whose id a slip stands for."""
        return Guesser(each.id for each in self.sources)

    def with_id(self, key: str) -> CharacterSource | None:
        """The character of that id, however it is spelt."""
        return self._by_id.get(key) or self._by_id.get(fold(key))

    def with_name(self, key: str) -> CharacterSource | None:
        """The character of that name or alias, before or after casting. It reads every file."""
        return self._by_any_name.get(fold(key))

    def with_first_name(self, key: str) -> list[CharacterSource]:
        """Every character whose alias, or else name, starts with that word. It reads every file."""
        return self._by_first_name.get(fold(key), [])

    def all_called(self, key: str) -> list[CharacterSource]:
        """Every character whose id, name or alias a key could be. It reads every file."""
        return self._by_every_spelling.get(fold(key), [])

    def id_of_name_like(self, key: str, besides: str) -> str | None:
        """The id of the character whose name is one slip from a key. It reads every file."""
        others = (each for each in self.sources if each.id != besides)
        return next((it.id for it in others if mistyped_name(key, [self.fact(it, "name")])), None)

    def casting_of(self, source: CharacterSource) -> Casting:
        """What `cast` says of the character, which may be nothing."""
        return self._casting.get(source.id) or self._uncast

    def recast_sources(self) -> Iterator[CharacterSource]:
        """The characters that `cast` names."""
        return (each for each in self.sources if each.id in self._casting)

    def fact(self, source: CharacterSource, key: str) -> str:
        """A name or the pronouns after casting, even if the character's file has errors."""
        return getattr(self._casting.get(source.id), key, "") or source.fact(key)

    def in_role(self, source: CharacterSource) -> Fields:
        """The character's keys under this run's `role`, which decides what they must have."""
        assert source.tree is not None
        role, own = self.casting_of(source).role, Role.given_in(source.tree)
        if role in (None, own):
            return source.tree
        kept = source.with_only(lambda key: key not in ("role", "count", "badge", "player")).tree
        # The others have been told of a player's part, so whoever takes it over wears its badge.
        badge = {"badge": "yes"} if (own, role) == (Role.PLAYER, Role.NPC) else {}
        return fields_at({**(kept or {}), "role": str(role), **badge}, source.tree.position)

    def recast(self, source: CharacterSource, character: Character) -> Character:
        """The character with the casting applied."""
        entry = self.casting_of(source)
        changes = {key: value for key, value in entry.facts().items() if key != "role"}
        if entry.role is Role.ABSENT:
            changes["player"] = ""
        return character.model_copy(update=changes) if changes else character

    def report_two_players(self) -> None:
        """Warn where `cast` wins over another player, since it may be left from an earlier run."""
        for source in self.recast_sources():
            entry = self.casting_of(source)
            own = source.value("player") if source.is_asked and not entry.role else None
            if own and entry.player and fold(own) != fold(entry.player):
                there = own.position.in_words + ("," if own.position.cell else "")
                self._problems.warn(
                    entry.position(),
                    f"{source.id} is cast as played by {quoted(entry.player)}, which is printed, "
                    f"but {there} says {quoted(own)}; remove the one that is out of date",
                )

    def file_stems(self) -> dict[str, str]:
        """By id, the name for the files of each whose id was made from a name that is secret."""
        taken, stems = {BLANK_ID, *(each.id.casefold() for each in self.sources)}, {}
        for source in (each for each in self.sources if each.has_id_from_name):
            if (alias := self.fact(source, "alias")) and (usual := id_for(alias)) != source.id:
                stems[source.id] = next(it for it in numbered(usual) if it not in taken)
                taken.add(stems[source.id])
        return stems

    def report_clashes(self, *, names: bool) -> None:
        """Report ids, and if asked also names, that two characters share."""
        first: dict[tuple[str, str], CharacterSource] = {}
        for source in self.sources:
            at = Position(str(source.path))
            # Some file systems take ids that differ only in case for one file.
            other = first.setdefault(("id", source.id.casefold()), source)
            if other is not source and (source.is_asked or other.is_asked):
                message = (
                    f"{other.path} also has the id {quoted(other.id)}; rename one of the files"
                )
                self._problems.error(at, message)
            elif source.id.casefold() == BLANK_ID and source.is_asked:
                self._problems.error(at, "the blank sheet has this id; rename the file")
            if names and (name := self.fact(source, "name")):
                other = first.setdefault(("name", fold(name)), source)
                if other is not source:
                    self._problems.warn(
                        position_of(source.value("name"), at),
                        f"{other.path} is also named {quoted(name)}; rename one of them",
                    )

    @cached_property
    def _by_every_spelling(self) -> dict[str, list[CharacterSource]]:
        found: dict[str, list[CharacterSource]] = {}
        for each in self.sources:
            names = each.id, each.fact("name"), self.fact(each, "name"), self.fact(each, "alias")
            for spelling in set(map(fold, names)) - {""}:
                found.setdefault(spelling, []).append(each)
        return found

    @cached_property
    def _by_first_name(self) -> dict[str, list[CharacterSource]]:
        found: dict[str, list[CharacterSource]] = {}
        for each in self.sources:
            alias = self.fact(each, "alias")
            names = [alias] if alias else [each.fact("name"), self.fact(each, "name")]
            for first in {fold(name.split()[0]) for name in names if name}:
                found.setdefault(first, []).append(each)
        return found

    @cached_property
    def _by_own_name(self) -> dict[str, CharacterSource]:
        return {fold(each.fact("name")): each for each in self.sources}

    @cached_property
    def _by_any_name(self) -> dict[str, CharacterSource]:
        aliases, names = (
            {fold(self.fact(each, key)): each for each in self.sources} for key in ("alias", "name")
        )
        return {key: each for key, each in (aliases | self._by_own_name | names).items() if key}


class UnknownIds:
    """A character who was deleted is named all over a game, and has one remedy."""

    def __init__(self, character_ids: Iterable[str]) -> None:
        self._character_ids = list(character_ids)
        self._keys: dict[str, str] = {}

    def message(self, key: str, fault: str, guess: str | None, otherwise: str = "") -> str:
        """The fault with its remedies. `joined` knows a problem by this ending."""
        first = f"did you mean {guess}?" if guess else otherwise and f"{otherwise}."
        cut = f"character was cut, add {key[:60]}.yaml with their `name:` and `role: absent`"
        message = f"{fault}; {first} If the {cut}" if first else f"{fault}; if the {cut}"
        self._keys[message] = key
        return message

    def joined(self, problems: Iterable[Problem]) -> Iterator[Problem]:
        """The problems, with one error in place of all those about the same id."""
        uses: dict[str, list[tuple[Problem, str]]] = defaultdict(list)
        for problem in sorted(set(problems)):
            if key := self._key_in(problem.message):
                uses[fold(key)].append((problem, key))
            else:
                yield problem
        for (first, key), *others in uses.values():
            if not others:
                yield first
                continue
            places = list(dict.fromkeys(_place(each.position) for each, _ in others))
            listed = ", ".join(places[:_MOST_PLACES])
            listed += f" and {len(places) - _MOST_PLACES} more" if places[_MOST_PLACES:] else ""
            fault = f"nothing has the id {quoted(key)}, which is named here and at {listed}"
            guess = mistyped_name(key, self._character_ids)
            yield Problem(first.position, self.message(key, fault, guess, "correct each of them"))

    def _key_in(self, message: str) -> str | None:
        parts = message.split(": ")
        endings = (": ".join(parts[start:]) for start in range(len(parts)))
        return next(filter(None, map(self._keys.get, endings)), None)


class Run(NamedTuple):
    """One playing of a game."""

    path: Path
    cast: dict[str, Casting]

    def applied(self, sources: Sources) -> Sources:
        """The game with this cast in place of its own, and without any `player`."""
        settings = sources.setup.settings.model_copy(update={"cast": self.cast})
        characters = (each.with_only(lambda key: key != "player") for each in sources.characters)
        setup = replace(sources.setup, settings=settings)
        return replace(sources, setup=setup, characters=tuple(characters), cast_file=self.path)

    def game_among(self, games: Sequence[Sources]) -> Sources | None:
        """The game that it casts, which is the one whose characters it names most."""
        named = set(map(fold, self.cast))
        return max(
            games,
            key=lambda game: sum(fold(it.id) in named for it in game.characters),
            default=None,
        )


class Tie(NamedTuple):
    """Something of one character's that names another."""

    kind: Literal["goal", "relationship", "item"]
    text: str
    position: Position


class DropOut:
    """Looks for one character in texts that have been worded for a reader.

    A player is told only of texts that hold the public name. To point at one with the true name
    would tell them who was in disguise.
    """

    def __init__(self, game: Game, member: Member, *, knows_true_name: bool) -> None:
        self.member = member
        character = member.character
        names = {character.public_name}
        if knows_true_name or not character.alias:
            names |= {worded(each, NARRATOR) for each in (character.name, character.short_name)}
        others = (each.character for each in game.members_and_absent if each.id != member.id)
        borne = {it.public_name for it in others} - names
        common = TITLES | {word for name in borne for word in name.split()}
        words = {word for name in names for word in name.split() if word[0].isupper() and word[2:]}
        self._own = names - {""} | (words - common)
        # The others' names are matched too, so that `Ada` is not found in `Ada Lovelace`.
        spelt = sorted(self._own | borne, key=len, reverse=True)
        self._names = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, spelt))})(?!\w)")

    def is_in(self, *texts: str) -> bool:
        """Whether any of the texts names them."""
        plain = (" ".join(text.split()) for text in texts)
        return any(name in self._own for text in plain for name in self._names.findall(text))

    def ties_of(self, other: Member) -> Iterator[Tie]:
        """Another character's goals, relationships and own items that depend on them."""
        character = other.character
        for goal in (*character.aims.values(), *character.goals):
            if self.is_in(goal):
                yield Tie("goal", goal, character.position("goals"))
        for each in other.relationships:
            if each.id == self.member.id or self.is_in(each.text):
                text = f"{each.name}: {each.text}"
                yield Tie("relationship", text, character.position("relationships"))
        for item in other.items:
            thing = item.equipment
            if not item.round and self.is_in(thing.name, thing.text, thing.note):
                yield Tie("item", thing.name, item.position)


def read_run(path: Path, problems: Problems) -> Run | None:
    """The run in a cast file, or None once the reason has been reported."""
    if (tree := read_yaml(path, problems)) is None:
        return None
    if lookup(tree, "cast") is None:
        advice = "start it with `cast:`, and indent a line such as `ada: Kim` for each part"
        problems.error(Position(str(path)), f"this is no cast file; {advice}")
        return None
    file = validate(CastFile, tree, problems)
    return Run(path, file.cast) if file else None


def cut_down_for_casting(sources: Sources) -> Sources:
    """The game without its house rules, and its characters without their stories and ratings."""
    characters = tuple(
        each.with_only(_KEYS_FOR_CASTING.__contains__) for each in sources.characters
    )
    setup = replace(sources.setup, house_rules=())
    return replace(sources, setup=setup, characters=characters, is_for_casting=True)


def check_players(games: Sequence[Game], cast: Cast, problems: Problems) -> None:
    """Warn of a player in two parts, and of a part that a cast file leaves out."""
    first: dict[str, Member] = {}
    for game in games:
        for member in game.players:
            player, source = member.character.player, cast.with_id(member.id)
            assert source
            entry = cast.casting_of(source)
            if not player and game.cast_file:
                advice = f"add `{member.id}:` and a player, or `{member.id}: {{role: absent}}`"
                message = f"nobody plays {member.character.name} in this run; {advice}"
                problems.warn(Position(str(game.cast_file)), message)
            other = first.setdefault(fold(player), member)
            if other is not member and not _NOBODY_YET.fullmatch(fold(player)):
                problems.warn(
                    (entry if entry.player else member.character).position("player"),
                    f"{player} plays both {other.character.name} and {member.character.name}; "
                    "recast one of them, or add an initial if these are two people",
                )


def _place(position: Position) -> str:
    name = Path(position.path).name
    return f"{name} ({position.cell})" if position.cell else f"{name}:{position.line}"
