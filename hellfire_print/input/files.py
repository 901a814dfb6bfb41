"""The one source of users' files: the disk, with unsaved files laid over it.

Whatever reads a game asks the functions here, and never the file system. Inside
`with Files(unsaved).in_use():` they see the unsaved files too, and note what was read.
Paths stay plain values that can be compared, pickled and shown, and each thread has its own source.
A path may lead to a picture in a document or workbook: `ada.docx/word/media/image1.png`, or
`ada.md/picture-1` for the first that is written out as `data:`. A picture is cropped as its
document shows it, since what was cut off may be a secret. The edges are written into its name:
`map.crop-0-0-50000-0.png` has lost its right half.
"""

import base64
import errno
import hashlib
import io
import os
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from fnmatch import fnmatchcase
from functools import lru_cache, wraps
from pathlib import Path
from posixpath import splitext
from typing import (
    TYPE_CHECKING,
    Any,
    BinaryIO,
    Concatenate,
    Literal,
    ParamSpec,
    Self,
    TypeAlias,
    TypeVar,
)

if TYPE_CHECKING:
    from PIL.Image import Image


LARGEST_DOCUMENT = 50 * 1024 * 1024
DATA_ADDRESS = re.compile(rb"data:image/[\w.+-]+;base64,([A-Za-z0-9+/=]+)")
_HOLDS_PICTURES = re.compile(r"(?i)(.+?\.(?:docx|odt|xlsx|xlsm|ods|md|markdown|txt))[/\\](.+)")
P = ParamSpec("P")
T = TypeVar("T")
File = TypeVar("File", bound=Path | bytes)
OnFile: TypeAlias = Callable[Concatenate[File, P], T]

_MOST_MEGAPIXELS = 65
_MOST_JPEG_MEGAPIXELS = 210
"""An ordinary JPEG is decoded at reduced size. A progressive one is held whole, as others are."""
WHOLE = 100_000
_EDGES = re.compile(r"\.(crop|clip)((?:-\d{1,9}){4})(?=\.\w+$)")


class Files:
    """Contents that stand in for files, whether or not those exist, and a record of reading."""

    def __init__(self, unsaved: Mapping[Path, str | bytes] | None = None) -> None:
        self.unsaved = {
            real_path(path): it.encode("utf-8", "replace") if isinstance(it, str) else it
            for path, it in (unsaved or {}).items()
        }
        self.read: set[Path] = set()
        """Each file that was opened, or whose content was relied on, as its path was spelt."""

    def with_unsaved(self, more: Mapping[Path, str | bytes]) -> "Files":
        """Another source, with those contents laid over these."""
        return Files({**self.unsaved, **more})

    @contextmanager
    def in_use(self) -> Iterator[Self]:
        """Make this the source of every file that the block reads."""
        token = _in_use.set(self)
        try:
            yield self
        finally:
            _in_use.reset(token)


_in_use: ContextVar[Files] = ContextVar("files")
_may_open: ContextVar[Callable[[Path], bool]] = ContextVar("may_open", default=lambda path: True)


@contextmanager
def confined(allows: Callable[[Path], bool]) -> Iterator[None]:
    """Within the block, open no file on disk unless the place that it leads to passes that test."""
    token = _may_open.set(lambda path: allows(real_path(path)))
    try:
        yield
    finally:
        _may_open.reset(token)


def may_open(path: Path) -> bool:
    """Whether `confined` allows that file on disk."""
    return _may_open.get()(path)


def current() -> Files:
    """The source in use, which is the bare disk unless one was chosen. A worker needs a copy."""
    return _in_use.get(None) or Files()


def open_file(path: Path) -> BinaryIO:
    """Open a file to read. Raises OSError."""
    if (picture := _embedded(path)) is not None:
        return io.BytesIO(picture)
    current().read.add(path)
    content = _unsaved(path)
    if content is None and not may_open(path):
        raise PermissionError(errno.EACCES, "it lies outside the game's folder", str(path))
    return path.open("rb") if content is None else io.BytesIO(content)


