"""A game's look: its theme, its own words, and the letters that its fonts cannot print."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING

from hellfire_print.assets.confinement import anywhere, inside
from hellfire_print.assets.fonts import check_font, font_with, is_emoji, is_invisible, is_variable
from hellfire_print.assets.pictures import check_picture
from hellfire_print.game.files.finding import files_below
from hellfire_print.game.settings import PLAIN, BodyFont, GameFile
from hellfire_print.input.files import matching
from hellfire_print.input.model import Model
from hellfire_print.input.spelling import fold, nearest, quoted
from hellfire_print.input.text import read_text
from hellfire_print.input.tree import Fields, Items, Node, Text, position_of
from hellfire_print.language import (
    CATALOGUES,
    PLACEHOLDER,
    TEMPLATE,
    Language,
    Translation,
    as_forms,
    forms_needed,
    locale_of,
    read_catalogue,
    shipped,
    translations_in,
)
from hellfire_print.problems import Position, Problem, Problems
from hellfire_print.settings.look import PLAIN_LOOK, SHIPPED_BODY, Family, Look
from hellfire_print.systems import load_system

if TYPE_CHECKING:
    from babel.messages import Catalog

_PALEST_ACCENT = 0.3
"""Relative luminance. Anything lighter has under 3 to 1 contrast with white paper."""
_TAG = re.compile(r"</?(?:b|i|small)>")
_BROKEN_PLACEHOLDER = re.compile(r"%\([^)]*\)?|%[sd]\b|\{\w+\}")
_Message = tuple[str, tuple[str, ...]]
"""A context, and the English forms."""
SURELY_PRINTED = re.compile("[\0-ſ–—‘’‚“”„†‡•…‹›€−≤≥]+")
"""The shipped font has these, which spares most runs from opening a font here."""


def themed(look: Look, settings: GameFile, folder: Path, problems: Problems) -> Look:
    """The system's look as this game changes it. A file that cannot be used is an error."""
    theme, printing = settings.theme, settings.print

    def file(typed: str, at: Position, find: Callable[[str], Path]) -> Path | None:
        try:
            return find(typed) if typed else None
        except ValueError as error:
            problems.error(at, str(error))
            return None

    def font(model: Model, key: str) -> Path | None:
        return file(getattr(model, key), model.position(key), partial(_font, folder))

    fallback = partial(_font, folder)
    fallbacks = [file(typed, printing.position("fonts"), fallback) for typed in printing.fonts]
    if theme.look:
        look = PLAIN_LOOK if theme.look == PLAIN else load_system(theme.look).look
    if theme.accent:
        look = replace(look, accent=theme.accent, tint=None)
        if _luminance(theme.accent) > _PALEST_ACCENT:
            message = "headings in this colour are hard to read on white paper; choose a darker one"
            problems.warn(theme.position("accent"), message)
    return replace(
        look,
        title_font=font(theme, "title_font") or look.title_font,
        body=(theme.body_font and _family(theme.body_font, font)) or look.body,
        fallback_fonts=tuple(filter(None, fallbacks)),
        logo=file(theme.logo, theme.position("logo"), partial(picture, folder, folder)),
    )


def picture(game_folder: Path, base: Path, typed: str) -> Path:
    """The picture that `typed` names from `base`. Raises ValueError, with the remedy."""
    path = inside(game_folder, base, typed)
    check_picture(path)
    return path


def language_of(
    settings: GameFile, typed: Node | None, folder: Path, problems: Problems
) -> Language:
    """`typed` is what stands under `words`, which wins over a file."""
    language = Language(settings.language)
    names = list(dict.fromkeys((language.base, fold(language.tag))))
    beside = {fold(path.stem): path for path in matching(folder, "*.po")}
    files = [beside[name] for name in names if name in beside]
    own = [each for path in files for each in _from_file(path, language, problems)]
    if typed:
        own += _from_mapping(typed, Language(language.tag, tuple(own)), folder, problems)
    is_shipped = language.base == "en" or (CATALOGUES / f"{language.base}.po").is_file()
    if not (is_shipped or files or own):
        problems.warn(
            settings.position("language"),
            f"headings and instructions will be in English, since none are shipped in "
            f"{language.tag}; to translate them, copy {TEMPLATE} beside this file as "
            f"{language.base}.po, and fill it in. Label notes for the narrators in English, as "
            "`GM notes`, or players will read them",
        )
    return Language(language.tag, tuple(own))


