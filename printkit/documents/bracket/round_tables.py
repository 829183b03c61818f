"""A big round robin's rounds, as tables with a row for each entrant and a column for each round."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.blocks import Cell, Table, batches, label_cell, table_row
from printkit.documents.bracket.contest import Contest
from printkit.documents.bracket.standings import entrant_row, headings, tick_cell
from printkit.tournament.matches import Match, names_in

# Shares of the width, which are about millimetres on a usual page.
_NAME_WEIGHT = 54  # enough for handwriting
_SCORES_WEIGHT = 16
_TICK_WEIGHT = 8
_ROUNDS_WEIGHT = 120
_ROUNDS_WEIGHT_IN_LARGE_PRINT = 72
_OPPONENT_WEIGHT = 7  # where there are no scores


def how_to_fill_rounds(contest: Contest) -> str:
    """What the small numbers mean, and whose score goes first."""
    say, sentences = contest.say, [contest.say("bracket.opponents")]
    if contest.rules.has_scores:
        sentences.append(say("bracket.own_score_first"))
    return " ".join(sentences)


def round_tables(contest: Contest) -> list[Table]:
    """Each has as many rounds as fit across the page."""
    tournament = contest.tournament
    matches = {(match.round, name): match for match in tournament.matches for name in names_in(match)}
    room = _ROUNDS_WEIGHT_IN_LARGE_PRINT if contest.large else _ROUNDS_WEIGHT
    if contest.fills_wall_paper:
        room += room // 2
    across = room // sum(_round_weights(contest))
    return [_table(contest, rounds, matches) for rounds in batches(range(1, tournament.rounds + 1), across)]


def _round_weights(contest: Contest) -> tuple[int, int]:
    return _SCORES_WEIGHT if contest.rules.has_scores else _OPPONENT_WEIGHT, _TICK_WEIGHT


def _table(contest: Contest, rounds: Sequence[int], matches: dict[tuple[int, str], Match]) -> Table:
    """`matches` is by round and by name."""
    say = contest.say
    top = (replace(label_cell(say("bracket.round", number=each)), span=2) for each in rounds)
    rows = [table_row(*headings(contest, "number", "name"), *top)]
    for number, name in enumerate(contest.tournament.entrants, 1):
        boxes = [box for each in rounds for box in _boxes(contest, matches.get((each, name)), name)]
        rows.append(entrant_row(contest, name, boxes, number))
    return Table(tuple(rows), (0, _NAME_WEIGHT, *_round_weights(contest) * len(rounds)), headed=True)


def _boxes(contest: Contest, match: Match | None, name: str) -> list[Cell]:
    if match is None:
        return [Cell(contest.say("bracket.rest"), align="centre", span=2, shaded=True)]
    own, result = names_in(match).index(name), contest.tournament.results.get(match.number)
    opponent = contest.tournament.entrants.index(names_in(match)[1 - own]) + 1
    score = f"{result.score[own]}–{result.score[1 - own]}" if result and result.score else ""
    return [
        Cell(score, align="centre" if score else "left", corner=str(opponent)),
        tick_cell(contest, result, name),
    ]
