"""A game that is being edited: its files on disk, and the drafts that are not in them yet.

A draft is one field's new value, with the value that it replaces. So a change on disk to any other
field needs no merging, and a change to the same field shows as a conflict.
"""

import json
import os
import time
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from pydantic import TypeAdapter

from hellfire_print.authoring.editing import edits
from hellfire_print.authoring.editing.records import Change
from hellfire_print.authoring.editing.things import Contents
from hellfire_print.authoring.editing.values import Keys, comparable, plain, value_at, with_value
from hellfire_print.building.build import check_documents
from hellfire_print.building.output import RECORDS_FOLDER, Output, read_if_there
from hellfire_print.game.loading import load_games
from hellfire_print.input.files import Files, path_from, real_path
from hellfire_print.problems import InputError, Position, Problem, Problems

_DRAFTS = "drafts.json"
_MOST_STEPS = 100
_PAUSE = 10
"""Saves of one field that are fewer seconds apart than this are undone together."""
_ByName: TypeAlias = dict[str, bytes | None]
"""By path in the game. None is a file that does not exist."""


@dataclass(frozen=True)
class Draft:
    """What was typed into one field."""

    kind: str
    id: str
    keys: Keys
    value: Any
    seen: Any
    """What the file said when the typing began."""

    @property
    def label(self) -> str:
        """Such as `history of ada`."""
        names = [key.replace("_", " ") for key in self.keys if isinstance(key, str)]
        return " of ".join([*names[-1:], self.id or f"the {self.kind}"])

    def holds(self, kind: str, id: str, keys: Keys) -> bool:
        """Whether that field is this one, or a part of it."""
        return (kind, id, keys[: len(self.keys)]) == (self.kind, self.id, self.keys)


class Conflict(NamedTuple):
    """A draft whose field has changed on disk too, or can no longer be written."""

    draft: Draft
    theirs: Any
    """What the file says now. It is None if the field or the thing has gone."""
    reason: str = ""
    """Why the draft cannot be written, if that is the trouble."""


class _Applied(NamedTuple):
    files: dict[Path, bytes | None]
    drafts: list[Draft]
    conflicts: list[Conflict]


_DRAFT_LIST = TypeAdapter(list[Draft])


