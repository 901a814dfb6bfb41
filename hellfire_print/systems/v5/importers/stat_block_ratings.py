"""Lists of ratings as the books print them: `Athletics 3, Brawl (Claws) 4; Animal Ken 3`."""

import re
from typing import NamedTuple

from hellfire_print.reading.notation import DASH
from hellfire_print.reading.values import MARKS

_GROUP = re.compile(r"(?i)\b(?:physical|mental|social)(?: attributes| skills)? ?:? (?=[a-z])")
_BRACKETS = r"\(((?:[^()]|\([^()]*\)){0,500}+)\)"
_DOTS = rf"\d+\b(?![./]\d)|[{MARKS}](?: ?[{MARKS}])*+"
_RATED = re.compile(
    rf"(?:and )?([^\W\d_](?:[^\W\d]|['’. &/]|-(?=[^\W\d])){{0,60}}+)(?:{_BRACKETS})? ?"
    rf"(?:[:=]|{DASH})? ?({_DOTS})(?: ?{_BRACKETS})?(?=$|[ ,;.|])"
)
_BETWEEN = re.compile(r"[ ,;.|]*")


class Rated(NamedTuple):
    """One entry of a list."""

    name: str
    dots: str
    remark: str
    """What stood in brackets, before the dots or after them."""


def leading_ratings(text: str) -> tuple[list[Rated], str]:
    """The ratings that a text opens with, and the rest of it."""
    ratings: list[Rated] = []
    end = 0
    while True:
        for passed_over in (_BETWEEN, _GROUP):
            end = found.end() if (found := passed_over.match(text, end)) else end
        match = _RATED.match(text, end)
        if not match:
            return ratings, text[end:]
        remark = ", ".join(filter(None, (match[2], match[4])))
        ratings.append(Rated(match[1].strip(" ."), match[3], remark))
        end = match.end()
