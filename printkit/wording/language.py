"""What a language must supply. Nothing else in the package knows any grammar."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Protocol


class Language(Protocol):
    code: str

    def listed(self, items: Iterable[object]) -> str:
        """Such as "a, b and c"."""

    def counted(self, number: int, word: str) -> str:
        """Such as "3 names"."""

    def percent(self, chance: Fraction | int, places: int = 1) -> str: ...

    def short_percent(self, chance: Fraction) -> str:
        """For a crowded table: one place at most, with a bound beyond that."""

    def one_in(self, chance: Fraction) -> str: ...