def fault_in(forms: Sequence[str], english: Sequence[str]) -> str:
    """What is wrong with a translation of that English, with the remedy, or the empty text."""
    wanted = {name for each in english for name in PLACEHOLDER.findall(each) if name}
    # A form may spell its number out, as in `one page`.
    optional = {"num"} if english[1:] else set()
    for form in forms:
        given = set(filter(None, PLACEHOLDER.findall(form)))
        odd = [f"%({name})s" for name in sorted(given - wanted - optional)]
        if odd := odd or _BROKEN_PLACEHOLDER.findall(PLACEHOLDER.sub("", form)):
            names = " or ".join(f"%({name})s" for name in sorted(wanted | optional))
            advice = f"write {names}" if names else "take it out"
            return f"nothing can fill in {odd[0]}; {advice}"
        if lost := sorted(wanted - given - optional):
            return f"%({lost[0]})s is missing, so its words would be lost; put it where they belong"
        tags = _TAG.findall(form)
        if tags and not any(map(_TAG.search, english)):
            return f"this text cannot have {tags[0]} in it; take the tags out"
        if tags[1::2] != [tag.replace("<", "</") for tag in tags[::2]]:
            return "the tags do not pair up; close each before the next, as in <b>these words</b>"
    return ""


def unprintable_in_file(text: str, path: Path, owner: str, look: Look) -> Iterator[Problem]:
    """An error for each line of the file at `path` that has such a letter of `text`."""
    if not (missing := _in_no_font(text, look)):
        return
    typed = unicodedata.normalize("NFC", read_text(path, Problems()) or "")
    # A letter that was typed as an escape stands on no line.
    if escaped := [letter for letter in missing if letter not in typed]:
        yield _unprintable(Position(str(path), 1, 1), owner, escaped[0])
    for number, line in enumerate(typed.split("\n"), start=1):
        places = [at for at, letter in enumerate(line) if letter in missing]
        if places:
            at = min(places, key=lambda at: is_emoji(line[at]))
            yield _unprintable(Position(str(path), number, at + 1).spanning(1), owner, line[at])


def unprintable_in_cell(cell: Text, owner: str, look: Look) -> list[Problem]:
    """An error for the first such letter in a spreadsheet's cell."""
    return [_unprintable(cell.position, owner, letter) for letter in _in_no_font(cell, look)[:1]]


def _font(folder: Path, typed: str) -> Path:
    path = anywhere(folder, typed)
    check_font(path)
    return path


def _family(named: BodyFont, font: Callable[[Model, str], Path | None]) -> Family | None:
    regular = font(named, "regular")
    if regular is None:
        return None
    bold = font(named, "bold") or _beside(regular, "Bold") or regular
    italic = font(named, "italic") or _beside(regular, "Italic") or regular
    bold_italic = font(named, "bold_italic") or _beside(regular, "BoldItalic")
    return Family(regular, bold, italic, bold_italic or (italic if is_variable(italic) else None))


def _beside(regular: Path, cut: str) -> Path | None:
    """`Lora-Italic.ttf` for `Lora-Regular.ttf` or `Lora.ttf`, if it is there.

    The axes of a variable font stay at the end, as in `Lora-Italic[wght].ttf`.
    """
    family, *axes = re.split(r"(?=\[|-VariableFont)", regular.stem, maxsplit=1)
    family = re.sub(r"(?i)[-_ ]?regular$", "", family)
    try:
        return _font(regular.parent, f"{family}-{cut}{''.join(axes)}{regular.suffix}")
    except ValueError:
        return None


def _luminance(colour: str) -> float:
    channels = ((byte / 255) ** 2.2 for byte in bytes.fromhex(colour[1:]))
    weights = (0.2126, 0.7152, 0.0722)
    return float(sum(weight * each for weight, each in zip(weights, channels, strict=True)))


def _from_file(path: Path, language: Language, problems: Problems) -> Iterator[Translation]:
    catalogue = _parsed(path, language, problems)
    if catalogue is None:
        return
    needed = forms_needed(catalogue.plural_expr)
    for message in (each for each in catalogue if each.id and not each.fuzzy):
        forms, at = as_forms(message.string)[:needed], Position(str(path), message.lineno or 1)
        if any(forms) and not all(forms):
            problems.error(at, f"a plural form is empty; fill in all {len(forms)} of them")
        elif all(forms) and (fault := fault_in(forms, as_forms(message.id))):
            problems.error(at, f"{quoted(as_forms(message.id)[0])}: {fault}")
    yield from translations_in(catalogue)


