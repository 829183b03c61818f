"""How often each value of one roll comes up."""

from printkit.blocks import Bars, Blocks, Graph, Heading, Text
from printkit.documents.chart.graphs import GRAPH_HEIGHT, spread_graph
from printkit.documents.chart.shading import shading_of
from printkit.documents.shared.edition import Edition
from printkit.odds.weights import Spread
from printkit.rules.game import ChartedGame
from printkit.rules.in_play import has_a_number
from printkit.wording.voice import Voice

# Beyond either of these, a bar has no room for its count of ways.
_MOST_COUNTED_TOTALS = 32
_MOST_COUNTED_WAYS = 1000


def totals_section(edition: Edition, game: ChartedGame) -> Blocks:
    """A bar for each value. Nothing, where players read no number."""
    if not has_a_number(game):
        return ()
    say = edition.say
    graph = _totals_graph(game, say)
    blocks: Blocks = (Heading(say("odds.totals_heading"), "chart-bar"), graph)
    if any(graph.series[0].hatched):
        blocks += (Text(say("odds.hatched_note", meaning=shading_of(game, say).of_bars), "note"),)
    return blocks


def _totals_graph(game: ChartedGame, say: Voice) -> Graph:
    dice, title = (
        game.dice,
        say("chart.roll") if game.dice.count == 1 else say.language.capital(say.reading()),
    )
    if dice.outcomes > _MOST_COUNTED_WAYS or len(dice.values) > _MOST_COUNTED_TOTALS:
        return spread_graph(Spread(dice.ways, dice.outcomes), say, title)
    # Where the faces decide, one value may both score and not.
    shaded = () if game.chart.looks_at_faces else shading_of(game, say).rows
    ways, hatched = (
        tuple(dice.ways.values()),
        tuple(any(value in row.on for row in shaded) for value in dice.values),
    )
    spoken = [
        say("odds.spoken_scoring_bar" if scores else "odds.spoken_bar", total=value, ways=count)
        for value, count, scores in zip(dice.values, ways, hatched, strict=True)
    ]
    return Graph(
        tuple(map(str, dice.values)),
        (Bars(ways, tuple(map(str, ways)), hatched=hatched),),
        GRAPH_HEIGHT,
        title,
        say("odds.ways_axis", outcomes=dice.outcomes),
        description=" ".join([say("odds.spoken_totals", outcomes=dice.outcomes), *spoken]),
    )
