"""Team duals: a table for each pair of teams, and jobs for those left over."""

from itertools import cycle

from printkit.blocks import (
    Blocks,
    Cell,
    Field,
    Fields,
    Keep,
    Space,
    Table,
    Text,
    label_cell,
    spaced,
    table_row,
)
from printkit.documents.bracket.contest import Contest
from printkit.documents.bracket.fixtures import fixture_cells, matches_by_group, name_cell
from printkit.tournament.matches import Match

_Teams = tuple[str, str]  # by letter


def dual_tables(contest: Contest) -> Blocks:
    """Every dual, then the referees."""
    letters = list(contest.tournament.groups)
    duals = list(zip(letters[::2], letters[1::2], strict=True))
    matches = matches_by_group(contest.tournament)
    blocks = [_dual(contest, (home, away), matches[home]) for home, away in duals]
    if contest.tournament.left_over:
        blocks.append(_referees(contest, duals))
    return (Space(3), *spaced(blocks, 4, 4))


def _dual(contest: Contest, teams: _Teams, matches: list[Match]) -> Keep:
    say = contest.say
    home, away = (say("bracket.team", team=letter) for letter in teams)
    score = say("bracket.score")
    rows = [
        table_row(*map(label_cell, (say("bracket.number"), home, score, away, score, say("bracket.winner"))))
    ]
    for match in matches:
        one, other = (Cell(contest.printed_name(side)) for side in match.sides)
        won_by = Cell()
        rows.append(table_row(*fixture_cells(match, one, other), won_by, height=8, give=2))
    wins = [Field(say("bracket.team_wins", team=team), length=12, grows=False) for team in (home, away)]
    return Keep(
        (
            Text(say("bracket.dual_heading", home=home, away=away), "heading"),
            Table(tuple(rows), (0, 1, 0, 1, 0, 0), headed=True),
            Fields((*wins, Field(say("bracket.dual_winner"), length=25))),
        )
    )


def _referees(contest: Contest, duals: list[_Teams]) -> Keep:
    say, left_over = contest.say, contest.tournament.left_over
    jobs = tuple(
        table_row(name_cell(contest, name), say("bracket.referee", home=home, away=away), height=7)
        for name, (home, away) in zip(left_over, cycle(duals))
    )
    heading = Text(
        say("bracket.referee_heading" if len(left_over) == 1 else "bracket.referees_heading"), "heading"
    )
    return Keep((heading, Text(say("bracket.referee_job")), Space(1), Table(jobs, (1, 1))))
