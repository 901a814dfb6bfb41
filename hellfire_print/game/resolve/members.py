"""Makes a member of a game from a character's file, and looks up their relationships."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from hellfire_print.game.casting.cast import Cast
from hellfire_print.game.files.characters import CharacterSource
from hellfire_print.game.files.finding import picture_in_game
from hellfire_print.game.game import Game, Member, Relationship
from hellfire_print.game.look import picture
from hellfire_print.game.resolve.names import Directory
from hellfire_print.game.resolve.parties import Groups
from hellfire_print.game.resolve.texts import Asked, GameTexts
from hellfire_print.game.story import EVERYONE, GameItem, Party, item_number
from hellfire_print.input.manuscripts.files import MANUSCRIPTS
from hellfire_print.input.memory import itself, remembered
from hellfire_print.input.model import validate
from hellfire_print.input.spelling import fold, mistyped_name, quoted
from hellfire_print.input.tree import position_of
from hellfire_print.problems import Position, Problems
from hellfire_print.systems.character import Character, Role

_LIKE_AN_ID = re.compile(r"[^\W\d][\w-]*")
_PLAIN_WORDS = """
    mother father mom mum dad ma pa mama papa parent sister brother sibling twin son daughter child
    children kid baby boy girl wife wives husband spouse partner lover sweetheart beau mistress
    fiance fiancee fiancé fiancée bride groom widow widower suitor crush aunt uncle cousin niece
    nephew grandma grandpa granny family kin kinfolk folk relative ancestor heir ward guardian
    friend enemy enemies foe rival nemesis ally allies neighbor neighbour stranger acquaintance
    companion roommate colleague worker contact informant victim killer blackmailer creditor debtor
    boss employer employee master servant maid butler apprentice mentor teacher student pupil patron
    client customer landlord landlady tenant assistant secretary bodyguard leader chief elder
    sheriff deputy deputies marshal mayor judge lawyer doctor nurse priest preacher pastor parson
    banker barber barkeep bartender blacksmith undertaker shopkeeper merchant miner rancher farmer
    cowboy outlaw soldier captain cook editor reporter detective police guard king queen prince lord
    lady baron sire childe childer grandsire ghoul domitor regnant thrall touchstone mawla primogen
    harpy herd coterie clan sect pack packmate alpha tribe sept totem spirit ghost vampire werewolf
    werewolves wolves human mortal hunter kindred anarch camarilla sabbat garou gang posse crew army
    town townsfolk townspeople village villager local church company government law god devil
    everyone everybody anyone nobody other people men women man woman self horse dog cat mule pet
    mère père sœur soeur frère mari femme époux épouse fils fille enfant oncle tante cousine neveu
    nièce ami amie amant amante maîtresse ennemi ennemie rivale voisin voisine patronne associé
    famille médecin mutter vater bruder schwester eltern mann frau ehemann ehefrau sohn tochter kind
    onkel neffe nichte oma opa freund freundin geliebte geliebter feind rivalin nachbar nachbarin
    chef chefin familie madre padre hermano hermana marido mujer esposo esposa hijo hija tío tía
    primo prima sobrino sobrina abuelo abuela amigo amiga novio novia enemigo enemiga vecino vecina
    jefe jefa socio familia mãe pai irmão irmã mulher filho filha tio tia sobrinho sobrinha avô avó
    namorado namorada noivo noiva inimigo inimiga vizinho vizinha chefe família мать мама отец папа
    брат сестра муж жена сын дочь дядя тётя тетя кузен кузина племянник племянница дед дедушка
    бабушка друг подруга жених невеста любовник любовница враг соперник соперница сосед соседка
    начальник слуга семья
