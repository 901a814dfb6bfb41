"""Casts a game from the export of a casting form, which has a row for each player."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from hellfire_print.game.casting.assignment import (
    Assignment,
    Form,
    Part,
    PartNames,
    Wish,
    assign,
    is_no_answer,
    plain_words,
    themes_in,
)
from hellfire_print.game.game import Game, Member
from hellfire_print.input.prose.personal import NARRATOR, worded
from hellfire_print.input.spelling import fold, quoted
from hellfire_print.input.spreadsheets import LARGEST_SPREADSHEET, WORKBOOKS
from hellfire_print.input.spreadsheets.files import read_delimited, tops_of
from hellfire_print.input.spreadsheets.grid import Grid, column_letters
from hellfire_print.input.text import Encoding, read_bytes
from hellfire_print.problems import InputError, Position, Problem, Problems
from hellfire_print.systems.character import Role

MOST_PLAYERS = 2_000
_HEADER_WITHIN = 20
_NO_HEADER = (
    "no header is found; above the players, one to a row, put a row that names the columns: "
    "Name, 1st choice, 2nd choice, and perhaps Parts refused and Themes to avoid"
)


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b")


# What a heading asks.
_ORDINALS = (
    "first|premier|premiere|erste[rs]?|erstwunsch|primera?",
    "second|deuxieme|zweite[rs]?|zweitwunsch|segund[oa]",
    "third|troisieme|dritte[rs]?|drittwunsch|tercera?",
    *("fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"),
)
_FIGURE = re.compile(r"(?<![\d])(?<!top )(\d{1,3})(?:st|nd|rd|th|er|e|eme|[ao])?\b")
_SURNAME = re.compile(r"(?:(?:what is |whats )?your )?(?:last name|surname|family name|nachname)")
_IN_A_GRID = re.compile(r"(?s)(.*)\[(.+)\]\s*")
_BEFORE_A_PART = re.compile(r"[.:?]\s*|\s[-–—]\s")


_PART = _any_of("parts?|roles?|characters?|play|cast|rollen?|personnages?|personajes?|papel")
_CHOICE = _any_of(
    r"(?:choice|pick|pref|preference|option|wish)(?:e?s|\d+)?|choose|prefer|preferred|favou?rites?"
    r"|rank|ranking|ranked|top|backup|choix|voeux?|\w*wahl|\w*wunsch|opcion|eleccion"
)
_NOT = _any_of(
    r"not|dont|wont|wouldnt|cannot|cant|never|no go|refus\w*|veto\w*|avoid\w*|exclud\w*|reject\w*"
    r"|unwanted|dislike\w*|uncomfortable|hard no|rule out|pas|eviter|nicht|\w*meiden|evitar"
)
_THEME = _any_of(r"themes?|themen|temas?|topics?|content|triggers?|subjects?|lines|veils|limits")
_LIKED = _any_of(r"like|love|enjoy|want|prefer|favou?rites?|interest\w*|happy|comfortable|ok|okay")
_BESIDE_THE_POINT = _any_of(
    r"why|reasons?|comments?|meals?|food|diet\w*|allerg\w*|pronouns?|dates?|room|shirt|emergency"
    r"|(?:play|playing|paired|cast) (?:with|opposite)|played|consent|agree|points|feedback"
    r"|least (?:fav|want|like)\w*"
)
_ADDRESS = _any_of("e ?mail|username|courriel|correo")
_TIME = _any_of("timestamp|(?:start|completion) time|submitted|horodateur|zeitstempel")
_NAME = _any_of(r"name\d?|who are you|call you|nom|prenom|vorname|nombre|^(?:player|participant)$")
_NOT_THEIR_NAME = _any_of("(?:character|part|role)s? name|name of|friends?|partners?|discord")

# What a cell answers.
_NEVER = re.compile(r"no|(?:.* )?(?:not|never|refuse|veto|dont|wont|avoid|no way|no thanks)\b.*")
_INDIFFERENT = re.compile(r"|0|n ?a|neutral|no (?:preference|opinion)|(?:i )?dont (?:mind|care)")
_TICKS = str.maketrans(dict.fromkeys("✓✔☑✅", "yes") | dict.fromkeys("✗✘❌", "x"))
_AT_EASE = r"|n ?a|ok|okay|fine|happy.*|no problem|(?:i )?dont mind"
_UNTICKED = re.compile(rf"{_AT_EASE}|no|0|false")
_WELCOME = re.compile(rf"{_AT_EASE}|yes.*|true|love.*|comfortable")
_IN_WORDS = {"yes": 1, "yes please": 1, "love": 1, "love it": 1, "maybe": 2, "ok": 2, "fine": 2}
_BEST = re.compile(
    r"\b(\d+) (?:is |being |for |means |as )?(?:the |your |my |i )?"
    r"(?:best|most|top|first|love|favou?rite|highest)"
)
_IS_A_SCORE = re.compile(r"\b(?:rate|rating|score|stars|how much|how keen|how interested)\b")
_TIMES = [
    f"{date} {clock}"
    for date in ("%Y %m %d", "%m %d %Y", "%d %m %Y", "%m %d %y", "%d %m %y")
    for clock in ("%H %M %S", "%H %M", "%I %M %S %p", "%I %M %p")
]


class _Asks(Enum):
    """What a column holds."""

    NAME = auto()
    SURNAME = auto()
    ADDRESS = auto()
    TIME = auto()
    CHOICE = auto()
    RANK = auto()
    """Of one part, as in a grid that has a column for each."""
    REFUSAL = auto()
    THEMES = auto()
    COMFORT = auto()
    """Whether one theme is welcome, so that `no` avoids it."""
    AVOIDED = auto()
    """Parts, themes or both."""
    OTHER = auto()


class _Question(NamedTuple):
    """One column of a form."""

    column: int
    heading: str
    asks: _Asks
    rank: int = 0
    """Of a choice whose heading has a number."""
    row_label: str = ""
    """In a grid, the part or the theme that this column is about."""
    is_doubtful: bool = False
    """Whether it may be about something other than parts, which only its answers can show."""


_OF_PARTS = (_Asks.CHOICE, _Asks.RANK, _Asks.REFUSAL)


class _Header(NamedTuple):
    grid: Grid
    row: int
    questions: list[_Question]

    @property
    def worth(self) -> int:
        """How much it looks like a form's header. Without a name and a wish, not at all."""
        asked = [each.asks for each in self.questions if each.asks is not _Asks.OTHER]
        return 0 if self.lacking else len(asked)

    @property
    def lacking(self) -> str:
        """What it must still ask for, with the remedy."""
        asked = {each.asks for each in self.questions}
        if asked.isdisjoint((_Asks.NAME, _Asks.ADDRESS)):
            return "the players' names; head it Name"
        return "the parts that they want; head it 1st choice" * asked.isdisjoint(_OF_PARTS)


