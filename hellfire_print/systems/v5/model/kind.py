"""What sort of being a character is."""

from collections.abc import Mapping

from hellfire_print.reading.values import Keyword


class Kind(Keyword):
    """It decides who has Hunger and fangs, and what a blade does to them."""

    VAMPIRE = "vampire"
    THIN_BLOOD = "thin-blood"
    GHOUL = "ghoul"
    MORTAL = "mortal"
    HUNTER = "hunter"
    ANIMAL = "animal"
    OTHER = "other"

    @classmethod
    def synonyms(cls) -> Mapping[str, str]:
        """Other words that may be typed for a kind of character."""
        return {
            "kindred": "vampire",
            "human": "mortal",
            "kine": "mortal",
            "thin-blooded": "thin-blood",
            "duskborn": "thin-blood",
        }

    @property
    def is_vampire(self) -> bool:
        """Whether it has Hunger, Blood Potency and frenzy."""
        return self in (Kind.VAMPIRE, Kind.THIN_BLOOD)

    @property
    def is_person(self) -> bool:
        """Whether it has Humanity, and the limits of a human body."""
        return self not in (Kind.ANIMAL, Kind.OTHER)
