"""Makes a member of a game from a character's file."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from hellfire_print.games.game import Game, Member
from hellfire_print.games.groups import Groups
from hellfire_print.games.paths import picture_in_game
from hellfire_print.games.relationships import relationships_of
from hellfire_print.games.sources import CharacterSource
from hellfire_print.games.texts import GameTexts
from hellfire_print.games.theming import picture
from hellfire_print.reading.spelling import fold
from hellfire_print.reading.validation import validate
from hellfire_print.story.story import EVERYONE, GameItem, Party, item_number
from hellfire_print.systems.character import Character, Role


def read_member(
    source: CharacterSource, version: int, game: Game, texts: GameTexts, groups: Groups
) -> Member | None:
    """The character after casting, or None once the errors in their file have been reported."""
    assert source.tree is not None
    system, cast = game.system, texts.directory.cast
    portrait, own_groups = _portrait(source), groups.of(source)
    reader = texts.reader(version, source.folder)
    character = validate(system.character_model, source.tree, source.problems, game.rules, reader)
    if character is None:
        return None
    parties = {Party("character", source.id), *(group.party for group in own_groups)}
    parties |= {Party("word", word) for word, fits in system.audiences.items() if fits(character)}
    if character.role is Role.PLAYER:
        parties.add(EVERYONE)
    return Member(
        id=source.id,
        path=source.path,
        character=cast.recast(source, character),
        portrait=portrait,
        relationships=tuple(relationships_of(source, character, texts.directory)),
        groups=own_groups,
        items=tuple(_own_items(source, character)),
        parties=frozenset(parties),
        print=cast.casting_of(source).print.chosen(),
    )


def with_items(member: Member, items: Iterable[GameItem]) -> Member:
    """The member with those of the items that are for them, which join their equipment."""
    given = [item for item in items if item.reaches(member.parties)]
    if not given:
        return member
    held = (*member.items, *given)
    character = member.character.copy_with(equipment=tuple(item.equipment for item in held))
    return replace(member, character=character, items=held)


def _own_items(source: CharacterSource, character: Character) -> Iterator[GameItem]:
    alike: Counter[str] = Counter()
    for equipment in character.equipment:
        name = fold(equipment.name)
        alike[name] += 1
        yield GameItem(
            id="",
            number=item_number(source.id, name, str(alike[name])),
            equipment=equipment,
            picture=picture_in_game(equipment, source.folder, source.problems),
            recipients=(Party("character", source.id),),
            position=equipment.position(),
        )


def _portrait(source: CharacterSource) -> Path | None:
    typed = source.value("portrait")
    if not typed:
        return None
    try:
        return picture(source.folder, Path(typed.position.path).parent, typed.strip())
    except ValueError as error:
        source.problems.error(typed.position, f"portrait: {error}")
        return None
