"""Tells which round a paper, an item or a heading is for, and holds those sections back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import compress, dropwhile
from typing import Any

from hellfire_print.game.game import Member
from hellfire_print.game.story import EVERYONE, NARRATORS, HeldSection, Paper, PlotPart
from hellfire_print.input.prose.personal import NARRATOR, derived, worded
from hellfire_print.input.prose.tree import (
    Heading,
    Listing,
    Paragraph,
    Passage,
    passages_of,
    rich_text,
    words_of,
)
from hellfire_print.input.spelling import fold, mistyped_name, quoted, remedy
from hellfire_print.input.words import in_english
from hellfire_print.language import _, current
from hellfire_print.problems import Position, Problems
from hellfire_print.systems.character import SECTION_KEYS, heading_of

_COUNTS = (
    ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"),
    ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"),
    ("première", "deuxième", "troisième", "quatrième", "cinquième"),
    ("un", "deux", "trois", "quatre", "cinq"),
    ("erste", "zweite", "dritte", "vierte", "fünfte"),
    ("eins", "zwei", "drei", "vier", "fünf"),
    ("primera", "segunda", "tercera", "cuarta", "quinta"),
    ("uno", "dos", "tres", "cuatro", "cinco"),
    ("primeira", "segunda", "terceira", "quarta", "quinta"),
    ("um", "dois", "três", "quatro", "cinco"),
    ("первый", "второй", "третий", "четвёртый", "пятый"),
    ("первом", "втором", "третьем", "четвёртом", "пятом"),
    ("один", "два", "три", "четыре", "пять"),
    ("ersten", "zweiten", "dritten", "vierten", "fünften"),
    ("premier", "seconde"),
)
_NUMBERS = {word: str(number) for words in _COUNTS for number, word in enumerate(words, 1)}
_AROUND_A_NAME = {"the", "round", "course", "during", "in", "at", "for", "with", "clue", "clues"}
_AROUND_A_NAME |= {"le", "la", "pendant", "indices", "der", "die", "das", "während", "hinweise"}
_AROUND_A_NAME |= {"el", "durante", "pistas", "улики", "во", "время", "на", "con", "en", "o", "no"}
_AROUND_A_NAME |= {"au", "avec", "du", "de", "beim", "zum", "zur", "des", "what", "you", "learn"}
_ROUND_WORDS = {"round", "course", "act", "acte", "akt", "acto", "ato", "акт", "ronde", "раунде"}
_ROUND_WORDS |= {"раунда", "тур", "туре"}
_AROUND_A_FIGURE = re.compile(
    r"(?<=\d)[.-]?(?:st|nd|rd|th|e|er|[eè]?re|[eè]me|[ªºao]|[ыо]?[йм])\b|\bn[°ºor]\.?(?= ?\d)"
)
"""The letters of `2nd`, `2ème` and `n° 2`."""
_BEFORE_A_ROUND = re.compile(
    r"(?i)^(?:(?:do not|don['’]t|not to be) (?:read|open|opened)(?: this)? (?:until|till|before)"
    r"|(?:only )?(?:read|open|reveal)(?: this| only)* (?:at|in|during|after)|only (?:in|at)|after"
    r"|ne pas (?:lire|ouvrir) avant|après|nicht (?:lesen|öffnen) vor|erst (?:in|ab)|nach"
    r"|no (?:leer|abrir) hasta|después del?|não (?:ler|leia|abrir) até|depois d[aeo]"
    r"|не (?:читать|открывать) до|после) "
)
"""Words that tell the player to wait for the round that follows them."""
_SHORT_FOR_ROUND = re.compile(r"(?i)^rn?d\b")
_BETWEEN_PARTS = re.compile(r"[:()\[\]/|–—]|\. | - ")
_BOLD_LINE = 99
"""The level of a line in bold, which many use for a heading."""
_MOST_WORDS_IN_A_LABEL = 3
_MARKERS = " -.0123456789[]"
"""What stands before a list's entry."""
_PROSE_KEYS = ("appearance", "history", "personality", *SECTION_KEYS)


def round_named(typed: str, rounds: Sequence[str]) -> str:
    """The round that `round:` means, by its name or number. Raises ValueError with the remedy."""
    if not rounds:
        raise ValueError("this game has no rounds; list them in game.yaml, as `rounds: [One, Two]`")
    if name := _round_of(typed, rounds) or _round_of(f"round {typed}", rounds):
        return name
    raise ValueError(f"there is no round {quoted(typed)}; {remedy(typed, rounds)}")


