"""Groups: a sheet for the wall with the knockout stage, and a card to hand to each group's table."""

from collections.abc import Sequence

from printkit.blocks import (
    Blocks,
    Cell,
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
from printkit.documents.bracket.heads import best_of_note, full_head, marking_steps
from printkit.documents.bracket.sheets import arrangements
from printkit.documents.bracket.standings import entrant_row, headings, how_to_rank
from printkit.tournament.matches import Placed

_LEAVES_ON_A_PAGE = 8
_STANDINGS = ("wins", "difference", "place")
_GUTTER = 1.5  # beyond the discs of the cards


def group_layouts(contest: Contest) -> tuple[Blocks, ...]:
    """The cards come last and on sheets of their own, so that cutting them out spoils nothing."""
    say = contest.say
    has_runners_up = contest.next_match(Placed(next(iter(contest.tournament.groups)), 2)) is not None
    steps = [
        say("bracket.hand_out"),
        say("bracket.two_go_through" if has_runners_up else "bracket.winner_goes_through"),
        say("bracket.play_knockout"),
    ]
    opening = (*full_head(contest, say("bracket.groups"), steps, is_wide=False), *_members(contest))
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
    across = 2 if contest.large else max(map(len, groups.values()))
    rows = []
    for group, names in groups.items():
        label = label_cell(say("bracket.group", group=group))
        for line in chunks(names, across):
            rows.append(table_row(label, *line, *[""] * (across - len(line)), height=6, give=2))
    table = Table(tuple(rows), (0, *[1] * across), "rules")
    return (Space(3, 4), Heading(say("bracket.members"), "account-group"), table)


def _card(contest: Contest, group: str, names: Sequence[str]) -> Panel:
    """All that the group's table needs: its rounds, its standings and where its winners go."""
    say, look = contest.say, contest.edition.look
    matches = [match for match in contest.tournament.matches if match.group == group]
    weights = _column_weights(contest, names)
    # In a single column the standings may run on to another page, where they need the group's name.
    standings = _standings(contest, names, say("bracket.group", group=group) if len(weights) == 1 else "")
    parts = [*round_lists(contest, matches, names), (standings,)]
    rows = (
        Columns(tuple(row), weights, gutter=_GUTTER, stays_abreast=True)
        for row in chunks(parts, len(weights))
    )
    marking = [*marking_steps(contest, contest.rules.can_be_drawn), best_of_note(contest)]
    blocks = (
        Text(" ".join(filter(None, marking)), lead=say("bracket.round_by_round")),
        Space(1.5, 1),
        *spaced(rows, 2.5),
        Space(1.5, 1),
        Text(how_to_rank(contest), "table"),
        Text(_onward(contest, group), "strong"),
    )
    seed = "" if contest.seed is None else say("bracket.seed", seed=contest.seed)
    title = [say("bracket.group", group=group), contest.title, look.label, look.date, seed]
    return Panel(blocks, title=" · ".join(filter(None, title)), icon=contest.edition.emblem, cut_out=True)


def _column_weights(contest: Contest, names: Sequence[str]) -> tuple[float, ...]:
    """For three rounds and then the standings, whose three boxes leave less room for a name."""
    needs_room = names_need_room(contest, names)
    if contest.fills_wall_paper:
        return (1, 1) if needs_room or contest.large else (1, 1, 1, 1.3)
    if contest.large and needs_room:
        return (1,)
    return (1, 1.23) if contest.is_blank else (1, 1)


def _standings(contest: Contest, names: Sequence[str], title: str) -> Table:
    numbered = contest.is_blank
    top = table_row(*headings(contest, *(("number",) if numbered else ()), "name", *_STANDINGS))
    rows = (entrant_row(contest, name, [Cell()] * len(_STANDINGS), numbered) for name in names)
    weights = (*((0,) if numbered else ()), 1, *[0] * len(_STANDINGS))
    return Table((top, *rows), weights, headed=True, title=title)


def _onward(contest: Contest, group: str) -> str:
    first, second = (contest.next_match(Placed(group, place)) for place in (1, 2))
    return contest.say("bracket.two_onward" if second else "bracket.one_onward", first=first, second=second)
