"""What players ask for, and the assignment of parts that meets it best, or why none can."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from hellfire_print.game.game import Game
from hellfire_print.input.spelling import nearest, quoted
from hellfire_print.problems import InputError, Position, Problem
from hellfire_print.systems.character import Role
from hellfire_print.wording import counted, listed, ordinal

_MOST_NAMED = 12
_BETWEEN_THEMES = re.compile(r"(?i)[,;.!/&\n•()]|\b(?:and|or)\b")
_AROUND_A_THEME = re.compile(
    r"\b(?:i|id|im|would|rather|prefer|like|want|do|dont|not|no|please|avoid|thanks|any|anything"
    r"|nothing|with|about|involving|to|of|a|an|the|themes?|scenes?)\b"
)
_LONGEST_THEME = 3
"""In words. A longer answer is a sentence, in which a warning is looked for."""
_NO_ANSWER = re.compile(
    r"|n ?a|no|nope|nil|non|nein|aucune?|keine?|ningun[oa]|not applicable"
    r"|(?:no|none|nothing)(?: (?:at all|really|in particular|of them|for me|thanks|thank you))*"
    r"|any(?:one|thing| part| role| character)?(?: is fine| goes)?|no preferences?|surprise me"
    r"|(?:i )?(?:dont|do not) (?:mind|care|know)|whatever|(?:im )?(?:happy|fine) with any.*"
)
_BETWEEN_PARTS = re.compile(r"(?i)([,;\n/&>|]|\s(?:and|or|then)\s)")
_LIST_MARK = re.compile(r"^\s*(?:\d+[.)]|[-•*])\s+")
_DESCRIPTION = re.compile(r"(?s)(?:\s[-–]\s|—|:\s).*")
_MOST_PIECES_OF_A_NAME = 4


@dataclass(frozen=True)
class Part:
    """A character, as far as casting needs them."""

    id: str
    name: str
    other_names: tuple[str, ...] = ()
    persona: str = ""
    content_warnings: str = ""
    is_open: bool = True
    """False if a narrator plays them, or nobody does."""

    def warns_of(self, theme: str) -> bool:
        """Whether the content warnings name that theme."""
        return self._warns_of(_stems(theme))

    def _warns_of(self, theme: frozenset[str]) -> bool:
        is_sentence = len(theme) > _LONGEST_THEME
        return any(theme <= each or (is_sentence and each <= theme) for each in self._warnings)

    @cached_property
    def _warnings(self) -> list[frozenset[str]]:
        """Each warning whole, and each half of one such as `violence and threats`."""
        whole = re.split(r"[,;.\n]", self.content_warnings)
        return list(filter(None, map(_stems, (*whole, *themes_in(self.content_warnings)))))


@dataclass(frozen=True)
class Wish:
    """One player's answers."""

    player: str
    position: Position
    ranks: Mapping[str, int] = field(default_factory=dict)
    """By the id of each part that they chose. Their first choice is 1."""
    refused: frozenset[str] = frozenset()
    themes: tuple[str, ...] = ()
    """What they want to avoid."""

    def accepts(self, part: Part) -> bool:
        """Whether they may be given the part."""
        return part.id not in self.refused and not any(map(part._warns_of, self._themes))

    @cached_property
    def _themes(self) -> list[frozenset[str]]:
        return list(filter(None, map(_stems, self.themes)))


@dataclass(frozen=True)
class Form:
    """All the players' answers, in the order of their rows."""

    wishes: tuple[Wish, ...]
    last_choice: int
    """The lowest rank that the form lets a player give."""

    def cost(self, wish: Wish, part: Part) -> int:
        """The square of the rank. A part that was not chosen ranks below the last choice."""
        return wish.ranks.get(part.id, self.last_choice + 1) ** 2


