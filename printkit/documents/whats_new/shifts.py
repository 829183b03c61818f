"""The headline numbers of two sets of rules, side by side."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import get_args

from printkit.documents.shared.edition import Edition
from printkit.documents.shared.headline_odds import headline_statistics
from printkit.documents.shared.statistic import Statistic
from printkit.rules.game import Game, PotGame, SideGame
from printkit.rules.play import Ending
from printkit.wording.voice import Voice

_ENDINGS: tuple[str, ...] = get_args(Ending)
# These labels name a setting, such as "By a lead of 10", which may hold under only one set of rules.
_GENERAL_LABELS = {
    "instant": "odds.ending_instant",
    "lead": "changes.any_lead",
    "points": "odds.ending_points",
}


@dataclass(frozen=True)
class Shift:
    """A statistic under the old rules and the new. None where those rules do not give it."""

    label: str
    before: Statistic | None
    after: Statistic | None
    is_ending: bool = False  # it is one of the ways in which a match can end
    applies_to_both: bool = True  # or else a missing value is no gap in what is known

    @property
    def moved(self) -> bool:
        """False only where both values are known, and equal."""
        return self.before is None or self.after is None or self.before.value != self.after.value

    def shown(self, say: Voice) -> tuple[str, str]:
        """Both values, as they are printed."""
        missing = say("changes.unknown" if self.applies_to_both else "changes.does_not_apply")
        before, after = (each.shown(say) if each else missing for each in (self.before, self.after))
        return before, after


def shifts(edition: Edition, old: Game) -> dict[str, Shift]:
    """Each statistic that either game has, by key, the endings first."""
    after = _by_key(headline_statistics(edition.game, edition.say, edition.solver))
    before = _by_key(headline_statistics(old, Voice(old, edition.language), edition.solver))
    keys = [key for key in _ENDINGS if key in after or key in before]
    keys += [key for key in after | before if key not in _ENDINGS]
    # Games with sides or a pot have figures of their own, down to the names of the sides.
    both = (old, edition.game)
    applies_to_both = all(isinstance(game, PotGame) for game in both) or not any(
        isinstance(game, SideGame | PotGame) for game in both
    )
    found = {}
    for key in keys:
        either = after.get(key) or before[key]
        was, now = _counterpart(either, before), _counterpart(either, after)
        shift = Shift(either.label, was, now, key in _ENDINGS, applies_to_both)
        if key in _GENERAL_LABELS and was and now and was.label != now.label and shift.moved:
            shift = replace(shift, label=edition.say(_GENERAL_LABELS[key]))
        found[key] = shift
    return found


def _by_key(statistics: list[Statistic]) -> dict[str, Statistic]:
    return {each.key: each for each in statistics}


def _counterpart(statistic: Statistic, known: dict[str, Statistic]) -> Statistic | None:
    if statistic.key in known:
        return known[statistic.key]
    # Where a game's endings are known, one that is not among them cannot happen.
    if statistic.key in _ENDINGS and any(ending in known for ending in _ENDINGS):
        return replace(statistic, value=Fraction(0))
    return None
