"""Vampire: The Masquerade, 5th edition: fights and talk with pools of ten-sided dice."""

from hellfire_print.systems import Condition, Switch

CONDITIONS = (Condition("wounds", "As with N Wounds marked."), Switch("frenzy", "As in a frenzy."))
