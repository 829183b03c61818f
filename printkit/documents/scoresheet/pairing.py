"""The two sides that a score sheet is for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pairing:
    """Whose sheet it is. A hint stands in for a name that is not yet known."""

    names: tuple[str, str] = ("", "")
    hints: tuple[str, str] = ("", "")
    title: str = ""
    more_names: tuple[str, str] = ("", "")  # on a sheet for up to four players
