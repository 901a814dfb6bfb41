"""Actors exported as JSON by Foundry Virtual Tabletop's wod5e system."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag
from markdownify import ATX, MarkdownConverter

from hellfire_print.input.prose.markdown import escaped
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.tree import Text, text_at
from hellfire_print.input.values import as_typed
from hellfire_print.problems import InputError, Problems
from hellfire_print.systems.importing import ConvertedTexts, Transcript, Values
from hellfire_print.systems.v5.importers.json_object import JsonObject
from hellfire_print.systems.v5.importers.transcripts import (
    filled,
    kind_of_vampire,
    rouse_checks,
    transcript_of,
)
from hellfire_print.systems.v5.model.character import GEAR
from hellfire_print.systems.v5.model.rules import Rules
from hellfire_print.systems.v5.model.traits import Attributes, Skills, TraitGroup, Traits, title_of

_SYSTEM_IDS = ("", "wod5e", "vtm5e")
_KINDS = {kind: kind for kind in ("vampire", "ghoul", "mortal", "hunter", "animal")}
_TYPES = (*_KINDS, "spc", "werewolf")
_SECTIONS = {
    "Chronicle": "headers.chronicle",
    "Chronicle tenets": "headers.tenets",
    "Creed": "headers.creedfields",
    "Cell": "headers.cellname",
    "True age": "bio.age.trueage",
    "Apparent age": "bio.age.apparent",
    "Date of birth": "bio.dateof.birth",
    "Date of death": "bio.dateof.death",
    "Possessions": "equipment",
    "Description": "description",
}
_LONGEST_NAME = 80

_TITLES = {"sorcery": "Blood Sorcery", "alchemy": "Thin-Blood Alchemy", "animalken": "Animal Ken"}
_OWN_LISTS = ("rituals", "ceremonies")
"""Foundry counts these as Disciplines."""
_ONE_EACH = {"clan": "clan", "predatorType": "predator_type", "resonance": "resonance"}
_FEATURES = {"background": "backgrounds", "flaw": "flaws", "merit": "merits"}
_EQUIPMENT = ("weapon", "armor", "gear", "item")
_HEADINGS = {"perk": "Edges", "edgepool": "Edges", "customRoll": "Rolls", "boon": "Boons"}
_KIND_AND_DOTS = re.compile(r"(?i)^(?:(?:flaw|merit|background): *)?(?:\([•●]+\) *|[•●]+ +)?(?=\S)")
_CLOSE = ("Improvised", "Light impact", "Heavy impact", "Heavy melee", "Huge melee")
_RANGED = (*["Light gunshot"] * 3, "Medium gunshot", "Heavy gunshot")
"""Each by its damage, from 0."""

_ANYWHERE = {
    *("_id", "id", "_key", "_stats", "uuid", "folder", "sort", "ownership", "permission", "flags"),
    *("prototypeToken", "token", "settings", "macroid", "dataItemId", "timestamp", "gamesystem"),
    *("label", "displayName", "paths", "activeWhen", "unless", "applyTo", "group", "formOverride"),
    *("sortedSkills", "sortedAttributes", "itemModifiers", "derivedXP", "activeForm", "forms"),
    *("selectedDiscipline", "selectedDisciplinePower", "selectedEdge", "selectedEdgePerk"),
    *("selectedGift", "selectedGiftPower", "crinosHealth"),
}
_PATHS = re.compile(
    r"""
    (?:items|effects)\.(?:img|icon)
    | effects\.(?!name|description).*
    | items\.(?:system|data)\.source\..*
    | (?:system|data)\.(?:
        (?:health|willpower)\.value
        | (?:hunger|rage|humanity)\.max
        | (?:attributes|abilities|skills|disciplines|edges|gifts|renown|\w+dicepools)
          \.[^.]+\.(?:name|type|powers\..*|perks\..*|pools\..*)
    )
    """,
    re.VERBOSE,
)
_UNCHANGED = {"system.rage.value": "1", "data.rage.value": "1"}
"""Every actor starts with these, whatever its kind."""
_FOUNDRYS_OWN = re.compile(r"true|(?:WOD5E|VTM5E)\.[\w.]+|(?:icons|systems)/\S+|<p>\s*</p>")
"""A switch, a key of the translations, a stock picture or an editor that was left empty."""

_IS_HTML = re.compile(r"(?i)</[a-z][a-z\d]*>|<(?:br|hr|p) ?/?>|<[a-z]+\s+\w+=")
_FOUNDRY_LINK = re.compile(r"@\w+\[[^\]\[]*\]\{([^{}]*)\}")
_SECRET = ".secret:not(.revealed)"
_ENDS_A_LINE = "br, p, div, section, li, tr, dt, dd, h1, h2, h3, h4, h5, h6"


class Converted(NamedTuple):
    """What one text field holds."""

    prose: str
    lines: list[str]
    """The same words as plain text: each paragraph, list entry or line."""
    secrets: str = ""
    """The passages that are marked as secret. They are not in `prose`."""
    pictures: Sequence[str] = ()
    """The address of each picture, since prose cannot hold one."""


class _ActorTexts:
    """Converts an actor's HTML, and gathers what only a narrator may read."""

    def __init__(self, problems: Problems) -> None:
        self.secrets: list[str] = []
        self._problems = problems

    def prose(self, html: Text) -> Text:
        """The field as format 2 prose."""
        return text_at(self._converted(html).prose, html.position)

    def lines(self, html: Text) -> list[Text]:
        """Each paragraph, list entry or line of the field, as plain text."""
        return [text_at(line, html.position) for line in self._converted(html).lines]

    def line(self, html: Text) -> Text:
        """The whole field as one line of plain text."""
        return text_at(" ".join(self.lines(html)), html.position)

    def _converted(self, html: Text) -> Converted:
        try:
            converted = prose_from_html(html)
        except RecursionError:
            message = "this text's tags are nested too deep; clear its formatting in Foundry"
            raise InputError.at(html.position, message) from None
        if converted.secrets:
            self.secrets.append(converted.secrets)
            message = (
                "a passage here is marked as secret, so it is put under `narrator_notes:`; "
                "move it if the player may read it"
            )
            self._problems.warn(html.position, message)
        for picture in converted.pictures:
            message = f"prose cannot hold a picture, so {quoted(picture)} is left out"
            self._problems.warn(html.position, message)
        return converted


