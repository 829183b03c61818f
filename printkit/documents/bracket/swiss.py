"""A Swiss: the round to play now, the standings, and the rounds so far."""

from collections.abc import Sequence
from math import ceil

from printkit.blocks import (
    Block,
    Blocks,
    Cell,
    Columns,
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
from printkit.documents.bracket.cards import MOST_CARDS_IN_A_LIST, round_rows
from printkit.documents.bracket.contest import Contest
from printkit.documents.bracket.heads import full_head, marking_steps
from printkit.documents.bracket.standings import (
    champion_box,
    entrant_row,
    headings,
    how_to_rank,
    result_letter,
    total_cells,
    total_keys,
)
from printkit.tournament.tables import TableLine

_MOST_ROOMY_CARDS = 8
_MOST_CARDS_IN_LARGE_PRINT = 2
_PRINTED_ROW = 6  # with nothing to write in it
_MOST_ROUNDS_IN_TABLE = 8
_MOST_ROUNDS_IN_LARGE_PRINT = 3
# Entrants. In one piece, these would leave the last few pupils on a page by themselves.
_FINAL_TABLES_IN_HALVES = range(25, 41)


def swiss_layout(contest: Contest) -> Blocks:
    """Each round is paired by printkit, so the sheet is printed afresh for each."""
    say, progress = contest.say, contest.progress
    steps = [*marking_steps(contest, contest.rules.can_be_drawn), say("bracket.hand_in")]
    head = full_head(contest, say("bracket.swiss"), steps)
    if progress.is_over:
        return (
            *head,
            *champion_box(contest),
            *_standings(contest),
            *_earlier_rounds(contest, progress.round),
        )
    title = say("bracket.round_of", number=progress.round, rounds=contest.tournament.swiss_rounds)
    now = _round(contest, progress.round, Heading(title, "sword-cross"), is_roomy=True)
    if not contest.tournament.results:
        ranking = Keep((Heading(say("bracket.how_to_win"), "podium"), Text(how_to_rank(contest, ()))))
        return (*head, *now, Space(4, 3), ranking)
    return (*head, *now, *_standings(contest), *_earlier_rounds(contest, progress.round - 1))


def _round(contest: Contest, number: int, heading: Heading, is_roomy: bool = False) -> Blocks:
    matches = [match for match in contest.tournament.matches if match.round == number]
    first, *rest = round_rows(contest, matches, most_cards=_most_cards(contest, len(matches), is_roomy))
    blocks: list[Block] = [Space(4, 3), Keep((heading, first))]
    blocks += [block for row in rest for block in (Space(3, 3), row)]
    if byes := [bye.name for bye in contest.tournament.byes if bye.round == number]:
        bye = Text(contest.say("bracket.bye_for", names=byes), lead=contest.say("bracket.bye_lead"))
        blocks[-1] = Keep((blocks[-1], Space(2), bye))
    return tuple(blocks)


def _most_cards(contest: Contest, matches: int, is_roomy: bool) -> int:
    """In one column. A roomy round stands in two, if they fit a page."""
    if contest.large:
        return _MOST_CARDS_IN_LARGE_PRINT
    return ceil(matches / 2) if is_roomy and matches <= 2 * _MOST_ROOMY_CARDS else MOST_CARDS_IN_A_LIST


def _earlier_rounds(contest: Contest, latest: int) -> Blocks:
    rounds = (
        _round(contest, number, Heading(contest.say("bracket.round_results", number=number), "check-bold"))
        for number in range(latest, 0, -1)
    )
    return tuple(block for each in rounds for block in each)


def _standings(contest: Contest) -> Blocks:
    say, table, is_over = contest.say, contest.progress.table(), contest.progress.is_over
    grid: Block
    if is_over and not contest.large and len(table) in _FINAL_TABLES_IN_HALVES:
        halves = batches(table, ceil(len(table) / 2))
        grid = Columns(tuple((_grid(contest, half, range(0)),) for half in halves), (1, 1))
    else:
        grid = _grid(contest, table, _rounds_in_table(contest))
    how = spaced([Text(how_to_rank(contest, table), "table"), grid], 1.5, 0)
    section = (Heading(say("bracket.standings"), "podium"), *how)
    # Kept whole, a long table would leave the champion alone on the first page.
    return (Space(4, 3), *(section if is_over else (Keep(section),)))


def _rounds_in_table(contest: Contest) -> range:
    """Each has a column, if they all fit across the page."""
    most = _MOST_ROUNDS_IN_LARGE_PRINT if contest.large else _MOST_ROUNDS_IN_TABLE
    count = contest.progress.round if contest.progress.is_over else contest.tournament.swiss_rounds
    return range(1, count + 1) if count <= most else range(0)


def _grid(contest: Contest, lines: Sequence[TableLine], rounds: range) -> Table:
    table, keys, letters = contest.progress.table(), total_keys(contest), _letters(contest)
    by_round = (label_cell(contest.say("bracket.short_round", number=number)) for number in rounds)
    rows = [table_row(*headings(contest, "name"), *by_round, *headings(contest, *keys))]
    for line in lines:
        boxes = [Cell(letters.get((number, line.name), ""), align="centre") for number in rounds]
        rows.append(
            entrant_row(contest, line.name, [*boxes, *total_cells(line, keys, table)], None, _PRINTED_ROW)
        )
    return Table(tuple(rows), (1, *[0] * (len(rounds) + len(keys))), headed=True)


def _letters(contest: Contest) -> dict[tuple[int, str], str]:
    """How each round went for each entrant."""
    tournament = contest.tournament
    letters = {(bye.round, bye.name): contest.say("bracket.bye") for bye in tournament.byes}
    for number, result in tournament.results.items():
        letters |= {
            (tournament.match(number).round, name): result_letter(contest, result, name)
            for name in result.names
        }
    return letters
