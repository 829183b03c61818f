"""Groups: a sheet for the wall with the knockout stage, and a card to hand to each group's table."""

from collections.abc import Sequence

from printkit.blocks import (
    TAG_WIDTH,
    WRITING_HEIGHT,
    Block,
    Blocks,
    Columns,
    Heading,
    PageBreak,
    Panel,
    Space,
    Table,
    Text,
    chunks,
    label_cell,
    spaced,
    table_row,
)
from printkit.documents.bracket.cards import names_need_room, round_lists
from printkit.documents.bracket.contest import Contest
from printkit.documents.bracket.heads import full_head, marking_steps, pairing_note
from printkit.documents.bracket.sheets import arrangements
from printkit.documents.bracket.standings import (
    entrant_row,
    headings,
    how_to_rank,
    in_table_order,
    total_cells,
    total_keys,
)
from printkit.tournament.matches import Placed

_LEAVES_ON_A_PAGE = 8
_MOST_NAMES_ACROSS = 5
_GUTTER = 2  # beyond the tags of the cards
_STANDINGS_ROW = WRITING_HEIGHT + 0.45  # four are as tall as two cards and the gap between them


def group_layouts(contest: Contest) -> tuple[Blocks, ...]:
    """The cards come last and on sheets of their own, so that cutting them out spoils nothing."""
    say = contest.say
    has_runners_up = contest.next_match(Placed(next(iter(contest.tournament.groups)), 2)) is not None
    steps = [
        say("bracket.hand_out"),
        say("bracket.two_go_through" if has_runners_up else "bracket.winner_goes_through"),
        say("bracket.play_knockout"),
    ]
    opening = (*full_head(contest, say("bracket.groups"), steps), *_members(contest))
    cards = (_card(contest, group, names) for group, names in contest.tournament.groups.items())
    if contest.large and not contest.fills_wall_paper:
        closing: Blocks = tuple(block for card in cards for block in (PageBreak(), card))
    else:
        closing = (PageBreak(), *spaced(cards, 2, 3))
    most_leaves = _LEAVES_ON_A_PAGE * (2 if contest.fills_wall_paper else 1)
    return tuple(
        (*opening, *(block for each in brackets for block in each.blocks()), *closing)
        for brackets in arrangements(contest, most_leaves, can_join=False)
    )


def _members(contest: Contest) -> Blocks:
    """Who goes to which table. On a blank sheet, names are written on the cards alone."""
    if contest.is_blank:
        return ()
    say, groups = contest.say, contest.tournament.groups
    across = 2 if contest.large else min(max(map(len, groups.values())), _MOST_NAMES_ACROSS)
    rows = []
    for group, names in groups.items():
        label = label_cell(say("bracket.group", group=group))
        for line in chunks([*map(contest.name_in_table, names)], across):
            rows.append(table_row(label, *line, *[""] * (across - len(line)), height=6, give=2))
    table = Table(tuple(rows), (0, *[1] * across), "rules")
    return (Space(3, 4), Heading(say("bracket.members"), "account-group"), table)


def _card(contest: Contest, group: str, names: Sequence[str]) -> Panel:
    """All that the group's table needs: its rounds, its standings and where its winners go."""
    say, look = contest.say, contest.edition.look
    matches = [match for match in contest.tournament.matches if match.group == group]
    rounds = round_lists(contest, matches, names)
    weights, has_standings_beside = _arrangement(contest, names)
    across = len(weights)
    standings = _standings(contest, group)
    parts = [*rounds, (standings,)] if has_standings_beside else rounds
    rows: list[Block] = [
        Columns((*row, *[()] * (across - len(row))), weights, gutter=_GUTTER, stays_abreast=True)
        for row in chunks(parts, across)
    ]
    if contest.is_blank:
        rows.insert(0, standings)  # since the names go there first
    elif not has_standings_beside:
        rows.append(standings)
    marking = [*marking_steps(contest, contest.rules.can_be_drawn), pairing_note(contest)]
    lead = say("bracket.round_by_round")
    if contest.is_blank:
        lead, marking = say("bracket.take_number"), [lead, *marking]
    blocks = (
        Text(" ".join(filter(None, marking)), "table" if contest.large else "body", lead=lead),
        Space(1.5, 1),
        *spaced(rows, 2.5),
        Space(1.5, 1),
        Text(how_to_rank(contest, contest.progress.table(group)), "table"),
        Text(_onward(contest, group), "strong"),
    )
    seed = "" if contest.seed is None else say("bracket.seed", seed=contest.seed)
    note = " · ".join(filter(None, [contest.title, look.label, look.date, seed]))
    title = say("bracket.group", group=group)
    return Panel(blocks, title=title, icon=contest.edition.emblem, cut_out=True, note=note)


def _arrangement(contest: Contest, names: Sequence[str]) -> tuple[tuple[float, ...], bool]:
    """The weights of the columns for the three rounds, and whether the standings take a fourth place."""
    needs_room = names_need_room(contest, names)
    if contest.is_blank:
        return (1, 1, 1), False
    if contest.fills_wall_paper:
        return (1, 1) if needs_room or contest.large else (1, 1, 1, 1.4), True
    return (1, 1), not (contest.large and needs_room)


def _standings(contest: Contest, group: str) -> Table:
    """Its edges are in line with those of the cards."""
    numbered, totals = contest.is_blank, total_keys(contest)
    top = table_row(*headings(contest, *(("number",) if numbered else ()), "name", *totals))
    table, rows = contest.progress.table(group), []
    for line in in_table_order(table, contest.tournament.groups[group]):
        number = contest.tournament.entrants.index(line.name) + 1 if numbered else None
        rows.append(entrant_row(contest, line.name, total_cells(line, totals, table), number, _STANDINGS_ROW))
    weights = (*((0,) if numbered else ()), 1, *[0] * len(totals))
    return Table((top, *rows), weights, headed=True, inset=TAG_WIDTH)


def _onward(contest: Contest, group: str) -> str:
    first, second = (contest.next_match(Placed(group, place)) for place in (1, 2))
    return contest.say("bracket.two_onward" if second else "bracket.one_onward", first=first, second=second)
