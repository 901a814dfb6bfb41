"""Puts each field of a document under the key of a character file that it stands for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from textwrap import dedent
from typing import Any
from urllib.parse import unquote

from hellfire_print.game.manuscripts.fields import Field
from hellfire_print.game.manuscripts.outline import PICTURE
from hellfire_print.game.manuscripts.vocabulary import IGNORED, SECTION, Vocabulary
from hellfire_print.input.manuscripts.lines import (
    BOLD_LINE,
    BULLET,
    Line,
    Rated,
    cells_of,
    heading_level,
    is_under_a_header,
    leading_ratings,
    lines_of,
    unmarked,
    unwrapped,
)
from hellfire_print.input.narrators.labels import Label, is_in_doubt, is_only_a_label, label_of
from hellfire_print.input.narrators.notes import NOTES_KEY
from hellfire_print.input.narrators.prose import notes_in, under, without
from hellfire_print.input.notation import MARKS, NO_ENTRIES, split_brackets, split_list
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.text import indent_of
from hellfire_print.input.tree import Fields, FileText, Node, Text, fields_at, text_at
from hellfire_print.input.values import FILE_IN_BRACES
from hellfire_print.input.words import SHEET, holds_a_word, phrases
from hellfire_print.problems import Position, Problems
from hellfire_print.systems.importing import NUMBERS, TextSheet, Transcript

_STORY = ("concept", "appearance", "history", "personality", "goals", "relationships")
_NOTES_IN_DOUBT = (
    "it is not clear whose notes these are, so they are put under `narrator_notes:`; "
    "call them Player notes if the player may read them, and otherwise GM notes"
)
_UNDER_THE_NOTES = (
    "follows a note for the narrators, so it is put under `narrator_notes:`; "
    "if the player may read it, move it above the note"
)
_NAMED = (
    re.compile(
        r"(?s)(\*\*|__)(?P<name>[^\n]{1,80}?):?\1"
        r"(?P<text>(?:\s*\([^()]*\))?\s*(?:[:,]|\\?[-–—]+ |[–—]|\\?\n|$).*|(?<=:\*\*).*)"
    ),
    re.compile(
        r"(?s)(?P<name>\\?<\\?<[^<>]+>\\?>|\[\[[^\[\]]+\]\]|[^\n:<]{1,60}?)"
        r"(?P<text>(?: \([^()]*\))?(?::(?!//)| \\?[-–—]+ |—).*)"
    ),
)
_IN_THE_TEXT = re.compile(
    r"(?s)(?:\*\*|__)?(?P<name><<(?!for )[^<>]+>>)(?:\*\*|__)? |\*\*(?P<bold>[^*\n]{1,60})\*\* "
)
_LONGEST_NAME = 6
"""In words."""


def transcript_of(
    fields: list[Field],
    given: Mapping[str, Node],
    start: Position,
    vocabulary: Vocabulary,
    problems: Problems,
    *,
    is_whole: bool,
) -> Transcript:
    """One character. `given` is its front matter, and `is_whole` says that it has no other file."""
    sheet = TextSheet(fields[0].start.position if fields else start, problems, is_whole)
    return _Character(sheet, vocabulary).transcript(fields, given)


class _Character:
    def __init__(self, sheet: TextSheet, vocabulary: Vocabulary) -> None:
        self._sheet, self._vocabulary = sheet, vocabulary
        self._values, self._problems = sheet.values, sheet.problems
        self._seen: dict[str, Position] = {}
        self._notes: list[object] = []
        self._opening: list[Line] = []
        """The prose between the title and the first section."""

    def transcript(self, fields: list[Field], given: Mapping[str, Node]) -> Transcript:
        self._add_front_matter(given)
        note: Field | None = None
        for field in self._after_the_head(fields):
            if note and self._is_under(note, field):
                self._add_to_note(field)
            elif field.key == NOTES_KEY:
                note = self._add_note(field)
            else:
                note = None
                self._add(field)
        self._add_opening()
        for typed, key in (("title", "name"), ("subtitle", "persona")):
            value = given.get(typed)
            if key not in self._values and self._sheet.is_whole and isinstance(value, Text):
                self._set(key, value, value.position)
        compare = self._vocabulary.layout.finish(self._sheet)
        if notes := [each for each in (*self._notes, *self._sheet.loose) if each]:
            self._values[NOTES_KEY] = notes
        position = self._sheet.position
        placed: dict[str, Node] = {
            text_at(key, at := self._seen.get(key, position)): fields_at({key: value}, at)[key]
            for key, value in self._values.items()
        }
        return Transcript(fields_at(placed, position), compare)

    def _add_front_matter(self, given: Mapping[str, Node]) -> None:
        """A key that is not known is passed over, since wikis keep their own there."""
        known = self._vocabulary.model.known_keys()
        for typed, value in given.items():
            key = known.get(fold(typed))
            if key == NOTES_KEY or (not key and label_of(typed)):
                self._notes.append(value)
            elif key and value:
                # Further sections are added to these, so they are copied.
                own = dict(value) if key == "sections" and isinstance(value, Fields) else value
                self._set(key, own, value.position)
            elif (key := self._vocabulary.key_of_rating(typed)) and isinstance(value, Text):
                self._add_rating(key, Rated(typed, value, ""), value.position)

    def _after_the_head(self, fields: list[Field]) -> list[Field]:
        """Take the name, the persona and the portrait from what comes before the first section."""
        end = next((at for at, it in enumerate(fields) if _ends_the_head(it)), len(fields))
        head, used = fields[:end], list[Field]()
        headings = [it for it in head if it.kind == "title" and it.start.level]
        self._sheet.is_titled = bool(headings) or any(it.kind == "section" for it in fields)
        is_named = "name" in self._values or any(it.key == "name" for it in fields)
        title = headings[-1] if headings else None if is_named else _title_among(head)
        for field in headings[: None if is_named else -1]:
            self._pass_over(field.start, fields)
        if title and not is_named:
            self._add_title(title)
        for kind, key in (("persona", "persona"), ("picture", "portrait")):
            of_kind = (it for it in head if it.kind == kind)
            own = [it for it in of_kind if not self._is_passed_over(it, title, kind)]
            is_given = key in self._values or any(it.key == key and it.lines for it in fields)
            if own and not is_given:
                used.append(own[0])
                self._set(key, _fact_in(own[0].start), own[0].start.position)
        taken = {id(each) for each in (*headings, title, *used)}
        return [field for field in fields if id(field) not in taken]

    def _is_passed_over(self, field: Field, title: Field | None, kind: str) -> bool:
        """A line in italics under the game's title is no persona, and nothing is fetched."""
        if kind == "picture":
            return "://" in field.start.raw
        return bool(title and field.start.position < title.start.position)

    def _pass_over(self, title: Line, fields: list[Field]) -> None:
        names = [it.text for field in fields if field.key == "name" for it in field.lines]
        known = (self._vocabulary.title, str(self._values.get("name")), *names)
        if fold(title.text) not in map(fold, known):
            message = f"the title {quoted(title.text)} is not taken for the name, and is left out"
            self._problems.warn(title.position, f"{message}; delete it, or move it to a section")

    def _add_title(self, title: Field) -> None:
        line, *more = title.lines
        text = " ".join([line.text, *(it.text for it in more if it.text[0] == "(")])
        name, concept = split_brackets(text.removesuffix(":"))
        self._sheet.position = line.position
        self._set("name", line.part(name), line.position)
        if concept and notes_in(text):
            self._values["name"] = line.part(text)
        elif concept:
            self._set("concept", line.part(concept), line.position)
        for each in (it for it in more if it.text[0] != "("):
            self._sheet.keep_loose(each.part(each.text))

    def _is_under(self, note: Field, field: Field) -> bool:
        """Only a true heading surely ends a note, or starts what is none."""
        if 0 < note.start.level < BOLD_LINE or 0 < field.start.level < BOLD_LINE:
            return False
        if field.kind == "worked out" or self._vocabulary.is_chosen(field.label):
            return False
        is_apart = field.start.after_gap or bool(note.start.label_and_value[1])
        return field.key in ("", "secrets", "notes") or (field.key in _STORY and not is_apart)

    def _add_note(self, field: Field) -> Field:
        text = self._prose(field)
        is_plain_label = is_only_a_label(field.label) or self._vocabulary.is_chosen(field.label)
        if field.kind == "section" and not is_plain_label and isinstance(text, Text):
            text = text.reworded(under(field.label, text))
        self._notes.append(text)
        if text and is_in_doubt(field.label) and not self._vocabulary.is_chosen(field.label):
            self._problems.warn(field.start.position, _NOTES_IN_DOUBT)
        return field

    def _add_to_note(self, field: Field) -> None:
        text = _prose_of(field.lines, field.start.position)
        self._notes.append(text.reworded(under(field.label, text) or field.label))
        self._problems.warn(
            field.start.position, f"{quoted(field.label or text)} {_UNDER_THE_NOTES}"
        )

    def _prose(self, field: Field) -> Node:
        text = _prose_of(field.lines, field.start.position)
        text = text if field.kind == "section" else text.reworded(unwrapped(text))
        named = FILE_IN_BRACES.fullmatch(" ".join(line.text for line in field.lines[:2]))
        return (
            fields_at({"file": named[1]}, text.position) if named and not field.lines[1:] else text
        )

    def _add(self, field: Field) -> None:
        key, position = field.key, field.start.position
        text = field.start.part(" ".join(line.text for line in field.lines).strip())
        holds = self._vocabulary.holds(key)
        if field.kind == "worked out":
            self._sheet.worked_out.append(text)
        elif not (key or field.lines):
            message = f"nothing stands under {quoted(field.label)}, so it is left out"
            self._problems.warn(position, f"{message}; write its text, or make it plain type")
        elif key == IGNORED or not field.lines or (key and fold(text) in NO_ENTRIES):
            return
        elif key in ("", SECTION):
            self._add_unknown(field, text)
        elif holds == "ratings" or key == SHEET:
            self._add_ratings(field)
        elif holds == "entries":
            self._add_entries(field)
        elif holds == "sentences":
            self._add_sentences(field)
        elif holds == "prose":
            self._add_prose(self._values, key, self._prose(field), position)
        else:
            self._add_fact(field, text)

    def _add_entries(self, field: Field) -> None:
        lines, position = field.lines, field.start.position
        if field.is_listed and (remarks := list(filter(_is_remark, lines))):
            self._add_section(field.start.part(field.label), _prose_of(remarks, position))
            lines = [line for line in lines if not _is_remark(line)]
        self._extend(
            field.key, _items_of(lines, is_listed=field.is_listed or not field.label), position
        )

    def _add_fact(self, field: Field, text: Text) -> None:
        is_number = self._vocabulary.holds(field.key) == "number" or re.match(r"\d+ ?/", text)
        if is_number and (match := re.fullmatch(r"(\d[\w/ ]*?) ?(\(.*\)|\.)", text)):
            if match[2] != ".":
                self._sheet.keep_loose(text.reworded(f"{field.label}: {text}"))
            text = text.reworded(match[1])
        is_picture = field.key == "portrait" and PICTURE.fullmatch(field.lines[0].raw)
        value = _fact_in(field.lines[0]) if is_picture else text.reworded(text.removesuffix(":"))
        self._set(field.key, value, text.position, field.label)

    def _set(self, key: str, value: object, position: Position, label: str = "") -> None:
        if value != self._values.get(key) and self._is_new(key, label or key, position):
            self._values[key] = value

    def _is_new(self, key: str, typed: str, position: Position) -> bool:
        if key in self._seen:
            message = f"{quoted(typed)} is given twice; keep one of them"
            self._problems.error(position, f"{message}, or give each character a file of its own")
            return False
        self._seen[key] = position
        return True

    def _extend(self, key: str, entries: Sequence[object], position: Position) -> None:
        self._seen.setdefault(key, position)
        earlier = self._values.get(key, [])
        self._values[key] = [*(earlier if isinstance(earlier, list) else [earlier]), *entries]

    def _add_prose(self, into: dict[Any, Any], key: str, text: Node, position: Position) -> None:
        """A heading may come twice, and so may two that mean the same."""
        earlier = into.get(key)
        seen_as = key if into is self._values else f"section {key}"
        if isinstance(earlier, Text) and isinstance(text, Text):
            into[key] = _markdown_at(f"{earlier}\n\n{text}", earlier.position)
        elif text and self._is_new(seen_as, key, position):
            into[key] = text

    def _add_section(self, title: Text, text: Node) -> None:
        self._seen.setdefault("sections", title.position)
        self._add_prose(self._values.setdefault("sections", {}), title, text, title.position)

    def _add_sentences(self, field: Field) -> None:
        lines, position = self._without_notes(field), field.start.position
        if field.key != "relationships":
            is_listed = field.is_listed or any(it.has_bullet or it.after_gap for it in lines)
            if not is_listed and not any(it.text[0].isupper() for it in lines[1:]):
                parts = re.split(r";\s*(?![^(]*\))", " ".join(it.raw for it in lines))
                self._extend(
                    field.key, [_markdown_at(it, position) for it in parts if it], position
                )
            else:
                self._extend(field.key, _sentences_of(lines), position)
            return
        opening, named = _relationships_in(lines)
        if opening:
            self._add_section(field.start.part(field.label), _prose_of(opening, position))
        self._extend(field.key, [fields_at({it: named[it]}, it.position) for it in named], position)

    def _without_notes(self, field: Field) -> list[Line]:
        """A note may run on over several entries, so it is taken out before they are split."""
        text = _prose_of(field.lines, field.start.position)
        least = Label.BARE if field.key == "relationships" else Label.MAYBE_A_PERSON
        notes = notes_in(text, lambda it: label_of(it) if label_of(it) >= least else Label.NONE)
        if not notes:
            return field.lines
        for note in (each for each in notes if each.text):
            self._notes.append(text.reworded(under(field.label, note.text)))
            line = text.position.line + text.count("\n", 0, note.start)
            self._problems.warn(
                replace(text.position, line=line),
                f"{quoted(note.label, 30)} marks a note for the narrators, so {quoted(note.text)} "
                "is moved to theirs; put it under GM notes, or reword the label if a player should "
                "read it",
            )
        above = "\n" * (text.position.line - 1)
        return lines_of(above + without(notes, text), above + text, text.position.path)

    def _add_ratings(self, field: Field) -> None:
        texts: list[Text] = []
        for line in field.lines:
            if texts and not self._starts_a_rating(line, texts[-1]):
                is_power = line.has_bullet and not leading_ratings(line.text)[0]
                last = texts.pop()
                joined = (
                    f"{last} ({line.text})".replace(") (", ", ")
                    if is_power
                    else f"{last} {line.text}"
                )
                texts.append(last.reworded(joined))
            else:
                texts.append(line.part(self._with_its_number(field, line)))
        for text in texts:
            described = re.sub(rf"(?<=[\d{MARKS}])(?::| [-–—]) ([^\W\d][^\d()]*)$", r" (\1)", text)
            ratings, rest = leading_ratings(described)
            for rated in ratings:
                self._add_rating(field.key, rated, text.position)
            if re.search(r"\d", rest) or (rest and not ratings and field.key != SHEET):
                message = f"{quoted(rest)} cannot be read; write each as a name and its number"
                self._problems.error(text.position, f"{message}, like Brawl 3")
            elif rest:
                self._sheet.keep_loose(text.reworded(rest))

    def _starts_a_rating(self, line: Line, above: str) -> bool:
        is_name = (
            line.text.isalpha()
            and line.text.isupper()
            and self._vocabulary.key_of_rating(line.text)
        )
        return bool(is_name or leading_ratings(line.text)[0]) and not leading_ratings(above)[1]

    def _with_its_number(self, field: Field, line: Line) -> str:
        """On a sheet of boxes, a rating of 0 has none."""
        is_bare = line.text.isalpha() and self._vocabulary.usual_name(field.key, line.text)
        if is_bare and any(each.text[-1] in MARKS for each in field.lines[:20]):
            message = f"{line.text} has no boxes and is read as 0; write its number"
            self._problems.warn(line.position, message)
            return f"{line.text} 0"
        return line.text

    def _add_rating(self, key: str, rated: Rated, position: Position) -> None:
        vocabulary = self._vocabulary
        name, dots, remark = (text_at(part, position) for part in rated)
        if not vocabulary.usual_name(key, name) and (vocabulary.has_names(key) or key == SHEET):
            key = vocabulary.key_of_rating(name) or key
        usual = vocabulary.usual_name(key, name)
        whole = name.reworded(f"{name} {dots} ({remark})" if remark else f"{name} {dots}")
        if key in (NUMBERS, SHEET):
            if remark or not usual:
                self._sheet.keep_loose(whole)
            if usual:
                self._set(usual, dots, position, name)
        elif vocabulary.holds(key) != "ratings":
            self._extend(key, [whole], position)
        elif not isinstance(self._values.setdefault(key, {}), dict):
            self._is_new(key, key, position)
        elif self._is_new(f"{key}.{usual or fold(name)}", name, position):
            self._seen.setdefault(key, position)
            is_gloss = usual and vocabulary.usual_name(key, remark) == usual
            self._values[key][name] = (
                name.reworded(whole[len(name) + 1 :]) if not is_gloss else dots
            )

    def _add_unknown(self, field: Field, text: Text) -> None:
        label, line = field.label, field.start
        is_in_doubt = not self._sheet.is_titled and holds_a_word(label, "in doubt")
        is_sentence = (
            not line.raw.startswith(("**", "__")) and len(label.split()) > 1 and text[-1:] in ".!?"
        )
        if field.kind == "title" and heading_level(line.raw):
            return  # It only stands over some ratings.
        if field.kind == "section" or field.key:
            self._add_section(line.part(label), self._prose(field))
        elif self._sheet.is_titled and (not label or is_sentence) and not self._is_stray(field):
            self._opening += [
                replace(line, after_gap=True),
                *(it for it in field.lines if it.position != line.position),
            ]
        elif not label or label_of(label) or is_in_doubt:
            self._sheet.keep_loose(text.reworded(under(label, text)))
        else:
            self._add_section(line.part(label), self._prose(field))
            if meant := self._vocabulary.likely_key(label):
                message = f"{quoted(label)} is kept as a section of text; did you mean"
                self._problems.warn(line.position, f"{message} {meant.replace('_', ' ').title()}?")

    def _is_stray(self, field: Field) -> bool:
        """A few words among the labels are more likely a note to oneself than part of the story."""
        ratings, rest = leading_ratings(field.start.text)
        return bool(ratings and not rest) or (field.kind == "title" and not field.lines[1:])

    def _add_opening(self) -> None:
        if self._opening:
            # A note in it must not run on into the history.
            self._opening = self._without_notes(Field(self._opening[0], lines=self._opening))
        if not self._opening:
            return
        text, history = _prose_of(self._opening, self._sheet.position), self._values.get("history")
        if isinstance(history, Text):
            self._values["history"] = _markdown_at(f"{text}\n\n{history}", text.position)
        elif history or not self._sheet.is_whole:
            self._add_section(text_at("Introduction", text.position), text)
        else:
            self._values["history"] = text


