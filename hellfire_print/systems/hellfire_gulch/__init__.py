"""Hellfire Gulch: werewolves in the Wild West, settled by rock-paper-scissors."""

from hellfire_print.systems.conditions import Condition

CONDITIONS = (
    Condition("wounds", "As with N Wounds marked."),
    Condition("rage", "As at a current Rage of N."),
)
