"""Numbers as they are written, on paper and in messages."""


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def counted(number: int, one: str, many: str = "", *, space: str = " ") -> str:
    """Such as `1 page`, `2 pages` or `2 dice`."""
    return f"{number}{space}{one if abs(number) == 1 else many or f'{one}s'}"


def plural(number: int, one: str, many: str = "") -> str:
    """As `counted`, kept on one line."""
    return counted(number, one, many, space="\xa0")
