"""Matches, and putting them into rounds and playing order."""

from dataclasses import dataclass, field, replace
from typing import Literal

Format = Literal["knockout", "consolation", "double", "round-robin", "groups", "dual"]
# The part of a tournament that a match is in.
Branch = Literal["main", "third", "consolation", "losers", "final", "group", "dual"]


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


@dataclass(frozen=True)
class Tournament:
    format: Format
    entrants: tuple[str, ...]  # in the order drawn
    matches: tuple[Match, ...]  # in playing order
    groups: dict[str, tuple[str, ...]] = field(default_factory=dict)  # or the teams of a dual
    left_over: tuple[str, ...] = ()  # from the full teams of a dual

    @property
    def rounds(self) -> int:
        """How many are sure to be played."""
        return max(match.round for match in self.matches if not match.if_needed)

    def match(self, number: int) -> Match:
        return self.matches[number - 1]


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