def with_rounds_held_back(member: Member, rounds: Sequence[str], problems: Problems) -> Member:
    """The member with all that stands under a round's heading moved out of their character."""
    character, held = member.character, list[HeldSection]()

    def kept(title: str, text: str, at: Position) -> str:
        if whole := _round_of(title, rounds) or _round_meant(title, rounds, at, problems):
            held.append(HeldSection(whole, title, _part(text, rounds, whole, whole)))
        every = worded(text, NARRATOR)
        if not _names_a_round(every, rounds):
            return "" if whole else text
        if character.relationships and all(type(it) is Heading for it in passages_of(every)):
            # A document's reader has taken what stood under these headings.
            advice = "move what is under it into a section with the round's name as its heading"
            problems.error(at, f"{quoted(title)} cannot be split by round; {advice}")
        for name in (each for each in rounds if each != whole):
            held.append(HeldSection(name, title, _part(text, rounds, name, whole)))
        return "" if whole else _part(text, rounds, "", "")

    at = character.position
    sections = {key: kept(key, text, at("sections")) for key, text in character.sections.items()}
    changes: dict[str, Any] = {
        "sections": {title: text for title, text in sections.items() if text},
        "goals": tuple(filter(None, (kept(_("Goals"), it, at("goals")) for it in character.goals))),
    }
    for key in (each for each in _PROSE_KEYS if getattr(character, each)):
        changes[key] = kept(heading_of(key), getattr(character, key), at(key))
    ties = {}
    for key, tie in zip(character.relationships, member.relationships, strict=True):
        # A slip for a round's name is no reason to hold back a person.
        is_split = _names_a_round(worded(tie.text, NARRATOR), rounds)
        is_a_round = not tie.id and _round_of(tie.name, rounds)
        text = kept(tie.name, tie.text, at("relationships")) if is_split or is_a_round else tie.text
        if not is_a_round:
            ties[key] = replace(tie, text=text)
    changes["relationships"] = {key: tie.text for key, tie in ties.items()}
    if not (found := tuple(each for each in held if each.text)):
        return member
    character = character.model_copy(update=changes)
    return replace(member, character=character, relationships=(*ties.values(),), held_back=found)


def check_briefing(paper: Paper, rounds: Sequence[str], problems: Problems) -> None:
    """A briefing is not split, since one may well tell everybody how each round goes."""
    if paper.round or paper.is_prop or {EVERYONE, NARRATORS} >= set(paper.recipients):
        return
    headings = map(_as_heading, passages_of(worded(paper.text, NARRATOR)) if rounds else ())
    if name := next(filter(None, (_round_of(it, rounds) for level, it in headings if level)), ""):
        message = f"all of this briefing is in the packet, although a heading names {quoted(name)}"
        problems.warn(paper.position, f"{message}; give that part a paper with `round: {name}`")


def split_by_round(part: PlotPart, rounds: Sequence[str]) -> PlotPart:
    """The part of a plot, with what stands under a round's heading set apart for its players."""
    if not (rounds and _names_a_round(worded(part.text, NARRATOR), rounds)):
        return part
    held = (HeldSection(name, name, _part(part.text, rounds, name, "")) for name in rounds)
    found = tuple(each for each in held if each.text)
    return replace(part, opening=_part(part.text, rounds, "", ""), held_back=found)


def _names_a_round(text: str, rounds: Sequence[str]) -> bool:
    return any(_round_of(line.lstrip(_MARKERS)[:100], rounds) for line in text.splitlines())


def _round_of(heading: str, rounds: Sequence[str]) -> str:
    """The round of `Roast`, `During the roast`, `Round two` or `Roast: the lantern`, if any."""
    parts = [heading, *_BETWEEN_PARTS.split(heading)] if len(heading) < 200 else []
    parts += [rest for part in parts if (rest := _BEFORE_A_ROUND.sub("", part)) != part]
    names = {fold(name): name for name in rounds}
    bare = {_bare(name): name for name in rounds if _bare(name)}
    for part in parts:
        # `First Clue` is no round, even where the rounds are named by number.
        says_round = re.search(r"\bround\b", " ".join(map(in_english, part.split())))
        is_count = _bare(part).isdigit() and not says_round
        if name := names.get(fold(part)) or (None if is_count else bare.get(_bare(part))):
            return name
    number = _number_in(heading)
    return rounds[number - 1] if 0 < number <= len(rounds) else ""


