"""A place for a latecomer in a tree: a new match, whose winner takes over one side of an unplayed match."""

from dataclasses import replace
from typing import NamedTuple

from printkit.tournament.matches import Branch, Entrant, LoserOf, Match, Side, Tournament, WinnerOf, source_of
from printkit.tournament.progress import Progress


class Opening(NamedTuple):
    """One side of a match that is still to be played."""

    match: Match
    line: int  # 0 or 1

    @property
    def side(self) -> Side:
        return self.match.sides[self.line]


def opening_for(tournament: Tournament, name: str) -> Opening | None:
    """Beside someone who has yet to play, so that a latecomer starts no further on than an entrant did.

    A bye comes first, as the nearest to the final. Then comes a match that is no play-in itself, and
    then one that is not being played just now.
    """
    progress, depths = Progress(tournament), _depths(tournament)
    have_played = {each for result in tournament.played.values() for each in result.names}
    waiting = set(tournament.staying) - have_played
    openings = [each for each in _openings(progress, "main") if progress.name_of(each.side) in waiting]

    def drawback(opening: Opening) -> tuple[bool, int, bool, bool, int]:
        is_apart = tournament.are_apart(name, progress.name_of(opening.side))
        match = opening.match
        return (
            is_apart,
            depths[match.number],
            is_play_in(tournament, match),
            match in progress.ready,
            -match.number,
        )

    return min(openings, key=drawback, default=None)


def is_play_in(tournament: Tournament, match: Match) -> bool:
    """Only a latecomer's match leads to one with a lower number."""
    return any(WinnerOf(match.number) in each.sides for each in tournament.matches[: match.number])


def with_play_in(tournament: Tournament, name: str, opening: Opening) -> Tournament:
    """Where there is a second chance, the new match's loser has one too."""
    tournament = _with_match_before(tournament, opening, Entrant(name), "main")
    loser = LoserOf(len(tournament.matches))
    if second_opening := _second_chance(tournament, opening.match):
        branch: Branch = "losers" if tournament.format == "double" else "consolation"
        tournament = _with_match_before(tournament, second_opening, loser, branch)
    return _with_rounds_in_order(tournament)


def _second_chance(tournament: Tournament, fed: Match) -> Opening | None:
    """Beside another loser who has yet to play on, and who lost as early as any."""
    progress, depths = Progress(tournament), _depths(tournament)

    def drawback(opening: Opening) -> tuple[bool, int, int, int]:
        lost_in = source_of(opening.side) or 0
        # The winner of the play-in could lose their next match, and so meet its loser again.
        return lost_in == fed.number, -depths[lost_in], depths[opening.match.number], -opening.match.number

    openings = _openings(progress, "consolation", "losers", "final")
    return min((each for each in openings if isinstance(each.side, LoserOf)), key=drawback, default=None)


def _openings(progress: Progress, *branches: Branch) -> list[Opening]:
    matches = (match for match in progress.to_play if match.branch in branches and not match.if_needed)
    return [Opening(match, line) for match in matches for line in (0, 1)]


def _depths(tournament: Tournament) -> dict[int, int]:
    """How many more matches each one's winner must win."""
    depths: dict[int, int] = {}
    for match in reversed(tournament.in_playing_order):
        depth = depths.setdefault(match.number, 0)
        depths |= {side.winner_of: depth + 1 for side in match.sides if isinstance(side, WinnerOf)}
    return depths


def _with_match_before(
    tournament: Tournament, opening: Opening, newcomer: Side, branch: Branch
) -> Tournament:
    fed, number = opening.match, len(tournament.matches) + 1
    new = Match(number, max(1, fed.round - 1), (opening.side, newcomer), branch)
    sides = (WinnerOf(number), fed.sides[1]) if opening.line == 0 else (fed.sides[0], WinnerOf(number))
    return tournament.with_matches(replace(fed, sides=sides), new)


def _with_rounds_in_order(tournament: Tournament) -> Tournament:
    """Puts back just those matches that would come no later than one which leads to them."""
    rounds: dict[int, int] = {}

    def round_of(number: int) -> int:
        if number not in rounds:
            match = tournament.match(number)
            after = [round_of(source) + 1 for side in match.sides if (source := source_of(side))]
            rounds[number] = max([match.round, *after])
        return rounds[number]

    return tournament.with_matches(
        *(replace(each, round=round_of(each.number)) for each in tournament.matches)
    )
