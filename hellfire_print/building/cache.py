"""Gives back what an earlier run rendered, so that only what has changed is drawn again.

The files in the output folder are their own cache, and the manifest says what each was made from.
It holds no game's text. Beside them, `narrator/.drawn/` keeps each job's `Paper`, so that
all-packets.pdf can be bound without drawing any packet again.
"""

import json
import re
import zlib
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from hellfire_print.building.fingerprints import digest, picture_key
from hellfire_print.building.output import RECORDS_FOLDER, read_if_there
from hellfire_print.building.paper import Paper, Piece
from hellfire_print.building.plan import ONLY, Flags, Job
from hellfire_print.building.renderer import File, Rendered
from hellfire_print.documents.document import NARRATOR_FOLDER
from hellfire_print.documents.registry import DOCUMENTS
from hellfire_print.game.game import Game
from hellfire_print.input.files import path_from, real_path
from hellfire_print.render.pdf.imposition.duplex import possible_names
from hellfire_print.render.pdf.leaves import can_be_bound
from hellfire_print.settings.options import OPTIONS

MANIFEST = RECORDS_FOLDER / "files.json"
_DRAWN = Path(NARRATOR_FOLDER, ".drawn")
"""Drawn pages hold the game's text, so they lie with its secrets."""
_ZLIB_HEADER = b"\x78\x01"


class FileRecord(NamedTuple):
    """One file as it was written. Its content, its job and its pictures are fingerprints."""

    content: str
    job: str
    files_of_job: int
    pictures: Sequence[str]
    pages: int
    leaves: Sequence[int]
    flags: Flags


class Manifest:
    """Tells which files of an output folder are this program's, and how each was made."""

    def __init__(self, folder: Path, games: Iterable[Game]) -> None:
        self.folder = folder
        self.game_folders = {path for game in games for path in (game.output, game.shared_output)}
        """Where, within the output folder, games have been written."""
        self._records: dict[str, FileRecord] = {}
        self.cast_files: dict[str, str] = {}
        """By a game's folder here, what `--cast` named when it was last printed."""
        # With a manifest that is damaged, no file is known to be ours.
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            saved = read_record(read_if_there(folder / MANIFEST) or b"")
            self._records = {name: _file_record(each) for name, each in saved["files"].items()}
            self.game_folders |= set(map(Path, saved["game_folders"]))
            self.cast_files = saved.get("cast_files", {})

    def record_of(self, path: Path) -> FileRecord | None:
        """How the file at that path was made, if this program ever wrote one there."""
        return self._records.get(_name(path))

    def intact_content(self, path: Path) -> bytes | None:
        """The file's content, if it is just as this program wrote it."""
        record = self.record_of(path)
        content = read_if_there(self.folder / path) if record else None
        return content if record and digest(content or b"") == record.content else None

    def files_present(self) -> list[Path]:
        """Every file, ours or not, that lies in a folder which documents are written to."""
        folders = {at / Path(each.path).parent for at in self.game_folders for each in DOCUMENTS}
        return sorted(path for folder in folders for path in self.files_in(folder))

    def files_in(self, folder: Path) -> list[Path]:
        """The files directly in that part of the output folder."""
        try:
            return [folder / it.name for it in (self.folder / folder).iterdir() if it.is_file()]
        except OSError:
            return []

    def to_bytes(self, written: Mapping[Path, FileRecord], removed: Iterable[Path]) -> bytes:
        """The content of the manifest's own file after those changes."""
        records = self._records | {_name(path): each for path, each in written.items()}
        for path in removed:
            records.pop(_name(path), None)
        folders = sorted(folder.as_posix() for folder in self.game_folders)
        casts = {"cast_files": self.cast_files} if self.cast_files else {}
        return record_bytes({"game_folders": folders, "files": records} | casts)


def _file_record(saved: Sequence[Any]) -> FileRecord:
    """The oldest manifests have no flags."""
    record = FileRecord._make([*saved, {}][: len(FileRecord._fields)])
    return record._replace(flags=read_flags(record.flags))


def _name(path: Path) -> str:
    """Even a file's name may be a secret, as an NPC's is."""
    return digest(path.as_posix().encode(errors="replace"))


def recorded_path(folder: Path, path: Path) -> str:
    """How a record in that folder names a file, so that the two can be moved together."""
    try:
        return path_from(real_path(folder), real_path(path))
    except ValueError:
        # On Windows no relative path leads to another drive.
        return real_path(path).as_posix()


