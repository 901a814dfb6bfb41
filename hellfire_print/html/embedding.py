"""Pictures and fonts as addresses that hold their own data, so that a page loads nothing."""

import io
import string
from base64 import b64encode
from pathlib import Path

from hellfire_print.assets.caching import until_file_changes
from hellfire_print.assets.font_files import BOLD, REGULAR, read_font
from hellfire_print.assets.pictures import PORTRAIT_ASPECT, prepare_picture
from hellfire_print.assets.variable_fonts import fixed_weight, is_variable
from hellfire_print.settings.look import SHIPPED_BODY, Look


def picture_address(path: Path, *, is_portrait: bool) -> str:
    """A picture, as small and as free of metadata as it is in a PDF."""
    picture = prepare_picture(path, aspect=PORTRAIT_ASPECT if is_portrait else None, mono=False)
    return _address("image/jpeg", picture.data)


def font_faces(look: Look, text: str) -> str:
    """The CSS for the title font, and for a body font that the game chose, with those letters.

    Otherwise body text is in the device's own font, which its reader may have chosen.
    """
    # The script may show any letter of ASCII, and pages then mostly share one subset.
    letters = frozenset(string.printable + text)
    faces = [("Title", look.title_font, REGULAR, "normal")]
    if (body := look.body) != SHIPPED_BODY:
        faces.append(("Body", body.regular, REGULAR, "normal"))
        # A browser makes up the cuts that the game has no file for.
        if body.bold != body.regular or is_variable(body.bold):
            faces.append(("Body", body.bold, BOLD, "normal"))
        if body.italic != body.regular:
            faces.append(("Body", body.italic, REGULAR, "italic"))
    return "".join(
        f"@font-face{{font-family:Game{role};font-weight:{weight};font-style:{slant};"
        f"src:url({_font_address(path, weight, letters)})}}"
        for role, path, weight, slant in faces
    )


@until_file_changes(16)
def _font_address(path: Path, weight: int, letters: frozenset[str]) -> str:
    from fontTools.subset import Options, Subsetter

    font = read_font(
        io.BytesIO(fixed_weight(path, weight) if is_variable(path) else path.read_bytes())
    )
    font.recalcTimestamp = False
    subsetter = Subsetter(Options(hinting=False, layout_features=["kern", "mark", "ccmp"]))
    subsetter.populate(text="".join(letters))
    subsetter.subset(font)
    font.flavor = "woff"
    font.save(file := io.BytesIO())
    return _address("font/woff", file.getvalue())


def _address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"