def _bare(name: str) -> str:
    words = (fold(word) for word in name.split() if in_english(word) not in _AROUND_A_NAME)
    return "".join(_NUMBERS.get(word, word) for word in words)


def _number_in(heading: str) -> int:
    """The 2 of `Round 2`, `Round two clues` or `The second round`, or else 0."""
    heading = _SHORT_FOR_ROUND.sub("round", _BEFORE_A_ROUND.sub("", heading[:80]))
    typed = re.findall(r"[^\W\d]+|\d+", _AROUND_A_FIGURE.sub("", heading.lower()))
    words = [_NUMBERS.get(word) or ("round" if _means_round(word) else word) for word in typed]
    words = list(dropwhile(lambda word: word != "round" and word in _AROUND_A_NAME, words))
    found = re.match(r"(?:\w+ ){0,2}?(?:round (\d{1,3})\b|(\d{1,3}) round$)", " ".join(words))
    return int(found[1] or found[2]) if found else 0


def _means_round(word: str) -> bool:
    # In English, a second tour is one of duty.
    return in_english(word) in _ROUND_WORDS or (word == "tour" and current().base == "fr")


def _round_meant(heading: str, rounds: Sequence[str], at: Position, problems: Problems) -> str:
    """A heading that is nearly a round's must not go into the packet unnoticed."""
    if _number_in(heading):
        advice = f"rename it, or add a round; the rounds are: {', '.join(rounds)}"
        problems.error(at, f"the heading {quoted(heading)} is for no round of this game; {advice}")
    elif meant := mistyped_name(heading, rounds) or mistyped_name(_bare(heading), rounds):
        message = f"the section {quoted(heading)} is held back for the round {quoted(meant)}"
        problems.warn(at, f"{message}; spell it as the round is spelt, or give it another heading")
        return meant
    return ""


def _part(text: str, rounds: Sequence[str], wanted: str, start: str) -> str:
    return derived(partial(_passages_for, tuple(rounds), wanted, start), text)


def _passages_for(rounds: Sequence[str], wanted: str, start: str, text: str) -> str:
    return rich_text(each for name, each in _by_round(text, rounds, start) if name == wanted)


def _by_round(text: str, rounds: Sequence[str], start: str) -> Iterator[tuple[str, Passage]]:
    """Each passage after its round. A round's subheading holds until another as large as it."""
    current, depth = start, 0
    for passage in passages_of(text):
        if isinstance(passage, Listing):
            yield from _list_by_round(passage, rounds, current)
            continue
        level, words = _as_heading(passage)
        label, _, rest = words.partition(":")
        is_short = len(_BEFORE_A_ROUND.sub("", label).split()) <= _MOST_WORDS_IN_A_LABEL
        is_label = is_short and not label.endswith((".", "!", "?"))
        labelled = _round_of(label, rounds) if is_label else ""
        label_alone = "" if rest.strip() else labelled
        if name := (_round_of(words, rounds) if level else label_alone):
            current, depth = name, level or _BOLD_LINE
            if fold(words) == fold(name):
                continue
        elif level and level <= depth:
            current, depth = start, 0
        # A paragraph such as `Roast: accuse Bo.` is for that round by itself.
        yield labelled or current, passage


def _list_by_round(
    listing: Listing, rounds: Sequence[str], start: str
) -> Iterator[tuple[str, Passage]]:
    """A list for each round that its entries open with."""
    names = [next(_by_round(rich_text(it), rounds, start), (start,))[0] for it in listing.entries]
    for name in dict.fromkeys(names):
        own = [each == name for each in names]
        entries, ticks = compress(listing.entries, own), compress(listing.ticks, own)
        yield name, replace(listing, entries=tuple(entries), ticks=tuple(ticks))


def _as_heading(passage: Passage) -> tuple[int, str]:
    """Its level and its words, or 0 if it is no heading."""
    if not isinstance(passage, Heading | Paragraph):
        return 0, ""
    words = words_of(passage.spans)
    if isinstance(passage, Heading):
        return passage.level, words
    is_bold = all(span.bold or not span.text.strip() for span in passage.spans)
    return _BOLD_LINE if is_bold else 0, words