def cast_from_form(
    form_file: Path, games: Sequence[Game], problems: Problems, encoding: str = ""
) -> Assignment:
    """The best assignment for those games' parts. Raises InputError if there is any error."""
    if problems.errors:
        raise InputError()
    parts = [_part(each) for game in games for each in game.members_and_absent]
    if not (games[0].is_whole_cast and any(part.is_open for part in parts)):
        message = "casting needs all the parts that players may have; name the game's folder"
        raise InputError.at(Position(str(games[0].folder)), message)
    form = read_form(form_file, parts, problems, encoding)
    if problems.errors:
        raise InputError()
    return assign(form, parts)


def read_form(path: Path, parts: Sequence[Part], problems: Problems, encoding: str = "") -> Form:
    """The players' wishes. Raises InputError if the file holds no form, and reports the rest."""
    names = PartNames(parts)
    headers = [_header_of(grid, names) for grid in _grids(path, names, encoding, problems)]
    if not any(each.worth for each in headers):
        lacking = next((each.lacking for each in headers if each.questions), "")
        message = f"the header has no column for {lacking}" if lacking else _NO_HEADER
        raise InputError(*problems.errors or [Problem(Position(str(path)), message)])
    return _FormReader(max(headers, key=lambda each: each.worth), names, problems).form()


