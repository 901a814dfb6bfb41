"""Checks of what a game's texts would print: secrets, true names and letters in no font."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from hellfire_print.game.files.characters import CharacterSource, Sources
from hellfire_print.game.game import Game
from hellfire_print.game.look import unprintable_in_cell, unprintable_in_file
from hellfire_print.game.resolve.texts import GameTexts
from hellfire_print.game.settings import STORY_KEYS
from hellfire_print.game.story import GameItem, Paper, secrets_in
from hellfire_print.input.memory import itself, remembered
from hellfire_print.input.narrators.labels import label_of
from hellfire_print.input.narrators.prose import notes_in, without
from hellfire_print.input.prose.personal import ANYONE, Reader, Secret
from hellfire_print.input.prose.references import split_reference
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.tree import Fields, Node, Text, lookup, position_of, texts_in
from hellfire_print.input.values import named_file
from hellfire_print.input.words import in_english
from hellfire_print.problems import Problems
from hellfire_print.settings.look import Look
from hellfire_print.systems.character import Role

_NOT_FOR_ALL = re.compile(r"(?s)<<for\b.*?<</for>>|<<.*?>>")
_REMARK = re.compile(r"(?i)(?<= )(?:[(\[].*[^\W\d]{4}.*[)\]]|(?:a\.?k\.?a\.?|alias) .+)$")
_NEVER_PRINTED = frozenset({"portrait", "picture", "file", "for", "members", "who", "id"})


def check_secrets(game: Game, problems: Problems) -> None:
    """Refuse a passage for a few on a prop, and warn of each bare reference that gives an alias."""
    members = game.members_and_absent
    items = (*game.story.items, *(item for each in members for item in each.items))
    props = tuple(_faces((*game.story.papers, *items)))
    for aside in dict.fromkeys(each for each in secrets_in(props) if not each.alias):
        problems.error(
            aside.position,
            f"{aside.typed}: a prop changes hands, so it reads the same for all; "
            "put this passage in a briefing, or in an item's `note`",
        )
    masked = (
        secret
        for value, readers in ((props, [ANYONE]), *_readings(game))
        for secret in secrets_in(value)
        if secret.alias and any(_gets_alias(reader, secret) for reader in readers)
    )
    for secret in dict.fromkeys(masked):
        key, _ = split_reference(secret.typed[2:-2])
        problems.warn(
            secret.position,
            f"{secret.typed} prints the alias, {quoted(secret.alias)}, for others who read this; "
            f"write <<{key}|alias>> to keep that, or <<{key}|true>> to give the true name",
        )


def warn_of_true_names(sources: Sources, texts: GameTexts) -> None:
    """A name that is typed cannot follow its reader, so the author is asked whether it is meant."""
    cast = texts.directory.cast
    public: list[tuple[Text, str]] | None = None
    # One sheet must not wait for every other character's file.
    for source in sources.asked:
        name, alias = cast.fact(source, "name"), cast.fact(source, "alias")
        is_player = source.tree and Role.given_in(source.tree) is Role.PLAYER
        if is_player and not alias and (remark := _REMARK.search(name)):
            texts.problems.warn(
                position_of(source.value("name"), source.position),
                f"everyone reads {quoted(remark[0])}, as part of the name; if it is a secret, move "
                "it to `concept` or give an `alias`, and if it is not, move it to `persona`",
            )
        if not (name and alias) or name.casefold() in alias.casefold():
            continue
        if public is None:
            public = [(it, _read_by_all(it)) for it in _public_texts(sources, texts)]
        pattern = re.compile(r"(?<!\w){}(?!\w)".format(r"\s+".join(map(re.escape, name.split()))))
        for text in (text for text, words in public if pattern.search(words)):
            texts.problems.warn(
                texts.positions.of(text, name),
                f"everyone reads this, and {quoted(name)} is the true name of {quoted(alias)}; "
                f"write <<{source.id}|alias>> to hide it, or <<{source.id}|true>> if all may know",
            )


def printed_texts(node: Node, without: Collection[str] = ()) -> Iterator[Text]:
    """Keys and values in a tree, less paths and ids, and less what stands under `without`."""
    if isinstance(node, Text):
        yield node
    elif isinstance(node, Fields):
        for key, value in node.items():
            is_path_or_id = fold(key) in _NEVER_PRINTED and not isinstance(value, Fields)
            if not is_path_or_id and fold(key) not in without and isinstance(key, Text):
                yield key
                # The keys of a plot's parts say who reads them, and are not printed.
                is_parts = fold(key) == "parts"
                for part in value.values() if is_parts and isinstance(value, Fields) else [value]:
                    yield from printed_texts(part)
    else:
        for entry in node:
            yield from printed_texts(entry)


def story_texts(sources: Sources, texts: GameTexts) -> Iterator[Text]:
    """The texts of groups, papers, items, plots and the timeline, and of each Markdown file."""
    for key in STORY_KEYS:
        typed = lookup(sources.setup.tree.fields, key) or ()
        for entry in typed.values() if isinstance(typed, Fields) else [typed] if typed else ():
            yield from printed_texts(entry)
    yield from texts.files.values()


def refuse_unprintable_texts(sources: Sources, texts: GameTexts, look: Look) -> None:
    """Report letters that no font has, each in the file that holds it."""
    owners = [("the story", story_texts(sources, texts))]
    owners += [(s.fact("name") or s.id, _beyond_ascii(s, s.tree)) for s in sources.asked if s.tree]
    for owner, typed in owners:
        by_file = defaultdict(list)
        for text in typed:
            if text.isascii():
                continue
            if text.position.cell:
                texts.problems.extend(unprintable_in_cell(text, owner, look))
            else:
                by_file[text.position.path].append(text)
        for path, found in by_file.items():
            texts.problems.extend(unprintable_in_file(" ".join(found), Path(path), owner, look))


def _faces(things: Iterable[Paper | GameItem]) -> Iterator[object]:
    """What the props among them show."""
    for each in things:
        if isinstance(each, GameItem):
            yield each.equipment.model_copy(update={"note": ""})
        elif each.is_prop:
            yield each.title, each.text, each.steps


def _readings(game: Game) -> Iterator[tuple[object, list[Reader]]]:
    """Each value that players are given, with those who get it."""
    players = [(each, Reader(each.parties)) for each in game.players]
    yield (game.title, game.rules), [ANYONE]
    for member in game.members:
        own = member.character
        if own.badge or not own.is_npc:
            yield (own.public_name, own.persona, own.blurb), [ANYONE]
    for member, reader in players:
        own = member.character.model_copy(update={"narrator_notes": ""})
        yield (own, member.groups, member.held_back), [reader]
    for paper in game.story.papers:
        yield (paper.title, paper.text), [it for each, it in players if paper.reaches(each.parties)]
    for part in (part for plot in game.story.plots for part in plot.parts):
        yield part.text, [it for each, it in players if part.reaches(each.parties)]


def _gets_alias(reader: Reader, secret: Secret) -> bool:
    return reader.is_among(secret.within) and not reader.is_among(secret.known_to)


def _read_by_all(text: Text) -> str:
    return _NOT_FOR_ALL.sub(" ", without(notes_in(text), text))


def _public_texts(sources: Sources, texts: GameTexts) -> Iterator[Text]:
    for source in sources.asked:
        if source.tree and (Role.given_in(source.tree) is Role.PLAYER or source.fact("badge")):
            for key in ("persona", "blurb"):
                with suppress(ValueError):
                    typed = source.node(key)
                    named = named_file(typed)
                    if text := texts.file(named, source.folder) if named else source.value(key):
                        yield text
    for _, paper in sources.setup.entries("papers"):
        if isinstance(paper, Fields) and _is_everyone(lookup(paper, "for")):
            for value in (value for key, value in paper.items() if not label_of(key)):
                with suppress(ValueError):
                    named = named_file(value)
                    own = [texts.file(named, sources.setup.folder)] if named else []
                    yield from own or printed_texts(value)


def _is_everyone(typed: Node | None) -> bool:
    return any(in_english(each) == "everyone" for each in (texts_in(typed) if typed else ()))


def _beyond_ascii(source: CharacterSource, tree: Fields) -> Iterator[Text]:
    def find(_: Problems) -> list[Text]:
        return [each for each in printed_texts(tree) if not each.isascii()]

    return iter(remembered(("letters", source.path, source.id), itself(tree), find, Problems()))
