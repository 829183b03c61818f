"""A league's results into its table, ranked by the tie-breaks that its sheet prints."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby

from printkit.keyed import shuffled
from printkit.tournament.matches import Result, Tournament

_DRAW = Fraction(1, 2)  # of a win


@dataclass(frozen=True)
class TableLine:
    """One entrant's record, or one team's."""

    name: str  # or a team's letter
    played: int = 0  # with walkovers, and without byes
    won: int = 0  # with both
    drawn: int = 0
    difference: int = 0  # in the matches that have a score
    opponents_wins: Fraction = Fraction(0)
    goes_last: bool = False  # for having left
    place: int = 0  # shared with those who are level, until the table is final
    coin_for: int = 0  # if a coin settled their place, the highest that it could have given them

    @property
    def wins(self) -> Fraction:
        return self.won + self.drawn * _DRAW if self.drawn else Fraction(self.won)


def entrants_table(
    tournament: Tournament, names: Sequence[str], results: Sequence[Result], is_final: bool
) -> list[TableLine]:
    """`results` are those among these names."""
    own_results: dict[str, list[Result]] = {name: [] for name in names}
    for result in results:
        for name in result.names:
            own_results[name].append(result)
    unplaced = {each.name for each in tournament.departures if not each.keeps_place}
    # Counted sooner, a bye would put someone who had only lost above those who had just won.
    begun = {tournament.match(number).round for number in tournament.results} if tournament.byes else set()
    lines = {}
    for name, own in own_results.items():
        line = _line(name, [(result, result.names.index(name)) for result in own])
        byes = sum(bye.name == name and bye.round in begun for bye in tournament.byes)
        lines[name] = replace(line, won=line.won + byes, goes_last=name in unplaced)
    if tournament.tie_break == "opponents":
        for name, own in own_results.items():
            total = sum((lines[result.opponent_of(name)].wins for result in own), Fraction(0))
            lines[name] = replace(lines[name], opponents_wins=total)
    return _ranked(tournament, list(lines.values()), results, is_final)


def teams_table(tournament: Tournament, is_final: bool) -> list[TableLine]:
    """Every team of a dual, by the matches of its members."""
    lines = []
    for letter, members in tournament.groups.items():
        sides = [
            (result, side)
            for result in tournament.results.values()
            for side, name in enumerate(result.names)
            if name in members
        ]
        lines.append(_line(letter, sides))
    return _ranked(tournament, lines, (), is_final)


def _line(name: str, results_and_sides: Sequence[tuple[Result, int]]) -> TableLine:
    scores = [(result.score, side) for result, side in results_and_sides if result.score]
    return TableLine(
        name,
        played=len(results_and_sides),
        won=sum(result.winner == result.names[side] for result, side in results_and_sides),
        drawn=sum(result.winner is None for result, _ in results_and_sides),
        difference=sum(score[side] - score[1 - side] for score, side in scores),
    )


def _ranked(
    tournament: Tournament, lines: list[TableLine], results: Sequence[Result], is_final: bool
) -> list[TableLine]:
    def merit(line: TableLine) -> tuple[bool, Fraction, Fraction | int]:
        by_difference = tournament.tie_break == "difference"
        return not line.goes_last, line.wins, line.difference if by_difference else line.opponents_wins

    ranked: list[TableLine] = []
    for _, alike in groupby(sorted(lines, key=merit, reverse=True), merit):
        level, first_place = list(alike), len(ranked) + 1
        if tournament.tie_break == "head-to-head" and (winner := _winner_between(level, results)):
            level.sort(key=lambda line: line.name != winner)
        elif not is_final:
            ranked += [replace(line, place=first_place) for line in level]
            continue
        elif len(level) > 1:
            level = [replace(line, coin_for=first_place) for line in _in_coin_order(tournament, level)]
        ranked += [replace(line, place=place) for place, line in enumerate(level, first_place)]
    return ranked


def _winner_between(level: list[TableLine], results: Iterable[Result]) -> str | None:
    """If they are just two, and one has beaten the other."""
    names = {line.name for line in level}
    return next((result.winner for result in results if set(result.names) == names), None)


def _in_coin_order(tournament: Tournament, level: list[TableLine]) -> list[TableLine]:
    """By place in the draw and not by name, so that a corrected spelling cannot turn a coin over."""
    everyone = list(tournament.groups) if tournament.format == "dual" else tournament.entrants
    return shuffled(level, tournament.seed, "coin", label=lambda line: everyone.index(line.name))
