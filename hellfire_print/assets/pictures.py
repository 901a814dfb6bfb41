"""Portraits and logos: any PNG or JPEG becomes a small, upright picture with no metadata."""

import io
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from hellfire_print.assets.caching import until_file_changes

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_MEGAPIXELS = 50
MOST_BYTES = 140_000
SHORT_SIDE, LONG_SIDE = 600, 750
_FOCUS = (0.5, 0.35)
"""Where a crop is centred. Faces are usually above the middle."""
_ORIENTATION = 0x0112


@dataclass(frozen=True)
class Picture:
    data: bytes
    """A JPEG or a PNG."""
    width: int
    height: int


@until_file_changes(4096)
def check_picture(path: Path) -> None:
    """Raises ValueError, with the remedy, unless the picture can be printed."""
    _decoded(path, least_side=1)


@until_file_changes(256)
def prepare_picture(path: Path, *, aspect: float | None, mono: bool) -> Picture:
    """The picture, cropped to `aspect` (width over height). Raises as `check_picture` does."""
    from PIL import Image, ImageOps

    decoded, orientation = _decoded(path, least_side=LONG_SIDE)
    image = _on_white(decoded)
    image.info.clear()
    # The orientation alone is handed on, since Pillow fails on some cameras' other tags.
    image.getexif()[_ORIENTATION] = orientation
    image = ImageOps.exif_transpose(image)

    width = min(image.width, image.height * aspect) if aspect else image.width
    height = width / aspect if aspect else image.height
    scale = min(SHORT_SIDE / min(width, height), LONG_SIDE / max(width, height))
    # A small picture is enlarged only to be dithered, which would otherwise show as coarse dots.
    scale = scale if mono else min(scale, 1)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    image = ImageOps.fit(image, size, Image.Resampling.LANCZOS, centering=_FOCUS)
    image.info.clear()
    return Picture(_dithered(image) if mono else _compressed(image), *size)


def _decoded(path: Path, least_side: int) -> tuple["Image", int]:
    """The pixels and their EXIF orientation. A JPEG is decoded no finer than `least_side` needs."""
    from PIL import Image, UnidentifiedImageError

    too_large = f"is over {MOST_MEGAPIXELS} megapixels; save a smaller copy"
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=("JPEG", "PNG")) as image,
        ):
            if image.width * image.height <= MOST_MEGAPIXELS * 1_000_000:
                image.draft(None, (least_side, least_side))
                image.load()
                return image.copy(), _orientation(image)
        fault = too_large
    except Image.DecompressionBombError:
        fault = too_large
    except FileNotFoundError:
        fault = "is missing; put it back, or correct the path"
    except (PermissionError, IsADirectoryError):
        fault = "cannot be opened; check that it is a file which you may read"
    except UnidentifiedImageError:
        fault = "is not a PNG or JPEG picture; open it and save it as one"
    except Exception:  # Pillow's decoders raise many kinds for a damaged file.
        fault = "is damaged or cut short; save or copy it again"
    raise ValueError(f"{path.name} {fault}")


def _orientation(image: "Image") -> int:
    try:
        return int(image.getexif().get(_ORIENTATION, 1))
    except Exception:  # Damaged metadata is no reason to refuse good pixels.
        return 1


def _on_white(image: "Image") -> "Image":
    from PIL import Image

    if image.mode.startswith("I"):
        image = _eight_bit(image)
    if not image.has_transparency_data:
        return image.convert("RGB")
    paper, layer = Image.new("RGB", image.size, "white"), image.convert("RGBA")
    paper.paste(layer, mask=layer)
    return paper


def _eight_bit(grey: "Image") -> "Image":
    """Pillow's own conversion clips 16-bit grey to white."""
    clear = grey.info.pop("transparency", None)
    levels = [255 if level == clear else level >> 8 for level in range(1 << 16)]
    return grey.convert("I").point(levels, "L")


def _dithered(image: "Image") -> bytes:
    file = io.BytesIO()
    image.convert("L").convert("1").save(file, "PNG")
    return file.getvalue()


def _compressed(image: "Image") -> bytes:
    for quality in (88, 75, 60, 45, 30, 15, 5):
        file = io.BytesIO()
        image.save(file, "JPEG", quality=quality, subsampling=0 if quality > 75 else 2)
        if file.tell() < MOST_BYTES:
            break
    return file.getvalue()
