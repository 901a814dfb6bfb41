"""Plain text as format 2 prose that prints as it was typed."""

import re

_IN_A_LINE = re.compile(
    r"""
    \\(?=[!-/:-@\[-`{-~]|$)             # a backslash that would escape what follows
    | (?<!\ )\* | \*(?!\ )              # an asterisk, unless it stands between spaces
    | (?<![^\W_])_ | _(?![^\W_])        # an underscore, unless it is inside a word
    | <(?=<\S)
    """,
    re.VERBOSE | re.MULTILINE,
)
_OPENS_A_BLOCK = re.compile(r"(?m)^ *(?=>|[*+-](?: |$)|#+(?: |$)|-[- ]*$)|^ *\d+(?=[.)](?: |$))")


def escaped(text: str) -> str:
    """Put a backslash before each sign that format 2 would read as markup."""
    return _OPENS_A_BLOCK.sub(r"\g<0>\\", _IN_A_LINE.sub(r"\\\g<0>", text))
