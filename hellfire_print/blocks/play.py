"""The part of a web page that follows play: controls, and the numbers that they change."""

from typing import Annotated, TypeAlias

from hellfire_print.blocks import Block, Tag
from hellfire_print.blocks.inline import Count, Words

ControlName: TypeAlias = Annotated[str, r"(?s).+", "a name"]
"""A browser keeps a control's setting by this, so it must not follow from the control's place."""


class Option(Tag):
    """One setting of a choice. They count from 0."""

    content: Words


class Choice(Tag):
    """A control that has one of several settings, such as a form."""

    content: tuple[Option, ...]
    name: ControlName
    label: str
    start: Count = 0


class Counter(Tag):
    """A control that is a number, with a button to raise it and one to lower it."""

    content: Words
    name: ControlName
    label: str
    start: Count = 0
    most: Count = 99


class Set(Tag):
    """The setting that a tap gives a control: a number, or a lookup."""

    content: Words
    name: ControlName


class Action(Tag):
    """A button that sets controls. It is disabled while one of those settings has no value."""

    content: Words
    blocks: tuple[Set, ...] = ()


class Notice(Tag):
    """Words that stand out, and are read aloud after each change while they hold."""

    content: Words


class Mark(Tag):
    """One way to mark a box. Adding one fills an empty box, unless it says what it sets."""

    content: tuple[Set, ...]
    sign: str
    label: str
    start: Count = 0


class Length(Tag):
    """How many boxes a track has, where play can change that."""

    content: Words


class Marks(Tag):
    """A track of boxes. Its setting is how many are marked, and each mark has a setting too."""

    content: tuple[Mark | Length | Notice, ...]
    name: ControlName
    label: str
    count: Count

    def name_of(self, mark: Mark) -> str:
        """The name of the setting that counts one kind of mark, such as `wounds/temporary`."""
        return f"{self.name}/{mark.label.lower()}"


class Switch(Tag):
    """A control that is off, which is 0, or on, which is 1."""

    content: Words
    name: ControlName


class Switches(Tag):
    """Switches under one label."""

    content: tuple[Switch, ...]
    label: str


class Readout(Tag):
    """One large number and its name. It is read aloud after each change."""

    content: Words
    label: str
    note: str = ""


class Readouts(Tag):
    """The numbers to find at a glance."""

    content: tuple[Readout, ...]


Control: TypeAlias = Choice | Counter | Action | Marks | Switch | Switches


class Controls(Tag):
    """Controls and blocks that belong together, under a heading if they have a title."""

    content: tuple[Control | Notice | Block, ...]
    title: str = ""
    note: str = ""


class Unscripted(Tag):
    """Blocks for a preview that runs no script, in place of the controls."""

    content: tuple[Block, ...]


class Play(Tag):
    """Controls, and the blocks whose lookups follow them."""

    content: tuple[Control | Controls | Readouts | Notice | Unscripted | Block, ...]
