"""What a class's results are shown by: values, results and endings, each as a list of labelled counts."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from math import ceil
from typing import Literal, NamedTuple

from printkit.counts.names import has_a_lane_for_each_value, ways_to_win, winner_of
from printkit.counts.results import ClassResults
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.headline_odds import endings
from printkit.odds.observed import Observed
from printkit.odds.weights import Spread
from printkit.rules.dice import Dice
from printkit.rules.game import ChartGame, SideGame
from printkit.wording.voice import Voice

# Each is a table of words in templates/class_results.toml.
Kind = Literal["values", "faces", "groups_of_totals", "groups", "results", "endings", "winners"]

_MOST_VALUES = 24  # beyond this, neighbours are grouped
_MOST_GROUPS = 12
_GROUPED_PERCENT = 99  # the middle share that has groups of one width. The end groups take in the rest


class Counted(NamedTuple):
    label: str
    observed: Observed
    detail: str = ""  # which rolls a result has


@dataclass(frozen=True)
class Section:
    """Counts whose chances add up to 1."""

    kind: Kind
    counts: tuple[Counted, ...]

    @cached_property
    def observed(self) -> list[Observed]:
        return [each.observed for each in self.counts]

    @property
    def is_of_values(self) -> bool:
        """Whether its labels are numbers, which go along an axis."""
        return self.kind != "results" and not self.is_of_matches

    @property
    def is_of_matches(self) -> bool:
        return self.kind in ("endings", "winners")

    @property
    def has_any_outside(self) -> bool:
        return any(each.is_outside for each in self.observed)

    def words(self, say: Voice) -> dict[str, str]:
        """Its heading, and what one of its counts is called."""
        return dict(say.filled(f"class_results.{self.kind}"))


def roll_sections(edition: Edition, found: ClassResults) -> list[Section]:
    """The values, if the class tallied by them, and then the results, if those are known and say more."""
    game = edition.game
    sections = [_values(game.dice, found)] if found.values else []
    if found.results and not (sections and has_a_lane_for_each_value(game, found.results)):
        counts = (Counted(each.name, seen, each.rolls) for each, seen in found.results.items())
        sections.append(Section("results", tuple(counts)))
    return sections


def endings_section(edition: Edition, found: ClassResults) -> Section | None:
    if not found.endings:
        return None
    labels = ending_labels(edition)
    counts = (Counted(winner_of(key) or labels[key], seen) for key, seen in found.endings.items())
    return Section("winners" if found.is_won_by_sides else "endings", tuple(counts))


def ending_labels(edition: Edition) -> dict[str, str]:
    """The ways in which a match can end, if their exact chances are known."""
    game, say = edition.game, edition.say
    if isinstance(game, ChartGame) and (odds := edition.solver.match_odds(game)):
        return {each.key: each.label for each in endings(game, odds, say)}
    if isinstance(game, SideGame):
        ways = ways_to_win(game, edition.solver.side_odds(game))
        return {way.id: winner_of(way.id) or say("odds.ending_draw") for way in ways if way.chance}
    return {}


def _values(dice: Dice, found: ClassResults) -> Section:
    if len(dice.values) <= _MOST_VALUES:
        counts = (Counted(str(value), seen) for value, seen in found.values.items())
        return Section("faces" if dice.count == 1 else "values", tuple(counts))
    groups = []
    for group in _groups(dice):
        count = sum(found.values[value].count for value in group)
        label = f"{group[0]}–{group[-1]}" if len(group) > 1 else str(group[0])
        groups.append(Counted(label, Observed.of(count, found.rolls, dice.chance(group))))
    return Section("groups_of_totals" if dice.are_plain else "groups", tuple(groups))


def _groups(dice: Dice) -> list[list[int]]:
    """Where there are gaps, a stretch in which nothing can come up has no group."""
    low, high = Spread(dice.ways, dice.outcomes).middle(_GROUPED_PERCENT)
    width = ceil((high - low + 1) / _MOST_GROUPS)
    stretches = groupby(dice.values, lambda value: (min(max(value, low), high) - low) // width)
    return [list(values) for _, values in stretches]
