"""The odds of a whole match, in a game whose rows belong to sides."""

from printkit.blocks import Bars, Blocks, Graph, Heading, Space, Text, listing
from printkit.documents.chart.graphs import GRAPH_HEIGHT
from printkit.documents.chart.parts import rounding_note
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.side_and_pot_odds import fairness_verdict, rolls_in_a_match
from printkit.rules.game import SideGame

_BAR_HEIGHT = 4.6  # millimetres, for each side of a graph that lies on its side
_UNREADABLE_DENOMINATOR = 10_000  # from here up, a roll's chance is given as a percent alone


def fairness_section(edition: Edition, game: SideGame) -> Blocks:
    """Each side's chance on one roll, beside its chance in the whole match."""
    say, language, odds = edition.say, edition.language, edition.solver.side_odds(game)
    is_one_point_a_roll = all(max(points) <= 1 for points in game.roll_points)
    headings = [language.capital(say.language.noun(say.word("side"))), say("odds.side_scores")]
    rows = [[side, _roll_chance(edition, game, side)] for side in game.sides]
    if not is_one_point_a_roll:
        headings.append(say("odds.side_mean"))
        rows = [[*row, language.decimal(game.mean_points(row[0]))] for row in rows]
    headings.append(say("odds.side_wins_heading"))
    rows = [[*row, language.percent(odds.wins[row[0]])] for row in rows]
    if odds.draw:
        rows.append([say("odds.ending_draw"), *[""] * (len(headings) - 2), language.percent(odds.draw)])
    table = listing(headings, rows, (1, *[0] * (len(headings) - 1)), numbers_from=1, give=2.5)
    return (
        Heading(say("odds.fair_heading"), "scale-balance"),
        table,
        *rounding_note(say, [*odds.wins.values(), odds.draw]),
        Space(1.5),
        Text(f"{fairness_verdict(game, odds, say)} {rolls_in_a_match(game, odds, say)}".strip()),
    )


def wins_section(edition: Edition, game: SideGame) -> Blocks:
    """A bar for each side's chance of winning."""
    say, wins = edition.say, edition.solver.side_odds(game).wins
    bars = Bars(tuple(map(float, wins.values())), tuple(map(say.language.percent, wins.values())))
    height = max(GRAPH_HEIGHT, _BAR_HEIGHT * len(wins))
    graph = Graph(tuple(wins), (bars,), height, value_title=say("odds.wins_axis"), sideways=True)
    return (Heading(say("odds.wins_heading"), "flag-checkered"), graph)


def _roll_chance(edition: Edition, game: SideGame, side: str) -> str:
    chance, outcomes = game.scoring_chance(side), game.dice.outcomes
    if game.chart.follow_ups or outcomes >= _UNREADABLE_DENOMINATOR:
        return edition.language.percent(chance)
    return edition.say("odds.ways_and_percent", ways=int(chance * outcomes), outcomes=outcomes, chance=chance)
