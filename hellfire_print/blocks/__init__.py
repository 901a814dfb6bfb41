"""What is on a page and what it means, with nothing yet measured or placed.

The classes are also the template vocabulary. Each field is an attribute of the class's tag,
except `content`, which is what stands between the tags.

To add a block, write a class that extends `Block` in any file of this folder, write the
function that lays it out, and name both in a table in `render/pdf/layout/blocks.py`.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar, TypeAlias, dataclass_transform

Label: TypeAlias = Annotated[str, "not an attribute"]
"""Names a thing to cut out, by ids alone, for `reprint`. No template sets it."""


@dataclass_transform(eq_default=False)
@dataclass(eq=False, repr=False)
class Tag:
    """Anything that a template may write. Its tag is its name in lower case, unless it says.

    Each subclass is a dataclass. An instance is never changed, since documents share it. It equals
    only itself, so that it is quick to look up how it was laid out. What stands among words asks
    for `eq`, since words are looked up by what they say.
    """

    by_name: ClassVar[dict[str, type["Tag"]]] = {}

    def __init_subclass__(cls, tag: str | None = None, *, eq: bool = False) -> None:
        dataclass(eq=eq, unsafe_hash=eq, repr=False)(cls)
        if tag != "":
            Tag.by_name[tag or cls.__name__.lower()] = cls

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


class Block(Tag, tag=""):
    """A tag that may stand on a page or a card, under the one before it."""
