"""What a pair needs for a pool game: a log, a card and mat each, and a fold-up blind each."""

from itertools import pairwise

from printkit.blocks import (
    Block,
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
from printkit.documents.scoresheet.series import series_table
from printkit.documents.shared.chart_tables import move_table
from printkit.documents.shared.edition import Edition
from printkit.rules.game import PoolGame

_MAT_SQUARE = 20  # room for a 16 mm die and a fingertip
_MAT_COLUMNS, _MAT_ROWS = 4, 3
_LOG_COLUMNS = {
    "attacker": 1,
    "move": 2.6,
    "dice": 1.2,
    "counter": 1.2,
    "red": 0.9,
    "held_a": 0.9,
    "held_b": 0.9,
}
_BLANK_MOVES = 3
_RULINGS_FOR_PLAY = ("follows turns", "follows rerolls", "follows lower")


def pool_layouts(
    edition: Edition, head: Block, name_lines: Fields, names: tuple[str, str], log_only: bool
) -> tuple[Blocks, ...]:
    game = edition.game
    assert isinstance(game, PoolGame)
    log = (head, name_lines, *_log(edition, game, log_only))
    if log_only:
        return (log,)
    cards = [_card(edition, game, name) for name in names]
    blind = _blind(edition)
    between: Block = PageBreak() if edition.large else CutLine()
    blinds = (PageBreak(), *blind, between, *blind)
    shared = (*log, PageBreak(), Keep((*cards[0], CutLine(), *cards[1])), *blinds)
    return (shared, (*log, PageBreak(), *cards[0], PageBreak(), *cards[1], *blinds))


def _log(edition: Edition, game: PoolGame, log_only: bool) -> Blocks:
    say = edition.say
    series = (Space(2), series_table(say, game.series)) if game.series else ()
    lines = (5 if edition.large else 16) - 3 * bool(series)
    headings = table_row(*(label_cell(say(f"pool.log_{name}")) for name in _LOG_COLUMNS))
    start = table_row(
        Cell(say("pool.log_start"), "table", "right", span=5), *[Cell(str(game.pool), "body", "centre")] * 2
    )
    blanks = (
        table_row(Cell(corner=str(number)), *[""] * 6, height=8, give=3) for number in range(1, lines + 1)
    )
    sides = ("A", "B")
    return (
        Fields((Field(say("scoresheet.toss", number=0), choices=sides),)),
        *series,
        Space(2),
        Text(say("pool.log_need", log_only=log_only), lead=say("chart.need_lead")),
        Space(1),
        Text(" ".join(rule.text for rule in edition.rules if rule.topic in _RULINGS_FOR_PLAY)),
        Space(1),
        Text(say("pool.log_how")),
        Space(2),
        Table((headings, start, *blanks), tuple(_LOG_COLUMNS.values()), headed=True),
        Space(2),
        Fields((Field(say("scoresheet.winner"), choices=sides), Field(say("pool.finish")))),
    )


def _card(edition: Edition, game: PoolGame, name: str) -> Blocks:
    say = edition.say
    squares = [table_row(*[""] * _MAT_COLUMNS, height=_MAT_SQUARE)] * _MAT_ROWS
    red = table_row(
        Cell(corner=say("pool.red_die")),
        Cell(say("pool.red_die_how"), span=_MAT_COLUMNS - 1, open=True),
        height=_MAT_SQUARE,
    )
    mat: Blocks = (
        Text(say("pool.mat_how"), "body", say("pool.mat")),
        Space(1.5),
        *(
            Table(tuple(rows), (1,) * _MAT_COLUMNS, widest=_MAT_COLUMNS * (_MAT_SQUARE + 2))
            for rows in (squares, [red])
        ),
    )
    names = Fields((Field(say("pool.card_name"), name), Field(say("pool.ring_name"))))
    return (
        Text(say("pool.card_heading"), "heading"),
        names,
        Space(2),
        Columns(((move_table(edition, game, _BLANK_MOVES),), mat)),
    )


def _blind(edition: Edition) -> Blocks:
    rules = [rule for rule in edition.rules if rule.place == "list"]
    cuts = (0, 3, 5, len(rules))
    height = Room(0, 30)
    panels = tuple(
        (*edition.numbered_rules(rules[start:end], start + 1, give=4), height)
        for start, end in pairwise(cuts)
    )
    say = edition.say
    return (
        Text(say("pool.blind_heading"), "heading"),
        Text(say("pool.blind_how", cut=not edition.large)),
        Space(3),
        Columns(panels, folds=True),
    )
