"""Shows a PDF in a page of the app, as a picture of each of its sides."""

import io
import threading
from collections import OrderedDict
from hashlib import sha256
from typing import NamedTuple

import pypdfium2
from flask import Blueprint, Response, abort, url_for

from hellfire_print.building.build import files_of
from hellfire_print.building.plan import Target

blueprint = Blueprint("previews", __name__, url_prefix="/previews")

_MOST_KEPT = 32
_PIXELS_A_POINT = 2
# PDFium must not be called from two threads at once, even for two documents.
_lock = threading.Lock()
_kept: OrderedDict[str, bytes] = OrderedDict()


class Side(NamedTuple):
    """One page of a PDF."""

    picture: str
    """The address of its JPEG, which is drawn when a browser asks for it."""
    width: int
    height: int
    text: str


class Preview(NamedTuple):
    """What the macro `sides`, in macros.html, shows."""

    pdf: str
    """The address of the whole file."""
    sides: list[Side]


def readable_files(target: Target) -> list[bytes]:
    """A document as the game's options make it, but for reading. Raises InputError."""
    # These two only serve a printer: they part the backs from the fronts, or upend them.
    is_unreadable = target.game.options.duplex in ("manual", "short-edge")
    files = files_of(target, {"duplex": "long-edge"} if is_unreadable else {})
    return [each.content for each in files.values()]


def preview_of(pdf: bytes) -> Preview:
    """Keep a PDF for a while, and give the addresses at which it can be seen."""
    key = sha256(pdf).hexdigest()[:24]
    with _lock, pypdfium2.PdfDocument(pdf) as document:
        _kept[key] = pdf
        _kept.move_to_end(key)
        if len(_kept) > _MOST_KEPT:
            _kept.popitem(last=False)
        sides = [
            Side(
                url_for("previews.picture", key=key, number=number),
                round(page.get_width() * _PIXELS_A_POINT),
                round(page.get_height() * _PIXELS_A_POINT),
                page.get_textpage().get_text_range(),
            )
            for number, page in enumerate(document, 1)
        ]
    return Preview(url_for("previews.whole", key=key), sides)


def depth_of(pdf: bytes, number: int, letter: int) -> float:
    """How far down a side, from 0 to 1, the letter at that place in its text stands."""
    with _lock, pypdfium2.PdfDocument(pdf) as document:
        page = document[number - 1]
        text = page.get_textpage()
        _, bottom, _, _ = text.get_charbox(min(letter, text.count_chars() - 1))
        return float(1 - bottom / page.get_height())


@blueprint.get("/<key>.pdf")
def whole(key: str) -> Response:
    """The PDF itself."""
    return Response(_kept.get(key) or abort(404), mimetype="application/pdf")


@blueprint.get("/<key>/<int:number>.jpg")
def picture(key: str, number: int) -> Response:
    """One side, counted from 1."""
    with _lock, pypdfium2.PdfDocument(_kept.get(key) or abort(404)) as document:
        if not 0 < number <= len(document):
            abort(404)
        bitmap = document[number - 1].render(scale=_PIXELS_A_POINT)
        image = bitmap.to_pil().copy()
        bitmap.close()
    file = io.BytesIO()
    # It is saved five times as fast as a PNG, and at this size looks the same.
    image.save(file, "JPEG", quality=92, subsampling=0)
    return Response(file.getvalue(), mimetype="image/jpeg")
