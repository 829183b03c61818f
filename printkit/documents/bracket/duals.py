"""Team duals: a table for each pair of teams, and jobs for those left over."""

from itertools import cycle

from printkit.blocks import (
    WRITING_HEIGHT,
    Block,
    Blocks,
    Cell,
    Field,
    Fields,
    Heading,
    Keep,
    Space,
    Table,
    Text,
    label_cell,
    spaced,
    table_row,
)
from printkit.documents.bracket.contest import Contest
from printkit.documents.bracket.heads import full_head, marking_steps
from printkit.documents.bracket.standings import ROW_GIVE, headings, name_cell

_Teams = tuple[str, str]  # by letter

_TICK = Cell(ticks=1, align="centre")
_WINS_BOX = 12


def dual_layout(contest: Contest) -> Blocks:
    """Every dual, then the referees."""
    say, letters = contest.say, list(contest.tournament.groups)
    duals = list(zip(letters[::2], letters[1::2], strict=True))
    blocks: list[Block] = [_dual(contest, teams) for teams in duals]
    if contest.tournament.left_over:
        blocks.append(_referees(contest, duals))
    steps = [*marking_steps(contest, contest.rules.can_be_drawn), say("bracket.count_wins")]
    head = full_head(contest, say("bracket.dual"), steps)
    return (*head, Space(4, 3), *spaced(blocks, 3, 5))


def _dual(contest: Contest, teams: _Teams) -> Keep:
    say = contest.say
    home, away = (say("bracket.team", team=letter) for letter in teams)
    has_scores = contest.rules.has_scores
    boxes = headings(contest, "score", "won") if has_scores else headings(contest, "won")
    marks = (Cell(), _TICK) if has_scores else (_TICK,)
    rows = [table_row(*headings(contest, "number"), label_cell(home), *boxes, label_cell(away), *boxes)]
    matches = [match for match in contest.tournament.matches if match.group == teams[0]]
    for match in matches:
        one, other = (name_cell(contest, contest.printed_name(side)) for side in match.sides)
        cells = (label_cell(match.number), one, *marks, other, *marks)
        rows.append(table_row(*cells, height=WRITING_HEIGHT, give=ROW_GIVE))
    wins = (
        Field(say("bracket.team_wins", team=team), length=_WINS_BOX, grows=False, shape="box")
        for team in (home, away)
    )
    can_be_level = contest.rules.can_be_drawn or len(matches) % 2 == 0
    outcomes = (*teams, say("bracket.dual_drawn")) if can_be_level else teams
    winner = Field(say("bracket.dual_winner"), choices=outcomes, icon="trophy")
    heading = Heading(say("bracket.dual_heading", home=home, away=away), "account-group")
    team_weights = (1, *[0] * len(marks))
    table = Table(tuple(rows), (0, *team_weights, *team_weights), headed=True)
    return Keep((heading, table, Space(2, 1), Fields((*wins, winner))))


def _referees(contest: Contest, duals: list[_Teams]) -> Keep:
    say, left_over = contest.say, contest.tournament.left_over
    jobs = tuple(
        table_row(
            name_cell(contest, name),
            Cell(say("bracket.referee", home=home, away=away), "body"),
            height=WRITING_HEIGHT,
        )
        for name, (home, away) in zip(left_over, cycle(duals))
    )
    title = say("bracket.referee_heading" if len(left_over) == 1 else "bracket.referees_heading")
    return Keep(
        (Heading(title, "whistle"), Text(say("bracket.referee_job")), Space(1.5), Table(jobs, (1, 1)))
    )
