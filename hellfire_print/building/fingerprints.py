"""Short hashes of whatever goes into a file, by which a later run can tell that nothing changed."""

import hashlib
import io
import os
import pickle
import weakref
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from hellfire_print.input.files import content_of, until_file_changes
from hellfire_print.input.model import Model
from hellfire_print.shipped import SAMPLES, TEMPLATES
from hellfire_print.systems.character import Character
from hellfire_print.systems.rules import SystemRules

_LENGTH = 24
_PROGRAM_SUFFIXES = (".py", ".yaml", ".xml", ".css", ".js", ".html", ".po")
_of_models: dict[int, str] = {}


def digest(content: bytes) -> str:
    """The fingerprint of some bytes."""
    return hashlib.sha256(content).hexdigest()[:_LENGTH]


def fingerprint(*values: object) -> str:
    """The fingerprint of any data. A path counts as the content of its file."""
    written = io.BytesIO()
    _Writer(written).dump(values)
    return digest(written.getvalue())


def picture_key(src: str, path: Path) -> str:
    """The fingerprint of what a template calls a picture, and of the picture's content."""
    return fingerprint(src, path)


@until_file_changes(4096)
def file_digest(path: Path) -> str:
    """The fingerprint of a file's content, or the empty text if it cannot be read."""
    try:
        return digest(content_of(path))
    except OSError:
        return ""


@cache
def program_fingerprint() -> str:
    """Changes whenever this program's code, rules or templates do."""
    package = Path(__file__).parent.parent
    folders = [package] if TEMPLATES.is_relative_to(package) else [package, TEMPLATES]
    # Sorted, so that a wheel and a checkout agree, wherever each keeps the templates.
    digests = sorted(each for folder in folders for each in _digests_below(str(folder)))
    return digest("".join(digests).encode())


def _digests_below(folder: str) -> Iterator[str]:
    # Every run reads these hundreds of files, and pathlib would take three times as long.
    for entry in os.scandir(folder):
        if entry.name.endswith(_PROGRAM_SUFFIXES):
            with open(entry, "rb", buffering=0) as file:  # noqa: PTH123
                yield digest(os.fsencode(entry.name) + file.read())
        elif entry.is_dir() and entry.name not in ("__pycache__", SAMPLES.name):
            yield from _digests_below(entry.path)


class _Writer(pickle.Pickler):
    """Pickling leaves nothing of a value out, as `repr` may. What it writes is never loaded."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file, protocol=5)
        # Equal values then give equal bytes, whether or not they share their parts.
        self.fast = True

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, Path):
            return str, (file_digest(value),)
        if isinstance(value, Model):
            is_shared = isinstance(value, Character | SystemRules)
            return tuple, (_fingerprint_once(value) if is_shared else _as_typed(value),)
        return NotImplemented


def _as_typed(model: Model) -> tuple[object, ...]:
    """Its own pickle would hold line numbers, and a set whose order differs from run to run."""
    return type(model).__name__, [value for _, value in model], sorted(model.model_fields_set)


def _fingerprint_once(model: Model) -> str:
    """A character goes into several files, and the rules into all. No model ever changes."""
    if id(model) not in _of_models:
        _of_models[id(model)] = fingerprint(_as_typed(model))
        weakref.finalize(model, _of_models.pop, id(model))
    return _of_models[id(model)]