"""
_AROUND_PLAIN_WORDS = (
    "the my your ex step half grand great god foster in co best old little big late "
    "grands belle beau demi meilleur meilleure halb stief groß schwieger"
)
_PLAIN = "(?:(?:{})[-_]?)*(?:{})s?(?:-in-law|friend)?".format(
    "|".join(_AROUND_PLAIN_WORDS.split()), "|".join(_PLAIN_WORDS.split())
)
"""A word for someone that is no id, although it is typed in small letters."""


def read_member(
    source: CharacterSource,
    file_format: int,
    game: Game,
    texts: GameTexts,
    groups: Groups,
    settings: object,
) -> Member | None:
    """The character after casting, or None once the errors in their file have been reported.

    `settings` is equal between two loads only if the rules and the language are.
    """
    system, cast = game.system, texts.directory.cast
    tree = cast.in_role(source)
    portrait, own_groups = _portrait(source), groups.of(source)

    def read(problems: Problems) -> tuple[Character | None, Asked]:
        reader = texts.reader(file_format, source.folder)
        return validate(system.character_model, tree, problems, game.rules, reader), reader.asked

    character, _ = remembered(
        ("character", source.path, source.id),
        (itself(source.tree), tree, file_format, source.folder, system.character_model, settings),
        read,
        source.problems,
        lambda earlier: earlier[1].still_holds(texts),
    )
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
        relationships=tuple(_relationships_of(source, character, texts.directory)),
        groups=own_groups,
        items=tuple(_own_items(source, character)),
        parties=frozenset(parties),
        print=cast.casting_of(source).print.chosen(),
        recast=cast.casting_of(source).model_dump(
            mode="json", exclude_unset=True, exclude={"print"}
        ),
    )


def _relationships_of(
    source: CharacterSource, character: Character, directory: Directory
) -> Iterator[Relationship]:
    """Each one under the other's name after casting, or as typed for someone outside the cast."""
    cast = directory.cast
    start = character.position("relationships")
    places = {key.strip(): position_of(key, start) for key in source.relationships}
    for key, text in character.relationships.items():
        other = cast.with_id(key) or cast.with_name(key)
        at = places.get(key, start)
        if not other and Path(at.path).suffix.lower() in MANUSCRIPTS:
            other = _with_first_name(key, source, cast)
        # A slip in the other's name is reported where it was typed.
        with suppress(ValueError):
            if other:
                person, pronouns = directory.person(other), cast.fact(other, "pronouns")
                if person.alias and fold(key) == fold(person.name) != fold(person.alias):
                    _warn_of_true_name(key, person.alias, other, source, at)
                yield Relationship(
                    person.alias or person.name, pronouns, text, other.id, person.name
                )
                continue
            if _is_like_an_id(key) and directory.has_id(key):
                yield Relationship(directory.subject(key).name, "", text)
                continue
        _check_outsider(key, at, character.relationships, source, cast)
        yield Relationship(key, "", text)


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


def _with_first_name(key: str, source: CharacterSource, cast: Cast) -> CharacterSource | None:
    """The one other character whose public name starts so. `Father` is not Father Brown."""
    if _is_plain(key.lower()):
        return None
    found = cast.with_first_name(key)
    return found[0] if len(found) == 1 and found[0] is not source else None


def _warn_of_true_name(
    key: str, alias: str, other: CharacterSource, source: CharacterSource, at: Position
) -> None:
    """Under the alias, words about a lost sister would tell who the stranger is."""
    if key != other.id:
        source.problems.warn(
            at,
            f"{quoted(key)} is a true name, so this is printed under the alias, {quoted(alias)}; "
            f"write the alias to keep that, or move it into a section with <<{other.id}|true>>",
        )


def _check_outsider(
    key: str, at: Position, keys: Collection[str], source: CharacterSource, cast: Cast
) -> None:
    """Report a key that would print as typed, but was probably meant for someone in the cast."""
    if _is_plain(key):
        return
    fault = f"{quoted(key)} is nobody in the cast"
    guess = cast.ids.guess(key, 0.8, besides=source.id)
    if not _is_like_an_id(key):
        if guess := guess or cast.id_of_name_like(key, besides=source.id):
            source.problems.warn(at, f"{fault}, and is printed as typed; did you mean {guess}?")
        return
    message = cast.unknown.message(key, fault, guess, "if it is a name, give it a capital letter")
    # Someone who writes `mother` and no ids may well mean `farrier` as a plain word too.
    writes_words = any(map(_is_plain, keys)) and not any(map(cast.with_id, keys))
    is_in_doubt = writes_words and key.isalpha() and not (guess and mistyped_name(key, [guess]))
    (source.problems.warn if is_in_doubt else source.problems.error)(at, message)


def _is_plain(key: str) -> bool:
    """The pattern is slow to compile, and a relationship with someone in the cast needs none."""
    return bool(re.fullmatch(_PLAIN, key))


def _is_like_an_id(key: str) -> bool:
    return key.islower() and bool(_LIKE_AN_ID.fullmatch(key))
