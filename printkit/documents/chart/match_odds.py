"""The odds of a whole match of a chart game. The dice chart prints them and the terminal shows them."""

from fractions import Fraction

from printkit.blocks import Blocks, Heading, Panel, Space, Table, Text, listing
from printkit.documents.chart.graphs import spread_graph
from printkit.documents.chart.parts import rounding_note
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.headline_odds import (
    USUAL_PERCENT,
    average_gap,
    endings,
    toss_verdict,
    usual_scores,
    winners,
)
from printkit.documents.shared.statistic import Statistic
from printkit.odds.match import expected_points
from printkit.odds.result import either
from printkit.rules.game import ChartGame
from printkit.rules.schedule import is_counted_in_turns
from printkit.wording.numbers import fraction, rounded
from printkit.wording.voice import Voice

_AVERAGE_PLACES = 2
_UNREADABLE_DENOMINATOR = 1000  # from here up, an average is not also given as a fraction


def endings_section(edition: Edition, game: ChartGame) -> Blocks:
    """How matches end, if not always in one way. Under a timer, how they stand at several lengths."""
    say, odds = edition.say, edition.solver.match_odds(game)
    if odds is None:
        heading = Heading(say("odds.timer_heading"), "timer-outline")
        return (heading, Text(say("odds.timer")), Space(1), _timer_table(edition, game))
    statistics = endings(game, odds, say)
    story = say(
        "odds.story",
        at_once=odds.instant if either(odds.instant) else None,
        rolls=either(odds.rolls),
        is_one_roll=either(odds.rolls) == 1,
        has_tiebreak=game.schedule.tiebreak is not None,
    )
    if len(statistics) == 1:
        return (Heading(say("odds.length_heading"), "flag-checkered"), Text(story))
    heading = Heading(say("odds.endings_heading"), "flag-checkered")
    return (heading, *_whole_set(edition, statistics), Space(1.5), Text(story))


def toss_section(edition: Edition, game: ChartGame) -> Blocks:
    """Whether the toss matters. Nothing, where that is not known."""
    say, odds = edition.say, edition.solver.match_odds(game)
    if odds is None:
        return ()
    statistics = winners(odds, say)
    if odds.draw:
        statistics.append(Statistic("draw", say("odds.ending_draw"), odds.draw))
    heading = Heading(say("odds.toss_heading"), "scale-balance")
    return (heading, *_whole_set(edition, statistics), Space(1.5), Text(toss_verdict(odds, say)))


def worth_panel(edition: Edition, game: ChartGame) -> Panel:
    """The points that a roll gives on average."""
    say, (own, given) = edition.say, expected_points(game)
    key = "odds.average_roll_for_both" if given else "odds.average_roll"
    words = say(key, points=own, own=_worth(own, say), given=_worth(given, say))
    text = Text(say.stacked(words), lead=say("odds.roll_lead"))
    return Panel((text,), tinted=True, icon="star-outline")


def spread_section(edition: Edition, game: ChartGame, explain_hatching: bool = True) -> Blocks:
    """A graph of one side's score or, failing that, of the gap. Nothing, where neither is known."""
    say, has_tiebreak = edition.say, game.schedule.tiebreak is not None
    if score := edition.solver.score_spread(game):
        axis = say("odds.score_axis", has_tiebreak=has_tiebreak)
        low, high = score.middle(USUAL_PERCENT)
        graph = spread_graph(score, say, axis, hatch=(low, high) if low < high else None)
        caption = usual_scores(score, say, is_hatched=explain_hatching and any(graph.series[0].hatched))
        return (Heading(say("odds.scores_heading"), "scoreboard-outline"), graph, Space(1.5), Text(caption))
    odds = edition.solver.match_odds(game)
    if odds and (gaps := odds.gaps):
        graph = spread_graph(gaps, say, say("odds.gap_axis", has_tiebreak=has_tiebreak))
        heading = Heading(say("odds.gaps_heading"), "arrow-collapse-horizontal")
        return (heading, graph, Space(1.5), Text(average_gap(game, gaps, say)))
    return ()


def _whole_set(edition: Edition, chances: list[Statistic]) -> Blocks:
    """A table of chances that add up to 1."""
    rows = ([each.label, each.shown(edition.say), edition.language.one_in(each.value)] for each in chances)
    table = listing((), rows, (1, 0, 0), numbers_from=1, give=2.5)
    return (table, *rounding_note(edition.say, (each.value for each in chances)))


def _timer_table(edition: Edition, game: ChartGame) -> Table:
    """Usual scores where they are known at every length, and otherwise who is ahead."""
    say, percent = edition.say, edition.language.percent
    lengths = edition.solver.timer_table(game)
    scores = [length.score for length in lengths if length.score]
    if len(scores) == len(lengths):
        headings = [say("odds.timer_mean"), say("odds.timer_middle")]
        figures = [
            (say.language.decimal(score.mean, 1), "{}–{}".format(*score.middle(USUAL_PERCENT)))
            for score in scores
        ]
    else:
        headings = [say("odds.timer_opener"), say("odds.timer_other")]
        figures = [(percent(each.odds.wins["first"]), percent(each.odds.wins["second"])) for each in lengths]
    rows = [
        [str(length.count), *pair, percent(length.odds.draw)]
        for length, pair in zip(lengths, figures, strict=True)
    ]
    count = say("odds.timer_count", for_each_side=is_counted_in_turns(game.schedule))
    return listing([count, *headings, say("odds.timer_level")], rows, (1.3, 1, 1, 0.8), numbers_from=0)


def _worth(amount: Fraction, say: Voice) -> str:
    """Such as "1/2 = 0.5" or "1/3 ≈ 0.33"."""
    if 1 < amount.denominator < _UNREADABLE_DENOMINATOR:
        return f"{fraction(amount)} {say.language.equals(amount, _AVERAGE_PLACES)}"
    figure = say.language.decimal(amount, _AVERAGE_PLACES)
    return figure if rounded(amount, _AVERAGE_PLACES) == amount else say("odds.about", figure=figure)