def _ends_the_head(field: Field) -> bool:
    return field.kind == "section" or field.key == NOTES_KEY


def _title_among(head: list[Field]) -> Field | None:
    """In plain text, the first of the short lines that stand together nearest above the labels."""
    end = next((at for at, it in enumerate(head) if it.key not in ("", SHEET)), len(head))
    titles = [field for field in head[:end] if field.kind == "title"]
    set_apart = [at for at, field in enumerate(titles) if field.start.after_gap]
    first, second, *_ = [*titles[set_apart[-1] if set_apart else 0 :], None, None]
    is_banner = first and second and first.start.text.isupper() and not second.lines[1:]
    return second if is_banner else first


def _fact_in(line: Line) -> Text:
    """A picture's path, or a line's words."""
    if picture := PICTURE.fullmatch(line.raw.strip()):
        return line.part(unquote(picture[1]) if picture[1] else picture[2])
    return line.part(line.text.strip("*_"))


# What stands under a heading or a label, as prose, a list or relationships.


def _markdown_at(text: str, position: Position) -> Text:
    """A text that is read as Markdown, whatever the game's format."""
    return text_at("", position).reworded(text, FileText)


def _prose_of(lines: Sequence[Line], position: Position) -> Text:
    """The lines as they were typed, less the rules that only part them from the next heading."""
    kept = list(lines)
    while kept and not kept[-1].text and "`" not in kept[-1].raw:
        kept.pop()
    text = _as_typed(kept)
    text = re.sub(r"(?m)^( *)[•◦▪·] +", r"\1- ", dedent(text))
    return _markdown_at(text.strip().removesuffix("\\"), kept[0].position if kept else position)


