"""Reads times and dates as people type them, and puts events and plots in order."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from hellfire_print.game.story import EventTime

_HOUR, _HALF_DAY, _DAY = 60, 12 * 60, 24 * 60
_FOREIGN_WORDS = {
    "monday": "lundi, montag, lunes, segunda-feira, понедельник",
    "tuesday": "mardi, dienstag, martes, terça-feira, terça, вторник",
    "wednesday": "mercredi, mittwoch, miércoles, quarta-feira, среда, среду",
    "thursday": "jeudi, donnerstag, jueves, quinta-feira, четверг",
    "friday": "vendredi, freitag, viernes, sexta-feira, sexta, пятница, пятницу",
    "saturday": "samedi, samstag, sonnabend, sábado, sabado, суббота, субботу",
    "sunday": "dimanche, sonntag, domingo, воскресенье",
    "january": "janvier, januar, enero, janeiro, января",
    "february": "février, februar, febrero, fevereiro, февраля",
    "march": "mars, märz, marzo, março, марта",
    "april": "avril, abril, апреля",
    "may": "mai, mayo, maio, мая",
    "june": "juin, juni, junio, junho, июня",
    "july": "juillet, juli, julio, julho, июля",
    "august": "août, agosto, августа",
    "september": "septembre, septiembre, setembro, сентября",
    "october": "octobre, oktober, octubre, outubro, октября",
    "november": "novembre, noviembre, novembro, ноября",
    "december": "décembre, dezember, diciembre, dezembro, декабря",
    "day": "jour, tag, día, dia, день",
    "night": "nuit, nacht, noche, noite, ночь",
    "act": "acte, akt, acto, ato, акт",
    "round": "manche, runde, ronda, rodada, раунд",
    "scene": "scène, szene, escena, cena, сцена",
    "part": "partie, teil, parte, часть",
    "noon": "midi, mittag, mediodía, meio-dia, полдень",
    "midnight": "minuit, mitternacht, medianoche, meia-noite, полночь",
    "in the morning": "du matin, morgens, vormittags, de la mañana, de la madrugada, da manhã, "
    "утра",
    "in the afternoon": "de l'après-midi, de l’après-midi, nachmittags, de la tarde, da tarde, дня",
    "in the evening": "du soir, abends, вечера",
    "at night": "nachts, de la noche, da noite, ночи",
    "h": "heure, heures, uhr, hora, horas, ч, час, часа, часов",
    "min": "minuten, minutos, мин, минут, минуты",
    "days": "jours, tagen, días, dias, дней",
    "week": "semaine, semaines, woche, wochen, semana, semanas, неделю, недели, недель",
    "month": "mois, monat, monaten, mes, meses, mês, месяц, месяца, месяцев",
    "years": "ans, jahren, años, anos, лет",
    "ago": "назад, atrás",
    "yesterday": "hier, gestern, ayer, ontem, вчера",
    "at": "à, vers, um, gegen, a las, a la, hacia las, às, в, около",
    "after": "après, nach, tras, después de, após, depois de, через, после",
}
_FOREIGN_PAST = (
    (r"^(?:il y a|vor|hace|há) (\w+) (\w+)", r"\1 \2 ago"),
    (r"\b(?:an|jahr|año|ano|год|года)(?= (?:ago|назад|atrás))", "year"),
    (r"\bдня(?= назад)", "days"),
    (r"\b(?:un|une|einem|einer|una|um|uma) (?=\w+ ago)", "1 "),
    (r"\b(?:heures?|stunden?|horas?|часа?|часов)(?= (?:ago|назад|atrás))", "hour"),
)
"""Times that count back, whose words are in another order or have another meaning there."""


_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NUMBERS = (
    *("one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
_NUMBER = "|".join((r"\d{1,2}", *_NUMBERS))
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b\.?"
_DAY_OF_MONTH = r"(?P<day>\d\d?)(?:st|nd|rd|th)?\b(?![:.]\d)"
_DATES = (
    r"\b(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)t?",
    rf"(?<![:.])\b{_DAY_OF_MONTH} {_MONTH}(?:,? (?P<year>\d{{4}})\b)?",
    rf"\b{_MONTH} {_DAY_OF_MONTH}(?:,? (?P<year>\d{{4}})\b)?",
)
_WEEKDAY = rf"\b({'|'.join(_WEEKDAYS)})(?:(?:s|nes|rs|ur)?day\b|r?s?\b(?=\W*(?:\d|noon|mid|$)))"
_NUMBERED = (
    rf"^(day|night|act|round|scene|part|session) ?({_NUMBER}|{'|'.join(_ROMAN)})\b(?![:.]\d)"
)


_HALF = r"[ap]\.?m\b|[ap]\b(?!\ \w)|in\ the\ (?:morning|afternoon|evening)|at\ night|tonight"
_TIME = re.compile(
    rf"""(?<![\w$£€:.])
    (?:(?P<lead>half\ past|quarter\ past|quarter\ to|halb)\ )?
    (?P<hour>{_NUMBER})
    (?:(?P<sign>[:.h])?(?P<minute>[0-5]\d)(?::\d\d)?)?(?!\d)
    (?P<unit>\ ?(?:h|hrs?|hours|o['’]?\ ?clock)\b)?
    (?:\ ?(?:[-–—]|to|until)\ ?(?P<until>\d\d?)(?:[:.]\d\d)?)?
    \ ?(?P<half>{_HALF})?(?![^\W\d])
    """,
    re.VERBOSE,
)
_LEADS = {"half past": 30, "quarter past": 15, "quarter to": -15, "halb": -30}
_FILLER = re.compile(r"\b(?:at|about|around|approx|ca?|by|from|before|after|sharp)\b|ish\b|[\W_]")
_HOURS = r"(?P<hours>\d\d?(?:\.\d+)?) ?(?:h(?:ours?|rs?)?|:) ?"
_SPAN = rf"(?:{_HOURS})?(?:(?P<minutes>\d{{1,3}}) ?(?:m\w*)?)?"
_ELAPSED = (
    rf"(?:[th] ?)?\+ ?{_SPAN}",
    rf"(?:after )?(?=.*\d ?(?:min|m\b|h.* in$)|\d\d?(?:\.\d+)? ?h(?:ou)?rs?$){_SPAN}(?: ?in)?",
    r"(?:min(?:ute)?\.? (?P<minutes>\d{1,3})|hour (?P<hours>\d\d?))",
)
_UNTIL = re.compile(r"[-–—]|\b(?:to|until|till)\b")

_DAYS_IN = {
    "minute": 1 / 1440, "hour": 1 / 24, "day": 1, "night": 1, "week": 7, "fortnight": 14,
    "month": 31, "year": 372, "decade": 3720, "generation": 9300, "centur": 37_200,
}  # fmt: skip
"""In each unit. Every month counts 31, so that a date needs no calendar."""
_SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 11}
"""The months before each."""
_TEENS = ("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


_COUNTS = {word: number for number, word in enumerate((*_NUMBERS, *_TEENS), 1)}
_COUNTS |= {word: 10 * number for number, word in enumerate(_TENS, 2)}
_COUNTS |= {"couple": 2, "few": 3, "some": 3, "several": 4, "dozen": 12, "many": 20}
_UNIT = rf"\b({'|'.join(_DAYS_IN)})(s|y|ies)?\b"
_LATELY = {
    r"\blong ago\b": 100_000,
    rf"\blast ({'|'.join(_SEASONS)}|{_MONTH})": 200,
    r"\blast (mon|tues|wednes|thurs|fri|satur|sun)day\b": 4,
    r"\byesterday\b": 1,
    r"\blast night\b": 0.9,
    r"\bthis morning\b": 0.5,
    r"\bthis afternoon\b|\bearlier\b": 0.25,
    r"\b(tonight|this evening|now)\b": 0,
}
"""Words for a time, and about how many days ago it was."""


class _Part(NamedTuple):
    """A day or an act. It lasts until another is named."""

    kind: str
    number: int

    @property
    def is_day(self) -> bool:
        return self.kind in ("date", "weekday", "day", "night")


@dataclass(frozen=True)
class _Clock:
    """A time by itself, before the others have shown which day or half of a day it is in."""

    minutes: int
    is_elapsed: bool = False
    half: str = "said"
    """`said` with am or pm, `24` as in 20:15 or 08:15, and `open` as in 8:15."""


def in_order(typed: Sequence[str]) -> list[tuple[int, EventTime | None]]:
    """The index and the time of each text, earliest first.

    A text with no time, such as `After the vote`, stays behind the one that it was typed after.
    """
    parts: dict[_Part | None, dict[int, _Clock]] = {}
    part_of: list[_Part | None] = []
    part = None
    for index, text in enumerate(typed):
        named, rest = _split_part(_with_english_words(text.casefold()))
        part_of.append(part := named or part)
        clocks = parts.setdefault(part, {})
        if clock := _clock(rest):
            clocks[index] = clock
    ranks = _ranks(list(parts))
    times: dict[int, EventTime] = {}
    minutes: dict[int, int] = {}
    for part, clocks in parts.items():
        on_the_clock = _on_the_clock(clocks, is_dated=bool(part and part.is_day))
        start = min(on_the_clock.values(), default=0)
        days = ranks[part] if part and part.is_day else 0
        for index, clock in clocks.items():
            minutes[index] = on_the_clock.get(index, start + clock.minutes)
            own = clock.minutes if clock.is_elapsed else minutes[index] + days * _DAY
            times[index] = EventTime(own, clock.is_elapsed)
    keys, latest = [], dict.fromkeys(parts, -1)
    for index, part in enumerate(part_of):
        latest[part] = minutes.get(index, latest[part])
        keys.append((ranks[part], latest[part], index))
    return [(index, times.get(index)) for *_, index in sorted(keys)]


def day_or_act_in(text: str) -> tuple[str, int] | None:
    """The one that the text names. With it, `in_order` has a place for a text without a time."""
    return _split_part(_with_english_words(text.casefold()))[0]


def length_of(text: str, start: EventTime) -> int:
    """An event's minutes. Only a time such as `21:00-21:30` says that it has more than one."""
    last = _UNTIL.split(text)[-1]
    ((_, end),) = in_order([last])
    if not end or last == text or end.is_elapsed != start.is_elapsed:
        return 1
    return (end.minutes - start.minutes) % _HALF_DAY or 1


def in_order_of_when(typed: Sequence[str]) -> list[int]:
    """The index of each text, earliest first. One with no time stays behind the one before it.

    Times such as `ten years ago` count back from the latest year named. Times on the clock of the
    game come last.
    """
    texts = [_with_english_words(text.casefold()) for text in typed]
    days = {index: day for index, text in enumerate(texts) if (day := _day(text)) is not None}
    now = max(days.values(), default=0) + _DAYS_IN["year"]
    for index, text in enumerate(texts):
        if index not in days and (ago := _days_ago(text)) is not None:
            days[index] = now - ago
    keys = {}
    for rank, (index, time) in enumerate(in_order(texts)):
        if index in days:
            keys[index] = days[index], rank if ":" in texts[index] else -1
        elif time or day_or_act_in(texts[index]):
            keys[index] = now, rank
    latest, order = (float("-inf"), -1), []
    for index in range(len(texts)):
        latest = keys.get(index, latest)
        order.append((latest, index))
    return [index for _, index in sorted(order)]


def _split_part(text: str) -> tuple[_Part | None, str]:
    """The day or act that the text names, and the rest of it."""
    for pattern in _DATES:
        if found := re.search(pattern, text):
            month = _number(found["month"], _MONTHS)
            try:
                day = date(int(found["year"] or 2000), month, int(found["day"]))
            except ValueError:
                return None, ""
            return _Part("date", day.toordinal()), text.replace(found[0], " ")
    if found := re.search(_NUMBERED, text):
        number = _number(found[2], _ROMAN if found[2] in _ROMAN else _NUMBERS)
        return _Part(found[1], number), text[found.end() :]
    if found := re.search(_WEEKDAY, text):
        return _Part("weekday", _WEEKDAYS.index(found[1])), text.replace(found[0], " ")
    return None, text


def _number(word: str, words: Sequence[str]) -> int:
    return int(word) if word.isdecimal() else words.index(word) + 1


def _ranks(parts: list[_Part | None]) -> dict[_Part | None, int]:
    """Days or acts since the first. Those that are named in different ways stay as typed."""
    named = [part for part in parts if part]
    numbers = [part.number for part in named]
    if len({part.kind for part in named}) != 1:
        numbers = list(range(len(named)))
    elif named[0].kind == "weekday":
        numbers = _from_longest_gap(numbers, len(_WEEKDAYS))
    return {None: -1} | {part: n - min(numbers) for part, n in zip(named, numbers, strict=True)}


def _clock(text: str) -> _Clock | None:
    text = " ".join(text.split()).strip(" ,:~")
    for pattern in _ELAPSED:
        if (span := re.fullmatch(pattern, text)) and any(span.groups()):
            minutes = float(span["hours"] or 0) * _HOUR + int(span["minutes"] or 0)
            return _Clock(round(minutes), is_elapsed=True)
    text = re.sub(r"\b(?:12 ?)?(?:noon|midday)\b", "12pm", text)
    text = re.sub(r"\b(?:12 ?)?midnight\b", "12am", text).replace("ish", "")
    for found in _TIME.finditer(text):
        # A number among other words, as in `After 3 clues`, is no time.
        is_alone = not _FILLER.sub("", text.replace(found[0], " "))
        is_marked = any(found[key] for key in ("lead", "sign", "unit", "half"))
        if (is_alone or is_marked) and _number(found["hour"], _NUMBERS) < 30:
            return _clock_in(found)
    return None


def _clock_in(found: re.Match[str]) -> _Clock:
    hour, half = _number(found["hour"], _NUMBERS), found["half"]
    minutes = hour * _HOUR + int(found["minute"] or 0) + _LEADS.get(found["lead"], 0)
    if hour > 12 or (found["hour"].startswith("0") and not half):
        return _Clock(minutes % _DAY, half="24")
    if not half:
        return _Clock(minutes % _DAY, half="open")
    is_pm = not re.match(r"a\.?m?$|.*morning", half) and not ("night" in half and hour % 12 < 5)
    # In `11-1 pm`, the half belongs to the end.
    is_pm ^= bool(found["until"]) and int(found["until"]) % 12 < hour % 12
    return _Clock((minutes - hour // 12 * _HALF_DAY + is_pm * _HALF_DAY) % _DAY)


def _on_the_clock(clocks: Mapping[int, _Clock], *, is_dated: bool) -> dict[int, int]:
    """Minutes since the first midnight, of each time that is not an elapsed one."""
    own = {index: clock for index, clock in clocks.items() if not clock.is_elapsed}
    minutes = _in_24_hours(list(own.values()))
    steps = [(later - earlier) % _DAY for earlier, later in pairwise(minutes)]
    if all(step < _HALF_DAY for step in steps) or (is_dated and minutes == sorted(minutes)):
        # They were typed in order, perhaps over several days.
        minutes = list(accumulate(steps, initial=minutes[0])) if minutes else []
    else:
        minutes = _from_longest_gap(minutes, _DAY)
    return dict(zip(own, minutes, strict=True))


def _in_24_hours(clocks: list[_Clock]) -> list[int]:
    """Settle whether each time such as 8:15 is in the morning, by the company that it keeps."""
    if not clocks or any(clock.half == "24" for clock in clocks):
        return [clock.minutes for clock in clocks]
    said = {clock.minutes for clock in clocks if clock.half == "said"}
    if not said:
        minutes = _from_longest_gap([clock.minutes % _HALF_DAY for clock in clocks], _HALF_DAY)
        is_morning = min(minutes) >= 8 * _HOUR and max(minutes) > 15 * _HOUR
        return [(each + (not is_morning) * _HALF_DAY) % _DAY for each in minutes]

    def distance(minutes: int) -> int:
        return min(min((minutes - each) % _DAY, (each - minutes) % _DAY) for each in said)

    return [
        min(clock.minutes, (clock.minutes + _HALF_DAY) % _DAY, key=distance)
        if clock.half == "open"
        else clock.minutes
        for clock in clocks
    ]


def _from_longest_gap(points: list[int], circle: int) -> list[int]:
    """Unroll points on a clock or in a week. The game starts after the longest pause."""
    distinct = sorted(set(points))
    gaps = {point: (point - distinct[n - 1]) % circle for n, point in enumerate(distinct)}
    start = max(distinct, key=gaps.__getitem__)
    return [start + (point - start) % circle for point in points]


def _day(text: str) -> float | None:
    """The day of a date that has a year. A number alone is a year too, so 1, 2, 10 are in order."""
    if iso := re.search(r"\b(\d{4})-(\d\d)(?:-(\d\d))?", text):
        return int(iso[1]) * 372 + (int(iso[2]) - 1) * 31 + int(iso[3] or 0)
    found = re.search(r"^\d{1,4}(?=$| ?(bce?|ad|ce)\b)|(?<![:.])\b\d{3,4}(?=s?\b)(?![:.]\d)", text)
    if not found or re.search(_UNIT, text[found.end() :]):
        return None
    year = -int(found[0]) if re.search(r"\bb\.?c", text) else int(found[0])
    rest = text.replace(found[0], " ")
    if month := re.search(rf"\b{_MONTH}", rest):
        day = re.search(r"(?<![:.\d])\d\d?(?![:\d])", rest)
        return year * 372 + _MONTHS.index(month["month"]) * 31 + int(day[0] if day else 0)
    return year * 372 + next((31 * _SEASONS[it] for it in _SEASONS if it in rest), 0)


def _days_ago(text: str) -> float | None:
    unit = re.search(_UNIT, text)
    if unit and re.search(r"\b(ago|earlier|before|back)\b", text[unit.end() :]):
        count = 0.0
        for word in re.findall(r"\d{1,6}(?:\.\d)?|[a-z]+", text[: unit.start()].replace(",", "")):
            factor = {"hundred": 100, "thousand": 1000, "half": 0.5}.get(word)
            number = float(word) if word[0].isdigit() else _COUNTS.get(word, 0)
            count = (count or 1) * factor if factor else count + number
        return (count or (3 if unit[2] in ("s", "ies") else 1)) * _DAYS_IN[unit[1]]
    lately = (days for words, days in _LATELY.items() if re.search(words, text))
    return next(lately, _DAYS_IN[unit[1]] if unit and "last " in text else None)


def _with_english_words(text: str) -> str:
    """`samedi, 20 h 30` as `saturday, 20h30`. The text must be in small letters."""
    pattern, english = _foreign_words()
    for words, meant in _FOREIGN_PAST:
        text = re.sub(words, meant, text)
    text = pattern.sub(lambda found: english[found[0]], " ".join(text.split()))
    text = re.sub(r"(\d) h ([0-5]\d)\b(?! ?m)", r"\1h\2", text)
    # As in `14. März`, `1er mai` and `14 de marzo de 2027`.
    text = re.sub(
        r"\b(\d\d?)(?:\.|er| de) (?=jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)", r"\1 ", text
    )
    return re.sub(r" de (?=\d{4}\b)", " ", text)


@cache
def _foreign_words() -> tuple[re.Pattern[str], dict[str, str]]:
    english = {word: it for it, words in _FOREIGN_WORDS.items() for word in words.split(", ")}
    longest_first = "|".join(sorted(english, key=len, reverse=True))
    return re.compile(rf"(?<![^\W\d])(?:{longest_first})(?![^\W\d])"), english
