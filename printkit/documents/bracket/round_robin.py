"""A round robin: who plays in each round, the results and the standings."""

from collections.abc import Sequence

from printkit.blocks import (
    Block,
    Blocks,
    Cell,
    Heading,
    Keep,
    Space,
    Table,
    Text,
    batches,
    label_cell,
    spaced,
    table_row,
)
from printkit.documents.bracket.cards import round_rows
from printkit.documents.bracket.contest import Contest
from printkit.documents.bracket.heads import full_head, marking_steps
from printkit.documents.bracket.round_tables import how_to_fill_rounds, round_tables
from printkit.documents.bracket.standings import (
    champion_box,
    entrant_row,
    headings,
    how_to_rank,
    in_table_order,
    result_letter,
    total_cells,
    total_keys,
)

# On a usual page. Paper for the wall holds half as many again.
_BOXES_ACROSS = 12  # beside a name that is written by hand
_BOXES_ACROSS_IN_LARGE_PRINT = 7
_NAME_WEIGHT = 5.2  # as a number of boxes
_TOTAL_WEIGHT = 1.25  # likewise a number of boxes
_MOST_ENTRANTS_ON_CARDS = 16  # with more, a card for each match takes too much paper


def round_robin_layout(contest: Contest) -> Blocks:
    """The rounds, the tables and the champion. On a blank sheet the tables come first, to take the names."""
    say, title = contest.say, contest.say("bracket.round-robin")
    champion = champion_box(contest)
    first_steps = [say("bracket.take_number")] if contest.is_blank else []
    if len(contest.tournament.entrants) > _MOST_ENTRANTS_ON_CARDS:
        steps = [
            *(first_steps or [say("bracket.find_row")]),
            *marking_steps(contest, contest.rules.can_be_drawn),
        ]
        return (
            *full_head(contest, title, steps),
            Space(2, 1),
            Text(how_to_fill_rounds(contest)),
            Space(2, 1),
            *spaced(round_tables(contest), 4),
            *_standings(contest, champion),
        )
    steps = [*first_steps, *marking_steps(contest, contest.rules.can_be_drawn)]
    if contest.is_blank:
        return (*full_head(contest, title, steps), *_tables(contest, ()), *_rounds(contest, champion))
    head = full_head(contest, title, [*steps, say("bracket.fill_table")])
    if contest.progress.is_over:
        return (*head, *champion, *_tables(contest, ()), *_rounds(contest, ()))
    return (*head, *_rounds(contest, ()), *_tables(contest, champion))


def _rounds(contest: Contest, closing: Blocks) -> Blocks:
    """Columns of cards. The last row of them keeps `closing` with it."""
    *rows, last = round_rows(contest, contest.tournament.matches, contest.tournament.entrants)
    return (Space(3, 3), *spaced([*rows, Keep((last, *closing))], 3, 3))


def _tables(contest: Contest, closing: Blocks) -> Blocks:
    """One table, if a row has room for both the results and the totals. The last keeps `closing` with it."""
    say, everyone = contest.say, range(1, len(contest.tournament.entrants) + 1)
    most_boxes = _BOXES_ACROSS_IN_LARGE_PRINT if contest.large else _BOXES_ACROSS
    if contest.fills_wall_paper:
        most_boxes += most_boxes // 2
    results = say("bracket.results_how_with_draws" if contest.rules.can_be_drawn else "bracket.results_how")
    totals = total_keys(contest)
    if len(everyone) + len(totals) * _TOTAL_WEIGHT <= most_boxes:
        table = _table(contest, everyone, totals)
        return _section(
            say("bracket.standings"),
            f"{results} {how_to_rank(contest, contest.progress.table())}",
            table,
            *closing,
        )
    first, *later = (_table(contest, batch, totals=()) for batch in batches(everyone, most_boxes))
    return (
        *_section(say("bracket.results"), results, first),
        *(block for grid in later for block in (Space(3, 2), grid)),
        *_standings(contest, closing),
    )


def _standings(contest: Contest, closing: Blocks) -> Blocks:
    table = _table(contest, (), total_keys(contest))
    return _section(
        contest.say("bracket.standings"), how_to_rank(contest, contest.progress.table()), table, *closing
    )


def _section(title: str, how: str, *blocks: Block) -> Blocks:
    return (Space(4, 3), Keep((Heading(title, "podium"), Text(how), Space(1.5), *blocks)))


def _table(contest: Contest, opponents: Sequence[int], totals: tuple[str, ...]) -> Table:
    """A row for each entrant, with a column for each opponent's number and for each total."""
    table, entrants = contest.progress.table(), contest.tournament.entrants
    lines = in_table_order(table, entrants)
    # The round tables of a big draw go by places in the draw. Otherwise numbers are only this table's own.
    numbered = entrants if len(entrants) > _MOST_ENTRANTS_ON_CARDS else [line.name for line in lines]
    results = {frozenset(result.names): result for result in contest.tournament.results.values()}

    def box(name: str, opponent: str) -> Cell:
        if result := results.get(frozenset((name, opponent))):
            return Cell(result_letter(contest, result, name), "body", "centre")
        return Cell(slash=True, shaded=True) if opponent == name else Cell()

    top = [*headings(contest, "number", "name"), *map(label_cell, opponents), *headings(contest, *totals)]
    rows = [table_row(*top)]
    for line in lines:
        boxes = [
            *(box(line.name, numbered[other - 1]) for other in opponents),
            *total_cells(line, totals, table),
        ]
        rows.append(entrant_row(contest, line.name, boxes, numbered.index(line.name) + 1))
    weights = (0, _NAME_WEIGHT, *[1] * len(opponents), *[_TOTAL_WEIGHT] * len(totals))
    return Table(tuple(rows), weights, headed=True)
