"""Vampire: The Masquerade, 5th edition: combat with pools of ten-sided dice."""

from hellfire_print.systems.conditions import Condition

CONDITIONS = (Condition("wounds", "As with N Wounds marked."),)
