"""Numbers as they are written, on paper and in messages."""


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def counted(number: int, one: str, many: str = "", *, space: str = " ") -> str:
    """Such as `1 page`, `2 pages` or `2 dice`."""
    return f"{number}{space}{one if abs(number) == 1 else many or f'{one}s'}"


def plural(number: int, one: str, many: str = "") -> str:
    """As `counted`, kept on one line."""
    return counted(number, one, many, space="\xa0")


def percent(chance: float) -> str:
    """Such as `73%`. Only what is certain reads as 0% or 100%."""
    whole = round(chance * 100)
    if whole in (0, 100) and min(chance, 1 - chance) > (0 if whole == 0 else 1e-15):
        return "over 99%" if whole else "under 1%"
    return f"{whole}%"