def _part(member: Member) -> Part:
    character = member.character
    return Part(
        id=member.id,
        name=character.name,
        other_names=(character.alias, character.short_name),
        persona=character.persona,
        content_warnings=worded(character.content_warnings, NARRATOR),
        is_open=character.role is Role.PLAYER,
    )


def _grids(path: Path, names: PartNames, encoding: str, problems: Problems) -> list[Grid]:
    if path.suffix.lower() in WORKBOOKS:
        from hellfire_print.input.spreadsheets.files import read_workbook

        content = read_bytes(path, problems, LARGEST_SPREADSHEET)
        grids = [] if content is None else read_workbook(content, str(path))
        return [grid for grid in grids if not grid.is_hidden]
    text = Encoding(encoding).read(path, LARGEST_SPREADSHEET, problems)
    if not text:
        return []
    tops = tops_of(text, str(path), _HEADER_WITHIN)
    worth = {delimiter: _header_of(top, names).worth for delimiter, top in tops.items()}
    # Numbered questions repeat a full stop, which is no delimiter for all that.
    delimiter = max(worth, key=lambda it: (worth[it] > 0 and it in ",;\t", worth[it]))
    return [read_delimited(text, delimiter, str(path))]


def _header_of(grid: Grid, names: PartNames) -> _Header:
    """The first row that could be one. A later one is a player's, whatever words it holds."""
    nearest = _Header(grid, 0, [])
    for row in list(grid.cells)[:_HEADER_WITHIN]:
        header = _Header(grid, row, [_question_of(*it, names) for it in grid.cells[row].items()])
        if header.worth:
            return header
        if not nearest.questions and sum(it.asks is not _Asks.OTHER for it in header.questions) > 1:
            nearest = header
    return nearest


def _question_of(column: int, heading: str, names: PartNames) -> _Question:
    """What the column under that heading holds."""
    # A form may number its questions.
    asked, label = _split(re.sub(r"^\s*Q?\d+[.):]\s+(?=\S+\s+\S)", "", heading), names)
    words = plain_words(asked)
    if label and names.is_part(label):
        asks = _Asks.REFUSAL if _is_refusal(asked) else _Asks.RANK
        is_other = _BESIDE_THE_POINT.search(words)
        return _Question(column, heading, _Asks.OTHER if is_other else asks, row_label=label)
    if label and not _rank_in(label) and _THEME.search(words):
        is_negative = _NOT.search(words) or re.search("trigger|lines|limits", words)
        asks = _Asks.THEMES if is_negative else _Asks.COMFORT
        return _Question(column, heading, asks, row_label=label)
    asks = _asked_in(f"{asked} {label}")
    if asks is not _Asks.CHOICE:
        return _Question(column, heading, asks)
    if label and not _rank_in(label):
        return _Question(column, heading, _Asks.RANK, row_label=label, is_doubtful=True)
    # Such a heading may give an example of an order, which is no rank of its own.
    is_list = not label and re.search(r"\b(?:order|rank|list|choices|parts|characters)\b", words)
    is_numbered = re.search(r"(?:st|nd|rd|th) (?:choice|pick|pref)|choice \d", words)
    rank = 0 if is_list and ("order" in words or not is_numbered) else _rank_in(label or asked)
    return _Question(column, heading, asks, rank, is_doubtful=not rank)


def _split(heading: str, names: PartNames) -> tuple[str, str]:
    """The question, and the label of a grid's row as Google, Microsoft and others attach it."""
    if found := _IN_A_GRID.fullmatch(heading):
        return found[1], found[2]
    starts = (0, *(each.end() for each in _BEFORE_A_PART.finditer(heading[:500])))
    start = next((each for each in starts if names.is_part(heading[each:])), len(heading))
    return heading[:start], heading[start:]