class Store:
    """It keeps nothing in memory, so a restart loses nothing. Use it from one thread at a time."""

    def __init__(self, folder: Path) -> None:
        self.folder = real_path(folder)
        self._history = _History(self.folder)

    @property
    def drafts(self) -> list[Draft]:
        """In the order in which they were begun."""
        with suppress(ValueError):
            return _DRAFT_LIST.validate_json(self._stored())
        return []

    def version(self) -> str:
        """A word that changes whenever a draft does."""
        return sha256(self._stored()).hexdigest()[:16]

    def files(self) -> Files:
        """The disk with the drafts laid over it, less those that are in conflict."""
        return Files({it: new or b"" for it, new in self._applied(self.drafts).files.items()})

    def contents(self) -> Contents:
        """The game's things, with the drafts."""
        with self.files().in_use():
            return Contents(self.folder)

    def conflicts(self) -> list[Conflict]:
        """Both versions of each field that was changed here and on disk."""
        return self._applied(self.drafts).conflicts

    def write(self, kind: str, id: str, keys: Keys, value: object, seen: object) -> None:
        """Keep a draft. `seen` is what the form showed before, and an empty value removes a key."""
        if kind == edits.FILE:
            edits.path_in(self.folder, id)
        else:
            value, seen = plain(value), plain(seen)
        new, drafts = Draft(kind, id, tuple(keys), value, seen), self.drafts
        for at, old in enumerate(drafts):
            if old.holds(kind, id, new.keys):
                inner = new.keys[len(old.keys) :]
                drafts[at] = replace(old, value=with_value(old.value, inner, new.value or None))
                break
        else:
            for old in [it for it in drafts if new.holds(it.kind, it.id, it.keys)]:
                # The form showed this draft, where the file has what the draft began from.
                inner = old.keys[len(new.keys) :]
                if comparable(value_at(new.seen, inner)) == comparable(old.value):
                    new = replace(new, seen=with_value(new.seen, inner, old.seen or None))
                    drafts.remove(old)
            drafts.append(new)
        self._keep([it for it in drafts if (it.value or "") != (it.seen or "")])

    def save(self, problems: Iterable[Problem]) -> list[Draft]:
        """Put into the files each draft that causes no error and has no conflict, and list those.

        `problems` are those of the game with its drafts. Raises InputError if the disk refuses.
        """
        drafts = self.drafts
        errors = [each for each in problems if each.severity == "error"]
        at_fault = self._at_fault(drafts, errors) if drafts and errors else []
        sound = self._applied([each for each in drafts if each not in at_fault])
        if sound.drafts:
            labels = ", ".join(dict.fromkeys(each.label for each in sound.drafts))
            field = repr([(each.kind, each.id, each.keys) for each in sound.drafts])
            rest = _own_files([each for each in drafts if each not in sound.drafts])
            self._history.save(f"Change {labels}", sound.files, rest, field)
        return sound.drafts

    def settle(self, draft: Draft, keep_mine: bool) -> None:
        """End a conflict. Undo brings back the version that loses."""
        contents = self._on_disk()
        theirs = edits.value_of(contents, draft.kind, draft.id, draft.keys)
        if keep_mine:
            self._keep([replace(it, seen=theirs) if it == draft else it for it in self.drafts])
            return
        with suppress(InputError):
            mine = edits.set_field(contents, draft.kind, draft.id, draft.keys, draft.value).files
            self._history.pass_over(f"Take the file's {draft.label}", mine)
        self.discard(draft)

    def discard(self, draft: Draft) -> None:
        """Forget a draft."""
        self._keep([each for each in self.drafts if each != draft])

    def add(self, kind: str, name: str, values: object = None) -> str:
        """Add a thing, and give its id. This and all that follow save at once."""
        id, change = edits.add(self._on_disk(), kind, name, values)
        self._commit(f"Add {name}", change, self.drafts)
        return id

    def remove(self, kind: str, id: str) -> list[Problem]:
        """Remove a thing and its drafts, and list what is left to do by hand."""
        drafts = [each for each in self.drafts if (each.kind, each.id) != (kind, id)]
        if kind == "event" and id.isdecimal():
            # An event's id is its place in the timeline, so the later ones move up.
            for at, draft in enumerate(drafts):
                if draft.kind == kind and draft.id.isdecimal() and int(draft.id) > int(id):
                    drafts[at] = replace(draft, id=str(int(draft.id) - 1))
        contents = self._on_disk()
        title = edits.existing(contents, kind, id).title
        return self._commit(f"Remove {title}", edits.remove(contents, kind, id), drafts)

    def rename(self, kind: str, id: str, new_id: str) -> list[Problem]:
        """Give a thing another id, and list the places in Word files and spreadsheets to mend."""
        if waiting := self.drafts:
            message = f"the {waiting[0].label} is not saved yet; mend or discard it, then rename"
            raise InputError.at(Position(str(self.folder)), message)
        return self._commit(f"Rename {id}", edits.rename(self._on_disk(), kind, id, new_id), [])

    def put_file(self, name: str, content: bytes) -> None:
        """Save a whole file, such as a picture, by its path in the game."""
        change = Change({edits.path_in(self.folder, name): content})
        self._commit(f"Add {Path(name).name}", change, self.drafts)

    @property
    def next_undo(self) -> str | None:
        """What `undo` would take back."""
        return self._history.label("done")

    def undo(self) -> str | None:
        """Take back the last save, and say what it was."""
        return self._history.reverse("done", "undone")

    def redo(self) -> str | None:
        """Do again what was last undone, and say what it was."""
        return self._history.reverse("undone", "done")

    def _stored(self) -> bytes:
        return read_if_there(self.folder / RECORDS_FOLDER / _DRAFTS) or b"[]"

    def _keep(self, drafts: list[Draft]) -> None:
        self._history.save("", {}, _own_files(drafts))

    def _commit(self, label: str, change: Change, drafts: list[Draft]) -> list[Problem]:
        self._history.save(label, change.files, _own_files(drafts))
        return change.left

    def _on_disk(self) -> Contents:
        with Files().in_use():
            return Contents(self.folder)

    def _applied(self, drafts: list[Draft]) -> _Applied:
        applied = _Applied({}, [], [])
        contents, change = None, Change()
        for draft in drafts:
            contents = edits.contents_after(contents, change) if contents else self._on_disk()
            change, theirs = Change(), None
            try:
                theirs = edits.value_of(contents, draft.kind, draft.id, draft.keys)
                if comparable(theirs) not in (comparable(draft.seen), comparable(draft.value)):
                    applied.conflicts.append(Conflict(draft, theirs))
                    continue
                change = edits.set_field(contents, draft.kind, draft.id, draft.keys, draft.value)
                for path in change.files:
                    edits.path_in(self.folder, str(path))
            except InputError as error:
                change = Change()
                applied.conflicts.append(Conflict(draft, theirs, error.problems[0].message))
            else:
                applied.files.update(change.files)
                applied.drafts.append(draft)
        return applied

    def _at_fault(self, drafts: list[Draft], errors: list[Problem]) -> list[Draft]:
        """An error that the files had already holds back nothing but a draft of its own field."""
        contents, held, others = self.contents(), list[Draft](), list[Problem]()
        for error in errors:
            own = [each for each in drafts if self._lies_in(error, each, contents)]
            held += own
            others += [] if own else [error]
        if others and any(each not in held for each in drafts):
            known = {(each.path, each.text) for each in self._errors_on_disk()}
            if any((each.path, each.text) not in known for each in others):
                return drafts
        return held

    def _lies_in(self, error: Problem, draft: Draft, contents: Contents) -> bool:
        if draft.kind == edits.FILE:
            return Path(error.path) == self.folder / draft.id
        if not (found := contents.at(error.position)):
            return False
        thing, keys = found
        return draft.holds(thing.kind, thing.id, (*keys, *filter(None, [error.missing_key])))

    def _errors_on_disk(self) -> list[Problem]:
        problems = Problems()
        with Files().in_use(), problems.gathering_refusals():
            check_documents(load_games([self.folder], problems), problems)
        return problems.errors


