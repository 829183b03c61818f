"""What the score sheet of every kind of game has for its two sides: names, the toss, a series' wins."""

from printkit.blocks import Cell, Field, Table, label_cell, table_row
from printkit.rules.game import Series
from printkit.wording.voice import Voice


def side_letters(say: Voice) -> tuple[str, str]:
    """What a sheet calls the sides. Either of them may win the toss."""
    return say("scoresheet.side_a"), say("scoresheet.side_b")


def side_labels(say: Voice, series: Series | None) -> list[str]:
    """Such as "Wrestler A" and "Wrestler B". The sides of a dual are teams."""
    key = "scoresheet.team" if series and series.is_dual else "scoresheet.side"
    return [say(key, letter=letter) for letter in side_letters(say)]


def toss_field(say: Voice, match_number: int | None = None) -> Field:
    """Tick boxes for who won the toss. On a sheet of several matches, it carries the match's number."""
    key = "scoresheet.toss" if match_number is None else "scoresheet.numbered_toss"
    return Field(say(key, number=match_number), choices=side_letters(say))


def series_table(say: Voice, series: Series) -> Table:
    """A column for each match of a series or a dual, and one for the total of wins."""
    columns = [*range(1, series.matches + 1), say("scoresheet.wins")]
    rows = [table_row(*map(label_cell, [say("scoresheet.series"), *columns]))]
    for label in side_labels(say, series):
        rows.append(table_row(label_cell(label), *[Cell()] * len(columns), height=8))
    return Table(tuple(rows), (0, *[1] * series.matches, 0))
