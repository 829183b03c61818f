"""The table that ranks a league, and how to fill it in."""

from collections.abc import Sequence

from printkit.blocks import WRITING_HEIGHT, Cell, TableRow, label_cell, table_row
from printkit.documents.bracket.contest import Contest

ROW_GIVE = 2


def name_cell(contest: Contest, name: str) -> Cell:
    """Empty on a blank sheet."""
    return Cell("" if contest.is_blank else name, "body")


def entrant_row(
    contest: Contest, name: str, boxes: Sequence[Cell], numbered: bool, height: float = WRITING_HEIGHT
) -> TableRow:
    """A name and its boxes. An entrant's number is their place in the draw."""
    number = [label_cell(contest.tournament.entrants.index(name) + 1)] if numbered else []
    return table_row(*number, name_cell(contest, name), *boxes, height=height, give=ROW_GIVE)


def headings(contest: Contest, *keys: str) -> list[Cell]:
    """For columns, by the names of their phrases."""
    return [label_cell(contest.say(f"bracket.{key}")) for key in keys]


def total_keys(contest: Contest) -> tuple[str, ...]:
    """The phrases that head the columns of the standings."""
    return ("wins", "difference", "place") if contest.rules.has_scores else ("wins", "place")


def how_to_rank(contest: Contest) -> str:
    """By wins, and then by the column of differences, which this explains, or else by who beat whom."""
    say, rules = contest.say, contest.rules
    if not rules.has_scores:
        if_level = "bracket.if_level_without_scores"
    elif rules.best_of:
        if_level = "bracket.if_level_in_series"
    else:
        if_level = "bracket.if_level_with_early_ends" if rules.can_win_at_once else "bracket.if_level"
    return f"{say('bracket.rank_with_draws' if rules.can_be_drawn else 'bracket.rank')} {say(if_level)}"
