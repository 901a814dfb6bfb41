"""Points at what a run's `cast` leaves wrong: old names spelt out, and what needs a drop-out."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from hellfire_print.game.casting.cast import NAME_KEYS, TITLES, Cast, DropOut, Tie
from hellfire_print.game.checks.texts import printed_texts, story_texts
from hellfire_print.game.files.characters import CharacterSource, Sources
from hellfire_print.game.game import Game, Member, parties_of
from hellfire_print.game.resolve.texts import GameTexts
from hellfire_print.game.settings import Casting
from hellfire_print.game.story import EVERYONE, Addressed
from hellfire_print.input.prose.personal import NARRATOR
from hellfire_print.input.prose.references import REFERENCE
from hellfire_print.input.spelling import quoted
from hellfire_print.input.tree import Items, position_of
from hellfire_print.problems import Position, Problems

_NOT_PROSE = {"name", "character", "charactername", "shortname", "alias", "player", "playername"}
_NOT_PROSE |= {"relationships", "groups"}
_WORD = re.compile(r"[^\W\d_]{2,}(?:['’-][^\W\d_]{2,})*")
_ADVICE = {
    "goal": "reword it, or give the part to a narrator with `role: npc`",
    "relationship": "say in it where they are",
    "item": "see that it still makes sense",
}


def warn_of_recasting(sources: Sources, texts: GameTexts) -> None:
    """Warn of each old name, and of each word that gives someone their old gender."""
    if old_names := dict(_old_names(texts.directory.cast)):
        _warn_of_names(old_names, sources, texts)
    if any(each.pronouns for each in sources.setup.settings.cast.values()):
        from hellfire_print.game.checks.genders import warn_of_genders

        warn_of_genders(sources, texts)


def check_drop_outs(games: Sequence[Game], cast: Cast, problems: Problems) -> None:
    """Warn of all that depends on a character whom `cast` makes absent."""
    if not any(each.recast.get("role") for game in games for each in game.absent):
        return
    worded = [game.worded_for(NARRATOR) for game in games]
    for own in worded:
        for member in (each for each in own.absent if each.recast.get("role")):
            gone = DropOut(own, member, knows_true_name=True)
            found = (
                chain(_in_cast(it, gone, cast), _in_plots(it, gone), _in_story(it, gone))
                for it in worded
            )
            for position, what, advice in chain(*found):
                name = member.character.name
                problems.warn(position, f"{name} is absent, and {what} depends on them; {advice}")


def _old_names(cast: Cast) -> Iterator[tuple[str, CharacterSource]]:
    """Each name that `cast` replaced, and each telling word of it, that nobody bears now."""
    changed = [
        (old, source)
        for source in cast.recast_sources()
        for key in NAME_KEYS
        if (old := source.fact(key)) and old != cast.fact(source, key)
    ]
    if not changed:
        return
    # A short name that was left alone is among the slips to be found.
    borne = {cast.fact(each, key) for each in cast.sources for key in ("name", "alias")}
    borne |= {cast.casting_of(each).short_name for each in cast.recast_sources()}
    borne |= {word for name in borne for word in _WORD.findall(name)}
    for old, source in changed:
        words = [word for word in _WORD.findall(old) if word[0].isupper() and word not in TITLES]
        yield from ((name, source) for name in (old, *words) if name not in borne)


def _warn_of_names(old: dict[str, CharacterSource], sources: Sources, texts: GameTexts) -> None:
    cast = texts.directory.cast
    # A name that is borne now is matched too, so that no old name is found within it.
    current = {cast.fact(each, "name") for each in old.values()}
    pattern = _any_of(sorted({*old, *current}, key=len, reverse=True))
    typed = list(story_texts(sources, texts))
    for source in sources.asked:
        typed += printed_texts(source.tree, _NOT_PROSE) if source.tree else ()
        for text in source.relationships.values():
            typed += printed_texts(text)
        short_name = source.value("short_name")
        if short_name and old.get(short_name) is source and not cast.casting_of(source).short_name:
            texts.problems.error(
                short_name.position,
                f"{source.id} is cast as {cast.fact(source, 'name')}, but the short name is still "
                f"{quoted(short_name)}; add `short_name:` to that entry of `cast`",
            )
    for text in typed:
        for words, position in texts.positions.all_of(text, pattern):
            name = " ".join(words.split())
            if bearer := old.get(name):
                form = "" if name == bearer.fact("name") else "|short"
                form = "|alias" if name == bearer.fact("alias") else form
                # One word of a name may mean something else, but the whole of it cannot.
                is_whole = form != "|short" and " " in name
                if not is_whole and _is_always_dismissed(text, words, cast.casting_of(bearer)):
                    continue
                (texts.problems.error if is_whole else texts.problems.warn)(
                    position,
                    f"{quoted(name)} is spelt out, but {bearer.id} is cast as "
                    f"{cast.fact(bearer, 'alias' if form == '|alias' else 'name')}; "
                    f"write <<{bearer.id}{form}>>",
                )


def _is_always_dismissed(text: str, name: str, casting: Casting) -> bool:
    spans = (found.span() for found in re.finditer(rf"(?<![\w<]){re.escape(name)}(?!\w)", text))
    return all(casting.dismisses(text, *span) for span in spans)


def _any_of(phrases: list[str]) -> re.Pattern[str]:
    """Matches each phrase as whole words. It also matches a reference, to pass over its inside."""
    spelt = (r"\s+".join(map(re.escape, phrase.split())) for phrase in phrases if phrase)
    return re.compile(rf"{REFERENCE.pattern}|(?<!\w)(?:{'|'.join(spelt)})(?!\w)")


class _Dependent(NamedTuple):
    position: Position
    what: str
    advice: str


def _in_cast(game: Game, gone: DropOut, cast: Cast) -> Iterator[_Dependent]:
    for other in game.members:
        for tie in gone.ties_of(other):
            items = game.story.items if tie.kind == "item" else ()
            if not any(it.position is tie.position for it in items):
                what = f"{other.character.name}'s {tie.kind} {quoted(tie.text)}"
                yield _Dependent(_position_of_tie(tie, other, cast), what, _ADVICE[tie.kind])
    for item in (each for each in gone.member.items if not each.id):
        advice = "they carry it, so give it to someone else if the story needs it"
        yield _Dependent(item.position, f"the item {quoted(item.equipment.name)}", advice)


def _position_of_tie(tie: Tie, owner: Member, cast: Cast) -> Position:
    """The line of the goal or relationship itself, where the list was typed with one each."""
    source, character = cast.with_id(owner.id), owner.character
    assert source
    goals = source.node("goals")
    typed: dict[str, object]
    if tie.kind == "goal" and isinstance(goals, Items) and len(goals) == len(character.goals):
        typed = dict(zip(character.goals, goals, strict=True))
    else:
        texts = (f"{each.name}: {each.text}" for each in owner.relationships)
        typed = dict(zip(texts, source.relationships, strict=False))
    return position_of(typed.get(tie.text), tie.position)


def _in_plots(game: Game, gone: DropOut) -> Iterator[_Dependent]:
    for plot in game.story.plots:
        what = f"the plot {quoted(plot.title or plot.id)}"
        own = [part for part in plot.parts if part.reaches(gone.member.parties - {EVERYONE})]
        naming = [part for part in plot.parts if gone.is_in(part.text)]
        if own:
            advice = "see that someone else can learn what they know"
            yield _Dependent(own[0].position, what, advice)
        elif plot.parts and (naming or gone.is_in(plot.title, plot.text)):
            advice = "see that it works without them"
            yield _Dependent((naming or plot.parts)[0].position, what, advice)


def _in_story(game: Game, gone: DropOut) -> Iterator[_Dependent]:
    """What reaches nobody else, and an event that names them under `who`, are `check_reach`'s."""
    story, parties = game.story, gone.member.parties - {EVERYONE}
    present = parties_of(game.members)

    def is_shared(thing: Addressed) -> bool:
        return thing.reaches(parties - present) and thing.reaches(present)

    for item in story.items:
        thing = item.equipment
        if is_shared(item) or gone.is_in(thing.name, thing.text, thing.note, item.narrator_notes):
            yield _Dependent(item.position, f"the item {quoted(thing.name)}", _ADVICE["item"])
    for paper in story.papers:
        steps = (text for step in paper.steps for text in (step.open_when, step.text))
        if paper.is_prop and (is_shared(paper) or gone.is_in(paper.title, paper.text, *steps)):
            yield _Dependent(paper.position, f"the paper {quoted(paper.id)}", _ADVICE["item"])
    for event in story.timeline:
        is_named = not (parties - present).isdisjoint(event.parties)
        if not is_named and (gone.is_in(event.text) or not parties.isdisjoint(event.parties)):
            what = f"the event {quoted(event.text, 40)}"
            yield _Dependent(event.position, what, "see that it works without them")
