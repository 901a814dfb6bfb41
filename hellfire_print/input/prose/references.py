"""What `<<ada>>`, `<<ada|they>>` and `<<ada|is/are>>` print, with the pronouns of each language."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from hellfire_print.language import current

REFERENCE = re.compile(r"<<(?![\s<])([^<>\n]{1,300})(?<!\s)>>")
_ESCAPE_OR_REFERENCE = re.compile(rf"\\(?:<|%%|~~)|{REFERENCE.pattern}")
EXPORTED_REFERENCE = re.compile(r"(?:\\<\\<|&lt;&lt;)(?!\s)([^<>\n]{1,300}?)(?:\\?>\\?>|&gt;&gt;)")
"""A reference as it is saved by an editor that escapes every sign."""
MASCULINE, FEMININE, NEUTRAL = range(3)
"""Also the places within `brother/sister/sibling`."""
_FORMS = (
    "write short, alias, true, they, them, their, theirs or themself; two words such as is/are; "
    "or three such as brother/sister/sibling"
)

Fill: TypeAlias = Callable[[str], str]
"""Takes what stands between << and >>, and gives the words to print."""


class Pronouns(NamedTuple):
    """Each field is named for the form of `they` that asks for it."""

    they: str
    them: str
    their: str
    theirs: str
    themself: str

    @property
    def gender(self) -> int:
        """MASCULINE, FEMININE or NEUTRAL."""
        sets = _sets_with(self.they)
        genders = [each.they for each in sets[:NEUTRAL]] if sets and self != sets.several else []
        return genders.index(self.they) if self.they in genders else NEUTRAL

    @property
    def is_english(self) -> bool:
        """Whether these are English, or of no known language in a game that is."""
        return (_sets_with(self.they) or _own_sets()) is _SETS["en"]


class _Sets(NamedTuple):
    he: Pronouns
    she: Pronouns
    neutral: Pronouns
    thing: Pronouns
    several: Pronouns


def _sets(*typed: str) -> _Sets:
    return _Sets(*(Pronouns(*each.split("/")) for each in typed))


_SETS = {
    "en": _sets(
        "he/him/his/his/himself",
        "she/her/her/hers/herself",
        "they/them/their/theirs/themself",
        "it/it/its/its/itself",
        "they/them/their/theirs/themselves",
    ),
    "fr": _sets(
        "il/lui/son/le sien/lui-même",
        "elle/elle/son/le sien/elle-même",
        "iel/iel/son/le sien/iel-même",
        "cela/cela/son/le sien/soi-même",
        "ils/eux/leur/le leur/eux-mêmes",
    ),
    "de": _sets(
        "er/ihn/sein/seins/sich",
        "sie/sie/ihr/ihres/sich",
        "dey/dem/deren/derens/sich",
        "es/es/sein/seins/sich",
        "sie/sie/ihr/ihres/sich selbst",
    ),
    "es": _sets(
        "él/él/su/suyo/sí mismo",
        "ella/ella/su/suyo/sí misma",
        "elle/elle/su/suyo/sí misme",
        "ello/ello/su/suyo/sí mismo",
        "ellos/ellos/su/suyo/sí mismos",
    ),
    "pt": _sets(
        "ele/ele/dele/dele/si mesmo",
        "ela/ela/dela/dela/si mesma",
        "elu/elu/delu/delu/si mesme",
        "isso/isso/disso/disso/si mesmo",
        "eles/eles/deles/deles/si mesmos",
    ),
    "ru": _sets(
        "он/его/его/его/сам",
        "она/её/её/её/сама",
        "они/их/их/их/сами",
        "оно/его/его/его/само",
        "они/их/их/их/сами",
    ),
}


_GENDERED_PAIRS = {frozenset(pair) for pair in zip(_SETS["en"].he, _SETS["en"].she, strict=True)}


class Subject(NamedTuple):
    """Whoever or whatever a reference names."""

    name: str
    pronouns: Pronouns | None
    """None if they were typed in a way that does not give all five forms."""
    short_name: str = ""
    alias: str = ""
    id: str = ""
    """Only a character has one."""


def read_line(text: str, fill: Fill) -> str:
    """One line, such as a title, with its references filled in. It has no emphasis."""
    return _ESCAPE_OR_REFERENCE.sub(
        lambda found: fill(found[1]) if found[1] else found[0][1:], text
    )


def read_format_1(is_id: Callable[[str], bool], text: str, fill: Fill) -> str:
    """The same for format 1, which has no escapes, and where only a known id makes a reference."""
    return REFERENCE.sub(
        lambda found: fill(found[1]) if is_id(split_reference(found[1])[0]) else found[0], text
    )


def references_in(text: str) -> Iterator[tuple[str, str]]:
    """Each reference as it was typed, and what stands between its signs."""
    return ((each[0], each[1]) for each in _ESCAPE_OR_REFERENCE.finditer(text) if each[1])


def split_reference(inside: str) -> tuple[str, str]:
    """`ada|they` as the id and the form. The form is empty if there is none."""
    key, _, form = inside.partition("|")
    # Within a table, an editor puts a backslash before the bar.
    return key.rstrip("\\").strip(), form.strip()


def words_for(subject: Subject, form: str, *, sees_through: bool) -> str:
    """What that form prints, for one who sees through any alias or not. Raises ValueError."""
    asked = form.lower().replace("themselves", "themself")
    names = {"": "", "name": "", "short": subject.short_name}
    if subject.alias and not sees_through:
        names = dict.fromkeys(names, subject.alias)
    names |= {"alias": subject.alias, "true": subject.name}
    if asked in names:
        return names[asked] or subject.name
    if asked not in Pronouns._fields and form.count("/") not in (1, 2):
        raise ValueError(f"'{form}' is not a form; {_FORMS}")
    if subject.pronouns is None:
        raise ValueError(
            f"the pronouns of {subject.name} are not he, she, they or it, in any known language; "
            "give all five forms, as in `pronouns: xe/xem/xyr/xyrs/xemself`"
        )
    if "/" in form:
        return _agreeing([word.strip() for word in form.split("/")], subject.pronouns)
    word: str = getattr(subject.pronouns, asked)
    return word.upper() if form.isupper() else word.capitalize() if form[0].isupper() else word


def _agreeing(choices: list[str], pronouns: Pronouns) -> str:
    if choices[2:]:
        return choices[pronouns.gender]
    if not pronouns.is_english:
        return _masculine_or_feminine(choices, pronouns)
    if frozenset(map(str.lower, choices)) in _GENDERED_PAIRS:
        raise ValueError(
            "two words are a singular and a plural, as in is/are; "
            "for a pronoun write they, them, their, theirs or themself"
        )
    return choices[pronouns.they == "they"]


def _masculine_or_feminine(choices: list[str], pronouns: Pronouns) -> str:
    """Outside English, it is a word's gender that changes with a person's, as in parti/partie."""
    if pronouns.gender == NEUTRAL:
        raise ValueError(
            f"these two words are masculine and feminine; add a third, for {pronouns.they}"
        )
    return choices[pronouns.gender]


def thing() -> Pronouns:
    """For an item or a paper, in the game's language."""
    return _own_sets().thing


def several() -> Pronouns:
    """For a group, or for several NPCs alike."""
    return _own_sets().several


def read_pronouns(typed: str) -> Pronouns | None:
    """The forms that `she`, `she/they` or all five stand for. None if they cannot be told."""
    words = re.findall(r"[\w'’]+", typed.lower())
    if not words:
        return _own_sets().neutral
    forms = [each.strip() for each in typed.lower().split("/")]
    if len(forms) == len(Pronouns._fields) and all(forms):
        return Pronouns(*forms)
    first = "él" if words[0] == "el" else words[0]
    return next((each for each in _sets_with(first) or () if each.they == first), None)


def _own_sets() -> _Sets:
    return _SETS.get(current().base, _SETS["en"])


def _sets_with(first: str) -> _Sets | None:
    """The game's language comes first, since `elle` is feminine in French but not in Spanish."""
    every = (_own_sets(), *_SETS.values())
    return next((sets for sets in every if any(each.they == first for each in sets)), None)
