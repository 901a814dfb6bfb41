"""Makes any picture ready to print: small, upright, in sRGB colours and with no metadata."""

import io
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from hellfire_print.assets.caching import until_file_changes
from hellfire_print.assets.picture_files import read_photo, upright

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_BYTES = 100_000
PORTRAIT_ASPECT = 4 / 5
SHORT_SIDE, LONG_SIDE = 600, 750
_LEAST_KEPT = 2 / 3
"""A picture that a frame would cut to less than this share is not cropped at all."""
_TOP_CENTRE = (0.5, 0)
"""What a crop keeps, since that is where a head is."""
_MODE_OF_PROFILE = {"RGB ": "RGB", "CMYK": "CMYK", "GRAY": "L"}


@dataclass(frozen=True)
class Picture:
    """A picture that is ready to go into a document."""

    data: bytes
    """An RGB JPEG, or for mono a PNG of black and white alone."""
    width: int
    height: int


@until_file_changes(4096)
def check_picture(path: Path) -> None:
    """Raises ValueError, with the remedy, unless the picture can be printed."""
    read_photo(path, least_side=1)


@until_file_changes(32)
def prepare_picture(
    path: Path, *, aspect: float | None, mono: bool, is_small: bool = False
) -> Picture:
    """The picture, cropped to `aspect` (width over height) if it is near that shape.

    One that `is_small` on paper gets half as many pixels each way. Raises as `check_picture` does.
    """
    from PIL import Image, ImageOps

    detail = 0.5 if is_small else 1
    photo = read_photo(path, least_side=round(LONG_SIDE * detail))
    image = upright(_on_white(photo.pixels), photo.orientation)
    width, height = _kept(image.width, image.height, aspect)
    scale = detail * min(SHORT_SIDE / min(width, height), LONG_SIDE / max(width, height))
    # A small picture is enlarged only to be dithered, which would otherwise show as coarse dots.
    scale = scale if mono else min(scale, 1)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    image = ImageOps.fit(image, size, Image.Resampling.LANCZOS, centering=_TOP_CENTRE)
    image = _in_srgb(image, photo.colour_profile)
    image.info.clear()
    return Picture(_dithered(image) if mono else _compressed(image), *size)


def _kept(width: float, height: float, aspect: float | None) -> tuple[float, float]:
    if aspect is None:
        return width, height
    across, down = min(width, height * aspect), min(height, width / aspect)
    return (across, down) if across * down >= _LEAST_KEPT * width * height else (width, height)


def _in_srgb(image: "Image", colour_profile: bytes | None) -> "Image":
    """Printers take colours without a profile to be sRGB, which dulls those of a wider space."""
    if not colour_profile:
        return image.convert("RGB")
    from PIL import ImageCms

    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(colour_profile))
        source = image.convert(_MODE_OF_PROFILE[profile.profile.xcolor_space])
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.buildTransform(profile, srgb, source.mode, "RGB").apply(source)
    except (OSError, KeyError, ValueError, ImageCms.PyCMSError):
        # A damaged profile is no reason to refuse good pixels.
        return image.convert("RGB")


def _on_white(image: "Image") -> "Image":
    from PIL import Image

    if image.mode.startswith("I"):
        image = _eight_bit(image)
    if not image.has_transparency_data:
        return image if image.mode in ("RGB", "CMYK") else image.convert("RGB")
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
    for quality in (88, 80, 70, 60, 45, 30, 15, 5):
        file = io.BytesIO()
        image.save(file, "JPEG", quality=quality, subsampling=0 if quality > 80 else 2)
        if file.tell() < MOST_BYTES:
            break
    return file.getvalue()
