"""Opens a user's picture file, within limits that bound the memory it can take."""

import warnings
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_MEGAPIXELS = 65
MOST_JPEG_MEGAPIXELS = 210
"""An ordinary JPEG is decoded at reduced size. A progressive one is held whole, as others are."""
_ORIENTATION = 0x0112


class Photo(NamedTuple):
    """A picture's pixels as they were stored, and what is needed to show them as they looked."""

    pixels: "Image"
    orientation: int
    """As EXIF numbers the eight ways to turn and mirror a picture."""
    colour_profile: bytes | None


class _TooLargeError(Exception):
    pass


def read_photo(path: Path, least_side: int) -> Photo:
    """Decodes a JPEG no finer than `least_side` needs. Raises ValueError, with the remedy."""
    from PIL import UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"), _opened(path) as image:
            _check_size(image)
            image.draft(None, (least_side, least_side))
            image.load()
            return Photo(image.copy(), _orientation(image), image.info.get("icc_profile"))
    except _TooLargeError as error:
        fault = f"is over {error} megapixels; save a smaller copy"
    except FileNotFoundError:
        fault = "is missing; put it back, or correct the path"
    except (PermissionError, IsADirectoryError):
        fault = "cannot be opened; check that it is a file which you may read"
    except UnidentifiedImageError:
        fault = "is not a PNG, JPEG, HEIC or WebP picture; open it and save it as one"
    except Exception:  # Pillow's decoders raise many kinds for a damaged file.
        fault = "is damaged or cut short; save or copy it again"
    raise ValueError(f"{path.name} {fault}")


def _opened(path: Path) -> "Image":
    from PIL import Image

    # `_check_size` takes the place of Pillow's own limit, which refuses a phone's largest photos.
    Image.MAX_IMAGE_PIXELS = None
    with path.open("rb") as file:
        is_heic = file.read(8).endswith(b"ftyp")
    if not is_heic:
        return Image.open(path, formats=("JPEG", "PNG", "WEBP"))
    from pillow_heif import register_heif_opener

    register_heif_opener()
    return Image.open(path, formats=("HEIF",))


def _check_size(image: "Image") -> None:
    can_reduce = image.format in ("JPEG", "MPO") and not image.info.get("progressive")
    most = MOST_JPEG_MEGAPIXELS if can_reduce else MOST_MEGAPIXELS
    if image.width * image.height > most * 1_000_000:
        raise _TooLargeError(most)


def _orientation(image: "Image") -> int:
    try:
        return int(image.getexif().get(_ORIENTATION, 1))
    except Exception:  # Damaged metadata is no reason to refuse good pixels.
        return 1


def upright(image: "Image", orientation: int) -> "Image":
    """The pixels turned the way that the camera was held, with no metadata."""
    from PIL import ImageOps

    image.info.clear()
    # The orientation alone is handed on, since Pillow fails on some cameras' other tags.
    image.getexif().clear()
    image.getexif()[_ORIENTATION] = orientation
    ImageOps.exif_transpose(image, in_place=True)
    return image