def prose_from_html(text: str) -> Converted:
    """Convert a field. One without tags is plain text, whatever signs it holds."""
    text = _FOUNDRY_LINK.sub(r"\1", text)
    if not _IS_HTML.search(text):
        return Converted(escaped(as_typed(text)), _plain_lines(text))
    page = BeautifulSoup(text, "html.parser")
    pictures = [str(each.get("alt") or each.get("src", "")) for each in page.select("img")]
    secrets = [each.extract() for each in page.select(_SECRET)]
    prose, secret_prose = _markdown(page), "\n\n".join(filter(None, map(_markdown, secrets)))
    for each in page.select(f"{_ENDS_A_LINE}, td, th"):
        gap = " " if each.name in ("td", "th") else "\n"
        each.insert_before(gap)
        each.append(gap)
    return Converted(prose, _plain_lines(page.get_text()), secret_prose, pictures)


class _Prose(MarkdownConverter):
    """Writes the Markdown that format 2 reads."""

    def escape(self, text: str, parent_tags: Collection[str]) -> str:
        # Format 2 keeps every line break, and HTML keeps none.
        return escaped(text.replace("\n", " "))

    def convert_b(self, element: Tag, text: str, parent_tags: Collection[str]) -> str:
        return _emphasised(element, text, "**")

    def convert_i(self, element: Tag, text: str, parent_tags: Collection[str]) -> str:
        return _emphasised(element, text, "*")

    convert_strong, convert_em = convert_b, convert_i


def _emphasised(element: Tag, text: str, stars: str) -> str:
    """Markdown would print the asterisks of `**Note:**text`, so such a sign goes outside them."""
    before, after = (
        it.text if it else "" for it in (element.previous_sibling, element.next_sibling)
    )
    outside = [r"[^\w*]*" if each.isalnum() else r"\s*" for each in (before[-1:], after[:1])]
    parts = re.fullmatch(f"(?s)({outside[0]})(.*?)({outside[1]})", text)
    return stars.join(parts.groups()) if parts and parts[2] else text


def _markdown(html: Tag) -> str:
    converter = _Prose(
        heading_style=ATX, bullets="-", strip=["img"], autolinks=False, table_infer_header=True
    )
    return re.sub(r"(?m) +$", "", converter.convert_soup(html)).strip()


def _plain_lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.split("\n") if line.strip()]


def is_actor(export: JsonObject) -> bool:
    """Whether the object has the shape of a Foundry document."""
    return export.holds("type") and any(export.object(_data_key(export)))


