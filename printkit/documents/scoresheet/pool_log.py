"""The side of a pool game's score sheet that is written on: a line for each attack."""

from functools import cached_property
from typing import Literal

from printkit.blocks import (
    WRITING_HEIGHT,
    YOUNG_WRITING_HEIGHT,
    Blocks,
    Cell,
    Columns,
    Field,
    Fields,
    Heading,
    Item,
    Keep,
    PageBreak,
    Panel,
    Space,
    Table,
    TableRow,
    Text,
    table_row,
)
from printkit.documents.scoresheet.sides import series_table, side_letters
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.pool_length import length_panel
from printkit.documents.shared.pool_rules import series_rule
from printkit.rules.game import PoolGame, Series

# Where the players find the rules and a blind. Each names a pair of phrases.
RulesPlace = Literal["kit", "own_kit", "book"]

# Lines in each card of the log. As many are printed as the side has room for.
_MOST_LINES, _MOST_YOUNG_LINES, _FEWEST_LINES = 22, 15, 4
_LINES_OVERLEAF, _YOUNG_LINES_OVERLEAF = 17, 12  # in large print, which takes two sides
_LINES_FOR_SERIES = 6  # that its rule and its table of wins take there
_CARDS, _CARDS_IN_LARGE_PRINT = 3, 2
_GAP = Space(2.5, 1)


class PoolLog:
    """Its blocks are made once, and shared by every pair's sheet."""

    def __init__(self, edition: Edition, game: PoolGame, series: Series | None, rules: RulesPlace) -> None:
        self._edition, self._game, self._say = edition, game, edition.say
        self._series, self._rules = series, rules
        self._letters = side_letters(edition.say)

    def layouts(self, top: Blocks) -> list[Blocks]:
        """Longest log first. It takes one side, or two in large print."""
        opening, closing = (*top, *self._opening), self._closing
        if self._edition.large:
            return [
                (Keep((*opening, *first)), PageBreak(), *second, *closing)
                for first, second in self._two_sides
            ]
        return [(Keep((*opening, *log, *closing)),) for log in self._one_side]

    def cards(self, lines: int, first: int = 1) -> Columns:
        """Cards side by side, numbered down one and then the next."""
        starts = range(first, first + self._card_count * lines, lines)
        cards = tuple((self._card(range(start, start + lines)),) for start in starts)
        return Columns(cards, gutter=4, stays_abreast=True)

    @property
    def more_room(self) -> str:
        """Where to go on when the lines run out. Only a sheet that is cut up is sure to have a blank back."""
        return self._say("pool.use_the_back" if self._rules == "kit" else "pool.use_spare_paper")

    @property
    def _card_count(self) -> int:
        return _CARDS_IN_LARGE_PRINT if self._edition.large else _CARDS

    @cached_property
    def _heading(self) -> Blocks:
        """How to fill the log in, and what to do when it runs out."""
        say = self._say
        how = "young_log_how" if self._edition.young else "log_how_in_series" if self._series else "log_how"
        heading = Heading(say("pool.log_heading"), "pencil-outline")
        return (_GAP, heading, Text(say(f"pool.{how}", more_room=self.more_room)), Space(1.5))

    @cached_property
    def _one_side(self) -> list[Blocks]:
        most = _MOST_YOUNG_LINES if self._edition.young else _MOST_LINES
        return [(*self._heading, self.cards(lines)) for lines in range(most, _FEWEST_LINES - 1, -1)]

    @cached_property
    def _two_sides(self) -> list[tuple[Blocks, Blocks]]:
        overleaf = _YOUNG_LINES_OVERLEAF if self._edition.young else _LINES_OVERLEAF
        if self._series:
            overleaf -= _LINES_FOR_SERIES
        return [
            ((*self._heading, self.cards(lines)), (self.cards(overleaf, 1 + self._card_count * lines),))
            for lines in range(overleaf, 0, -1)
        ]

    def _card(self, numbers: range) -> Table:
        """The young have no column of numbers, which leaves room for bigger writing."""
        say, young = self._say, self._edition.young
        names = ["log_who", "log_attack", "young_log_counter" if young else "log_counter"]
        if not young:
            names.insert(0, "log_number")
        headings = (Cell(say(f"pool.{name}"), "label", "centre", shaded=True) for name in names)
        rows = (table_row(*headings, height=6.5), *map(self._line, numbers))
        return Table(rows, (1, 1.1, 1.1) if young else (0.55, 1, 1.15, 1.15), headed=True)

    def _line(self, number: int) -> TableRow:
        if self._edition.young:
            return table_row(self._who, "", "", height=YOUNG_WRITING_HEIGHT, give=1)
        return table_row(
            Cell(str(number), "note", "centre", is_heading=True),
            self._who,
            "",
            "",
            height=WRITING_HEIGHT,
            give=1,
        )

    @cached_property
    def _who(self) -> Cell:
        one, other = self._letters
        return Cell(self._say("pool.letters_to_circle", one=one, other=other), "table", "centre")

    @cached_property
    def _opening(self) -> Blocks:
        """Three steps to get going. A warning about length is for the teacher, so the young are spared it."""
        say = self._say
        toss = Fields((Field(say("pool.toss"), choices=self._letters),), height=6)
        steps = (
            (Text(say("pool.step_dice"), lead=say("pool.step_dice_lead")),),
            (Text(say(f"pool.step_{self._rules}"), lead=say(f"pool.step_{self._rules}_lead")),),
            (Text(say("pool.step_coin_lead"), "strong"), toss),
        )
        items = tuple((Item(str(number), step, disc=True),) for number, step in enumerate(steps, 1))
        warning = () if self._edition.young else length_panel(self._edition, self._game)
        weights = (0.8, 1.2, 1.15) if self._edition.young else (0.8, 1.35, 0.95)  # the toss keeps to one line
        return (Space(2, 1), Columns(items, weights, gutter=3), *warning)

    @cached_property
    def _closing(self) -> Blocks:
        """The winner, after any table of a series' wins."""
        say = self._say
        wins = (
            (*series_rule(self._edition), _GAP, series_table(say, self._edition.game, self._series))
            if self._series
            else ()
        )
        winner = Field("", lead=say("pool.winner"), icon="trophy-outline")
        if self._edition.young:
            return (*wins, _GAP, Fields((winner,), YOUNG_WRITING_HEIGHT))
        fields = [winner]
        if not self._series:
            fields.append(Field(say("pool.finish"), length=28))
            fields.append(Field(say("pool.attacks_in_all"), length=12, grows=False, shape="box"))
        return (*wins, _GAP, Panel((Fields(tuple(fields)),)))