def _as_typed(lines: Sequence[Line]) -> str:
    """Each line after the break or the blank line that comes before it."""
    return "".join("\n" * (1 + line.after_gap) + line.raw for line in lines)


def _groups(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """The lines of each entry. A list within an entry is part of it."""
    group: list[Line] = []
    indent = 0
    for line in (each for each in lines if each.text):
        own = indent_of(line.raw)
        if group and _starts_an_entry(line, group, is_inside=own > indent + 1):
            yield group
            group = []
        indent = indent if group else own
        group.append(line)
    if group:
        yield group


def _starts_an_entry(line: Line, group: list[Line], *, is_inside: bool) -> bool:
    first, last = group[0], group[-1]
    if line.level or first.level or cells_of(line) or cells_of(first):
        return True
    if line.has_bullet or line.after_gap or is_inside:
        return not is_inside
    is_wrapped = len(last.text) > 50 and last.text[-1] not in ".!?" and not last.raw.endswith("\\")
    return not first.has_bullet and (":" in line.text or not (line.text[0].islower() or is_wrapped))


def _entry(group: list[Line]) -> Text:
    first, *more = group
    bullet = BULLET.match(first.raw)
    rest = dedent(_as_typed(more))
    text = first.raw[bullet.end() if bullet else 0 :].strip() + rest
    return _markdown_at(unwrapped(text).removesuffix("\\"), first.position)


def _sentences_of(lines: Sequence[Line]) -> list[object]:
    """Each goal, or a heading and the goals under it."""
    if any(map(cells_of, lines)):
        return [_prose_of(lines, lines[0].position)]
    entries: list[object] = []
    into = entries
    for group in _groups(lines):
        if group[0].level:
            entries.append({group[0].part(group[0].text): (into := [])})
        else:
            into.append(_entry(group))
    return entries


def _items_of(lines: Sequence[Line], *, is_listed: bool) -> list[Text]:
    """The entries of a list of gear or Skills, with one or several to a line."""
    texts: list[tuple[Line, str]] = []
    for line in lines:
        text = texts[-1][1] if texts else ""
        is_open = text.count("(") > text.count(")") and ")" in line.text.split("(")[0]
        is_whole = is_listed or re.search(rf"[\d){MARKS}]$", text)
        is_next = (
            line.has_bullet or line.after_gap or (is_whole and line.text[0] not in "(0123456789")
        )
        if texts and (is_open or not is_next):
            texts[-1] = texts[-1][0], f"{text} {line.text}"
        else:
            texts.append((line, line.text))
    return [
        line.part(part)
        for line, text in texts
        for part in ([_described(text)] if _is_one_entry(line, text) else split_list(text))
        if fold(part) not in ("none", "na")
    ]


def _is_remark(line: Line) -> bool:
    """Whether a line among gear or Skills is a sentence, such as `You start with these:`."""
    opening = re.split("[,:(–—]| - ", line.text)[0]
    words = len(opening.split())
    is_long = words > 5 or (words > 2 and holds_a_word(opening, "in no name"))
    return is_long and line.text[-1] in ".:!?" and not line.has_bullet


def _described(text: str) -> str:
    return re.sub(r"^([^:(\d]+?) [-–—] (?=[^\W\d])", r"\1: ", text)


def _is_one_entry(line: Line, text: str) -> bool:
    is_described = re.search(r"(?::| [-–—]) [^\W\d]", text)
    return bool(is_described and (line.has_bullet or text.endswith(".")))


def _relationships_in(lines: Sequence[Line]) -> tuple[list[Line], dict[Text, Text]]:
    """The lines that come before any name, and each name with its text."""
    opening: list[Line] = []
    found: dict[Text, Text] = {}
    name: Text | None = None
    is_inside = False
    is_headed = any(line.level for line in lines) and not any(it.has_bullet for it in lines[:2])
    for group in _groups(lines):
        first, text = group[0], _entry(group)
        if first.level:
            named = (first.text, "") if is_headed else None
        elif cells := cells_of(first):
            heads_names = unmarked(cells[0]).casefold() in phrases("column of names")
            # A table under someone's entry is part of it, unless its head says it lists people.
            is_inside = is_inside and not (heads_names and first.after_gap and not is_headed)
            if name and is_inside:
                row = "\n" * (1 + first.after_gap) + first.raw.strip()
                found[name] = _markdown_at((found[name] + row).strip(), found[name].position)
            if is_inside or heads_names or is_under_a_header(cells):
                continue
            named = cells[0], "\n\n".join(filter(None, cells[1:])).replace("<br>", "\n\n")
        else:
            named = None if is_headed and name else _named(text)
        if named:
            name, words = _tidied(first, *named)
            is_inside = not cells_of(first)
        elif (
            name and not first.level and (is_headed or not first.has_bullet or first.raw[0] == " ")
        ):
            words = _prose_of(group, first.position)
        else:
            opening += group
            continue
        earlier = found.get(name)
        joined = f"{earlier}\n\n{words}" if earlier else words
        found[name] = _markdown_at(joined.strip(), earlier.position if earlier else first.position)
    return opening, found


def _named(text: str) -> tuple[str, str] | None:
    for pattern in _NAMED:
        if (found := pattern.fullmatch(text)) and len(found["name"].split()) <= _LONGEST_NAME:
            is_lead = not found["text"].strip(": *") and pattern is _NAMED[1]
            if not (is_lead and holds_a_word(found["name"], "in no name")):
                return found["name"], found["text"]
    # In `**Bo Reed** owes you money` the name is part of the sentence.
    if found := _IN_THE_TEXT.match(text):
        return found["name"] or found["bold"], text
    return None


def _tidied(line: Line, name: str, text: str) -> tuple[Text, str]:
    """A remark in brackets after a name opens the text, so that the name is found in the cast."""
    name = re.sub(r"^\[\[([^|\]]*).*", r"\1", name.strip("*_ "))
    name = re.sub(r"^<<([^|>]*).*", r"\1", unmarked(name)).removesuffix(":")
    name, _, remark = (part.strip() for part in name.partition(" ("))
    parts = re.fullmatch(r"(?s)\s*(\([^()]*\))?\s*(?:[:,]|\\?[-–—]+(?= )|[–—])?\s*\\?\s*(.*)", text)
    assert parts
    return line.part(name), " ".join(filter(None, (remark and f"({remark}", parts[1], parts[2])))
