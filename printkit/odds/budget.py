"""Counting the solver's work, so that it can refuse a game that would take too long.

Work is counted in the steps of costs.py and never timed, so a job is solved or refused alike on every
machine. Each pass is paid for before it runs, so one that is too dear is refused at once.
"""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction

from printkit.limits import ODDS_STEPS
from printkit.odds import costs
from printkit.problems import InputError, Problem, any_of, mention

_RESERVE_PARTS = 200  # the reserve is one of so many parts of the budget
_SHORTEST_SAMPLE = 8  # passes, enough to even out those that happen to be cheap or dear
_SAMPLE_PARTS = 4  # later samples add a quarter to the passes made, so forecasts are few


class TooMuchWork(InputError):
    """The exact odds would take too long. The message says which setting to lower."""


class Budget:
    """The steps that one job may spend, and the settings of the game that they went on."""

    def __init__(
        self, steps: int = ODDS_STEPS, before_work: Callable[[int], object] = lambda steps: None
    ) -> None:
        """`before_work` is given the steps of each piece of work, and can end the job by raising."""
        self.before_work = before_work
        self.left = steps
        self.spent: Counter[str] = Counter()
        self._reserve = steps // _RESERVE_PARTS

    def meter(self, setting: str) -> "Meter":
        """A way to pay for work that the user could lessen by lowering this setting."""
        return Meter(self, setting)

    def restore_reserve(self) -> None:
        """Leaves enough for an ordinary game, so that none is refused for what a huge one has spent."""
        self.left = max(self.left, self._reserve)


class Meter:
    """Charges work to a budget in the name of one setting."""

    def __init__(self, budget: Budget, setting: str) -> None:
        self.budget = budget
        self.setting = setting

    @property
    def spent(self) -> int:
        """The steps charged to this setting so far."""
        return self.budget.spent[self.setting]

    def require(self, steps: int) -> None:
        """Refuses unless so many steps are left. Nothing is spent."""
        if steps > self.budget.left:
            wanted = self.budget.spent + Counter({self.setting: steps})
            dearest = max(wanted, key=lambda setting: wanted[setting])
            raise TooMuchWork(
                Problem(
                    "The exact odds of this game would take too long to work out.",
                    mention(
                        "Lower {}, or the points in the chart. "
                        "A score sheet needs no odds, so it can be printed as the game is.",
                        any_of(dearest.split(" or ")),
                    ),
                )
            )

    def charge(self, steps: int) -> None:
        """Pays for work that is about to be done, or refuses it."""
        self.require(steps)
        self.budget.before_work(steps)
        self.budget.left -= steps
        self.budget.spent[self.setting] += steps

    # One operation on Fractions is a pass over their digits for each digit, so each is charged singly.

    def fraction(self, numerator: int, denominator: int) -> Fraction:
        """A weight over its denominator, in lowest terms."""
        self.charge(costs.FRACTION_STEPS + costs.reducing(numerator.bit_length(), denominator.bit_length()))
        return Fraction(numerator, denominator)

    def plus(self, left: Fraction, right: Fraction) -> Fraction:
        """The sum, whose numerator is reduced by what the two denominators have in common."""
        longest = max(part.bit_length() for part in (*left.as_integer_ratio(), *right.as_integer_ratio()))
        common = min(left.denominator, right.denominator).bit_length()
        self.charge(
            costs.FRACTION_STEPS + costs.reducing(longest, common) + costs.multiplying(longest, common)
        )
        return left + right

    def times(self, left: Fraction, right: Fraction) -> Fraction:
        """The product, in which each numerator is first reduced against the other's denominator."""
        self.charge(
            costs.FRACTION_STEPS
            + costs.reducing(left.numerator.bit_length(), right.denominator.bit_length())
            + costs.reducing(right.numerator.bit_length(), left.denominator.bit_length())
        )
        return left * right


class Forecast:
    """Refuses a hopeless loop early, from what its own passes have cost.

    It is for passes that get no cheaper as they go. The recent cost of a pass, times the number to come,
    is then less than the work that remains, so nothing is refused that the budget could have paid for.
    """

    def __init__(self, meter: Meter, passes: int) -> None:
        self._meter = meter
        self._passes = passes
        self._made = 0
        self._start_sample()

    def count_pass(self) -> None:
        """Call after each pass. Any beyond the number that was promised are left to the budget alone."""
        self._made += 1
        if self._made == self._sample_end:
            each = (self._meter.spent - self._spent_before_sample) // self._sample_length
            self._meter.require(each * (self._passes - self._made))
            self._start_sample()

    def _start_sample(self) -> None:
        self._sample_length = max(_SHORTEST_SAMPLE, self._made // _SAMPLE_PARTS)
        self._sample_end = self._made + self._sample_length
        self._spent_before_sample = self._meter.spent