def _own_files(drafts: list[Draft]) -> Mapping[str, bytes | None]:
    return {_DRAFTS: _DRAFT_LIST.dump_json(drafts, indent=1) if drafts else None}


@dataclass(frozen=True)
class _Step:
    label: str
    before: _ByName
    after: _ByName
    field: str = ""
    time: float = 0


class _History:
    """Saves files all or none, and keeps what they were, so that a save can be undone.

    Each step is a file in the game's hidden folder, written with the files that it changes.
    """

    def __init__(self, folder: Path) -> None:
        self._folder, self._own = folder, folder / RECORDS_FOLDER

    def save(
        self,
        label: str,
        files: Mapping[Path, bytes | None],
        own: Mapping[str, bytes | None],
        field: str = "",
    ) -> None:
        """Change the game's files, and those in the hidden folder. Raises InputError."""
        after = self._by_name(files)
        before = self._on_disk(after)
        steps: _ByName = {}
        if before != after:
            step, done = _Step(label, before, after, field, time.time()), self._names("done")
            last = self._read(done[-1]) if done and field else None
            goes_on = last and (last.field, last.after) == (field, before)
            if last and goes_on and step.time - last.time < _PAUSE:
                steps[done[-1]] = _encoded(replace(step, before=last.before))
            else:
                steps[self._next("done")] = _encoded(step)
            steps |= dict.fromkeys([*self._names("undone"), *done[: 1 - _MOST_STEPS]])
        self._write(after, {**own, **steps})

    def pass_over(self, label: str, files: Mapping[Path, bytes | None]) -> None:
        """Note contents that were never saved as if they had been replaced, for undo to bring."""
        before = self._by_name(files)
        step = _Step(label, before, self._on_disk(before))
        self._write({}, {self._next("done"): _encoded(step)})

    def label(self, pile: str) -> str | None:
        """What the last step of the pile `done` or `undone` did, if there is one."""
        step = self._read(self._names(pile)[-1]) if self._names(pile) else None
        return step.label if step else None

    def reverse(self, pile: str, other: str) -> str | None:
        """Take back the last step of one pile, and put that on the other. Raises InputError."""
        names = self._names(pile)
        if not names or not (step := self._read(names[-1])):
            return None
        now = self._on_disk(step.after)
        files = {name: self._reverted(name, now[name], step) for name in now}
        back = _encoded(_Step(step.label, now, files))
        self._write(files, {names[-1]: None, self._next(other): back})
        return step.label

    def _reverted(self, name: str, now: bytes | None, step: _Step) -> bytes | None:
        """What someone has changed since then stays, if it is on other lines."""
        before, after = step.before[name], step.after[name]
        if now in (before, after):
            return before
        if before and after and now and (merged := _merged(after, before, now)) is not None:
            return merged
        message = f"'{step.label}' cannot be taken back, since this file has changed there again"
        raise InputError.at(Position(str(self._folder / name)), f"{message}; edit it by hand")

    def _write(self, files: _ByName, own: Mapping[str, bytes | None]) -> None:
        paths = {edits.path_in(self._folder, name): content for name, content in files.items()}
        # A link stays a link, and a file keeps its permissions.
        targets = {path if it is None else real_path(path): it for path, it in paths.items()}
        modes = {path: path.stat().st_mode for path in targets if path.is_file()}
        for path in (each for each, mode in modes.items() if not mode & 0o200):
            raise InputError.at(Position(str(path)), "this file is read-only; allow writing to it")
        targets |= {self._own / name: it for name, it in {**own, ".gitignore": b"*\n"}.items()}
        with Output(self._folder) as output:
            for path, content in targets.items():
                if content is not None:
                    output.add(path, content)
                elif os.path.lexists(path):
                    output.remove(path)
            output.put_in_place()
        for path, mode in modes.items():
            with suppress(OSError):
                path.chmod(mode)

    def _by_name(self, files: Mapping[Path, bytes | None]) -> _ByName:
        return {path_from(self._folder, it): files[it] for it in files}

    def _on_disk(self, names: _ByName) -> _ByName:
        return {name: read_if_there(edits.path_in(self._folder, name)) for name in names}

    def _names(self, pile: str) -> list[str]:
        return sorted(path.name for path in self._own.glob(f"{pile}-{'[0-9]' * 9}.json"))

    def _next(self, pile: str) -> str:
        last = max((int(name[-14:-5]) for name in self._names(pile)), default=0)
        return f"{pile}-{last + 1:09}.json"

    def _read(self, name: str) -> _Step | None:
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            data = json.loads(read_if_there(self._own / name) or b"")
            for side in ("before", "after"):
                data[side] = {
                    path: None if it is None else b64decode(it) for path, it in data[side].items()
                }
            return _Step(**data)
        return None


def _encoded(step: _Step) -> bytes:
    return json.dumps(vars(step), default=lambda content: b64encode(content).decode()).encode()


def _merged(base: bytes, one: bytes, other: bytes) -> bytes | None:
    """The changes of both, or None if they touch the same lines."""
    lines = base.splitlines(keepends=True)
    changes = sorted(
        (start, end, new[first:last])
        for new in (one.splitlines(keepends=True), other.splitlines(keepends=True))
        for tag, start, end, first, last in SequenceMatcher(None, lines, new).get_opcodes()
        if tag != "equal"
    )
    merged, at = list[bytes](), 0
    for start, end, new in changes:
        if start < at:
            return None
        merged += [*lines[at:start], *new]
        at = end
    return b"".join([*merged, *lines[at:]])
