"""What earlier runs wrote to an output folder, and from what. It holds no text of any game."""

import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hellfire_print.building.fingerprints import digest
from hellfire_print.building.output import read_if_there
from hellfire_print.building.records import read_record, record_bytes

RECORDS_FOLDER = Path(".hellfire-print")
MANIFEST = RECORDS_FOLDER / "files.json"
_OUR_MARK = re.compile(rb'/Creator \(hellfire-print\)|"generator" content="hellfire-print"')


class FileRecord(NamedTuple):
    """One file as it was written. All its texts are fingerprints."""

    content: str
    job: str
    files_of_job: int
    pictures: list[str]
    pages: int
    leaves: Sequence[int]


class Manifest:
    """Tells which files are up to date, and which were never this program's to replace."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder or Path()
        self._entries: dict[str, FileRecord] = {}
        self.game_folders: set[Path] = set()
        """Where, within the output folder, games have been written."""
        # A manifest that is damaged, or from another version, only costs a full build.
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            saved = read_record((read_if_there(folder / MANIFEST) if folder else None) or b"")
            self._entries = {name: FileRecord(*entry) for name, entry in saved["files"].items()}
            self.game_folders = set(map(Path, saved["game_folders"]))

    def up_to_date(
        self, paths: Iterable[Path], job: str, pictures: Collection[str]
    ) -> dict[Path, tuple[FileRecord, bytes]]:
        """The files of that job, if all are as it left them and its pictures have not changed."""
        found = {}
        for path in paths:
            entry = self._entries.get(_name(path))
            if entry and entry.job == job and all(each in pictures for each in entry.pictures):
                content = read_if_there(self._folder / path)
                if content is not None and digest(content) == entry.content:
                    found[path] = entry, content
        return found if all(each.files_of_job == len(found) for each, _ in found.values()) else {}

    def is_someone_elses(self, path: Path) -> bool:
        """Whether the file there was not written by this program, or has been changed since."""
        content, entry = read_if_there(self._folder / path), self._entries.get(_name(path))
        if content is None:
            return (self._folder / path).exists()
        return digest(content) != entry.content if entry else not _OUR_MARK.search(content)

    def note(self, path: Path, entry: FileRecord) -> None:
        """Record a file that is about to be written."""
        self._entries[_name(path)] = entry

    def saved(self) -> bytes:
        """The content of the manifest's own file."""
        folders = sorted(folder.as_posix() for folder in self.game_folders)
        return record_bytes({"game_folders": folders, "files": self._entries})


def _name(path: Path) -> str:
    """Even a file's name may be a secret, as an NPC's is."""
    return digest(path.as_posix().encode(errors="replace"))
