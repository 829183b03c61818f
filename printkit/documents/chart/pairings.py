"""Which die beats which, for every pairing in a contest's set."""

from fractions import Fraction

from printkit.blocks import Blocks, Cell, Heading, Panel, Space, Table, Text, label_cell, table_row
from printkit.documents.chart.parts import note
from printkit.documents.shared.edition import Edition
from printkit.odds.contests import Contest, beating_circle, best_die, dice_in_contest
from printkit.rules.dice import GameDie
from printkit.rules.game import ChartedGame
from printkit.wording.voice import Voice

_MOST_WITH_WAYS = 4  # dice. With more, a box has room only for the percent


def pairings_section(edition: Edition, game: ChartedGame) -> Blocks:
    """Nothing, unless the game is a contest with a set of dice."""
    say, dice = edition.say, tuple(dict.fromkeys(dice_in_contest(game)))
    if not game.dice_set or len(dice) < 2:
        return ()
    names = {die: say.die_label(die) for die in dice}
    top = table_row(
        label_cell(""),
        *(label_cell(say("odds.against", name=say.language.without_article(say.die(die)))) for die in dice),
        label_cell(say("odds.mean_face")),
        height=6,
    )
    with_ways = len(dice) <= _MOST_WITH_WAYS and not edition.large
    rows = (
        table_row(
            label_cell(names[die]),
            *(_pairing(say, die, other, with_ways) for other in dice),
            Cell(say.language.decimal(Fraction(sum(die.faces), len(die.faces))), align="centre"),
            height=7,
            give=2,
        )
        for die in dice
    )
    return (
        Heading(say("odds.pairings_heading"), "sword-cross"),
        Table((top, *rows), (1,) * (len(dice) + 2), headed=True),
        *note(say("odds.pairings_note")),
        Space(1.5, 1),
        Panel((Text(pairings_verdict(say, dice)),), tinted=True, icon="lightbulb-on-outline"),
    )


def pairings_verdict(say: Voice, dice: tuple[GameDie, ...]) -> str:
    """The best die if there is one, and any circle in which each die beats the next."""
    best = best_die(dice)
    sentences = [say("odds.best_die", name=say.die(best)) if best else say("odds.no_best_die")]
    if circle := [say.die(die) for die in beating_circle(dice)]:
        steps = [
            say("odds.beats", winner=winner, loser=loser)
            for winner, loser in zip(circle, [*circle[1:], circle[0]], strict=True)
        ]
        sentences.append(say("odds.circle", steps=steps))
    return " ".join(sentences)


def _pairing(say: Voice, die: GameDie, other: GameDie, with_ways: bool) -> Cell:
    if die == other:
        return Cell(slash=True)
    contest = Contest.between(die, other)
    words = say("odds.pairing", contest=contest) if with_ways else say.language.short_percent(contest.chance)
    return Cell(
        words, "label" if contest.first_beats_second else "table", "centre", shaded=contest.first_beats_second
    )
