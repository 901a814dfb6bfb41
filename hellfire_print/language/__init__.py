"""The words that the program itself puts on pages, in the game's language.

Code marks a whole sentence with `_` or `ngettext`, and names its placeholders:
`_("Leaf %(number)s", number=2)`. It is looked up in the `Language` that is in use. English needs
no catalogue, so Babel is imported only where another language asks for it.
"""

import datetime
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import normalize

if TYPE_CHECKING:
    from babel import Locale
    from babel.messages import Catalog

CATALOGUES = Path(__file__).parent / "catalogues"
TEMPLATE = CATALOGUES / "messages.pot"
"""Every message, untranslated."""
PLACEHOLDER = re.compile(r"%\((\w+)\)[sd]|%%")
_TAG = re.compile(r"(?i)([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?")
_SHIPPED = ("fr", "de", "es", "pt", "ru")
_FOR_OWN_USE = re.compile("q[a-t][a-z]")
"""ISO 639 keeps these free, as for an invented language."""


class Translation(NamedTuple):
    """What is printed in place of one English message."""

    context: str
    english: str
    forms: tuple[str, ...]
    """One, or one for each plural form."""
    plural: str = "0"
    """Which form a number `n` takes, as the Plural-Forms of a .po file say it."""


@dataclass(frozen=True)
class Language:
    """A language, with the words that one game changes."""

    tag: str = "en"
    """Such as `de` or `pt-BR`."""
    own: tuple[Translation, ...] = ()

    @property
    def base(self) -> str:
        """The tag without its region, such as `pt`."""
        return self.tag.partition("-")[0]

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Within this, the functions of this module speak the language."""
        token = _IN_USE.set(self)
        try:
            yield
        finally:
            _IN_USE.reset(token)

    def text(self, english: str, context: str = "") -> str:
        """The translation, with its placeholders still in it, or else the English."""
        found = self._translations.get((context, english))
        return found.forms[0] if found else english

    def text_for(self, number: int, one: str, many: str) -> str:
        """The same, in the form that goes with that number."""
        if found := self._translations.get(("", one)):
            return found.forms[min(_plural_rule(found.plural)(abs(number)), len(found.forms) - 1)]
        return one if abs(number) == 1 else many

    @cached_property
    def _translations(self) -> dict[tuple[str, str], Translation]:
        return {(each.context, each.english): each for each in (*shipped(self.base), *self.own)}

    def __reduce__(self) -> tuple[object, ...]:
        """A fingerprint must not depend on whether the catalogue has been read yet."""
        return Language, (self.tag, self.own)


ENGLISH = Language()
_IN_USE = ContextVar("language", default=ENGLISH)


def current() -> Language:
    """The language in use."""
    return _IN_USE.get()


def _(message: str, /, **values: object) -> str:
    """The message in the language in use, with those values in its placeholders."""
    return filled(current().text(message), values)


def ngettext(one: str, many: str, number: int, /, **values: object) -> str:
    """The same, in the form that goes with a number, which `%(num)s` stands for."""
    return filled(current().text_for(number, one, many), {"num": number, **values})


def marked(message: str) -> str:
    """Puts a constant in the catalogues. Whatever prints it passes it through `_`."""
    return message


def filled(text: str, values: Mapping[str, object]) -> str:
    """The text with its placeholders filled in. Any other `%` is only a sign."""
    try:
        return PLACEHOLDER.sub(lambda it: str(values[it[1]]) if it[1] else "%", text)
    except KeyError as error:
        name = error.args[0]
        raise ValueError(f"nothing is given for %({name})s; add {name}=… after the text") from None


def listed(words: Iterable[object]) -> str:
    """Such as `Ada, Bo and Cy`."""
    texts = list(map(str, words))
    if not texts[1:]:
        return "".join(texts)
    # English, or a language that Babel does not know.
    if current().base == "en" or _locale().language == "en":
        return _("%(first)s and %(second)s", first=", ".join(texts[:-1]), second=texts[-1])
    from babel.lists import format_list

    return format_list(texts, locale=_locale())


def number(value: float) -> str:
    """Such as `1,250.5` or `1.250,5`."""
    if current().tag == "en":
        return f"{value:,}"
    from babel.numbers import format_decimal

    return format_decimal(value, locale=_locale())


def date(day: datetime.date | str, length: str = "long") -> str:
    """Such as `14 mars 2027`, or with `full` its weekday too. Only `2027-03-14` is read as one."""
    from babel.dates import format_date

    try:
        day = datetime.date.fromisoformat(day) if isinstance(day, str) else day
    except ValueError:
        return str(day)
    return format_date(day, length, _locale())


def tag_of(typed: str) -> str:
    """`fr-CA` for `fr_ca`, and `fr` for `French` or `français`. Raises ValueError."""
    if _plain(typed) in ("en", "english"):
        return "en"
    from babel import Locale
    from babel.core import get_global

    if found := _TAG.fullmatch(typed):
        base, script, region = (part or "" for part in found.groups())
        base = get_global("language_aliases").get(base.lower(), base.lower()).partition("_")[0]
        if base in Locale("en").languages or _FOR_OWN_USE.fullmatch(base):
            return "-".join(filter(None, (base, script.title(), region.upper())))
    for name, tag in _names():
        if _plain(name) == _plain(typed):
            return tag.replace("_", "-")
    raise ValueError(f"'{typed}' is no language; write a code such as fr or pt-BR, or its name")


def _names() -> Iterator[tuple[str, str]]:
    """Each name and its tag, the likeliest first, since each language's own is slow to load."""
    from babel import Locale, localedata

    for speaker in ("en", *_SHIPPED):
        yield from ((name, tag) for tag, name in Locale(speaker).languages.items())
    for tag in sorted(each for each in localedata.locale_identifiers() if len(each) == 2):
        yield Locale(tag).language_name or tag, tag


def _plain(name: str) -> str:
    return "".join(filter(str.isalpha, normalize("NFKD", name.casefold())))


def _locale() -> "Locale":
    return locale_of(current().tag)


@cache
def locale_of(tag: str) -> "Locale":
    """Babel's facts about a language, or about English if it has none."""
    from babel import Locale, localedata

    names = (tag.replace("-", "_"), tag.partition("-")[0], "en")
    return Locale.parse(next(filter(localedata.exists, names)))


@cache
def shipped(base: str) -> tuple[Translation, ...]:
    """The translations that come with the program, if it has any for that language."""
    path = CATALOGUES / f"{base}.po"
    return tuple(translations_in(read_catalogue(path))) if path.is_file() else ()


def read_catalogue(path: Path) -> "Catalog":
    """One of the shipped files."""
    from babel.messages.pofile import read_po

    with path.open("rb") as file:
        return read_po(file)


def translations_in(catalogue: "Catalog") -> Iterator[Translation]:
    """Those entries that are filled in, and not marked as fuzzy."""
    for each in catalogue:
        forms = as_forms(each.string)[: forms_needed(catalogue.plural_expr)]
        if each.id and all(forms) and not each.fuzzy:
            english = as_forms(each.id)[0]
            yield Translation(each.context or "", english, forms, catalogue.plural_expr)


@cache
def forms_needed(plural: str) -> int:
    """How many plural forms that rule has, less any that is only for millions."""
    return len(set(map(_plural_rule(plural), range(200))))


def as_forms(text: str | Iterable[str] | None) -> tuple[str, ...]:
    """Babel gives a text alone, or a list if it has plural forms."""
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


@cache
def _plural_rule(expression: str) -> Callable[[int], int]:
    from gettext import c2py

    return c2py(expression)
