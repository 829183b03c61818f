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
from printkit.documents.bracket.standings import (
    ROW_GIVE,
    champion_box,
    headings,
    how_to_rank,
    name_cell,
    tick_cell,
    total_cells,
    total_keys,
)
from printkit.tournament.matches import Match, names_in

_Teams = tuple[str, str]  # by letter

_WINS_BOX = 12


def dual_layout(contest: Contest) -> Blocks:
    """Every dual, the standings once there are results, and then the referees."""
    say, letters = contest.say, list(contest.tournament.groups)
    duals = list(zip(letters[::2], letters[1::2], strict=True))
    blocks: list[Block] = [_dual(contest, teams) for teams in duals]
    if contest.tournament.results:
        blocks.append(_standings(contest))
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
    rows = [table_row(*headings(contest, "number"), label_cell(home), *boxes, label_cell(away), *boxes)]
    matches = [match for match in contest.tournament.matches if match.group == teams[0]]
    for match in matches:
        cells = (label_cell(match.number), *_side(contest, match, 0), *_side(contest, match, 1))
        rows.append(table_row(*cells, height=WRITING_HEIGHT, give=ROW_GIVE))
    lines = {line.name: line for line in contest.progress.teams_table}
    home_wins, away_wins = (lines[letter].won for letter in teams)
    is_finished = contest.progress.is_finished(teams[0])
    wins = (
        Field(
            say("bracket.team_wins", team=team),
            str(count) if is_finished else "",
            _WINS_BOX,
            grows=False,
            shape="box",
        )
        for team, count in ((home, home_wins), (away, away_wins))
    )
    can_be_level = contest.rules.can_be_drawn or len(matches) % 2 == 0 or lines[teams[0]].drawn
    outcomes = (*teams, say("bracket.dual_drawn")) if can_be_level else teams
    outcome = outcomes[-1] if home_wins == away_wins else teams[home_wins < away_wins]
    winner = Field(
        say("bracket.dual_winner"), choices=outcomes, icon="trophy", chosen=outcome if is_finished else ""
    )
    heading = Heading(say("bracket.dual_heading", home=home, away=away), "account-group")
    team_weights = (1, *[0] * len(boxes))
    table = Table(tuple(rows), (0, *team_weights, *team_weights), headed=True)
    return Keep((heading, table, Space(2, 1), Fields((*wins, winner))))


def _side(contest: Contest, match: Match, index: int) -> list[Cell]:
    """A name, any box for its score, and its tick."""
    result = contest.tournament.results.get(match.number)
    score = Cell(str(result.score[index]), "body", "centre") if result and result.score else Cell()
    name, tick = (
        name_cell(contest, contest.printed_names(match)[index]),
        tick_cell(contest, result, names_in(match)[index]),
    )
    return [name, score, tick] if contest.rules.has_scores else [name, tick]


def _standings(contest: Contest) -> Keep:
    """Every team together, so that one of them is champion."""
    say, table, keys = contest.say, contest.progress.teams_table, total_keys(contest)
    rows = [table_row(*headings(contest, "name", *keys))]
    for line in table:
        rows.append(
            table_row(Cell(say("bracket.team", team=line.name), "body"), *total_cells(line, keys, table))
        )
    how = Text(how_to_rank(contest, table), "table")
    grid = Table(tuple(rows), (1, *[0] * len(keys)), headed=True)
    return Keep((Heading(say("bracket.standings"), "podium"), how, Space(1.5), grid, *champion_box(contest)))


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
