"""Runs the stages for whole games, and puts the files in place."""
