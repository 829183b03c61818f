"""What a pair needs for a pool game: a log, a card and mat each, and a fold-up blind each."""

from functools import cached_property
from itertools import pairwise

from printkit.blocks import (
    Blocks,
    Cell,
    Columns,
    CutLine,
    Field,
    Fields,
    Keep,
    PageBreak,
    Room,
    Space,
    Table,
    Text,
    label_cell,
    table_row,
)
from printkit.documents.scoresheet.sides import series_table, side_letters, toss_field
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.pool_moves import move_table
from printkit.rules.comparison import RuleKey
from printkit.rules.game import PoolGame, Series

# The log's columns, by phrase, with their weights.
_EXCHANGE_COLUMNS = {"attacker": 1, "move": 2.6, "dice": 1.2, "counter": 1.2, "red": 0.9}
_HELD_COLUMNS = {"held_a": 0.9, "held_b": 0.9}
_LOG_LINES, _LOG_LINES_IN_LARGE_PRINT = 16, 5
_LINES_FOR_SERIES = 3  # that the table of wins takes from the log
_RULINGS_FOR_PLAY = {RuleKey("ruling", name) for name in ("turns", "rerolls", "lower")}

_MAT_SQUARE = 20  # room for a 16 mm die and a fingertip
_MAT_COLUMNS, _MAT_ROWS = 4, 3
_MAT_WIDTH = _MAT_COLUMNS * (_MAT_SQUARE + 2)
_BLANK_MOVES = 3
_RULES_BEFORE_FOLDS = (3, 5)  # which shares the words evenly among a blind's three panels


class PoolPages:
    """In a tournament the pair keep their cards and blinds, so a match needs only its log."""

    most_pages = None

    def __init__(self, edition: Edition, game: PoolGame, series: Series | None, in_tournament: bool) -> None:
        self._edition, self._game, self._say = edition, game, edition.say
        self._series = series
        self._log_only = in_tournament

    def layouts(self, names: tuple[str, str]) -> list[Blocks]:
        """What goes under the names. The two cards share a page if they can."""
        if self._log_only:
            return [self._log]
        one, other = map(self._card, names)
        between = PageBreak() if self._edition.large else CutLine()
        blinds = (PageBreak(), *self._blind, between, *self._blind)
        return [
            (*self._log, PageBreak(), Keep((*one, CutLine(), *other)), *blinds),
            (*self._log, PageBreak(), *one, PageBreak(), *other, *blinds),
        ]

    @cached_property
    def _log(self) -> Blocks:
        say, letters = self._say, side_letters(self._say)
        wins = (Space(2), series_table(say, self._series)) if self._series else ()
        kit = say("pool.kit_elsewhere" if self._log_only else "pool.kit_overleaf")
        rulings = (rule.text for rule in self._edition.rules if rule.key in _RULINGS_FOR_PLAY)
        return (
            Fields((toss_field(say),)),
            *wins,
            Space(2),
            Text(say("pool.log_need", kit=kit), lead=say("chart.need_lead")),
            Space(1),
            Text(" ".join(rulings)),
            Space(1),
            Text(say("pool.log_how")),
            Space(2),
            self._log_table(),
            Space(2),
            Fields((Field(say("scoresheet.winner"), choices=letters), Field(say("pool.finish")))),
        )

    def _log_table(self) -> Table:
        say, columns = self._say, _EXCHANGE_COLUMNS | _HELD_COLUMNS
        lines = _LOG_LINES_IN_LARGE_PRINT if self._edition.large else _LOG_LINES
        if self._series:
            lines -= _LINES_FOR_SERIES
        headings = table_row(*(label_cell(say(f"pool.log_{name}")) for name in columns))
        start = table_row(
            Cell(say("pool.log_start"), "table", "right", span=len(_EXCHANGE_COLUMNS)),
            *(Cell(str(self._game.pool), "body", "centre") for _ in _HELD_COLUMNS),
        )
        empty = [Cell()] * (len(columns) - 1)
        blanks = (
            table_row(Cell(corner=str(number)), *empty, height=8, give=3) for number in range(1, lines + 1)
        )
        return Table((headings, start, *blanks), tuple(columns.values()), headed=True)

    def _card(self, name: str) -> Blocks:
        say = self._say
        moves = move_table(self._edition, self._game, _BLANK_MOVES)
        return (
            Text(say("pool.card_heading"), "heading"),
            Fields((Field(say("pool.card_name"), name), Field(say("pool.ring_name")))),
            Space(2),
            Columns(((moves,), self._mat)),
        )

    @cached_property
    def _mat(self) -> Blocks:
        say, weights = self._say, (1,) * _MAT_COLUMNS
        squares = (table_row(*[Cell()] * _MAT_COLUMNS, height=_MAT_SQUARE),) * _MAT_ROWS
        red_die = table_row(
            Cell(corner=say("pool.red_die")),
            Cell(say("pool.red_die_how"), span=_MAT_COLUMNS - 1, open=True),
            height=_MAT_SQUARE,
        )
        return (
            Text(say("pool.mat_how"), "body", say("pool.mat")),
            Space(1.5),
            Table(squares, weights, widest=_MAT_WIDTH),
            Table((red_die,), weights, widest=_MAT_WIDTH),
        )

    @cached_property
    def _blind(self) -> Blocks:
        edition, rules = self._edition, self._edition.listed_rules
        panels = tuple(
            (*edition.numbered_rules(rules[start:end], start + 1, give=4), Room(0, 30))
            for start, end in pairwise((0, *_RULES_BEFORE_FOLDS, len(rules)))
        )
        return (
            Text(self._say("pool.blind_heading"), "heading"),
            Text(self._say("pool.fold" if edition.large else "pool.cut_and_fold")),
            Space(3),
            Columns(panels, folds=True),
        )