class PartNames:
    """Knows a part by its id, any of its names, or a word that is in no other part's name."""

    def __init__(self, parts: Sequence[Part]) -> None:
        names: dict[str, dict[str, Part]] = defaultdict(dict)
        words: dict[str, dict[str, Part]] = defaultdict(dict)
        # An NPC's name must not make a player's word for an open part ambiguous.
        for part in sorted(parts, key=lambda part: not part.is_open):
            for name in filter(None, (part.name, *part.other_names)):
                names[_key(name)][part.id] = part
                for word in map(_key, name.split()):
                    if part.is_open or word not in words:
                        words[word][part.id] = part
        by_id = {_key(part.id): {part.id: part} for part in parts}
        self._whole = {**by_id, **names}
        self._known = {**words, **self._whole}
        self._known.pop("", None)

    def is_part(self, text: str) -> bool:
        """Whether the text is all of a part's id or name, with or without a description."""
        return any(_key(each) in self._whole for each in _shortened(text))

    def is_nearly_part(self, text: str) -> bool:
        """Whether the text could be a slip for a part's name."""
        return bool(nearest(_key([*_shortened(text)][-1]), self._known, 0.8))

    def parts_in(self, cell: str) -> list[Part]:
        """Each part that a cell names, in order. Raises ValueError with the remedy."""
        if part := self._named(cell, self._whole):
            return [part]
        if is_no_answer(cell):
            return []
        found: list[Part] = []
        pieces, is_described = _BETWEEN_PARTS.split(re.sub(r"\([^()]*\)", "", cell)), False
        while pieces:
            # A name may itself hold a comma or `and`, so the longest run of pieces goes first.
            for end in range(min(len(pieces), 2 * _MOST_PIECES_OF_A_NAME - 1), 1, -2):
                if _key("".join(pieces[:end])) in self._whole:
                    pieces[:end] = ["".join(pieces[:end])]
                    break
            piece, pieces = pieces[0], pieces[2:]
            if part := next(filter(None, map(self._one, _shortened(piece))), None):
                found.append(part)
                is_described = bool(_DESCRIPTION.search(piece))
            elif not (is_no_answer(piece) or self._describes(piece, found, is_described)):
                raise ValueError(self._unknown(piece))
        return found

    def _one(self, text: str) -> Part | None:
        return self._named(text, self._known)

    def _named(self, text: str, known: dict[str, dict[str, Part]]) -> Part | None:
        parts = list(known.get(_key(text), {}).values())
        if exact := [part for part in parts if part.id == text.strip()]:
            return exact[0]
        if parts[1:]:
            names = " or ".join(f"{part.name} ({part.id})" for part in parts[:5])
            raise ValueError(f"{quoted(text)} could be {names}; write the whole name, or the id")
        return parts[0] if parts else None

    def _describes(self, piece: str, found: list[Part], is_described: bool) -> bool:
        """Whether the words go on with what the form says of the part before them."""
        if found and f" {plain_words(piece)} " in f" {plain_words(found[-1].persona)} ":
            return True
        return is_described and not self.is_nearly_part(piece)

    def _unknown(self, piece: str) -> str:
        known = self._known.items()
        open_names = {key: it.name for key, parts in known for it in parts.values() if it.is_open}
        guess = nearest(_key([*_shortened(piece)][-1]), open_names, 0)
        advice = f"the nearest is {open_names[guess]}" if guess else "empty it"
        return f"no part is called {quoted(piece)}; {advice}"


@dataclass(frozen=True)
class Assignment:
    """Who plays what. It can also be made by hand, to see what a swap would cost."""

    form: Form
    parts: Sequence[Part]
    """Those that are open to players."""
    players: Mapping[str, Wish]
    """By the id of their part."""

    @property
    def pairs(self) -> list[tuple[Part, Wish]]:
        """Each part that has a player, and that player."""
        return [(part, self.players[part.id]) for part in self.parts if part.id in self.players]

    @property
    def cost(self) -> int:
        """The sum of the squares of the ranks."""
        return sum(self.form.cost(wish, part) for part, wish in self.pairs)

    @property
    def parts_left(self) -> list[Part]:
        """The parts without a player."""
        return [part for part in self.parts if part.id not in self.players]

    @property
    def players_left(self) -> list[Wish]:
        """The players without a part."""
        placed = {wish.player for wish in self.players.values()}
        return [wish for wish in self.form.wishes if wish.player not in placed]

    @property
    def tally(self) -> str:
        """Such as `3 got their 1st choice and 1 got their 2nd choice`."""
        ranks = Counter(wish.ranks.get(part.id, 0) for part, wish in self.pairs)
        got = [f"{ranks[it]} got their {ordinal(it)} choice" for it in sorted(ranks) if it]
        return listed(got + [f"{ranks[0]} got a part that they did not choose"] * (0 in ranks))

    @property
    def unmatched_themes(self) -> dict[str, list[str]]:
        """By `PLAYER as PART`, what they avoid that no part warns of, for a person to judge."""
        found = {
            f"{wish.player} as {part.name}": [
                theme for theme in wish.themes if not any(it.warns_of(theme) for it in self.parts)
            ]
            for part, wish in self.pairs
        }
        return {who: themes for who, themes in found.items() if themes}

    def as_data(self) -> dict[str, object]:
        """What `cast --json` prints."""
        return {"cast": {part.id: wish.player for part, wish in self.pairs}, "cost": self.cost}


def assign(form: Form, every_part: Sequence[Part]) -> Assignment:
    """The assignment of least cost that uses every player or every part.

    Raises InputError if there is none. At equal cost, a player in an earlier row gets a part.
    """
    import lap
    import numpy

    wishes, parts = form.wishes, [part for part in every_part if part.is_open]
    if not (wishes and parts):
        return Assignment(form, parts, {})
    accepted = [{n for n, part in enumerate(parts) if wish.accepts(part)} for wish in wishes]
    # One point of cost outweighs all the rows' numbers, and one refusal outweighs all the costs.
    point = len(wishes) * len(parts)
    refusal = point * ((form.last_choice + 1) ** 2 + 1) * min(len(wishes), len(parts))
    costs = [
        [
            form.cost(wish, part) * point + row if column in accepted[row] else refusal
            for column, part in enumerate(parts)
        ]
        for row, wish in enumerate(wishes)
    ]
    # The solver takes a million for infinity. Dividing by a power of two loses no digit.
    scaled = numpy.array(costs, float) / 2 ** refusal.bit_length()
    columns = lap.lapjv(scaled, extend_cost=True)[1].tolist()
    part_of = {row: column for row, column in enumerate(columns) if column in accepted[row]}
    if len(part_of) < min(len(wishes), len(parts)):
        raise InputError(*_deadlocks(wishes, parts, accepted, part_of))
    return Assignment(form, parts, {parts[it].id: wishes[row] for row, it in part_of.items()})


