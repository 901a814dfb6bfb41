"""What a block is written within: the look, the controls' settings and the headings above."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from markupsafe import Markup

from hellfire_print.blocks.tags import Tag
from hellfire_print.html.elements import Content, element, joined
from hellfire_print.html.lookups import Settings
from hellfire_print.settings.look import Look

_LOWEST_HEADING = 6


@dataclass(frozen=True)
class Context:
    """Passed down from each block to those inside it."""

    look: Look
    write_one: Callable[[Tag, "Context"], Markup]
    settings: Settings = field(default_factory=dict)
    depth: int = 0
    """How many headings stand above."""
    levels: list[int] = field(default_factory=lambda: [0])
    """The level of each heading of the page so far."""
    portraits: set[Path] = field(default_factory=set)
    """Those that the page has shown so far."""

    def write(self, blocks: Iterable[Tag]) -> Markup:
        """The blocks, one under another."""
        return joined([self.write_one(block, self) for block in blocks])

    def below_heading(self) -> Self:
        """For what stands under a heading that was written here."""
        return replace(self, depth=self.depth + 1)

    def heading(self, *content: Content, below: int = 1, **attributes: object) -> Markup:
        """A heading so many levels below this depth. None is skipped, as screen readers expect."""
        self.levels.append(min(self.depth + below, self.levels[-1] + 1, _LOWEST_HEADING))
        return element(f"h{self.levels[-1]}", *content, **attributes)
