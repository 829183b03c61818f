"""When to bank: the odds of a turn and of a whole match, for players who each keep to one hold."""

from math import ceil

from printkit.blocks import Bars, Blocks, Graph, Heading, Panel, Space, Text, listing
from printkit.documents.chart.graphs import GRAPH_HEIGHT, spread_graph
from printkit.documents.chart.parts import note
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.side_and_pot_odds import holds_match_if_known, leading_hold
from printkit.rules.game import PotGame
from printkit.rules.schedule import Race
from printkit.wording.numbers import fraction

_HOLDS_GRAPHED = 20
_GREATEST_BEST_GRAPHED = 500  # beyond this, solving so many turns would take most of the budget
_UNREADABLE_DENOMINATOR = 1000  # from here up, a figure is given as a decimal or a percent


def break_even_section(edition: Edition, game: PotGame) -> Blocks:
    """What one more roll gains, against what it risks."""
    say, language = edition.say, edition.language
    is_readable = max(game.mean_gain.denominator, game.bust_chance.denominator) < _UNREADABLE_DENOMINATOR
    figures = {
        "gain": fraction(game.mean_gain) if is_readable else language.decimal(game.mean_gain),
        "risk": fraction(game.bust_chance) if is_readable else language.percent(game.bust_chance),
        "is_exact": is_readable,
        "best": edition.solver.best_hold(game),
    }
    sentences = [say("odds.break_even", **figures)]
    if isinstance(game.schedule, Race) and edition.solver.best_hold(game) > game.schedule.target:
        sentences.append(say("odds.best_is_past_the_target"))
    if game.wipe_out_chance:
        sentences.append(say("odds.break_even_with_wipe_outs"))
    text = Text(say.stacked(" ".join(sentences)))
    return (Heading(say("odds.bank_heading"), "piggy-bank-outline"), Panel((text,), tinted=True))


def means_section(edition: Edition, game: PotGame) -> Blocks:
    """A bar for the average turn at each of a run of holds, which has the best in its middle."""
    say, solver = edition.say, edition.solver
    best = solver.best_hold(game)
    if best > _GREATEST_BEST_GRAPHED:
        return ()
    step = ceil(2 * best / _HOLDS_GRAPHED)
    holds = range((best - 1) % step + 1, max(2 * best, _HOLDS_GRAPHED // 2) + 1, step)
    means = [solver.turn_odds(game, hold).mean for hold in holds]
    bars = Bars(
        tuple(map(float, means)),
        tuple(say.language.decimal(mean, 1) for mean in means),
        hatched=tuple(hold == best for hold in holds),
    )
    graph = Graph(
        tuple(map(str, holds)), (bars,), GRAPH_HEIGHT, say("odds.hold_axis"), say("odds.banked_axis")
    )
    return (
        Heading(say("odds.means_heading"), "chart-bar"),
        graph,
        Text(say("odds.means_note", best=best), "note"),
    )


def holds_section(edition: Edition, game: PotGame) -> Blocks:
    """One turn, under each of the strategies that the game compares."""
    say, language = edition.say, edition.language
    turns = {hold: edition.solver.turn_odds(game, hold) for hold in edition.solver.holds(game)}
    rows = [
        [say("odds.hold", hold=hold), language.percent(turn.bust), language.decimal(turn.mean, padded=True)]
        for hold, turn in turns.items()
    ]
    table = listing(say.filled("odds.holds_columns"), rows, (1, 0, 0), numbers_from=1, give=2.5)
    meaning = say("odds.holds_note", has_target=isinstance(game.schedule, Race))
    return (Heading(say("odds.holds_heading"), "format-list-checks"), table, *note(meaning))


def banked_section(edition: Edition, game: PotGame) -> Blocks:
    """What a turn comes to, under the best of those strategies."""
    say, hold = edition.say, leading_hold(game, edition.solver)
    graph = spread_graph(edition.solver.turn_odds(game, hold).spread, say, say("odds.banked_in_a_turn"))
    return (Heading(say("odds.banked_heading", hold=hold), "chart-bar"), graph)


def match_section(edition: Edition, game: PotGame) -> Blocks:
    """The best of the strategies against itself, and against one other. More would be slow to work out."""
    say, solver, percent = edition.say, edition.solver, edition.language.percent
    heading, hold = Heading(say("odds.pot_match_heading"), "flag-checkered"), leading_hold(game, solver)
    rivals = [hold, *[each for each in solver.holds(game) if each != hold][:1]]
    rows = []
    for rival in rivals:
        odds = holds_match_if_known(game, hold, rival, solver)
        if odds is None:
            break
        rows.append((hold, rival, odds.wins_going_first, odds.draw))
        if rival != hold and not game.can_be_drawn:  # with turns for all, going first is worth nothing
            rows.append((rival, hold, odds.for_the_other().wins_going_first, odds.draw))
    if not rows:
        return (heading, Text(say("odds.no_pot_match")))
    headings = say.filled("odds.pot_match_columns") + ([say("odds.ending_draw")] if game.can_be_drawn else [])
    figures = [
        [str(first), str(second), percent(wins), percent(1 - wins - draw), percent(draw)][: len(headings)]
        for first, second, wins, draw in rows
    ]
    table = listing(headings, figures, (1,) * len(headings), numbers_from=0, give=2.5)
    return (heading, table, Space(1.5), Text(say("odds.not_best_play")))
