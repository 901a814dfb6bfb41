"""Looks up what an id stands for: a character, a group, an item or a paper."""

import re
from functools import cache, cached_property, partial
from typing import Any

from hellfire_print.game.casting.cast import NAME_KEYS, Cast
from hellfire_print.game.files.characters import CharacterSource, Sources
from hellfire_print.game.files.finding import MadeId
from hellfire_print.game.files.setup import system_named_in
from hellfire_print.game.story import EVERYONE, NARRATORS, Party
from hellfire_print.input.narrators.labels import names_the_narrators
from hellfire_print.input.notation import LONGEST_LINE
from hellfire_print.input.prose.personal import Reader, Secret, personal
from hellfire_print.input.prose.references import (
    Subject,
    read_format_1,
    read_line,
    read_pronouns,
    several,
    split_reference,
    thing,
    words_for,
)
from hellfire_print.input.spelling import Guesser, fold, quoted
from hellfire_print.input.tree import NOWHERE, Fields, Text, lookup
from hellfire_print.input.words import in_english
from hellfire_print.problems import Problems
from hellfire_print.systems import load_system

_DEEPEST_NAME = 8
_MOST_MEANINGS_SHOWN = 5
_KINDS = {"groups": "a group", "items": "an item", "papers": "a paper"}


class Directory:
    """Works from the files as typed, so one file's errors never spoil another's names.

    Ids are tried before names, since only a search by name has to read every character.
    """

    def __init__(self, sources: Sources, cast: Cast) -> None:
        self.cast = cast
        self._sources = sources
        self._entries = {
            kind: {fold(key): (key, entry) for key, entry in sources.setup.entries(kind)}
            for kind in _KINDS
        }
        self._depth = 0
        self.person = cache(self._person)
        """A character's names and pronouns after casting."""
        self.subject = cache(self._subject)
        """What `<<key>>` names. Raises ValueError with the remedy."""

    def fill(self, inside: str) -> str:
        """The words for what stands between << and >>. Raises ValueError with the remedy."""
        key, form = split_reference(inside)
        subject = self.subject(key)
        public, true = (words_for(subject, form, sees_through=it) for it in (False, True))
        if public == true:
            return public
        secret = Secret(inside, NOWHERE, frozenset({Party("character", subject.id)}), public)
        return personal(partial(_name_for, secret, true), [secret])

    def parties(self, typed: str) -> tuple[Party, ...]:
        """What a list such as `ada, bo and ravens` names. Raises ValueError with the remedy."""
        keys = [key for part in re.split("[,;]", typed) if (key := part.strip())]
        if not keys:
            raise ValueError("this names nobody; write their ids, as in <<for ada, ravens>>")
        return tuple(dict.fromkeys(party for key in keys for party in self._joined_by_and(key)))

    def _joined_by_and(self, key: str) -> list[Party]:
        try:
            return [self.party(key)]
        except ValueError:
            parts = [part for part in re.split(r"(?:^|\s)(?:and|or|&)\s", key) if part]
            if parts == [key]:
                raise
            return [self.party(part.strip()) for part in parts]

    def party(self, key: str) -> Party:
        """What an entry of `for` or `who` names. Raises ValueError with the remedy."""
        word, person = self.word(key), self.cast.with_id(key)
        if word and person:
            raise ValueError(f"{quoted(key)} is also the id of {person.path}; rename that file")
        if not (word and word.id == key):
            self.refuse_ambiguous(key, word=word)
        if word:
            return word
        if not person and (group := self.group_id(key)):
            return Party("group", group)
        if person := person or self.cast.with_name(key):
            return Party("character", person.id)
        if in_english(key) in (EVERYONE.id, NARRATORS.id):
            return Party("word", in_english(key))
        if names_the_narrators(key):
            return NARRATORS
        words = self._own_words()
        guess = self._party_ids.guess(key) or Guesser(words).guess(key)
        otherwise = f"write the id of a character or a group, or one of: {', '.join(words)}"
        fault = f"{quoted(key)} is no character or group"
        raise ValueError(self.cast.unknown.message(key, fault, guess, otherwise))

    def refuse_ambiguous(
        self, key: str, *, characters: bool = True, groups: bool = True, word: Party | None = None
    ) -> None:
        """Raise ValueError if a key fits several parties, since a guess could misdeliver a secret.

        An id that is spelt exactly means nothing else.
        """
        person, listed = self.cast.with_id(key), self._entries["groups"].get(fold(key))
        if (characters and person and person.id == key) or (groups and listed and listed[0] == key):
            return
        meanings = [f"the word {word.id}"] if word else []
        if characters:
            meanings += (f"the character {each.id}" for each in self.cast.all_called(key))
        if groups:
            named = self._group_ids_by_name.get(fold(key), ())
            ids = dict.fromkeys(filter(None, (self.group_id(key), *named)))
            meanings += (f"the group {each}" for each in ids)
        if meanings[1:]:
            raise ValueError(
                f"{quoted(key)} could be {' or '.join(meanings[:_MOST_MEANINGS_SHOWN])}; "
                "write the id of the one that you mean, or rename one of them"
            )

    def word(self, key: str) -> Party | None:
        """The word of `for` that a key spells, such as everyone or werewolves."""
        words = self._own_words()
        if not (self.cast.with_id(key) or fold(key) in (*words, *self._entries["groups"])):
            words += self._guest_words
        return next((Party("word", word) for word in words if fold(word) == fold(key)), None)

    def group_id(self, key: str) -> str | None:
        """The group of that id or name, whether game.yaml lists it or a character does."""
        if listed := self._entries["groups"].get(fold(key)):
            return str(listed[0])
        named = self._group_ids_by_name.get(fold(key))
        found = named[0] if named else self.new_groups.get(fold(key))
        return found and str(found)

    @cached_property
    def new_groups(self) -> dict[str, Text]:
        """The groups that only characters name, by folded name, each where it is first typed."""
        new: dict[str, Text] = {}
        for key in (key for each in self.cast.sources for key in each.groups):
            if fold(key) not in self._entries["groups"].keys() | self._group_ids_by_name.keys():
                new.setdefault(fold(key), key)
        return new

    def name_of(self, party: Party) -> str:
        """What a narrator's page calls a party."""
        if party.kind == "character" and (person := self.cast.with_id(party.id)):
            return self.person(person).name
        listed = party.kind == "group" and self._entries["groups"].get(fold(party.id))
        return (listed and self._name_in(listed[1])) or party.id

    def _person(self, source: CharacterSource) -> Subject:
        file_format = self._sources.format_of(source)
        name, short_name, alias = (
            self._filled(self.cast.fact(source, key), file_format) for key in NAME_KEYS
        )
        typed = self.cast.fact(source, "pronouns")
        is_several = not typed and source.fact("count") not in ("", "1")
        pronouns = several() if is_several else read_pronouns(typed)
        return Subject(name or source.id, pronouns, short_name, alias, source.id)

    def has_id(self, key: str) -> bool:
        """Whether anything has that id."""
        listed = any(fold(key) in entries for entries in self._entries.values())
        return listed or bool(self.cast.with_id(key))

    def _subject(self, key: str) -> Subject:
        person = self.cast.with_id(key)
        kinds = [kind for kind, entries in self._entries.items() if fold(key) in entries]
        made = [it for it in kinds if isinstance(self._entries[it][fold(key)][0], MadeId)]
        if made and (person or self.group_id(key) or self.cast.with_name(key)):
            kinds = [it for it in kinds if it == "groups" or it not in made]
        meanings = ["a character"] * bool(person) + [_KINDS[kind] for kind in kinds]
        if meanings[1:]:
            raise ValueError(f"{quoted(key)} is the id of {' and '.join(meanings)}; rename one")
        if kinds and kinds != ["groups"]:
            if name := self._name_in(self._entries[kinds[0]][fold(key)][1]):
                return Subject(name, thing())
            raise ValueError(f"{quoted(key)} has no name to print; give it a title")
        self.refuse_ambiguous(key)
        if not person and (group := self.group_id(key)):
            return Subject(self.name_of(Party("group", group)), several())
        if person := person or self.cast.with_name(key):
            return self.person(person)
        # An id such as zed-memory is no slip for zed, who may have been cut.
        guess = self._all_ids.guess(key, 0.85) or self._party_ids.guess(key)
        fault = f"no character, group, item or paper has the id {quoted(key)}"
        otherwise = r"write \<< to print the signs themselves"
        raise ValueError(self.cast.unknown.message(key, fault, guess, otherwise))

    def _name_in(self, entry: Any) -> str:
        keys = ("name", "title", "item") if isinstance(entry, Fields) else ()
        name = next(filter(None, (lookup(entry, key) for key in keys)), None)
        if not isinstance(name, Text):
            return ""
        return self._filled(" ".join(name.split()), self._sources.setup.format_at(name.position))

    def _filled(self, name: str, file_format: int) -> str:
        """A name may hold another, as in `<<ada>>'s locket`, which then reads as for everyone."""
        if "<<" not in name:
            return name
        if self._depth >= _DEEPEST_NAME:
            raise ValueError("this name leads back to itself; spell one of the names out")
        self._depth += 1
        try:
            read = read_line if file_format > 1 else partial(read_format_1, self.has_id)
            return read(name, self.fill)[: LONGEST_LINE + 1]
        finally:
            self._depth -= 1

    @cached_property
    def _group_ids_by_name(self) -> dict[str, list[str]]:
        ids: dict[str, list[str]] = {}
        for key, entry in self._entries["groups"].values():
            name = isinstance(entry, Fields) and (lookup(entry, "name") or lookup(entry, "title"))
            if isinstance(name, Text):
                ids.setdefault(fold(name), []).append(key)
        return ids

    @cached_property
    def _party_ids(self) -> Guesser:
        listed = (key for key, _ in self._entries["groups"].values())
        return Guesser([*listed, *self.new_groups.values(), *(s.id for s in self.cast.sources)])

    @cached_property
    def _all_ids(self) -> Guesser:
        listed = (key for entries in self._entries.values() for key, _ in entries.values())
        return Guesser([*listed, *self.new_groups.values(), *(s.id for s in self.cast.sources)])

    @cached_property
    def _guest_words(self) -> list[str]:
        """Those of each system that a character names, which may not be the game's."""
        named = {system_named_in(each.tree, Problems()) for each in self.cast.sources if each.tree}
        systems = map(load_system, sorted(filter(None, named)))
        return [word for system in systems for word in system.audiences]

    def _own_words(self) -> list[str]:
        return [EVERYONE.id, NARRATORS.id, *load_system(self._sources.setup.system).audiences]


def _name_for(secret: Secret, true_name: str, reader: Reader) -> str:
    return true_name if reader.is_among(secret.known_to) else secret.alias