def _is_refusal(asked: str) -> bool:
    """A grid of ranks may explain its `not for me`, so a word of ranking wins."""
    words = plain_words(_without_explanation(asked))
    return bool(_NOT.search(words)) and not re.search(r"\b(?:rank\w*|rate|order|1)\b", words)


def _without_explanation(heading: str) -> str:
    """The first sentence, up to any bracket."""
    return re.split(r"\?|\(|\n|\.\s+(?=\w+\s+\w+\s)", heading, maxsplit=1)[0]


def _asked_in(heading: str) -> _Asks:
    asks = _asked_by(plain_words(_without_explanation(heading)))
    return _asked_by(plain_words(heading)) if asks is _Asks.OTHER else asks


def _asked_by(words: str) -> _Asks:
    is_negative, is_of_parts = _NOT.search(words), _PART.search(words)
    is_a_wish = is_negative or is_of_parts or (_CHOICE.search(words) and _rank_in(words))
    if _NAME.search(words) and not (_NOT_THEIR_NAME.search(words) or is_a_wish):
        if _BESIDE_THE_POINT.search(words.replace("pronouns", "")):
            return _Asks.OTHER
        return _Asks.SURNAME if _SURNAME.fullmatch(words) else _Asks.NAME
    names_parts = re.search(r"\b(?:part|role|character)s? or\b|\bor (?:part|role|character)", words)
    meanings = (
        (_ADDRESS.search(words), _Asks.ADDRESS),
        (_TIME.search(words), _Asks.TIME),
        (_THEME.search(words) and names_parts, _Asks.AVOIDED),
        (_THEME.search(words) and (is_negative or not _LIKED.search(words)), _Asks.THEMES),
        (_BESIDE_THE_POINT.search(words) or _THEME.search(words), _Asks.OTHER),
        (is_negative and (is_of_parts or re.search("refus|veto", words)), _Asks.REFUSAL),
        (is_negative and re.search("avoid|want|evit|meiden|no go|uncomf", words), _Asks.AVOIDED),
        (_CHOICE.search(words) or is_of_parts, _Asks.CHOICE),
        (_rank_in(words) and " " not in words, _Asks.CHOICE),
    )
    return next((asks for is_found, asks in meanings if is_found), _Asks.OTHER)


def _rank_in(text: str) -> int:
    """The number in words such as `2nd choice` or `Second`, or else 0."""
    words = plain_words(text)
    spelt = (n for n, each in enumerate(_ORDINALS, 1) if _any_of(each).search(words))
    figure = _FIGURE.search(words)
    return next(spelt, int(figure[1]) if figure else 0)


