"""Hellfire Gulch: werewolves in the Wild West, settled by rock-paper-scissors."""

from hellfire_print.systems import Condition, Switch, Tally


def _stat(typed: str) -> object:
    """The model is loaded only now, since every command reads this list to make its flags."""
    from hellfire_print.systems.hellfire_gulch.model.stats import Stat

    return Stat.parse(typed)


CONDITIONS = (
    Condition("wounds", "As with N Wounds marked."),
    Condition("rage", "As at a current Rage of N."),
    Tally("crossed", "As with N points crossed off a Stat, such as DEX=1.", rating=_stat),
    Switch("frenzy", "As in a frenzy."),
    Condition("bought_strength", "As after buying Strength with Rage N times."),
    Condition("bought_health", "As after buying Health with Rage N times."),
)
