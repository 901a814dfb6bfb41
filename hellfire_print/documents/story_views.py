"""What templates are told about papers, items and groups. Viewpoint chooses which they get."""

from collections.abc import Iterable
from pathlib import Path

from hellfire_print.documents.item_styles import style_view
from hellfire_print.games.game import Game, Member
from hellfire_print.reading.model import Model
from hellfire_print.story.entries import PaperKind
from hellfire_print.story.story import NARRATORS, Addressed, GameItem, Paper, Party
from hellfire_print.systems.system import Data


def picture_path(game: Game, picture: Path | None) -> str:
    """What `<image src>` calls a picture, or the empty text if there is none."""
    if not (picture and game.folder):
        return ""
    return picture.resolve().relative_to(game.folder.resolve()).as_posix()


def paper_view(game: Game, paper: Paper) -> Data:
    """For whoever gets the paper. Of a sealed note they learn only when to open it."""
    if paper.kind is PaperKind.SEALED:
        return {"kind": str(paper.kind), "conditions": [step.open_when for step in paper.steps]}
    return _face(game, paper)


def narrators_paper_view(game: Game, paper: Paper) -> Data:
    """All of a paper, and who gets it."""
    return {
        **_face(game, paper),
        **_placement(game, paper),
        "conditions": [step.open_when for step in paper.steps],
        "steps": [{"open_when": step.open_when, "text": step.text} for step in paper.steps],
    }


def item_view(game: Game, item: GameItem, rules: Model) -> Data:
    """What an item's card says. Nothing in it tells who holds the item."""
    own = game.system.item_view(item.equipment, rules)
    return own | {
        **style_view(item.equipment, is_rated=own["kind"] != "gear"),
        "number": item.number,
        "count": item.equipment.count,
        "picture": picture_path(game, item.picture),
    }


def narrators_item_view(game: Game, item: GameItem) -> Data:
    """All of an item, and who gets it. `card` is the part that its card may be given."""
    card = item_view(game, item, game.rules)
    return {**card, **_placement(game, item), "note": item.equipment.note, "card": card}


def belongings_view(game: Game, member: Member) -> Data:
    """What a character starts with, as a list to tick off."""
    papers = [paper for paper in game.story.papers if paper.reaches(member.parties)]
    return {
        "briefings": [paper.title for paper in papers if paper.kind is PaperKind.BRIEFING],
        "letters": [paper.title for paper in papers if paper.kind is PaperKind.LETTER],
        "items": [
            {"name": each.name, "count": each.count, "note": each.note}
            for each in member.character.equipment
        ],
        # A sheet lists plain equipment anyway, and need not list it twice.
        "has_more_than_equipment": any(
            each.id or each.equipment.note or each.equipment.count > 1 for each in member.items
        ),
        "sealed": [[step.open_when for step in paper.steps] for paper in papers if paper.steps],
    }


def places_view(game: Game) -> list[Data]:
    """Each place that is listed or that something lies at, with what lies there."""
    story = game.story
    known_to = {each.place: recipients_view(game, each) for each in story.places}
    named = (each.place for each in (*story.places, *story.papers, *story.items) if each.place)
    places: dict[str, Data] = {
        name: {"name": name, "for": known_to.get(name, []), "papers": [], "items": []}
        for name in named
    }
    for paper in (each for each in story.papers if each.place):
        places[paper.place]["papers"].append(narrators_paper_view(game, paper))
    for item in (each for each in story.items if each.place):
        places[item.place]["items"].append(narrators_item_view(game, item))
    return list(places.values())


def holders_view(game: Game, parties: Iterable[Party]) -> list[Data]:
    """The members who belong to any of those parties, for a narrator's eyes."""
    return [
        {
            "id": member.id,
            "name": member.character.name,
            "public_name": member.character.public_name,
            "player": member.character.player,
            "is_npc": member.character.is_npc,
            "count": member.character.count,
        }
        for member in game.members_of(parties)
    ]


def recipients_view(game: Game, addressed: Addressed) -> list[str]:
    """Its `for`, in names."""
    return [game.name_of(party) for party in addressed.recipients]


def _face(game: Game, paper: Paper) -> Data:
    return {
        "kind": str(paper.kind),
        "title": paper.title,
        "text": paper.text,
        "style": str(paper.style),
        "picture": picture_path(game, paper.picture),
    }


def _placement(game: Game, each: Paper | GameItem) -> Data:
    return {
        "id": each.id,
        "place": each.place,
        "for": recipients_view(game, each),
        "for_narrators": NARRATORS in each.recipients,
        "holders": holders_view(game, each.recipients),
        "narrator_notes": each.narrator_notes,
    }
