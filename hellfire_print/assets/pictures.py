"""Opens a user's picture within limits, and makes it small, upright, sRGB and free of metadata."""

import io
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple, TypeAlias

from hellfire_print.input.files import limit_passed, open_file, until_file_changes

if TYPE_CHECKING:
    from PIL.Image import Image
_MOST_BYTES = 100_000
"""Of a portrait."""
PORTRAIT_ASPECT = 4 / 5
_SHORT_SIDE, _LONG_SIDE = 600, 750
_LEAST_KEPT = 2 / 3
"""A picture that a frame would cut to less than this share is not cropped at all."""
_TOP_CENTRE = (0.5, 0)
"""What a crop keeps, since that is where a head is."""
_MODE_OF_PROFILE = {"RGB ": "RGB", "CMYK": "CMYK", "GRAY": "L"}
_ORIENTATION = 0x0112
_ON_ITS_SIDE = (5, 6, 7, 8)
_MOST_COLOURS_OF_A_DRAWING = 2048
Source: TypeAlias = Path | bytes
"""A picture's file, or the content of one that a text held."""


@dataclass(frozen=True)
class Picture:
    """A picture that is ready to go into a document."""

    data: bytes
    """An RGB JPEG or PNG, or for mono a PNG of black and white alone."""
    width: int
    height: int

    @property
    def is_png(self) -> bool:
        """Whether it is a PNG, and not a JPEG."""
        return self.data.startswith(b"\x89PNG")


class Photo(NamedTuple):
    """A picture's pixels as they were stored, and what is needed to show them as they looked."""

    pixels: "Image"
    orientation: int
    """As EXIF numbers the eight ways to turn and mirror a picture."""
    colour_profile: bytes | None
    size: tuple[int, int]
    """Upright, and before any reduction."""


class _TooLargeError(Exception):
    pass


def check_picture(source: Source) -> None:
    """Raises ValueError, with the remedy, unless the picture can be printed."""
    picture_size(source)


@until_file_changes(4096)
def picture_size(source: Source) -> tuple[int, int]:
    """Its pixels across and down. Raises as `check_picture` does."""
    return read_photo(source, least_side=1).size


# Every packet shows the whole of who's who, so room for fewer would keep none until its next use.
@until_file_changes(256)
def prepare_picture(
    source: Source, *, aspect: float | None, mono: bool, is_small: bool = False
) -> Picture:
    """A portrait, in few bytes, cropped to `aspect` (width over height) if it is near that shape.

    One that `is_small` on paper gets half as many pixels each way, and a quarter of the bytes.
    Raises as `check_picture` does.
    """
    from PIL import Image, ImageOps

    detail = 0.5 if is_small else 1
    photo = read_photo(source, least_side=round(_LONG_SIDE * detail))
    image = _upright(_on_white(photo.pixels), photo.orientation)
    width, height = _kept(image.width, image.height, aspect)
    scale = detail * min(_SHORT_SIDE / min(width, height), _LONG_SIDE / max(width, height))
    # A small picture is enlarged only to be dithered, which would otherwise show as coarse dots.
    scale = scale if mono else min(scale, 1)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    image = ImageOps.fit(image, size, Image.Resampling.LANCZOS, centering=_TOP_CENTRE)
    image = _in_srgb(image, photo.colour_profile)
    image.info.clear()
    return Picture(_dithered(image) if mono else _compressed(image, _MOST_BYTES * detail**2), *size)


def fitted_picture(source: Source, longest: int, *, mono: bool) -> Picture:
    """The whole picture, with at most so many pixels along its longer side."""
    own = max(picture_size(source))
    return _fitted(source, max(1, longest if mono else min(longest, own)), mono)


def read_photo(source: Source, least_side: int) -> Photo:
    """Decodes a JPEG no finer than `least_side` needs. Raises ValueError, with the remedy."""
    from PIL import UnidentifiedImageError

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            open_file(source) if isinstance(source, Path) else io.BytesIO(source) as file,
            _opened(file) as image,
        ):
            if most := limit_passed(image):
                raise _TooLargeError(most)
            stored = image.size
            image.draft(None, (least_side, least_side))
            image.load()
            orientation = _orientation(image)
            size = (stored[1], stored[0]) if orientation in _ON_ITS_SIDE else stored
            return Photo(image.copy(), orientation, image.info.get("icc_profile"), size)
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
    name = source.name if isinstance(source, Path) else "one in this text"
    raise ValueError(f"{name} {fault}")


def _opened(file: BinaryIO) -> "Image":
    from PIL import Image

    # `limit_passed` takes the place of Pillow's own limit, which refuses a phone's largest photos.
    Image.MAX_IMAGE_PIXELS = None
    if not file.read(8).endswith(b"ftyp"):
        return Image.open(file, formats=("JPEG", "PNG", "WEBP"))
    from pi_heif import register_heif_opener

    register_heif_opener()
    return Image.open(file, formats=("HEIF",))


def _orientation(image: "Image") -> int:
    try:
        return int(image.getexif().get(_ORIENTATION, 1))
    except Exception:  # Damaged metadata is no reason to refuse good pixels.
        return 1


def _upright(image: "Image", orientation: int) -> "Image":
    """The pixels turned the way that the camera was held, with no metadata."""
    from PIL import ImageOps

    image.info.clear()
    # The orientation alone is handed on, since Pillow fails on some cameras' other tags.
    image.getexif().clear()
    image.getexif()[_ORIENTATION] = orientation
    ImageOps.exif_transpose(image, in_place=True)
    return image


@until_file_changes(32)
def _fitted(source: Source, longest: int, mono: bool) -> Picture:
    from PIL import Image

    across, down = picture_size(source)
    width, height = (max(1, side * longest // max(across, down)) for side in (across, down))
    photo = read_photo(source, least_side=min(width, height))
    image = _upright(_on_white(photo.pixels), photo.orientation)
    is_drawing = image.getcolors(_MOST_COLOURS_OF_A_DRAWING) is not None
    image = _in_srgb(image.resize((width, height), Image.Resampling.LANCZOS), photo.colour_profile)
    image.info.clear()
    if mono:
        return Picture(_dithered(image), width, height)
    versions = [_saved(image, "JPEG", quality=88, subsampling=0)]
    if is_drawing:
        # Lines and lettering stay sharper without loss, and are often smaller too.
        versions.append(_saved(image, "PNG", compress_level=4))
    return Picture(min(versions, key=len), width, height)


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
    return _saved(image.convert("L").convert("1"), "PNG")


def _compressed(image: "Image", most_bytes: float) -> bytes:
    for quality in (88, 80, 70, 60, 45, 30, 15, 5):
        data = _saved(image, "JPEG", quality=quality, subsampling=0 if quality > 80 else 2)
        if len(data) < most_bytes:
            break
    return data


def _saved(image: "Image", kind: str, **options: int) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