def path_via(folder: Path, recorded: str) -> Path:
    """The file that `recorded_path` named, as the user would type it."""
    return Path(recorded_path(Path(), real_path(folder) / recorded))


def record_bytes(data: object) -> bytes:
    """The data as JSON with a checksum, so that a later run can trust all of it or none."""
    return json.dumps({"checksum": _checksum(data), "data": data}, sort_keys=True).encode()


def read_record(content: bytes) -> Any:
    """The data that `record_bytes` was given. Raises ValueError if anything has changed it."""
    match json.loads(content):
        case {"checksum": checksum, "data": data} if checksum == _checksum(data):
            return data
    raise ValueError("the record is damaged")


def read_flags(saved: Flags) -> Flags:
    """Flags as they were before JSON made lists of their tuples, less any that is now unknown."""
    known = {ONLY, *(each.field for each in OPTIONS.values())}
    return {k: tuple(it) if isinstance(it, list) else it for k, it in saved.items() if k in known}


def _checksum(data: object) -> str:
    return digest(json.dumps(data, sort_keys=True).encode())


class Cache:
    """What an output folder holds of those games."""

    def __init__(self, manifest: Manifest, games: Iterable[Game]) -> None:
        self._manifest = manifest
        self._games = list(games)

    def rendered(self, job: Job) -> Rendered | None:
        """All that rendering the job would give, or None if any of it is missing or changed."""
        files = self._intact(job, possible_names(job.path, job.options)) if job.is_written else []
        drawn = self._intact(job, [drawn_path(job)]) if job.is_collated_from else []
        has_files = bool(files) and all(it.files_of_job == len(files) for _, it in files)
        if (has_files, bool(drawn)) != (job.is_written, job.is_collated_from):
            return None
        paper = _paper_from(drawn[0][0].content) if drawn else None
        if paper and paper.leaves and not can_be_bound(paper.leaves, job.design.look):
            return None
        pictures = tuple((files or drawn)[0][1].pictures)
        return Rendered(tuple(file for file, _ in files), paper, pictures)

    def is_current(self, record: FileRecord, job: Job) -> bool:
        """Whether that job would make the recorded file again."""
        return record.job == job.key and all(
            picture in self._pictures[job.design.folder] for picture in record.pictures
        )

    def _intact(self, job: Job, paths: Iterable[Path]) -> list[tuple[File, FileRecord]]:
        return [
            (File(path, content, record.pages, record.leaves), record)
            for path in paths
            if (record := self._manifest.record_of(path)) and self.is_current(record, job)
            if (content := self._manifest.intact_content(path)) is not None
        ]

    @cached_property
    def _pictures(self) -> dict[Path | None, set[str]]:
        """A picture that only a template names is not among these, so its file is always remade."""
        keys: dict[Path | None, set[str]] = {game.folder: set() for game in self._games}
        for game in self._games:
            keys[game.folder].update(_picture_keys(game))
        return keys


def drawn_path(job: Job) -> Path:
    """Where the job's paper is kept, from the output folder."""
    return job.game_output / _DRAWN / digest(job.path.as_posix().encode(errors="replace"))


def drawn_file(job: Job, paper: Paper) -> File:
    """The file that keeps the job's paper."""
    listed = json.dumps([paper.kind, paper.pieces, paper.contents, paper.pages]).encode()
    return File(drawn_path(job), zlib.compress(listed + b"\n" + paper.leaves, 1))


def unused_drawn_files(manifest: Manifest, game_output: Path, used: Container[Path]) -> list[Path]:
    """They are known by their form, so that old text is cleared even if the manifest is lost."""
    return [
        path
        for path in manifest.files_in(game_output / _DRAWN)
        if path not in used and re.fullmatch("[0-9a-f]{24}", path.name)
        if (read_if_there(manifest.folder / path) or b"").startswith(_ZLIB_HEADER)
    ]


def _paper_from(saved: bytes) -> Paper:
    listed, _, leaves = zlib.decompress(saved).partition(b"\n")
    kind, pieces, contents, pages = json.loads(listed)
    return Paper(kind, [Piece(*each) for each in pieces], contents, pages, leaves)


def _picture_keys(game: Game) -> Iterator[str]:
    """The key that each of the game's files would have if a template placed it now."""
    if game.folder:
        folder = real_path(game.folder)
        for path in map(real_path, game.files):
            if path.is_relative_to(folder):
                yield picture_key(path.relative_to(folder).as_posix(), path)
