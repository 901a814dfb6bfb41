"""The base classes that make a dataclass a tag of the template vocabulary."""

from typing import Annotated, ClassVar, TypeAlias

Label: TypeAlias = Annotated[str, "not an attribute"]
"""Names a thing to cut out, by ids alone, for `reprint`. No template sets it."""


class Tag:
    """Anything that a template may write. Its tag is its name in lower case, unless it says."""

    by_name: ClassVar[dict[str, type["Tag"]]] = {}

    def __init_subclass__(cls, tag: str | None = None) -> None:
        if tag != "":
            Tag.by_name[tag or cls.__name__.lower()] = cls


class Block(Tag, tag=""):
    """A tag that may stand on a page or a card, under the one before it."""
