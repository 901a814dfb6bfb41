"""Points at pronouns, titles and words such as `husband` that a recast has made wrong.

To tell whom a word means, it looks only at what stands near it. In real doubt it names nobody.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from hellfire_print.game.casting.cast import NAME_KEYS, Cast
from hellfire_print.game.checks.gendered_words import Lexicon, lexicon_of
from hellfire_print.game.files.characters import CharacterSource, Sources
from hellfire_print.game.resolve.texts import GameTexts
from hellfire_print.game.settings import STORY_KEYS
from hellfire_print.input.prose.references import (
    FEMININE,
    MASCULINE,
    REFERENCE,
    read_pronouns,
    split_reference,
)
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.tree import Fields, Node, Text, lookup
from hellfire_print.input.values import named_file
from hellfire_print.systems.character import Character

_NOT_PROSE = (*NAME_KEYS, "relationships", "groups", "player", "pronouns", "portrait")
_NOT_PRINTED = ("for", "members", "who", "picture", "id")
_DESCRIBING = ("persona", "concept", "blurb", "narrator_notes")
"""Keys that speak of their character in the third person."""
_MOST_IN_A_TEXT = 100
_WORD = re.compile(r"[^\W\d_]+")
_Kind = Literal["pronoun", "title", "noun"]

_NEW_START = r"""\n\s*\n|:[* ]*["“]"""
"""A paragraph, or a speaker's words after their name."""
_TOKEN = re.compile(rf"{REFERENCE.pattern}|['’](?:s|re)\b|[^\W\d_]+|{_NEW_START}|[.!?;:,()—]")
_STOPS = frozenset(".!?¶")
_SENTENCES_IN_MIND = 2
"""A pronoun may be that many sentences after the last word for its person."""
_LONGEST_DESCRIPTION = 6


@dataclass(frozen=True)
class _Setting:
    """What is known of a text before it is read."""

    topic: str = ""
    """The id of whom it is about, as a relationship's text is."""
    reader: str = ""
    """The id of whom it calls `you`."""


class _Mention(NamedTuple):
    """A gendered word, and whom it means."""

    kind: _Kind
    person: str
    gender: int
    start: int
    end: int


class _People(NamedTuple):
    """Who may be spoken of."""

    by_name: Mapping[str, Sequence[str]]
    """The ids of those whom a folded id, name or word of a name may mean."""
    genders: Mapping[str, frozenset[int]]
    """By id, those that the text may give them."""


class _Token(NamedTuple):
    word: str
    start: int
    end: int
    people: Sequence[str]
    """Those whom it may name."""
    is_capital: bool


def warn_of_genders(sources: Sources, texts: GameTexts) -> None:
    """Warn of each word, in any prose, that gives a character a gender which `cast` took away."""
    check = _Check(sources, texts)
    if check.lost:
        check.names()
        for text, setting in _Prose(sources, texts).every():
            check.prose(text, setting)


class _Check:
    def __init__(self, sources: Sources, texts: GameTexts) -> None:
        self._cast = cast = texts.directory.cast
        self._texts, self._words = texts, lexicon_of(sources.setup.settings.language)
        written = {each.id: _genders(each.fact("pronouns")) for each in cast.sources}
        self.lost = {
            each.id: lost
            for each in cast.recast_sources()
            if (lost := written[each.id] - _genders(cast.fact(each, "pronouns")))
        }
        self._people = _People(_by_name(cast), written)
        borne = {cast.fact(each, key) for each in cast.sources for key in NAME_KEYS}
        self._borne = {name for name in borne if name[1:]}

    def names(self) -> None:
        """A title within a name is reported once, and not wherever the name is spelt out."""
        for source in (each for each in self._cast.sources if each.id in self.lost):
            for key in NAME_KEYS:
                name, casting = self._cast.fact(source, key), self._cast.casting_of(source)
                title = next(_WORD.finditer(name), None)
                gender, _ = self._words.titles.get(title[0].casefold() if title else "", (-1, []))
                is_stale = gender in self.lost[source.id] and not getattr(casting, key)
                if title and is_stale and not casting.dismisses(name, *title.span()):
                    self._texts.problems.warn(
                        casting.position(),
                        f"{source.id} is cast as {casting.pronouns}, but is still called "
                        f"{quoted(name)}; give a new `{key}`, or add that one under `dismiss`",
                    )

    def prose(self, text: Text, setting: _Setting) -> None:
        """Warn of the stale words of one text."""
        found = _mentions_in(text, setting, self._people, self._words)
        stale = [each for each in found if each.gender in self.lost.get(each.person, ())]
        for mention in stale[:_MOST_IN_A_TEXT]:
            source, word = self._cast.with_id(mention.person), text[mention.start : mention.end]
            assert source
            casting = self._cast.casting_of(source)
            is_a_name = any(text.startswith(name, mention.start) for name in self._borne)
            if is_a_name and mention.kind == "title":
                continue
            if not casting.dismisses(text, mention.start, mention.end):
                alone = re.compile(rf"(?<![^\W\d_]){word}(?![^\W\d_])")
                places = self._texts.positions.all_of(text, alone)
                own = places[len(alone.findall(text, 0, mention.start)) :]
                self._texts.problems.warn(
                    own[0][1] if own else text.position,
                    f"{quoted(word)} may mean {source.id}, who is cast as {casting.pronouns}; "
                    f"if so {self._remedy(mention, word)}, or else add "
                    f"{quoted(_phrase(text, mention))} under `dismiss` in their casting",
                )

    def _remedy(self, mention: _Mention, word: str) -> str:
        words, key = self._words, word.casefold()
        if mention.kind == "pronoun":
            forms = words.pronouns[key][1]
        else:
            _, row = (words.titles if mention.kind == "title" else words.nouns)[key]
            forms = ["/".join(row)] * all(row)
        cased = (form.title() if word[0].isupper() else form for form in forms)
        choices = " or ".join(f"<<{mention.person}|{form}>>" for form in cased)
        return f"write {choices}" if choices else "reword it"


def _genders(pronouns: str) -> frozenset[int]:
    """Those that pronouns such as `she/they` allow. Without pronouns, a text may give either."""
    sets = [read_pronouns(each) for each in (pronouns, *pronouns.split("/"))]
    given = {each.gender for each in sets if each}
    return frozenset(gender for gender in (MASCULINE, FEMININE) if gender in given or not pronouns)


def _phrase(text: str, mention: _Mention) -> str:
    """The word with a neighbour or two, so that the author can tell it from others like it."""
    before = re.search(
        r"(?:(?<!\w)[^\W_]+[ \n]){0,2}\Z", text[max(mention.start - 30, 0) : mention.start]
    )
    stop = r"\.?" * (mention.kind == "title")
    after = re.match(rf"{stop}(?:[ \n][^\W_]+){{0,2}}", text[mention.end : mention.end + 40])
    assert before
    assert after
    return " ".join(f"{before[0]}{text[mention.start : mention.end]}{after[0]}".split())


def _by_name(cast: Cast) -> dict[str, list[str]]:
    found: dict[str, list[str]] = defaultdict(list)
    for each in cast.sources:
        names = {name for key in NAME_KEYS for name in (each.fact(key), cast.fact(each, key))}
        words = (word for name in names for word in _WORD.findall(name) if word[0].isupper())
        for spelling in {fold(it) for it in (*names, *words) if it[1:]}:
            found[spelling].append(each.id)
    return {**found, **{fold(each.id): [each.id] for each in cast.sources}}


class _Prose:
    """Walks all the prose of a game, and tells whom each text is about and whom it is for."""

    def __init__(self, sources: Sources, texts: GameTexts) -> None:
        self._sources, self._texts, self._cast = sources, texts, texts.directory.cast

    def every(self) -> Iterator[tuple[Text, _Setting]]:
        """Each text, with what is known of it."""
        setup = self._sources.setup
        for source in self._sources.asked:
            yield from self._of_character(source)
        story = (lookup(setup.tree.fields, key) for key in STORY_KEYS)
        for node in filter(None, (*story, *setup.house_rules)):
            yield from self._within(node, _Setting(), setup.folder)

    def _of_character(self, source: CharacterSource) -> Iterator[tuple[Text, _Setting]]:
        words = lexicon_of(self._sources.setup.settings.language)
        for typed, node in (source.tree or {}).items():
            key = Character.known_keys().get(fold(typed))
            if key in _NOT_PROSE:
                continue
            for text, _ in self._within(node, _Setting(), source.folder):
                # A history may be written in the third person.
                is_told = key == "history" and words.you.isdisjoint(_WORD.findall(text.casefold()))
                is_about = key in _DESCRIBING or is_told
                yield text, _Setting(topic=source.id) if is_about else _Setting(reader=source.id)
        for name, node in source.relationships.items():
            yield from self._within(node, _Setting(self._id(name), source.id), source.folder)

    def _within(
        self, node: Node, setting: _Setting, folder: Path
    ) -> Iterator[tuple[Text, _Setting]]:
        if named := named_file(node):
            with suppress(ValueError):
                yield self._texts.file(named, folder), setting
        elif isinstance(node, Text):
            yield node, setting
        elif isinstance(node, Fields):
            if reader := self._id(lookup(node, "for")):
                setting = _Setting(reader=reader)
            for key, value in node.items():
                if fold(key) == "parts" and isinstance(value, Fields):
                    for readers, part in value.items():
                        yield from self._within(part, _Setting(reader=self._id(readers)), folder)
                elif fold(key) not in _NOT_PRINTED or isinstance(value, Fields):
                    yield from self._within(value, setting, folder)
        else:
            for entry in node:
                yield from self._within(entry, setting, folder)

    def _id(self, typed: object) -> str:
        """That of the one character whom a key names, if it names one."""
        typed = typed[0] if isinstance(typed, list) and len(typed) == 1 else typed
        cast = self._cast
        source = (cast.with_id(typed) or cast.with_name(typed)) if isinstance(typed, str) else None
        return source.id if source else ""


def _mentions_in(text: str, setting: _Setting, people: _People, words: Lexicon) -> list[_Mention]:
    """Each gendered word that seems to mean a character, in the order of the text."""
    tokens = list(_tokens(text, people, words))
    pronouns = dict(_pronouns(tokens, setting, people, words))
    found: dict[int, tuple[_Kind, str]] = {at: ("pronoun", it) for at, it in pronouns.items()}
    found |= {at: ("noun", person) for at, person in _nouns(tokens, pronouns, setting, words)}
    found |= {at: ("title", person) for at, person in _titles(tokens, people, words)}
    tables = {"pronoun": words.pronouns, "noun": words.nouns, "title": words.titles}
    return [
        _Mention(kind, person, tables[kind][tokens[at].word][0], tokens[at].start, tokens[at].end)
        for at, (kind, person) in sorted(found.items())
    ]


def _tokens(text: str, people: _People, words: Lexicon) -> Iterator[_Token]:
    """Words and signs. The words of one name are one token, and `Mr.` ends no sentence."""
    last: _Token | None = None
    for found in _TOKEN.finditer(text):
        typed = found[0]
        word = "¶" if re.fullmatch(_NEW_START, typed) else typed.casefold().replace("'", "’")
        is_name = typed[0].isupper() and word not in words.titles and word not in words.articles
        name = split_reference(found[1])[0] if found[1] else typed if is_name else ""
        token = _Token(word, *found.span(), people.by_name.get(fold(name), ()), typed[0].isupper())
        if last and word == "." and last.word in words.titles and last.is_capital:
            continue
        if last and not found[1] and (both := [it for it in last.people if it in token.people]):
            last = last._replace(end=token.end, people=both)
            continue
        if last:
            yield last
        last = token
    if last:
        yield last


def _titles(tokens: list[_Token], people: _People, words: Lexicon) -> Iterator[tuple[int, str]]:
    """Of two who share a name, `Mr. Crane` is the one whom the title fits, if it fits only one."""
    for at, (title, name) in enumerate(pairwise(tokens)):
        if title.word in words.titles and title.is_capital and name.people:
            fitting = _fitting(name.people, words.titles[title.word][0], people)
            yield from [(at, fitting[0])] if len(fitting) == 1 else ()


def _fitting(ids: Sequence[str], gender: int, people: _People) -> list[str]:
    """Those who have that gender, or else those whose gender is not told."""
    sure = [each for each in ids if people.genders[each] == {gender}]
    return sure or [each for each in ids if gender in people.genders[each]]


def _pronouns(
    tokens: list[_Token], setting: _Setting, people: _People, words: Lexicon
) -> Iterator[tuple[int, str]]:
    """A pronoun means the first who fits it in the nearest sentence that has anyone who does.

    The topic comes first in every sentence but the pronoun's own. An empty id is a stranger.
    """
    sentences: list[list[tuple[int | None, Sequence[str]]]] = [[]]
    topic = [(None, [setting.topic])] if setting.topic else []
    for at, token in enumerate(tokens):
        if token.word in _STOPS:
            sentences = [[]] if token.word == "¶" else [*sentences[-_SENTENCES_IN_MIND:], []]
        elif token.people:
            sentences[-1].append((None, [it for it in token.people if it != setting.reader]))
        elif token.word in words.nouns or token.word in words.strangers:
            gender = words.nouns[token.word][0] if token.word in words.nouns else None
            is_title = any(each.people for each in tokens[at + 1 : at + 2])
            sentences[-1] += [] if is_title else [(gender, [""])]
        elif token.word in words.pronouns:
            gender = words.pronouns[token.word][0]
            earlier = (each for sentence in sentences[-2::-1] for each in sentence)
            # In `Bo, his doctor`, he is someone else.
            is_beside = at > 1 and tokens[at - 1].word == "," and tokens[at - 2].people
            so_far = sentences[-1][: -1 if is_beside and token.word in words.articles else None]
            named = (each for each in so_far if each[1] != [""] or not topic)
            for own, ids in (*named, *topic, *earlier):
                is_stranger = ids == [""]
                fitting = (
                    [""] * (own in (None, gender)) if is_stranger else _fitting(ids, gender, people)
                )
                if fitting:
                    sentences[-1].append((gender, fitting))
                    yield from [(at, fitting[0])] if fitting[0] and not fitting[1:] else ()
                    break


def _nouns(
    tokens: list[_Token], pronouns: Mapping[int, str], setting: _Setting, words: Lexicon
) -> Iterator[tuple[int, str]]:
    """Those of `Bo is your brother`, `Bo, your brother`, `your brother Bo` and `Your brother.`"""
    said = [token.word for token in tokens] + ["¶", "¶"]
    for at, token in enumerate(tokens):
        if setting.topic and (not at or said[at - 1] in _STOPS):
            yield from ((it, setting.topic) for it in _described(said, at, words, is_bare=not at))
        named = token.people[0] if len(token.people) == 1 else ""
        person = named or pronouns.get(at) or (setting.reader if token.word in words.you else "")
        if not person:
            continue
        verb = at + 1 + (said[at + 1] in words.joiners and said[at + 2] in words.links)
        is_owner = said[verb] == "’s" and named
        if said[verb] in words.links and not is_owner:
            yield from ((it, person) for it in _described(said, verb + 1, words, is_bare=True))
        elif named and said[at + 1] in (",", "(", "—"):
            yield from ((it, person) for it in _described(said, at + 2, words, is_bare=False)[:1])
        before = at - 1 - (said[at - 1] == ",")
        is_owned = not words.articles.isdisjoint(said[max(before - 2, 0) : max(before, 0)])
        is_listed = said[at - 1] == "," and said[at + 1] in words.joiners
        if named and is_owned and said[before] in words.nouns and not (is_listed or is_owner):
            yield before, person


def _described(said: Sequence[str], at: int, words: Lexicon, *, is_bare: bool) -> list[int]:
    """The gendered nouns of a run such as `a proud man, a husband and a father`.

    Only if it `is_bare` may the first description do without an article.
    """
    found: list[int] = []
    while True:
        while said[at] in words.joiners or said[at] == ",":
            at += 1
        start = at
        has_article = said[at] in words.articles or said[at + 1 : at + 2] == ["’s"]
        at += said[at] in words.articles
        while said[at][-1].isalpha() or said[at].endswith(">>"):
            if any(said[at] in each for each in (words.articles, words.enders, words.joiners)):
                break
            at += 1
        is_whole = said[at] not in words.articles and 0 < at - start <= _LONGEST_DESCRIPTION
        is_clause = not words.links.isdisjoint(set(said[start:at]) - {"’s"})
        if not is_whole or is_clause or not (has_article or (is_bare and at - start < 3)):
            return found
        found += [at - 1] * (said[at - 1] in words.nouns)
        if said[at] not in words.joiners and said[at] != ",":
            return found
        is_bare = False
