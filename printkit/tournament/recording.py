"""Recording a result, and taking one back. Each gives a new tournament, or refuses and says why."""

from dataclasses import replace

from printkit.listing import listed
from printkit.problems import InputError, Option, mention, refusal
from printkit.tournament.matches import Match, Pair, Result, Score, Tournament, source_of
from printkit.tournament.progress import Progress
from printkit.tournament.settling import ResultsRestOnIt, reopened, settled

_MOST_OFFERED = 8  # results to take back


def match_numbered(tournament: Tournament, number: int) -> Match:
    if 1 <= number <= len(tournament.matches):
        return tournament.match(number)
    remedy = f"Give a number from the bracket, from 1 to {len(tournament.matches)}."
    if tournament.format == "swiss" and not Progress(tournament).is_over:
        remedy += " Each round is paired when the last is in."
    raise refusal(f"There is no match {number}.", remedy)


def names_playing(tournament: Tournament, number: int) -> Pair:
    """The two sides of a match that can take a result."""
    match, progress = match_numbered(tournament, number), Progress(tournament)
    if progress.is_needless(match):
        what = f"Match {number} is not needed, since {progress.champion} won the final without a loss."
        raise refusal(what, "Leave it out.")
    one, other = progress.names(match)
    if one is None or other is None:
        unknown = [side for side in match.sides if progress.name_of(side) is None]
        sources = dict.fromkeys(
            f"match {source}" if (source := source_of(side)) else "the rest of its groups" for side in unknown
        )
        raise refusal(f"It is not yet known who plays in match {number}.", f"Record {listed(sources)} first.")
    _require_both_here(tournament, number)
    return one, other


def with_result(tournament: Tournament, number: int, winner: str | None, score: Score | None) -> Tournament:
    """With no winner it is a draw. With no score, the match keeps any that it has, if that still suits."""
    names, earlier = names_playing(tournament, number), tournament.results.get(number)
    if winner is None and not tournament.match(number).is_in_league:
        remedy = "Play it again and, if it is level again, flip a coin. Then record the winner."
        raise refusal(f"Match {number} cannot be a draw, since someone must win it.", remedy)
    if winner is None and score and score[0] != score[1]:
        what = f"Match {number} cannot be a draw with a score of {score[0]}-{score[1]}."
        raise refusal(what, "Give level scores, or name the winner.")
    if (
        score is None
        and earlier
        and earlier.score
        and (winner == earlier.winner or _suits(earlier.score, names, winner))
    ):
        score = earlier.score
    try:
        if earlier and earlier.winner != winner:
            tournament = reopened(tournament, number)
        return settled(
            replace(tournament, results=tournament.results | {number: Result(names, winner, score)})
        )
    except ResultsRestOnIt as error:
        raise _later_results_refusal(f"Match {number} cannot be changed", error) from None


def with_score(tournament: Tournament, number: int, score: Score) -> Tournament:
    """For a match that has its winner already."""
    names_playing(tournament, number)
    if number not in tournament.results:
        what = f"A score never decides the winner, and match {number} has none yet."
        raise refusal(what, mention("Add {} as well.", Option("winner", f"{number}=NAME")))
    return with_result(tournament, number, tournament.results[number].winner, score)


def without_result(tournament: Tournament, number: int) -> Tournament:
    match_numbered(tournament, number)
    if number not in tournament.results:
        raise refusal(f"Match {number} has no result to take back.", "Check its number on the bracket.")
    _require_both_here(tournament, number)
    try:
        return settled(reopened(tournament, number))
    except ResultsRestOnIt as error:
        raise _later_results_refusal(f"Match {number} cannot be taken back", error) from None


def _suits(score: Score, names: Pair, winner: str | None) -> bool:
    return score[0] == score[1] or winner == names[score[1] > score[0]]


def _require_both_here(tournament: Tournament, number: int) -> None:
    result = tournament.results.get(number)
    if result and result.is_walkover and result.loser in tournament.withdrawn:
        what = f"Match {number} is a walkover to {result.winner}, since {result.loser} has withdrawn."
        raise refusal(what, mention("To play it, use {} first.", Option("add", result.loser)))


def _later_results_refusal(opening: str, error: ResultsRestOnIt) -> InputError:
    numbers = error.numbers
    if len(numbers) == 1:
        what = f"{opening}, since the result of match {numbers[0]} rests on it."
        return refusal(what, mention("Take that back first, with {}.", Option("undo", tuple(numbers))))
    what = f"{opening}, since the results of matches {listed(sorted(numbers))} rest on it."
    if len(numbers) > _MOST_OFFERED:
        return refusal(what, mention("Take those back first with {}, from the latest.", Option("undo")))
    return refusal(what, mention("Take those back first, with {}.", Option("undo", tuple(numbers))))