def read_actor(actor: JsonObject, problems: Problems) -> Transcript | None:
    """A transcript of the actor, with a warning for each value that has no place in it."""
    system_id, actor_type = actor.text("_stats.systemId"), actor.text("type")
    if system_id not in _SYSTEM_IDS:
        message = f"this actor is for Foundry's system {quoted(system_id)}; only wod5e is read"
        problems.error(system_id.position, message)
        return None
    if actor_type not in _TYPES:
        message = f"this Foundry {quoted(actor_type)} is not one character; export each actor"
        problems.error(actor_type.position, message)
        return None
    data, texts = actor.object(_data_key(actor)), _ActorTexts(problems)
    items = _ActorItems(texts, problems)
    items.add_ratings(data.object("disciplines"))
    for item in actor.objects("items"):
        items.add(item, item.object(_data_key(item)))
    fields = {"name": actor.text("name"), **_described(data, texts)}
    fields |= _pools(data) if actor_type == "spc" else _ratings(data)
    fields = filled(fields) | items.fields()
    fields |= _nature(data, data.text("spcType") if actor_type == "spc" else actor_type, fields)
    sections = {title: texts.prose(data.text(path)) for title, path in _SECTIONS.items()}
    fields["sections"] = filled(sections) | items.sections()
    private = texts.prose(data.text("privatenotes"))
    fields["narrator_notes"] = "\n\n".join(filter(None, (private, *texts.secrets)))
    fields |= {key: data.nonzero(f"{key}.max") for key in ("health", "willpower")}
    problems.extend(actor.left_out(_is_content))
    return transcript_of(fields, ConvertedTexts(), actor.position, problems)


def _is_content(path: str, text: str) -> bool:
    """Whether the value at that dotted path is one that its author would miss."""
    return not (
        _ANYWHERE.intersection(path.split("."))
        or _PATHS.fullmatch(path)
        or _UNCHANGED.get(path) == text
        or _FOUNDRYS_OWN.fullmatch(text)
    )


def _data_key(document: JsonObject) -> str:
    """Before version 10, Foundry called `system` `data`."""
    return "system" if "system" in document else "data"


def _described(data: JsonObject, texts: _ActorTexts) -> Values:
    headers = data.object("headers")
    history = (texts.prose(data.text(path)) for path in ("biography", "bio.history"))
    return {
        **{key: texts.line(headers.text(key)) for key in ("concept", "sire", "domitor")},
        **{key: texts.prose(headers.text(key)) for key in ("ambition", "desire")},
        **{key: texts.prose(data.text(key)) for key in ("appearance", "notes")},
        "history": "\n\n".join(filter(None, history)),
        "touchstones": list(map(_touchstone, texts.lines(headers.text("touchstones")))),
        "experience": _experience(data),
        # Newer versions hold these four as items.
        "clan": data.text("clan.value"),
        "bane": texts.prose(data.text("clan.bane")),
        "predator_type": headers.text("predator"),
        "resonance": data.text("blood.resonance"),
    }


def _experience(data: JsonObject) -> str:
    """`exp` is what the actor started with. The ledger holds each gain and cost since then."""
    ledger = [_points(entry, "value") for entry in data.objects("experiences")]
    for entry in data.objects("experiences"):
        entry.skip("name")
    total = _points(data, "exp.max") + sum(points for points in ledger if points > 0)
    left = _points(data, "exp.value") + sum(ledger)
    return f"{total} ({left} unspent)" if total else str(left or "")


def _points(holder: JsonObject, path: str) -> int:
    """What is no whole number stays unread, and so gets a warning."""
    return int(holder.text(path)) if re.fullmatch(r"[-+]?\d{1,9}", holder.peek(path)) else 0


def _touchstone(line: Text) -> Values:
    return {"name": line} if len(line) <= _LONGEST_NAME else {"text": escaped(line)}


def _nature(data: JsonObject, actor_type: str, fields: Values) -> Values:
    """Every actor has every kind's tracks, so only those of its own kind are taken."""
    kind = _KINDS.get(actor_type or "mortal", "other")
    humanity, stains = data.nonzero("humanity.value"), data.nonzero("humanity.stains")
    nature = {"kind": kind, "humanity": humanity, "stains": stains}
    if kind != "vampire":
        data.skip("hunger")
        data.object("blood").skip("potency")
        return nature
    paths = ("headers.generation", "blood.generation")
    path = next((path for path in paths if _generation(data.peek(path))), None)
    return nature | {
        "kind": kind_of_vampire(fields.get("clan", "")),
        "generation": path and _generation(data.text(path)),
        "blood_potency": data.text("blood.potency"),
        "hunger": data.text("hunger.value"),
    }


def _generation(typed: Text) -> Text | None:
    """The field is free text. What is more than a number stays unread, and so gets a warning."""
    match = re.fullmatch(r"(?i)([1-9]\d?) ?(?:st|nd|rd|th|\.)?(?: ?gen(?:eration|\.)?)?", typed)
    return text_at(match[1], typed.position) if match else None


