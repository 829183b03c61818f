"""A tournament as it is stored: its matches in rounds, and all that has happened in it."""

from dataclasses import dataclass, field, replace
from typing import Literal

Format = Literal["knockout", "consolation", "double", "round-robin", "groups", "dual", "swiss"]
# The part of a tournament that a match is in.
Branch = Literal["main", "third", "consolation", "losers", "final", "group", "dual", "swiss"]
# What ranks those who have as many wins, before a coin does.
TieBreak = Literal["difference", "head-to-head", "opponents"]
Pair = tuple[str, str]  # of names
Score = tuple[int, int]  # in the order of a match's sides

_LEAGUE_BRANCHES: tuple[Branch, ...] = ("group", "dual", "swiss")


@dataclass(frozen=True)
class Entrant:
    name: str


@dataclass(frozen=True)
class WinnerOf:
    winner_of: int


@dataclass(frozen=True)
class LoserOf:
    loser_of: int


@dataclass(frozen=True)
class Placed:
    """Whoever finishes a group in this place, from 1."""

    group: str
    place: int


# The names of these types' fields are keys in the JSON of a bracket.
Side = Entrant | WinnerOf | LoserOf | Placed


@dataclass(frozen=True)
class Match:
    """Numbers and rounds count from 1."""

    number: int
    round: int
    sides: tuple[Side, Side]
    branch: Branch = "main"
    group: str = ""
    if_needed: bool = False  # a final's rematch, played only if the unbeaten side loses

    @property
    def is_in_league(self) -> bool:
        """Whether it counts towards a table, and so needs no winner."""
        return self.branch in _LEAGUE_BRANCHES

    @property
    def playing_order(self) -> tuple[int, int]:
        return self.round, self.number


@dataclass(frozen=True)
class Result:
    """How a match ended. It names both sides, so that no change elsewhere can quietly give it to others."""

    names: Pair
    winner: str | None  # None for a draw
    score: Score | None = None
    is_walkover: bool = False

    @property
    def loser(self) -> str | None:
        return None if self.winner is None else self.opponent_of(self.winner)

    def opponent_of(self, name: str) -> str:
        return self.names[1 - self.names.index(name)]


@dataclass(frozen=True)
class Bye:
    """A round of a Swiss in which someone has no opponent. It counts as a win."""

    round: int
    name: str


@dataclass(frozen=True)
class Departure:
    name: str
    keeps_place: bool = False  # in a group that had finished. Otherwise they go to the foot of their table


@dataclass(frozen=True)
class Tournament:
    """An entrant is known by their name here. Their place in `entrants` outlives a corrected spelling."""

    format: Format
    entrants: tuple[str, ...]  # in the order drawn, and then latecomers
    matches: tuple[Match, ...]  # by number
    groups: dict[str, tuple[str, ...]] = field(default_factory=dict)  # or the teams of a dual
    left_over: tuple[str, ...] = ()  # from the full teams of a dual
    seed: int = 0  # of its coins and its later pairings
    tie_break: TieBreak = "difference"
    swiss_rounds: int = 0  # how many are planned
    apart: tuple[Pair, ...] = ()
    results: dict[int, Result] = field(default_factory=dict)  # by match, in the order recorded
    byes: tuple[Bye, ...] = ()
    departures: tuple[Departure, ...] = ()

    @property
    def rounds(self) -> int:
        """How many are sure to be played."""
        return max(self.swiss_rounds, *(match.round for match in self.matches if not match.if_needed))

    @property
    def withdrawn(self) -> set[str]:
        return {departure.name for departure in self.departures}

    @property
    def staying(self) -> list[str]:
        """The entrants who have not withdrawn."""
        withdrawn = self.withdrawn
        return [name for name in self.entrants if name not in withdrawn]

    @property
    def played(self) -> dict[int, Result]:
        """The results, without the walkovers."""
        return {number: result for number, result in self.results.items() if not result.is_walkover}

    @property
    def took_part(self) -> set[str]:
        """Everyone but those who withdrew without playing."""
        return {*self.staying, *(name for result in self.played.values() for name in result.names)}

    @property
    def in_playing_order(self) -> list[Match]:
        return sorted(self.matches, key=lambda match: match.playing_order)

    def match(self, number: int) -> Match:
        return self.matches[number - 1]

    def last_in(self, branch: Branch) -> Match | None:
        """The match that a tree leads up to, leaving aside any rematch."""
        matches = (match for match in self.matches if match.branch == branch and not match.if_needed)
        return max(matches, key=lambda match: match.round, default=None)

    def are_apart(self, one: str | None, other: str | None) -> bool:
        return (one, other) in self.apart or (other, one) in self.apart

    def with_matches(self, *changed: Match) -> "Tournament":
        """Each takes the place of the match with its number, or follows the last."""
        by_number = {match.number: match for match in (*self.matches, *changed)}
        return replace(self, matches=tuple(by_number.values()))


def names_in(match: Match) -> list[str]:
    """Of the sides that are entrants, as both are in a league."""
    return [side.name for side in match.sides if isinstance(side, Entrant)]


def source_of(side: Side) -> int | None:
    """The number of the match that this side comes from, if it comes from one."""
    match side:
        case WinnerOf(number) | LoserOf(number):
            return number
        case _:
            return None


class MatchList:
    """Collects matches under working numbers. A side of None is a bye."""

    def __init__(self) -> None:
        self.matches: list[Match] = []

    def match(self, number: int) -> Match:
        return self.matches[number - 1]

    def play(
        self,
        one: Side | None,
        other: Side | None,
        branch: Branch,
        earliest: int = 1,
        group: str = "",
        if_needed: bool = False,
    ) -> tuple[Side | None, Side | None]:
        """The winner and the loser. Against a bye there is no match, and no loser."""
        if one is None or other is None:
            return one or other, None
        after = [self.match(number).round + 1 for side in (one, other) if (number := source_of(side))]
        number = len(self.matches) + 1
        self.matches.append(Match(number, max([earliest, *after]), (one, other), branch, group, if_needed))
        return WinnerOf(number), LoserOf(number)

    def in_order(self) -> tuple[Match, ...]:
        """The matches numbered in playing order, with any empty round closed up."""
        # The third-place match goes before the final, with which it shares a round.
        ordered = sorted(self.matches, key=lambda match: (match.round, match.branch != "third"))
        numbers = {match.number: number for number, match in enumerate(ordered, 1)}
        rounds = {old: new for new, old in enumerate(sorted({match.round for match in ordered}), 1)}

        def renumbered(side: Side) -> Side:
            if isinstance(side, WinnerOf):
                return WinnerOf(numbers[side.winner_of])
            return LoserOf(numbers[side.loser_of]) if isinstance(side, LoserOf) else side

        return tuple(
            replace(
                match,
                number=numbers[match.number],
                round=rounds[match.round],
                sides=(renumbered(match.sides[0]), renumbered(match.sides[1])),
            )
            for match in ordered
        )
