"""Round robins and groups: who plays in each round, the results and the standings."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from printkit.blocks import (
    Block,
    Blocks,
    Cell,
    Columns,
    Keep,
    Space,
    Table,
    TableRow,
    Text,
    batches,
    chunks,
    label_cell,
    spaced,
    table_row,
)
from printkit.documents.bracket.contest import Contest
from printkit.documents.bracket.fixtures import (
    SCORE_BOX,
    entrants_of,
    fixture_cells,
    matches_by_group,
    name_cell,
)
from printkit.tournament.matches import Match, Placed

_ONE_ACROSS = (0.9, 4, 1, 4, 1)  # the weights of a fixture's columns
_TWO_ACROSS = (1, 4, 1, 4, 1, 0.25, 1, 4, 1, 4, 1)
_GUTTER = Cell(open=True)
_KEPT_WITH_HEADING = 3  # blocks: enough for a sentence, a gap and the first table
_ROUND_TITLE_SPAN = 2


def round_robin(contest: Contest) -> Blocks:
    """The sections of a round robin, in order."""
    say, can_be_drawn = contest.say, contest.rules.can_be_drawn
    how_to_fill = Text(say("bracket.results_how_with_draws" if can_be_drawn else "bracket.results_how"))
    outcomes = ("won", "drawn", "lost") if can_be_drawn else ("won", "lost")
    standings = _standings(contest, contest.tournament.entrants, (*outcomes, "for", "against", "place"))
    return (
        *_section(say("bracket.matches"), spaced(_round_tables(contest), 1.5)),
        *_section(say("bracket.results"), (how_to_fill, Space(1), *spaced(_results_grids(contest), 3))),
        *_section(say("bracket.standings"), (_how_to_rank(contest), Space(1), standings)),
    )


def group_stage(contest: Contest) -> Blocks:
    """Each group's matches beside its standings."""
    matches = matches_by_group(contest.tournament)
    blocks: list[Block] = [_how_to_rank(contest)]
    for group, names in contest.tournament.groups.items():
        lines = [
            line for _, playing in _by_round(matches[group]) for line in _fixture_lines(contest, playing)
        ]
        # A group of three has one match in a round, and so needs only the first columns.
        fixtures = Table(tuple(lines), _fixture_weights(contest)[: len(lines[0].cells)])
        standings = _standings(contest, names, ("won", "difference", "place"))
        title = Text(contest.say("bracket.group", group=group), "heading")
        blocks.append(Keep((title, Columns(((fixtures,), (standings,)), (2, 1)))))
    return (Space(2), *spaced(blocks, 2, 3))


def _section(title: str, blocks: Blocks) -> Blocks:
    opening = Keep((Text(title, "heading"), *blocks[:_KEPT_WITH_HEADING]))
    return (Space(4, 2), opening, *blocks[_KEPT_WITH_HEADING:])


def _how_to_rank(contest: Contest) -> Text:
    sides = (side for match in contest.tournament.matches for side in match.sides)
    keys = []
    if places_through := {side.place for side in sides if isinstance(side, Placed)}:
        keys += ["groups_how", "winner_goes_through" if len(places_through) == 1 else "two_go_through"]
    keys.append("rank_with_draws" if contest.rules.can_be_drawn else "rank")
    keys.append("if_level_with_early_ends" if contest.rules.can_win_at_once else "if_level")
    return Text(" ".join(contest.say(f"bracket.{key}") for key in keys))


def _by_round(matches: Sequence[Match]) -> list[tuple[int, list[Match]]]:
    return [(number, list(playing)) for number, playing in groupby(matches, lambda match: match.round)]


def _fixture_weights(contest: Contest) -> tuple[float, ...]:
    return _ONE_ACROSS if contest.large else _TWO_ACROSS


def _fixture_lines(contest: Contest, matches: Sequence[Match]) -> Iterator[TableRow]:
    across = 1 if contest.large else 2
    for side_by_side in chunks(matches, across):
        cells: list[Cell] = []
        for match in side_by_side:
            if cells:
                cells.append(_GUTTER)
            one, other = (name_cell(contest, name) for name in entrants_of(match))
            cells += fixture_cells(match, one, other)
        yield table_row(*cells, height=8, give=2)


def _round_tables(contest: Contest) -> Iterator[Table]:
    say, weights = contest.say, _fixture_weights(contest)
    for number, matches in _by_round(contest.tournament.matches):
        playing = {name for match in matches for name in entrants_of(match)}
        title = Cell(lead=say("bracket.round", number=number), span=_ROUND_TITLE_SPAN, open=True)
        resting = [
            Cell(name, lead=say("bracket.resting"), span=len(weights) - _ROUND_TITLE_SPAN, open=True)
            for name in contest.tournament.entrants
            if name not in playing
        ]
        yield Table((table_row(title, *resting), *_fixture_lines(contest, matches)), weights, headed=True)


def _results_grids(contest: Contest) -> Iterator[Table]:
    """A row for each entrant, and a column for each opponent's number."""
    names = contest.tournament.entrants
    for opponents in batches(range(1, len(names) + 1), 8 if contest.large else 16):
        rows = [table_row(Cell(open=True, span=2), *map(label_cell, opponents))]
        for number, name in enumerate(names, 1):
            boxes = (Cell(slash=True, shaded=True) if other == number else Cell() for other in opponents)
            rows.append(table_row(label_cell(number), name_cell(contest, name), *boxes, height=8))
        # The names get a third as much width as all the boxes, and never less than three boxes' worth.
        name_weight = max(3, len(opponents) * 0.33)
        yield Table(tuple(rows), (0, name_weight, *[1] * len(opponents)), headed=True)


def _standings(contest: Contest, names: Sequence[str], columns: tuple[str, ...]) -> Table:
    top = table_row(*(label_cell(contest.say(f"bracket.{column}")) for column in ("name", *columns)))
    rows = (
        table_row(name_cell(contest, name), *[SCORE_BOX] * len(columns), height=8, give=1) for name in names
    )
    return Table((top, *rows), (1, *[0] * len(columns)), headed=True)