def _known(ratings: JsonObject, traits: type[Traits]) -> dict[str, JsonObject]:
    known = traits.known_keys()
    return {known[fold(key)]: ratings.object(key) for key in ratings if fold(key) in known}


def _ratings(data: JsonObject) -> Values:
    attributes = data.object("attributes" if "attributes" in data else "abilities")
    skills = _known(data.object("skills"), Skills)
    return {
        "attributes": {key: it.text("value") for key, it in _known(attributes, Attributes).items()},
        "skills": filled({key: each.nonzero("value") for key, each in skills.items()}),
        "specialties": _specialties(skills),
    }


def _specialties(skills: dict[str, JsonObject]) -> Values:
    """Foundry keeps a specialty as a bonus of one die on its Skill."""
    found: dict[str, list[Text]] = {}
    for key, skill in skills.items():
        for bonus in skill.objects("bonuses"):
            if bonus.holds("source") and bonus.peek("value") in ("", "1"):
                bonus.skip("value")
                found.setdefault(key, []).append(bonus.text("source"))
    return found


def _pools(data: JsonObject) -> Values:
    exceptional = _known(data.object("exceptionaldicepools"), Skills)
    # A pool that is switched off is not on the actor's sheet.
    dice = {key: it.nonzero("value") for key, it in exceptional.items()}
    in_use = [key for key, it in exceptional.items() if "active" not in it or it.holds("active")]
    difficulties = (data.nonzero(f"generaldifficulty.{key}") for key in ("strongest", "normal"))
    data.skip("attributes", "abilities", "skills")
    return {
        "role": "npc",
        "standard_pools": {key: data.text(f"standarddicepools.{key}.value") for key in TraitGroup},
        "exceptional_pools": filled({key: dice[key] for key in in_use}),
        "specialties": _specialties(exceptional),
        "general_difficulty": "/".join(filter(None, difficulties)),
    }


def _weapon_ratings(name: Text, data: JsonObject, rolled: list[str], problems: Problems) -> Values:
    """A weapon's `class`, `damage` and `pools`, where its name does not give them already."""
    rules = Rules.shipped()
    damage, is_ranged = data.text("weaponvalue"), data.text("weaponType") == "ranged"
    ratings: Values = {}
    if not rules.weapons_named(name):
        classes = _RANGED if is_ranged else _CLOSE
        step = min(int(damage), len(classes) - 1) if damage.isdecimal() and not damage[9:] else 0
        listed = (word for word in _endings(name) if rules.weapons_named(word))
        ratings["class"] = next(listed, classes[step])
        problems.warn(
            name.position,
            f"Foundry gives {quoted(name)} no class, so it is given `class: {ratings['class']}`; "
            "change that if it is another kind of weapon",
        )
    uses = rules.weapons_named(ratings.get("class", name)).values()
    if damage and all(damage != str(use.damage) for use in uses):
        ratings["damage"] = damage
    if rolled:
        ratings |= _roll(rolled, {key for use in uses for key in use.pools}, rules)
    return ratings


def _roll(rolled: list[str], usual: set[str], rules: Rules) -> Values:
    traits = sorted(map(fold, rolled))
    same = [
        key
        for key, pool in rules.pools.items()
        if sorted((fold(pool.attribute), fold(pool.skill))) == traits
    ]
    if not same:
        return {"note": escaped(f"Rolls {' + '.join(rolled)}.")}
    return {} if usual.intersection(same) else {"pools": same[:1]}


def _armor_ratings(name: Text, data: JsonObject, problems: Problems) -> Values:
    """Armor's `class`, where its name does not give it the same value."""
    rules, value = Rules.shipped(), data.nonzero("armorvalue")
    own = rules.armor_named(name)
    if not value or (own and str(own.value) == value):
        return {}
    alike = (key for key, it in rules.armor.items() if str(it.against_bullets) == value)
    if listed := next(alike, None):
        message = (
            f"{quoted(name)} is given `class: {listed}`, which has the same armor value, {value}; "
            "change that if it is another kind of armor"
        )
        problems.warn(name.position, message)
        return {"class": listed}
    message = (
        f"no listed armor has the value {value}, so {quoted(name)} is plain gear; "
        "add it to `armor` under `rules:` in game.yaml, and remove its `class:`"
    )
    problems.warn(name.position, message)
    return {"class": GEAR, "note": escaped(f"Armor value {value}.")}