def content_of(path: Path) -> bytes:
    """All of a file. Raises OSError. `input.text` reads within a limit, and reports problems."""
    with open_file(path) as file:
        return file.read()


def version_of(path: Path) -> object:
    """A value that changes whenever the file's content may have, for the key of a cache."""
    if holder := _holder(path):
        return version_of(holder[0])
    current().read.add(path)
    if (content := _unsaved(path)) is not None:
        return hashlib.sha256(content).digest()
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # A copy can keep the size and the time of saving, but not the time of the last change.
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def until_file_changes(most: int) -> Callable[[OnFile[File, P, T]], OnFile[File, P, T]]:
    """Cache the `most` latest results of work on a content, or on a file until that changes."""

    def decorate(work: OnFile[File, P, T]) -> OnFile[File, P, T]:
        @lru_cache(maxsize=most)
        def remembered(_: object, file: File, /, *args: Any, **kwargs: Any) -> T:
            return work(file, *args, **kwargs)

        @wraps(work)
        def up_to_date(file: File, /, *args: P.args, **kwargs: P.kwargs) -> T:
            options: dict[str, Any] = kwargs
            version = version_of(file) if isinstance(file, Path) else None
            return remembered(version, file, *args, **options)

        return up_to_date

    return decorate


# Unlike Path's methods, those of os.path do not raise for an overlong name or a closed folder.
def is_file(path: Path) -> bool:
    """Whether the path leads to a file."""
    if holder := _holder(path):
        return _is_embedded(path, version_of(holder[0]), may_open(holder[0]))
    return _is_whole_file(path)


@lru_cache(maxsize=4096)
def _is_embedded(path: Path, *state_of_document: object) -> bool:
    """Every packet asks after every portrait, and the answer means unpacking it."""
    return _embedded(path) is not None


def _is_whole_file(path: Path) -> bool:
    return os.path.isfile(path) or _unsaved(path) is not None  # noqa: PTH113


def is_folder(path: Path) -> bool:
    """Whether the path leads to a folder."""
    if os.path.isfile(path):  # noqa: PTH113
        return False
    return os.path.isdir(path) or bool(_unsaved_names_in(path))  # noqa: PTH112


def exists(path: Path) -> bool:
    """Whether anything has that path, even a link that leads nowhere."""
    return os.path.lexists(path) or is_file(path) or is_folder(path)


def entries(folder: Path) -> list[Path]:
    """What is in a folder, sorted. Raises OSError if there is none, or it cannot be read."""
    return [folder / name for name in names_in(folder)]


def names_in(folder: Path) -> list[str]:
    """The same as names, which is much quicker where only a few of hundreds are wanted."""
    names = _unsaved_names_in(folder)
    if not names or folder.is_dir():
        names |= {*os.listdir(folder)}  # noqa: PTH208
    return sorted(names)


def matching(folder: Path, pattern: str) -> list[Path]:
    """The files that a pattern such as `cast/*.md` or `**/*.docx` finds from a folder, sorted.

    Case is ignored. A wildcard passes over hidden files, and the lock files of editors.
    """
    found = [folder]
    for part in Path(pattern.replace("\\", "/")).parts:
        found = [path for each in found for path in _matches(each, part)]
    return sorted(set(filter(is_file, found)))


def real_path(path: Path) -> Path:
    """Where a path leads. Unlike Path.resolve, it does not raise for a link to itself."""
    return Path(os.path.realpath(path))


def path_from(folder: Path, path: Path | str) -> str:
    """The way from a folder to a file, as a game's files write it on any computer."""
    return Path(os.path.relpath(path, folder)).as_posix()


def lies_within(file: Path, paths: Iterable[Path]) -> bool:
    """Whether the file is one of those paths, or is in one of those folders."""
    return any(real_path(file).is_relative_to(real_path(path)) for path in paths)


