"""What the score sheet of every kind of game has for its two sides: names, the toss, a series' wins."""

from collections.abc import Sequence

from printkit.blocks import Blocks, Cell, Field, Fields, Heading, Table, label_cell, table_row
from printkit.documents.scoresheet.pairing import Pairing
from printkit.rules.game import Game, Series
from printkit.rules.in_play import is_added_up
from printkit.wording.voice import Voice

_SPACES_BETWEEN_LETTERS, _SPACES_IN_A_NARROW_BOX = 3, 2


def side_letters(say: Voice) -> tuple[str, str]:
    """What a sheet calls the sides. Either of them may win the toss."""
    return say("scoresheet.side_a"), say("scoresheet.side_b")


def letters_to_circle(say: Voice, narrow: bool = False, letters: Sequence[str] = ()) -> str:
    """Far enough apart for a ring round one. By default they are the two sides' letters."""
    return ("\N{NO-BREAK SPACE}" * (_SPACES_IN_A_NARROW_BOX if narrow else _SPACES_BETWEEN_LETTERS)).join(
        letters or side_letters(say)
    )


def name_lines(
    say: Voice, pairing: Pairing, series: Series | None, short: bool = False, letters: Sequence[str] = ()
) -> Fields:
    """A line for each side, after its letter. The sides of a dual are teams."""
    usual = say("scoresheet.team" if series and series.is_dual else "scoresheet.name")
    fields = (
        Field(hint or ("" if name else usual), name, ring=letter)
        for letter, name, hint in zip(letters or side_letters(say), pairing.names, pairing.hints, strict=True)
    )
    return Fields(tuple(fields), 8 if short else 10)


def toss_field(say: Voice, match_title: str = "") -> Field:
    """Tick boxes for who won the toss. On a sheet of several matches, it opens with the match's title."""
    if match_title:
        return Field(say("scoresheet.coin_won_by"), choices=side_letters(say), lead=f"{match_title}.")
    return Field(say("scoresheet.won_by"), choices=side_letters(say))


def match_heading(say: Voice, series: Series, number: int) -> Blocks:
    """What opens one match of a series. Each match of a dual has its own two names."""
    heading = Heading(say("scoresheet.match", number=number), "flag-outline")
    toss = Fields((Field(say("scoresheet.coin_won_by"), choices=side_letters(say)),), 0)
    return (
        (heading, name_lines(say, Pairing(), None, short=True), toss) if series.is_dual else (heading, toss)
    )


def series_table(say: Voice, game: Game, series: Series) -> Table:
    """A column for each match of a series or a dual, and one for the total of wins."""
    columns = [
        *range(1, series.matches + 1),
        say("scoresheet.wins" if is_added_up(game) else "scoresheet.wins_in_all"),
    ]
    rows = [table_row(*map(label_cell, [say("scoresheet.series"), *columns]))]
    for letter in side_letters(say):
        rows.append(table_row(label_cell(letter), *[Cell()] * len(columns), height=8))
    return Table(tuple(rows), (0, *[1] * series.matches, 0))
