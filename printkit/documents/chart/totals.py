"""How often each total of one roll comes up."""

from printkit.blocks import Bars, Blocks, Graph, Heading, Text
from printkit.documents.chart.graphs import GRAPH_HEIGHT, spread_graph
from printkit.documents.shared.edition import Edition
from printkit.odds.weights import Spread
from printkit.rules.game import ChartGame
from printkit.wording.voice import Voice

# Beyond either of these, a bar has no room for its count of ways.
_MOST_COUNTED_TOTALS = 32
_MOST_COUNTED_WAYS = 1000


def totals_section(edition: Edition, game: ChartGame) -> Blocks:
    """A bar for each total."""
    say = edition.say
    graph = _totals_graph(game, say)
    blocks: Blocks = (Heading(say("odds.totals_heading", one_die=game.dice.count == 1), "chart-bar"), graph)
    if any(graph.series[0].hatched):
        blocks += (Text(say("odds.hatched_note"), "note"),)
    return blocks


def can_score(game: ChartGame, total: int) -> bool:
    """Whether a total can give its roller points or the match."""
    return any(effect.points or effect.wins for effect in game.chart.row_for(total).effects)


def _totals_graph(game: ChartGame, say: Voice) -> Graph:
    dice = game.dice
    title = say("chart.total", one_die=dice.count == 1)
    if dice.outcomes > _MOST_COUNTED_WAYS or len(dice.totals) > _MOST_COUNTED_TOTALS:
        return spread_graph(Spread(dice.ways, dice.outcomes), say, title)
    ways, hatched = tuple(dice.ways.values()), tuple(can_score(game, total) for total in dice.totals)
    spoken = [
        say("odds.spoken_scoring_bar" if scores else "odds.spoken_bar", total=total, ways=count)
        for total, count, scores in zip(dice.totals, ways, hatched, strict=True)
    ]
    return Graph(
        tuple(map(str, dice.totals)),
        (Bars(ways, tuple(map(str, ways)), hatched=hatched),),
        GRAPH_HEIGHT,
        title,
        say("odds.ways_axis", outcomes=dice.outcomes),
        description=" ".join([say("odds.spoken_totals", outcomes=dice.outcomes), *spoken]),
    )
