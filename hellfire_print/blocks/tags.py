"""The base classes that make a class a tag of the template vocabulary."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, TypeAlias, dataclass_transform

Label: TypeAlias = Annotated[str, "not an attribute"]
"""Names a thing to cut out, by ids alone, for `reprint`. No template sets it."""


@dataclass_transform(eq_default=False)
@dataclass(eq=False, repr=False)
class Tag:
    """Anything that a template may write. Its tag is its name in lower case, unless it says.

    Each subclass is a dataclass. An instance is never changed, since documents share it. It equals
    only itself, so that it is quick to look up how it was laid out.
    """

    by_name: ClassVar[dict[str, type["Tag"]]] = {}

    def __init_subclass__(cls, tag: str | None = None) -> None:
        dataclass(eq=False, repr=False)(cls)
        if tag != "":
            Tag.by_name[tag or cls.__name__.lower()] = cls

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


class Block(Tag, tag=""):
    """A tag that may stand on a page or a card, under the one before it."""