def _parsed(path: Path, language: Language, problems: Problems) -> "Catalog | None":
    from babel.messages.pofile import PoFileError, read_po

    text = read_text(path, problems) or ""
    # Babel reads a text that lacks a quotation mark without a word, and loses a letter of it.
    for number, line in enumerate(text.split("\n"), start=1):
        if not re.fullmatch(r'\s*(#.*|(msg\w+(\[\d\])?\s+)?"([^"\\]|\\.)*")?\s*', line):
            advice = r'write it as msgstr "the words", with \" for a quotation mark among them'
            problems.error(Position(str(path), number), f"this line cannot be read; {advice}")
            return None
    # A copy of the template names no language, and so has the plural forms of English.
    text = re.sub(r'"Language: \\n"\n"Plural-Forms:.*', "\n", text)
    try:
        catalogue = read_po(StringIO(text), locale_of(language.tag), abort_invalid=True)
        forms_needed(catalogue.plural_expr)
    except PoFileError as error:
        message = "this entry cannot be read; give it a msgid, and then a msgstr for each form"
        problems.error(Position(str(path), error.lineno + 1), message)
    except (ValueError, LookupError, ArithmeticError):
        advice = "mend or delete its Plural-Forms and Content-Type lines"
        problems.error(Position(str(path)), f"the header cannot be read; {advice}")
    else:
        return catalogue
    return None


def _from_mapping(
    typed: Node, language: Language, folder: Path, problems: Problems
) -> Iterator[Translation]:
    from babel.messages.plurals import get_plural

    if not isinstance(typed, Fields):
        problems.error(typed.position, "words: write each on a line such as `Goals: Ambitions`")
        return
    known, plural = _messages_by_wording(language), get_plural(locale_of(language.tag)).plural_expr
    for key, value in typed.items():
        at = position_of(key, typed.position)
        forms = tuple(value) if isinstance(value, Items) else (value,)
        meant = known.get(_plain(key)) or _in_own_templates(key, folder)
        if not meant:
            guess = nearest(key, (english[0] for each in known.values() for _, english in each))
            advice = f"did you mean {quoted(guess)}?" if guess else "copy the whole text of one"
            problems.error(at, f"words: no page has the text {quoted(key)}; {advice}")
        elif not (forms and all(isinstance(each, Text) and each.strip() for each in forms)):
            problems.error(at, f"words: write what to print in place of {quoted(key)}")
            continue
        texts = tuple(" ".join(str(each).strip().split("\n")) for each in forms)
        # `Letter` may have a plural in one place and none in another.
        fitting = [it for it in meant if (forms_needed(plural) if it[1][1:] else 1) == len(texts)]
        if meant and not fitting:
            count = forms_needed(plural) if meant[0][1][1:] else 1
            advice = f"a list of its {count} plural forms" if count > 1 else "one text, in quotes"
            problems.error(at, f"words: for {quoted(key)}, write {advice}")
        for context, english in fitting:
            if fault := fault_in(texts, english):
                problems.error(at, f"words: {quoted(key)}: {fault}")
            yield Translation(context, english[0], texts, plural)


def _messages_by_wording(language: Language) -> dict[str, list[_Message]]:
    """A message may be named by its English, or by what the page says now."""
    printed = {it[:2]: it.forms for it in (*shipped(language.base), *language.own)}
    known: dict[str, list[_Message]] = {}
    for each in (each for each in read_catalogue(TEMPLATE) if each.id):
        context, english = each.context or "", as_forms(each.id)
        for wording in {*map(_plain, (*english, *printed.get((context, english[0]), ())))}:
            known.setdefault(wording, []).append((context, english))
    return known


def _plain(text: str) -> str:
    """Less what cannot be told from the page, or is hard to type."""
    return " ".join(re.sub("<[a-z/]+>", "", text).replace("’", "'").split())


def _in_own_templates(text: str, folder: Path) -> list[_Message]:
    own = (path for path in files_below(folder / "templates", folder) if path.suffix == ".xml")
    is_there = any(text in (read_text(path, Problems()) or "") for path in own)
    return [("", (str(text),))] if is_there else []


def _unprintable(position: Position, owner: str, letter: str) -> Problem:
    name = f"U+{ord(letter):04X} {unicodedata.name(letter, '').lower()}".strip()
    if is_emoji(letter):
        message = f"{owner}: the emoji '{letter}' ({name}) is in no font here, and is left out"
        return Problem(position, f"{message}; use another, or a word", "warning")
    message = (
        f"{owner}: '{letter}' ({name}) is in no font here; put a font that has it, such as one of "
        "the free Noto fonts, beside game.yaml, and list it there: `print: {fonts: [FILE.ttf]}`"
    )
    return Problem(position, message, "error")


def _in_no_font(text: str, look: Look) -> str:
    unusual = dict.fromkeys(SURELY_PRINTED.sub("", unicodedata.normalize("NFC", text)))
    fonts = SHIPPED_BODY.regular, look.body.regular, *look.fallbacks
    inked = (it for it in unusual if not (is_invisible(it) or it.isspace()))
    return "".join(sorted((it for it in inked if not font_with(it, fonts)), key=is_emoji))
