"""Counting the solver's work, so that it can refuse a game that would take too long."""

from printkit.problems import InputError


class TooMuchWork(InputError):
    """The exact odds would take too long. The message says which setting to lower."""
