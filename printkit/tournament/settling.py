"""What follows from any change: walkovers, a Swiss's next round, and a refusal if it spoils a result."""

from collections.abc import Iterable
from dataclasses import replace

from printkit.tournament import swiss
from printkit.tournament.matches import Result, Tournament
from printkit.tournament.progress import Progress


class ResultsRestOnIt(Exception):
    """A change would put other names into matches that have been played."""

    def __init__(self, tournament: Tournament, numbers: Iterable[int]) -> None:
        # The latest comes first, as it must when they are taken back.
        self.numbers = sorted(
            numbers, key=lambda number: tournament.match(number).playing_order, reverse=True
        )


def settled(tournament: Tournament) -> Tournament:
    """The tournament once a change has had all its effects. Only walkovers may be swept away by it."""
    changed, spoilt = tournament, []
    while True:
        progress = Progress(tournament)
        misfits = misfitting_results(progress)
        if stale_walkovers := [number for number in misfits if tournament.results[number].is_walkover]:
            tournament = without_results(tournament, stale_walkovers)
        elif walkovers := _walkovers_due(progress):
            tournament = replace(tournament, results=tournament.results | walkovers)
        elif misfits:
            # Taking them out shows which others rest on them in turn.
            spoilt += misfits
            tournament = without_results(tournament, misfits)
        elif spoilt:
            raise ResultsRestOnIt(changed, spoilt)
        elif tournament.format == "swiss" and progress.is_over:
            return swiss.with_next_round(tournament)
        else:
            return tournament


def reopened(tournament: Tournament, number: int) -> Tournament:
    """Without a match's result, and without any later round of a Swiss, which was paired by it."""
    if tournament.format == "swiss":
        own_round = tournament.match(number).round
        if later := [each for each in tournament.played if tournament.match(each).round > own_round]:
            raise ResultsRestOnIt(tournament, later)
        tournament = swiss.without_rounds_after(tournament, own_round)
    return without_results(tournament, [number])


def without_results(tournament: Tournament, numbers: list[int]) -> Tournament:
    kept = {number: result for number, result in tournament.results.items() if number not in numbers}
    return replace(tournament, results=kept)


def misfitting_results(progress: Progress) -> list[int]:
    """The matches whose results are between other names than the matches now are."""
    tournament = progress.tournament
    results = tournament.results.items()
    return [number for number, result in results if progress.names(tournament.match(number)) != result.names]


def _walkovers_due(progress: Progress) -> dict[int, Result]:
    """If both sides have left, the one who stayed longer goes through, and gives a walkover there."""
    left = [departure.name for departure in progress.tournament.departures]
    due = {}
    for match in progress.to_play if left else ():
        one, other = progress.names(match)
        if one and other and (one in left or other in left):
            loser = next(name for name in left if name in (one, other))
            due[match.number] = Result((one, other), other if loser == one else one, is_walkover=True)
    return due
