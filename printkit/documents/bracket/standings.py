"""The table that ranks a league: how to fill it in, and what it holds once there are results."""

from collections.abc import Sequence
from fractions import Fraction

from printkit.blocks import WRITING_HEIGHT, Blocks, Cell, Space, Table, TableRow, label_cell, table_row
from printkit.documents.bracket.contest import Contest
from printkit.tournament.matches import Result
from printkit.tournament.tables import TableLine

ROW_GIVE = 2
_COIN_MARK = "*"


def name_cell(contest: Contest, name: str) -> Cell:
    """Empty on a blank sheet."""
    return Cell("" if contest.is_blank else name, "body")


def entrant_row(
    contest: Contest, name: str, boxes: Sequence[Cell], number: int | None, height: float = WRITING_HEIGHT
) -> TableRow:
    """Any number, a name and its boxes."""
    label = [] if number is None else [label_cell(number)]
    return table_row(
        *label, name_cell(contest, contest.name_in_table(name)), *boxes, height=height, give=ROW_GIVE
    )


def headings(contest: Contest, *keys: str) -> list[Cell]:
    """For columns, by the names of their phrases."""
    return [label_cell(contest.say(f"bracket.{key}")) for key in keys]


def total_keys(contest: Contest) -> tuple[str, ...]:
    """The phrases that head the columns of the standings."""
    tie_break = {"difference": ("difference",), "opponents": ("opponents_wins",), "head-to-head": ()}
    return ("wins", *tie_break[contest.tournament.tie_break], "place")


def total_cells(line: TableLine, keys: Sequence[str], table: Sequence[TableLine]) -> list[Cell]:
    """Left to be written in, until the table has a result."""
    if not any(each.played for each in table):
        return [Cell()] * len(keys)
    texts = {
        "wins": with_halves(line.wins),
        "difference": f"{line.difference:+}".replace("-", "−") if line.difference else "0",
        "opponents_wins": with_halves(line.opponents_wins),
        "place": f"{line.place}{_COIN_MARK if line.coin_for else ''}",
    }
    return [Cell(texts[key], "strong" if key == "place" else "body", "centre") for key in keys]


def in_table_order(table: Sequence[TableLine], names: Sequence[str]) -> list[TableLine]:
    """Ranked or, until there is a result, in the order of these names."""
    if any(line.played for line in table):
        return list(table)
    return sorted(table, key=lambda line: names.index(line.name))


def with_halves(wins: Fraction) -> str:
    whole, half = divmod(wins, 1)
    return f"{whole or ''}½" if half else str(whole)


def result_letter(contest: Contest, result: Result, name: str) -> str:
    """W, D or L, for one of its sides."""
    key = "drawn" if result.winner is None else "won" if result.winner == name else "lost"
    return contest.say(f"bracket.letter_{key}")


def tick_cell(contest: Contest, result: Result | None, name: str) -> Cell:
    """A box to tick or, once there is a result, a sign for a win or a draw."""
    if result is None:
        return Cell(ticks=1, align="centre")
    if name == result.loser:
        return Cell()
    icon = "check-bold" if result.winner else "equal"
    return Cell(align="centre", icon=icon, icon_words=result_letter(contest, result, name))


def how_to_rank(contest: Contest, table: Sequence[TableLine]) -> str:
    """By wins, and then by the next column, which this explains, or else by who beat whom."""
    say, rules = contest.say, contest.rules
    if contest.tournament.format == "dual":
        if_level = (
            "bracket.if_teams_level"
            if "difference" in total_keys(contest)
            else "bracket.if_teams_level_without_scores"
        )
    elif contest.tournament.tie_break == "opponents":
        if_level = "bracket.if_level_in_swiss"
    elif contest.tournament.tie_break == "head-to-head":
        if_level = "bracket.if_level_without_scores"
    elif rules.best_of:
        if_level = "bracket.if_level_in_series"
    else:
        if_level = "bracket.if_level_with_early_ends" if rules.can_win_at_once else "bracket.if_level"
    has_draws = rules.can_be_drawn or any(line.drawn for line in table)
    sentences = [say("bracket.rank_with_draws" if has_draws else "bracket.rank"), say(if_level)]
    return " ".join([*sentences, *_table_notes(contest, table)])


def _table_notes(contest: Contest, table: Sequence[TableLine]) -> list[str]:
    """On whatever has set its order besides the results."""
    notes = []
    if any(line.goes_last for line in table):
        notes.append(contest.say("bracket.withdrawn_go_last"))
    if any(line.coin_for for line in table):
        notes.append(contest.say("bracket.by_coin", mark=_COIN_MARK, seed=contest.seed))
    return notes


def champion_box(contest: Contest) -> Blocks:
    """With the name in it, once that is known."""
    prize = Cell(
        contest.say("bracket.champion"), "figure", "centre", icon="trophy", shaded=True, is_heading=True
    )
    winner = Cell(contest.champion, "title", "centre") if contest.champion else Cell()
    return (Space(3, 2), Table((table_row(prize, winner, height=14, give=8),), (1, 2), die_size=11))