class _FormReader:
    def __init__(self, header: _Header, names: PartNames, problems: Problems) -> None:
        self._grid, self._names, self._problems = header.grid, names, problems
        cells, self._top = header.grid.cells, header.row
        self._rows = [row for row in cells if row > header.row and cells[row] != cells[header.row]]
        if len(self._rows) > MOST_PLAYERS:
            message = f"the form is over the limit of {MOST_PLAYERS:,} rows; cast each run apart"
            raise InputError.at(Position(self._grid.path), message)
        self._headed = {each.column for each in header.questions}
        self._questions = [it for it in header.questions if self._is_used(it, header.questions)]
        self._last_choice = 0

    def form(self) -> Form:
        by_player: dict[str, Wish] = {}
        for wish in filter(None, map(self._wish, self._rows)):
            earlier = by_player.get(fold(wish.player))
            by_player[fold(wish.player)] = self._later(earlier, wish) if earlier else wish
        if not by_player and not self._problems.errors:
            message = "nobody has answered yet; export the form again once they have"
            self._problems.error(Position(self._grid.path, self._top), message)
        return Form(tuple(by_player.values()), self._last_choice)

    def _asking(self, *kinds: _Asks) -> list[_Question]:
        return [each for each in self._questions if each.asks in kinds]

    def _cell(self, row: int, question: _Question) -> str:
        return self._grid.cells[row].get(question.column, "")

    def _at(self, row: int, question: _Question) -> Position:
        heading = quoted(question.heading, 40)[1:-1]
        cell = f"row {row}, column {column_letters(question.column)} ({heading})"
        return Position(self._grid.path, row, question.column, cell)

    def _is_used(self, question: _Question, every: list[_Question]) -> bool:
        """Where the heading leaves doubt, the answers show whether a column is about parts."""
        if question.row_label and question.is_doubtful:
            asked = question.heading.partition("[")[0]
            return any(it.heading.startswith(asked) and not it.is_doubtful for it in every)
        if not question.is_doubtful and question.asks is not _Asks.OTHER:
            return True
        answers = [it for row in self._rows if not is_no_answer(it := self._cell(row, question))]
        naming = sum(map(self._names_parts, answers))
        if question.asks is not _Asks.OTHER:
            is_alone = sum(each.asks in (_Asks.CHOICE, _Asks.RANK) for each in every) == 1
            return is_alone or naming > 0 or any(map(self._names.is_nearly_part, answers))
        if naming * 2 > len(answers):
            self._problems.warn(
                self._at(self._top, question),
                "this column names parts, but is left out; if it holds wishes, give it a heading "
                "such as `2nd choice` or `Parts refused`",
            )
        return False

    def _names_parts(self, cell: str) -> bool:
        return any(map(self._part_or_none, re.split("[,;\n]", cell)[:3]))

    def _part_or_none(self, text: str) -> Part | None:
        with suppress(ValueError):
            return next(iter(self._names.parts_in(text)), None)
        return None

    def _wish(self, row: int) -> Wish | None:
        player, at = self._player(row)
        ranks: dict[str, int] = {}
        refused, themes = set[str](), list[str]()
        for part, rank in (*self._choices(row), *self._grid_ranks(row)):
            if rank:
                ranks[part.id] = min(rank, ranks.get(part.id, rank))
            else:
                refused.add(part.id)
        for question in self._asking(_Asks.REFUSAL):
            refused |= {it.id for it in self._parts(row, question, self._answer(row, question))}
        for question in self._asking(_Asks.THEMES, _Asks.COMFORT, _Asks.AVOIDED):
            for theme in themes_in(self._answer(row, question)):
                if question.asks is _Asks.AVOIDED and (named := self._part_or_none(theme)):
                    refused.add(named.id)
                elif not is_no_answer(theme):
                    themes.append(theme)
        self._report_strays(row)
        if not player and (ranks or refused or themes):
            self._problems.error(at, "these wishes are nobody's; write the player's name here")
        return Wish(player, at, ranks, frozenset(refused), tuple(themes)) if player else None

    def _report_strays(self, row: int) -> None:
        """A wish that cannot be read must not be taken for none."""
        for question in self._questions:
            if fault := self._grid.faults.get((row, question.column)):
                self._problems.error(self._at(row, question), fault)
        for column, text in self._grid.cells[row].items():
            if column not in self._headed and self._names_parts(text):
                self._problems.error(
                    self._at(row, _Question(column, "no heading", _Asks.OTHER)),
                    f"{quoted(text)} stands under no heading; give the column one, or move it",
                )

    def _player(self, row: int) -> tuple[str, Position]:
        """Microsoft puts the account's name first, so of two plain `Name`s the later is theirs."""
        names = sorted(
            self._asking(_Asks.NAME),
            key=lambda it: (not re.search(r"(?i)your|full|player", it.heading), -it.column),
        )
        asked = [*names, *self._asking(_Asks.ADDRESS)]
        filled = (it for it in asked if self._cell(row, it).casefold() not in ("", "anonymous"))
        if not (question := next(filled, None)):
            return "", self._at(row, asked[0])
        words = [self._cell(row, each) for each in (question, *self._asking(_Asks.SURNAME))]
        name = words[0] if words[0].endswith(words[-1]) else " ".join(words)
        return " ".join(normalize("NFC", name).split()), self._at(row, question)

    def _answer(self, row: int, question: _Question) -> str:
        """What a cell names. In a grid, a tick names the column's own part or theme."""
        cell = self._cell(row, question)
        if not question.row_label:
            return "" if question.asks is not _Asks.REFUSAL and is_no_answer(cell) else cell
        harmless = _WELCOME if question.asks is _Asks.COMFORT else _UNTICKED
        is_harmless = harmless.fullmatch(plain_words(cell.translate(_TICKS)))
        return "" if is_harmless else question.row_label

    def _parts(self, row: int, question: _Question, text: str) -> list[Part]:
        try:
            return self._names.parts_in(text)
        except ValueError as error:
            self._problems.error(self._at(row, question), str(error))
            return []

    def _choices(self, row: int) -> Iterator[tuple[Part, int]]:
        """Parts in one cell share a numbered choice, and are otherwise in order of preference."""
        questions, rank = self._asking(_Asks.CHOICE), 0
        for question in questions:
            parts = self._parts(row, question, self._cell(row, question))
            rank = question.rank or rank + 1
            for place, part in enumerate(parts):
                rank += bool(place and not question.rank)
                if not part.is_open:
                    message = f"no player is to have {part.name}, so this choice is passed over"
                    self._problems.warn(self._at(row, question), message)
                yield part, rank
            self._last_choice = max(self._last_choice, rank)

    def _grid_ranks(self, row: int) -> Iterator[tuple[Part, int]]:
        """Each part's rank, which is 0 if it is refused."""
        for question in self._asking(_Asks.RANK):
            parts = self._parts(self._top, question, question.row_label)
            cell = self._cell(row, question).translate(_TICKS)
            if not _INDIFFERENT.fullmatch(plain_words(cell)):
                try:
                    rank = _rank(cell, plain_words(question.heading))
                except ValueError as error:
                    self._problems.error(self._at(row, question), str(error))
                else:
                    self._last_choice = max(self._last_choice, rank)
                    yield from ((part, rank) for part in parts)

    def _later(self, first: Wish, second: Wish) -> Wish:
        """Of two rows with one name, the answers that count."""
        rows = first.position.line, second.position.line
        for question in self._asking(_Asks.ADDRESS):
            addresses = {self._cell(row, question).casefold() for row in rows}
            if len([each for each in addresses if "@" in each]) > 1:
                self._problems.error(
                    second.position,
                    f"row {rows[0]} has the same name and another address; if they are two "
                    "players, add an initial to one, and otherwise delete the older row",
                )
                return second
        times = [[self._cell(row, it) for row in rows] for it in self._asking(_Asks.TIME)]
        old, new = (second, first) if times and _is_later(*times[0]) else (first, second)
        message = f"{new.player} answered twice; row {new.position.line} counts, and this does not"
        self._problems.warn(old.position, message)
        return new


def _rank(cell: str, heading: str) -> int:
    """What a grid's cell says of a part. Raises ValueError with the remedy."""
    words = plain_words(cell)
    if _NEVER.fullmatch(words):
        return 0
    if not (number := _rank_in(cell)):
        if words in _IN_WORDS:
            return _IN_WORDS[words]
        raise ValueError(f"{quoted(cell)} is no rank; write 1 for a first choice, or `no`")
    best = _BEST.search(heading)
    if not best and _IS_A_SCORE.search(heading) and words.isdecimal():
        raise ValueError(
            "this may be a rank or a score; put `1 = best` or `5 = best` in the heading"
        )
    return abs(number - int(best[1])) + 1 if best else number


def _is_later(first: str, second: str) -> bool:
    """Whether it is so in every way that both times can be read, such as day or month first."""
    times = [
        re.sub(r" (?:gmt|utc).*| (?![ap]m$)[a-z]+$", "", plain_words(it)) for it in (first, second)
    ]
    answers = set()
    for layout in _TIMES:
        with suppress(ValueError):
            answers.add(datetime.strptime(times[0], layout) > datetime.strptime(times[1], layout))
    return answers == {True}
