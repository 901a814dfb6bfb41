"""What templates are told about a character. A secret that is not in the data cannot be printed."""

from typing import NotRequired, TypedDict

from hellfire_print.documents.views.story import (
    Belongings,
    belongings_view,
    own_parts,
    picture_path,
)
from hellfire_print.game.game import Game, Member
from hellfire_print.game.story import HeldSection
from hellfire_print.input.prose.personal import WithAsides
from hellfire_print.input.words import phrases
from hellfire_print.language import _
from hellfire_print.systems.character import Character, Role
from hellfire_print.systems.lazy_data import LazyData


class PublicFacts(TypedDict):
    """What anyone may know of a character."""

    name: str
    pronouns: str
    persona: str
    blurb: str
    portrait: str


class Section(TypedDict):
    """Prose under a heading."""

    title: str
    text: str


class Acquaintance(TypedDict):
    """Someone whom the character knows. Only narrators get `id` and `real_name`."""

    name: str
    pronouns: str
    text: str
    id: NotRequired[str]
    real_name: NotRequired[str]


class OwnStory(PublicFacts):
    """What a character's own player knows, besides what the system adds."""

    short_name: str
    alias: str
    player: str
    concept: str
    appearance: str
    history: str
    personality: str
    experience: str
    groups: list[str]
    goals: list[str]
    sections: list[Section]
    relationships: list[Acquaintance]
    belongings: Belongings


class WholeStory(OwnStory):
    """What narrators know of a character."""

    id: str
    role: str
    count: int
    badge: bool
    narrator_notes: str


class Tie(TypedDict):
    """A relationship. `id` is empty for someone outside the cast."""

    id: str
    name: str
    text: str


class Person(TypedDict):
    """One character of the book."""

    id: str
    role: str
    name: str
    alias: str
    pronouns: str
    player: str
    persona: str
    concept: str
    narrator_notes: str
    count: int
    groups: list[str]
    identity: list[str]
    goals: list[str]
    aims: dict[str, str]
    secrets: list[Section]
    story: list[Section]
    content_warnings: str
    relationships: list[Tie]


def public_view(game: Game, member: Member) -> PublicFacts:
    """For covers and badges, which anyone may see."""
    character = member.character
    return {
        "name": character.public_name,
        "pronouns": character.pronouns,
        "persona": character.persona,
        "blurb": character.blurb,
        "portrait": picture_path(game, member.portrait),
    }


def player_view(game: Game, member: Member) -> LazyData[OwnStory]:
    """For the character's own player."""
    numbers = game.character_view(member, game.rules_for(member.parties))
    return LazyData(_own_story(game, member), numbers)


def narrator_view(game: Game, member: Member) -> LazyData[WholeStory]:
    """Only for files under narrator/."""
    character, own = member.character, _own_story(game, member)
    story: WholeStory = {
        **own,
        "id": member.id,
        "role": str(character.role),
        "count": character.count,
        "badge": character.badge,
        "groups": [group.name or group.id for group in member.groups],
        "narrator_notes": character.narrator_notes,
        "relationships": [
            {**shown, "id": each.id, "real_name": each.real_name or each.name}
            for shown, each in zip(own["relationships"], member.relationships, strict=True)
        ],
    }
    return LazyData(story, game.character_view(member, game.rules))


def sections_in_order(character: Character) -> list[Section]:
    """The history among the other sections, in their author's order."""
    typed = character.headed_sections()
    typed.insert(character.sections_before_history, (_("History"), character.history))
    return [{"title": title, "text": text} for title, text in typed if text]


def person_view(member: Member) -> Person:
    """The member's entry, without what they hold."""
    character = member.character
    secrets = [*_secrets(character), *(_under_its_round(each) for each in member.held_back)]
    return {
        "id": member.id,
        "role": character.role.value,
        "name": character.name,
        "alias": character.alias,
        "pronouns": character.pronouns,
        "player": character.player,
        "persona": character.persona,
        "concept": character.concept,
        "narrator_notes": character.narrator_notes,
        "count": character.count,
        "groups": [group.name or group.id for group in member.groups],
        "identity": list(character.identity),
        "goals": list(character.goals),
        "aims": character.aims,
        "secrets": [{"title": title, "text": text} for title, text in secrets if text],
        "story": _story(character) if character.role is Role.PLAYER else [],
        "content_warnings": character.content_warnings if character.role is Role.PLAYER else "",
        "relationships": [
            {"id": each.id, "name": each.real_name or each.name, "text": each.text}
            for each in member.relationships
        ],
    }


def all_prose(character: Character) -> list[tuple[str, str]]:
    """Each text about the character under its title, even those that are empty."""
    return [
        (_("In short"), character.blurb),
        (_("Looks"), character.appearance),
        (_("Manner"), character.personality),
        (_("History"), character.history),
        *character.headed_sections(),
    ]


def _own_story(game: Game, member: Member) -> OwnStory:
    character = member.character
    sections = [
        (_("Your Side of the Story"), own_parts(game, member)),
        *character.headed_sections(),
    ]
    return {
        **public_view(game, member),
        "name": character.name,
        "short_name": character.short_name,
        "alias": character.alias,
        "player": character.player,
        "concept": character.concept,
        "appearance": character.appearance,
        "history": character.history,
        "personality": character.personality,
        "experience": character.experience,
        "groups": [group.name for group in member.groups if group.name],
        "goals": list(character.goals),
        "sections": [{"title": title, "text": text} for title, text in sections if text],
        "relationships": [
            {"name": each.name, "pronouns": each.pronouns, "text": each.text}
            for each in member.relationships
        ],
        "belongings": belongings_view(game, member),
    }


def _under_its_round(held: HeldSection) -> tuple[str, str]:
    return held.title if held.round in held.title else f"{held.round}: {held.title}", held.text


def _story(character: Character) -> list[Section]:
    """What the player reads of their past, less what the book gives elsewhere."""
    given = [text for _title, text in _secrets(character)] + [character.content_warnings]
    opening: list[Section] = [
        {"title": _("Looks"), "text": character.appearance},
        {"title": _("Manner"), "text": character.personality},
    ]
    every = (*opening, *sections_in_order(character))
    return [each for each in every if each["text"] and not any(each["text"] is it for it in given)]


def _secrets(character: Character) -> list[tuple[str, str]]:
    """Sections headed as secrets, prose with passages for a few, and all prose of the absent."""
    return [
        (title, text)
        for title, text in all_prose(character)
        if character.role is Role.ABSENT
        or any(word in title.casefold() for word in phrases("secret"))
        or isinstance(text, WithAsides)
    ]
