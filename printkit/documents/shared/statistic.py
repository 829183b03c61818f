"""One of a game's headline numbers."""

from dataclasses import dataclass
from fractions import Fraction

from printkit.wording.voice import Voice


@dataclass(frozen=True)
class Statistic:
    """A chance or an average. Its key is the same under any rules, so that two games can be compared."""

    key: str
    label: str
    value: Fraction
    is_chance: bool = True

    def shown(self, say: Voice) -> str:
        """The value as it is printed."""
        return say.language.percent(self.value) if self.is_chance else say.language.decimal(self.value)