def _endings(name: str) -> Iterable[str]:
    """`Old silver knife` gives `silver knife` and `knife`."""
    words = name.split()[-4:]
    return (" ".join(words[start:]) for start in range(len(words)))


class _ActorItems:
    """Sorts an actor's items under the keys of a character file."""

    def __init__(self, texts: _ActorTexts, problems: Problems) -> None:
        self._texts, self._problems = texts, problems
        self._lines: Values = {}
        self._lists: dict[str, list[Values]] = defaultdict(list)
        self._disciplines: dict[str, Values] = {}
        self._sections: dict[str, list[str]] = defaultdict(list)

    def fields(self) -> Values:
        """The keys that the items fill."""
        return filled({**self._lines, "disciplines": self._disciplines, **self._lists})

    def sections(self) -> Values:
        """The items that have no key of their own, as prose under a heading for each type."""
        return {heading: "\n\n".join(texts) for heading, texts in self._sections.items()}

    def add_ratings(self, disciplines: JsonObject) -> None:
        """Take the Disciplines that have dots. Call it before their powers are added."""
        for key in disciplines:
            rating = disciplines.object(key).nonzero("value")
            if rating and key not in _OWN_LISTS:
                self._disciplines[_title(key)] = {"rating": rating, "powers": []}

    def add(self, item: JsonObject, data: JsonObject) -> None:
        """Place one item. `data` is its `system`."""
        item_type, name = item.text("type"), item.text("name")
        if not name:
            return
        text = self._texts.prose(data.text("description"))
        if item_type == "power" and data.holds("discipline"):
            self._add_power({"name": name, "text": text}, data)
        elif item_type == "feature" and data.peek("featuretype") in ("", *_FEATURES):
            plain_name = text_at(_KIND_AND_DOTS.sub("", name), name.position)
            level = data.nonzero("points") or len(re.findall("[•●]", name))
            entry = filled({"name": plain_name, "level": level, "text": text})
            self._lists[_FEATURES[data.text("featuretype") or "merit"]].append(entry)
        elif item_type in _EQUIPMENT:
            self._add_equipment(item_type, name, text, data)
        elif item_type in _ONE_EACH and _ONE_EACH[item_type] not in self._lines:
            self._lines[_ONE_EACH[item_type]] = name
            self._lines |= filled({"bane": self._texts.prose(data.text("bane"))})
            if text:
                self._sections[name].append(text)
        else:
            self._add_to_section(item_type, name, text, data)

    def _add_power(self, power: Values, data: JsonObject) -> None:
        details = {
            "level": data.nonzero("level"),
            "cost": rouse_checks(data.nonzero("cost")),
            "roll": " + ".join(_traits_rolled(data)),
            "duration": data.text("duration"),
        }
        discipline, power = data.text("discipline"), filled(power | details)
        if discipline in _OWN_LISTS:
            self._lists[discipline].append(power)
            return
        title = _title(discipline)
        if title not in self._disciplines:
            self._disciplines[title] = {"rating": "0", "powers": []}
            message = f"{quoted(power['name'])} is a power of {title}, which has no dots; rate it"
            self._problems.warn(discipline.position, message)
        self._disciplines[title]["powers"].append(power)

    def _add_equipment(self, item_type: str, name: Text, text: Text, data: JsonObject) -> None:
        count = data.nonzero("quantity")
        entry = {"name": name, "text": text, "count": "" if count == "1" else count}
        if item_type == "weapon":
            entry |= _weapon_ratings(name, data, _traits_rolled(data), self._problems)
        elif item_type == "armor":
            entry |= _armor_ratings(name, data, self._problems)
        self._lists["equipment"].append(filled(entry))

    def _add_to_section(self, item_type: str, name: Text, text: Text, data: JsonObject) -> None:
        keys = ("featuretype", "boontype", "edge", "giftType", "points", "level", "dice")
        details = [*(data.nonzero(key) for key in keys), " + ".join(_traits_rolled(data))]
        about = ", ".join(filter(None, details))
        title = "# " + escaped(" ".join((f"{name} ({about})" if about else name).split()))
        more = self._texts.prose(data.text("redemption"))
        heading = _HEADINGS.get(item_type, title_of(item_type) or "Other")
        self._sections[heading] += filter(None, (title, text, more and f"Redemption: {more}"))


def _title(key: str) -> str:
    return _TITLES.get(fold(key), title_of(key))


def _traits_rolled(data: JsonObject) -> list[str]:
    """The names of what an item's roll adds up, from paths such as `attributes.wits`."""
    pool = data.object("dicepool")
    paths = [pool.object(key).text("path") for key in pool]
    return [_title(path.rpartition(".")[2]) for path in paths if path]
