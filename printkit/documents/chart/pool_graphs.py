"""The maths side of a pool game's chart: a player's questions, each answered by a graph or a small table."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from math import ceil

from printkit.blocks import (
    Bars,
    Blocks,
    Cell,
    Columns,
    Graph,
    Heading,
    Keep,
    Space,
    Table,
    Text,
    dice_in_text,
    label_cell,
    spaced,
    table_row,
)
from printkit.documents.shared.edition import Edition
from printkit.odds.pool import blind_odds, blind_sizes, fatigue_odds, holds
from printkit.rules.game import POOL_DIE, PoolGame
from printkit.wording.numbers import fraction
from printkit.wording.voice import Voice

_GRAPH_HEIGHT = 36
_PERCENT_SCALE = range(0, 101, 25)
_MOST_BARS, _MOST_BARS_IN_HALF = 12, 6  # that leave room for each bar's figure
_ANY_ONE_FACE = (1,)  # one face is as likely to be held as any other
_LOWEST_COUNTERED = 2


def pool_maths(edition: Edition, game: PoolGame) -> Blocks:
    """Every chance is for a blind that has just been rolled."""
    say = edition.say
    sections = (
        Text(say("pool.no_match_odds")),
        *_kicking_out(game, say, _MOST_BARS_IN_HALF if edition.large else _MOST_BARS),
        Columns((_countering(game, say), _countering_big_moves(game, say))),
        Columns((_holding(game, say), _tiring(game, say))),
    )
    return spaced(sections, 3, 4)


def _kicking_out(game: PoolGame, say: Voice, most_bars: int) -> Blocks:
    chances = {held: blind_odds(game, held).kick_out for held in _sizes_shown(game, most_bars)}
    miss = 1 - POOL_DIE.chance(game.kick_out_on)
    answer = say.stacked(say("pool.kick_out_answer", miss=miss, chance=chances[game.pool]))
    graph = _graph(say, chances, say("pool.dice_held_axis"), hatched=game.pool)
    return _section(say("pool.kick_out_question"), "exit-run", answer, graph)


def _countering(game: PoolGame, say: Voice) -> Blocks:
    chances = blind_odds(game, game.pool).counter
    answer = say(
        "pool.counter_answer",
        two=dice_in_text([_LOWEST_COUNTERED]),
        chance=chances[_LOWEST_COUNTERED],
    )
    graph = _graph(say, chances, say("pool.face_axis"))
    return _section(say("pool.counter_question"), "shield-outline", answer, graph)


def _countering_big_moves(game: PoolGame, say: Voice) -> Blocks:
    chances = blind_odds(game, game.pool).combo_counter
    size = min(chances)
    ones = dice_in_text([1] * size, alternate=False)
    answer = say("pool.big_counter_answer", ones=ones, chance=chances[size])
    graph = _graph(say, chances, say("pool.dice_played"))
    return _section(say("pool.big_counter_question"), "lightning-bolt-outline", answer, graph)


def _holding(game: PoolGame, say: Voice) -> Blocks:
    chances = {held: holds(_ANY_ONE_FACE, held) for held in _sizes_shown(game, _MOST_BARS_IN_HALF)}
    graph = _graph(say, chances, say("pool.dice_held_axis"), hatched=game.pool)
    answer = say("pool.holding_answer", chance=chances[game.pool])
    return _section(say("pool.holding_question"), "magnify", answer, graph)


def _tiring(game: PoolGame, say: Voice) -> Blocks:
    headings = [say("pool.dice_played"), say("pool.ways"), say("pool.fraction"), say("pool.percent")]
    rows = [table_row(*map(label_cell, headings))]
    for size, chance in fatigue_odds(game).items():
        ways = say("pool.ways_in", ways=len(game.tiring_faces(size)), outcomes=POOL_DIE.faces)
        forms = (ways, say.stacked(fraction(chance)), say.language.percent(chance))
        cells = (Cell(form, align="centre") for form in forms)
        rows.append(table_row(Cell(str(size), "label", "centre", is_heading=True), *cells, height=7, give=2))
    table = Table(tuple(rows), (1.6, 1, 1, 1), "rules", headed=True)
    return (Heading(say("pool.fatigue_question"), "battery-low"), Space(1), table)


def _sizes_shown(game: PoolGame, most: int) -> list[int]:
    """Sizes of blind at even steps, one of them the size that a side starts with."""
    step = ceil(game.pool / most)
    return [held for held in blind_sizes(game) if (game.pool - held) % step == 0][:most]


def _graph(say: Voice, chances: Mapping[int, Fraction], title: str, hatched: int | None = None) -> Graph:
    """Floats here only size the bars."""
    bars = Bars(
        tuple(float(100 * chance) for chance in chances.values()),
        tuple(map(say.language.short_percent, chances.values())),
    )
    if hatched:
        bars = replace(bars, hatched=tuple(label == hatched for label in chances))
    labels = tuple(map(str, chances))
    return Graph(labels, (bars,), _GRAPH_HEIGHT, title, say("pool.percent_axis"), ruled=_PERCENT_SCALE)


def _section(question: str, icon: str, answer: str, graph: Graph) -> Blocks:
    return (Keep((Heading(question, icon), Text(answer, "table"), Space(1, 1), graph)),)