def cropped_name(name: str, edges: Iterable[float], unit: Literal["crop", "clip"] = "crop") -> str:
    """Left, top, right and bottom: for `crop` in parts of WHOLE, for `clip` in 96ths of an inch."""
    cuts, (stem, suffix) = [max(round(each), 0) for each in edges], splitext(name)
    return f"{stem}.{unit}-{'-'.join(map(str, cuts))}{suffix}" if name and any(cuts) else name


def limit_passed(image: "Image") -> int:
    """The most megapixels for its kind if it has more, or else 0. Ask before decoding it."""
    can_reduce = image.format in ("JPEG", "MPO") and not image.info.get("progressive")
    most = _MOST_JPEG_MEGAPIXELS if can_reduce else _MOST_MEGAPIXELS
    return most if image.width * image.height > most * 1_000_000 else 0


def _matches(folder: Path, part: str) -> list[Path]:
    if not set("*?") & set(part) and exists(folder / part):
        return [folder / part]
    try:
        shown = [each for each in entries(folder) if not each.name.startswith((".", "~", "#"))]
    except OSError:
        return []
    if part != "**":
        # A bracket is commoner in a file's name than in a pattern.
        pattern = part.casefold().replace("[", "[[]")
        return [each for each in shown if fnmatchcase(each.name.casefold(), pattern)]
    inner = (each for each in shown if is_folder(each) and not each.is_symlink())
    return [folder, *(path for each in inner for path in _matches(each, part))]


def _holder(path: Path) -> tuple[Path, str] | None:
    """The document that a path leads into, and the rest of the path."""
    found = _HOLDS_PICTURES.fullmatch(str(path))
    if not found or not _is_whole_file(Path(found[1])):
        return None
    return Path(found[1]), found[2].replace("\\", "/")


def _embedded(path: Path) -> bytes | None:
    if not (holder := _holder(path)):
        return None
    document, name = holder
    try:
        with open_file(document) as file:
            if name.startswith("picture-"):
                found = DATA_ADDRESS.findall(file.read(LARGEST_DOCUMENT))
                return base64.b64decode(found[int(name.removeprefix("picture-")) - 1] + b"==")
            with zipfile.ZipFile(file) as archive, archive.open(_EDGES.sub("", name)) as picture:
                return _cropped(picture.read(LARGEST_DOCUMENT), name)
    except Exception:  # A damaged archive raises many kinds, and then holds no such picture.
        return None


@lru_cache(maxsize=4)
def _cropped(content: bytes, name: str) -> bytes:
    """The picture less the edges in its name. Raises what Pillow does, if it is damaged."""
    if not (found := _EDGES.search(name)):
        return content
    from PIL import Image

    picture, saved = Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP")), io.BytesIO()
    if limit_passed(picture):
        # Whatever would print it refuses it by the same limit, and says why.
        return content
    if found[1] == "crop":
        scales = [side / WHOLE for side in picture.size]
    else:
        scales = [(each or 96) / 96 for each in picture.info.get("dpi", (0, 0))]
    cuts = zip(found[2].split("-")[1:], scales * 2, strict=True)
    left, top, right, bottom = (round(int(cut) * scale) for cut, scale in cuts)
    part = picture.crop((left, top, picture.width - right, picture.height - bottom))
    kept = {key: picture.info[key] for key in ("exif", "icc_profile") if key in picture.info}
    part.save(saved, picture.format, quality=95, **kept)
    return saved.getvalue()


def _unsaved(path: Path) -> bytes | None:
    unsaved = current().unsaved
    return unsaved.get(real_path(path)) if unsaved else None


def _unsaved_names_in(folder: Path) -> set[str]:
    if not (unsaved := current().unsaved):
        return set()
    real = real_path(folder)
    return {path.relative_to(real).parts[0] for path in unsaved if real in path.parents}
