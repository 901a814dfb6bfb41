"""The part of a web page that follows play: controls, and the numbers that they change."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from hellfire_print.blocks.inline import Count, Words
from hellfire_print.blocks.tags import Block, Tag

ControlName: TypeAlias = Annotated[str, r"[a-z][a-z0-9-]*", "small letters, digits and hyphens"]


@dataclass
class Option(Tag):
    """One setting of a choice. They count from 0."""

    content: Words


@dataclass
class Choice(Tag):
    """A control that has one of several settings, such as a form."""

    content: tuple[Option, ...]
    name: ControlName
    label: str
    start: Count = 0


@dataclass
class Mark(Tag):
    """One way to mark a box, such as a stroke for a temporary Wound."""

    sign: str
    label: str


@dataclass
class Marks(Tag):
    """A control of boxes, each of which a tap takes to its next mark. Its setting is how many."""

    content: tuple[Mark, ...]
    name: ControlName
    label: str
    count: Count


@dataclass
class Switch(Tag):
    """A control that is off, which is 0, or on, which is 1."""

    content: Words
    name: ControlName


@dataclass
class Switches(Tag):
    """Switches under one label."""

    content: tuple[Switch, ...]
    label: str


@dataclass
class Readout(Tag):
    """One large number and its name. It is read aloud after each change."""

    content: Words
    label: str
    note: str = ""


@dataclass
class Readouts(Tag):
    """The numbers to find at a glance."""

    content: tuple[Readout, ...]


@dataclass
class Notice(Tag):
    """A sentence that stands out, and is read aloud after each change while it holds."""

    content: Words


@dataclass
class Play(Tag):
    """Controls, and the blocks whose lookups follow them."""

    content: tuple[Choice | Marks | Switches | Readouts | Notice | Block, ...]
