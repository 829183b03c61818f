"""What a block, a choice of opener, tallies and a series add to the odds."""

from collections.abc import Iterator
from fractions import Fraction

from printkit.blocks import Blocks, Columns, Heading, Text, listing, spaced
from printkit.documents.chart.parts import rounding_note
from printkit.documents.shared.edition import Edition
from printkit.odds.extras import tally_chance
from printkit.rules.game import ChartGame, Tally

_MOST_SERIES_SCORES = 6
_SERIES_WEIGHTS = (4, 5)  # of the sentence, and of the table beside it
_UNREADABLE_DENOMINATOR = 10_000  # from here up, a tally's chance is given as a percent alone


def extras_section(edition: Edition, game: ChartGame) -> Blocks:
    """Nothing, for a game with none of these rules."""
    sentences = [edition.say("odds.block")] if game.block else []
    sentences += _best_choices(edition, game)
    sentences += (_tally(edition, game, tally) for tally in game.tallies)
    blocks = [*(Text(edition.say.stacked(each)) for each in sentences), *_series(edition, game)]
    if not blocks:
        return ()
    return (Heading(edition.say("odds.extras_heading"), "plus-circle-outline"), *spaced(blocks, 1, 1))


def _best_choices(edition: Edition, game: ChartGame) -> Iterator[str]:
    odds = edition.solver.match_odds(game)
    if odds is None:
        return
    for best in dict.fromkeys(odds.choices.values()):
        advice = edition.say(f"odds.choose_{best}")
        if game.schedule.periods == 1:
            yield edition.say("odds.only_choice", advice=advice)
        else:
            periods = [period + 1 for period, choice in odds.choices.items() if choice == best]
            yield edition.say("odds.choice", advice=advice, periods=periods, count=len(periods))


def _tally(edition: Edition, game: ChartGame, tally: Tally) -> str:
    chance, expected = tally_chance(game, tally), edition.solver.expected_tally(game, tally)
    return edition.say(
        "odds.tally",
        tally=tally,
        is_plural=edition.language.is_plural(tally.name),
        chance=chance,
        with_fraction=chance.denominator < _UNREADABLE_DENOMINATOR,
        expected=expected,
        has_expected=expected is not None,
        has_tiebreak=game.schedule.tiebreak is not None,
    )


def _series(edition: Edition, game: ChartGame) -> Blocks:
    """The likeliest final scores, from the most one-sided to the closest."""
    say, scores = edition.say, edition.solver.series_scores(game)
    if not scores:
        return ()
    chances = _for_either_side(scores)
    likeliest = sorted(chances, key=lambda score: chances[score], reverse=True)[:_MOST_SERIES_SCORES]
    likeliest.sort(key=lambda score: score[0] - score[1], reverse=True)
    top = [say("odds.series_score"), *(f"{won}–{lost}" for won, lost in likeliest)]
    percents = [say("chart.percent"), *(edition.language.percent(chances[score]) for score in likeliest)]
    table = listing(top, [percents], [0, *[1] * len(likeliest)], numbers_from=1)
    shows_all = len(likeliest) == len(chances)
    figures = (table, *rounding_note(say, chances.values())) if shows_all else (table,)
    return (Columns(((Text(say("odds.series", shows_all=shows_all)),), figures), _SERIES_WEIGHTS),)


def _for_either_side(scores: dict[tuple[int, int], Fraction]) -> dict[tuple[int, int], Fraction]:
    """Either side is as likely to win by a given score, so 2–1 and 1–2 are shown as one."""
    return {
        (won, lost): chance if won == lost else 2 * chance
        for (won, lost), chance in scores.items()
        if won >= lost
    }