def cast_entries(assignment: Assignment, games: Sequence[Game]) -> dict[str, object]:
    """What a cast file holds. It keeps the names and roles under which the parts were offered."""
    entries: dict[str, object] = {}
    for member in (each for game in games for each in game.members_and_absent):
        wish, facts = assignment.players.get(member.id), dict(member.recast)
        if member.character.role is not Role.NPC:
            facts.pop("player", None)
        if wish or facts:
            player = {"player": wish.player} if wish else {}
            entries[member.id] = wish.player if wish and not facts else player | facts
    return entries


def plain_words(text: str) -> str:
    """Small letters without accents, and single spaces: `Inés O’Hara` gives `ines ohara`."""
    letters = unicodedata.normalize("NFKD", re.sub("['’ʼ`´]", "", text)).casefold()
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters)))


def is_no_answer(text: str) -> bool:
    """Whether a cell says only something like `none` or `n/a`."""
    return bool(_NO_ANSWER.fullmatch(plain_words(text)))


def themes_in(text: str) -> list[str]:
    """Each theme of a list such as `Drowning, spiders and fire`."""
    return [theme.strip() for theme in _BETWEEN_THEMES.split(text) if _stems(theme)]


def _stems(text: str) -> frozenset[str]:
    """The telling words, so cut that `spider` finds `spiders`, and `drown` finds `drowning`."""
    words = _AROUND_A_THEME.sub("", plain_words(text)).split()
    return frozenset(re.sub(r"(?<=\w{3})(?:ing|ed|e?s|e)$", "", word) for word in words)


def _key(name: str) -> str:
    return plain_words(name).removeprefix("the ").replace(" ", "")


def _shortened(text: str) -> Iterator[str]:
    """The text, and then without its number in a list and whatever describes the part."""
    yield text
    yield _DESCRIPTION.sub("", re.sub(r"\([^()]*\)", "", _LIST_MARK.sub("", text)))


def _deadlocks(
    wishes: Sequence[Wish], parts: Sequence[Part], accepted: list[set[int]], part_of: dict[int, int]
) -> Iterator[Problem]:
    """Name players who share too few parts, or parts that share too few players."""
    takers = [{row for row, it in enumerate(accepted) if n in it} for n in range(len(parts))]
    players, their_parts = _crowded(accepted, part_of)
    unwanted, their_players = _crowded(takers, {it: row for row, it in part_of.items()})
    # With as many players as parts both are true, and the shorter is the plainer.
    if (len(wishes), len(players)) <= (len(parts), len(unwanted)):
        blamed = [wishes[row] for row in players]
        names = _some([parts[n].name for n in their_parts])
        left = f"only {counted(len(their_parts), 'part')} ({names})" if names else "no part"
        fault = f"leave {'them' if players[1:] else 'that player'} {left}"
        barred = [part for n, part in enumerate(parts) if n not in their_parts]
    else:
        blamed = [wish for row, wish in enumerate(wishes) if row not in their_players]
        barred = [parts[n] for n in unwanted]
        names = _some([wishes[row].player for row in their_players])
        left = f"only {names}" if names else "nobody"
        fault = f"leave {left} to play {_some([part.name for part in barred])}"
    whose = _some([f"{it.player} ({_reason(it, barred)})" for it in blamed])
    advice = "ask one of them to think again, or change the players or the parts"
    message = f"no casting is possible, since the refusals of {whose} {fault}; {advice}"
    yield Problem(Position(blamed[0].position.path, blamed[0].position.line), message)


def _crowded(options: list[set[int]], chosen: dict[int, int]) -> tuple[list[int], list[int]]:
    """Those who compete with someone who went without, and all the options that they have."""
    holder = {option: who for who, option in chosen.items()}
    crowd, shared = [who for who in range(len(options)) if who not in chosen], set[int]()
    for who in crowd:
        crowd += [holder[option] for option in options[who] - shared]
        shared |= options[who]
    return sorted(crowd), sorted(shared)


def _reason(wish: Wish, barred: Sequence[Part]) -> str:
    themes = [theme for theme in wish.themes if any(part.warns_of(theme) for part in barred)]
    return f"row {wish.position.line}" + (f", who avoids {listed(themes)}" if themes else "")


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more} more"] if more > 1 else names)
