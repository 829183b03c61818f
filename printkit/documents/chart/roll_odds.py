"""The odds of one roll: every way that two dice can land, and how often each total comes up."""

from collections import Counter

from printkit.blocks import Bars, Blocks, Cell, Graph, Space, Table, Text, pictured, table_row
from printkit.documents.chart.graphs import GRAPH_HEIGHT, spread_graph
from printkit.documents.chart.parts import section
from printkit.documents.shared.chart_tables import SMALL_DIE
from printkit.documents.shared.edition import Edition
from printkit.odds.weights import Spread
from printkit.rules.game import ChartGame
from printkit.wording.voice import Voice

_MOST_GRID_FACES, _MOST_GRID_FACES_IN_LARGE_PRINT = 12, 8
# A square has room for a result's name only in a small grid, and only if the name is short.
_MOST_FACES_WITH_NAMES = 6
_LONGEST_NAME_IN_GRID = 13
# Beyond either of these, a bar has no room for its count of ways.
_MOST_COUNTED_TOTALS = 32
_MOST_COUNTED_WAYS = 1000


def outcome_grid(edition: Edition, game: ChartGame) -> Blocks:
    """A square for each way that two dice can land. Nothing, for other dice."""
    say, dice, chart = edition.say, game.dice, game.chart
    most_faces = _MOST_GRID_FACES_IN_LARGE_PRINT if edition.large else _MOST_GRID_FACES
    if dice.count != 2 or dice.faces > most_faces:
        return ()
    names = [row.name for row in chart.rows]
    names_fit = dice.faces <= _MOST_FACES_WITH_NAMES and max(map(len, names)) <= _LONGEST_NAME_IN_GRID
    if names_fit and not edition.large:
        marks, legend = names, []
    else:
        marks = _initials(names)
        legend = list(zip(marks, names, strict=True))
    squares = {
        total: Cell(mark, "note", "centre", str(total), shaded=_can_score(game, total))
        for row, mark in zip(chart.rows, marks, strict=True)
        for total in row.on
    }
    faces = range(1, dice.faces + 1)
    top, rows = [Cell(open=True)], []
    for face in faces:
        light, dark = pictured(dice.faces, (face, face))
        top.append(Cell(dice=(dark,), align="centre", open=True))
        side = Cell(dice=(light,), align="centre", open=True)
        rows.append(table_row(side, *(squares[face + other] for other in faces), height=6.5, give=2.5))
    return section(
        say("odds.grid_heading"),
        Table((table_row(*top), *rows), (0, *[1] * dice.faces), die_size=SMALL_DIE),
        Space(1),
        Text(say("odds.grid_note", legend=legend), "note"),
    )


def totals_section(edition: Edition, game: ChartGame) -> Blocks:
    """A bar for each total."""
    say = edition.say
    graph = _totals_graph(game, say)
    blocks = section(say("odds.totals_heading", one_die=game.dice.count == 1), graph)
    if any(graph.series[0].hatched):
        blocks += (Text(say("odds.hatched_note"), "note"),)
    return blocks


def _totals_graph(game: ChartGame, say: Voice) -> Graph:
    dice = game.dice
    title = say("chart.total", one_die=dice.count == 1)
    if dice.outcomes > _MOST_COUNTED_WAYS or len(dice.totals) > _MOST_COUNTED_TOTALS:
        return spread_graph(Spread(dice.ways, dice.outcomes), say, title)
    ways = tuple(dice.ways.values())
    bars = Bars(ways, tuple(map(str, ways)), hatched=tuple(_can_score(game, total) for total in dice.totals))
    labels = tuple(map(str, dice.totals))
    return Graph(labels, (bars,), GRAPH_HEIGHT, title, say("odds.ways_axis", outcomes=dice.outcomes))


def _can_score(game: ChartGame, total: int) -> bool:
    """Whether a total can give its roller points or the match."""
    return any(effect.points or effect.wins for effect in game.chart.row_for(total).effects)


def _initials(names: list[str]) -> list[str]:
    """Each name's first letter, numbered where names share one: B, S1, S2."""
    letters = [name[0].upper() for name in names]
    in_all, so_far = Counter(letters), Counter[str]()
    marks = []
    for letter in letters:
        so_far[letter] += 1
        marks.append(letter if in_all[letter] == 1 else f"{letter}{so_far[letter]}")
    return marks
