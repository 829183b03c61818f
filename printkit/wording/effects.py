"""What a row does, in words that say who does it. They must be true to `rules/play.py`."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Literal, NamedTuple, assert_never

from printkit.rules.chart import Chart, ChartRow, Effect
from printkit.rules.game import ChartedGame, PotGame, Words
from printkit.rules.in_play import (
    can_be_out,
    effect_in_play,
    follow_up_in_play,
    follow_ups_in_play,
    scores_roll_in_play,
)
from printkit.rules.schedule import Innings, Race, Rolls, Schedule, Turns

if TYPE_CHECKING:
    from printkit.wording.voice import Voice


_OWN_POINTS = ("points", "roll", "pot_points", "pot_roll")  # the young are shown these as a figure


class _Clause(NamedTuple):
    """One thing that a row does, by the name of its phrase."""

    phrase: str
    doer: Literal["roller", "opponent", "side"] = "roller"


def worded(say: "Voice", game: ChartedGame, row: ChartRow) -> str:
    """Such as "score 1 run, roll again", or "attacker scores 2, defender scores 1"."""
    clauses = _clauses(game, row)
    if not clauses:
        return say("rules.nothing_more" if _follows_an_effect(game, row) else "rules.no_score")
    word = _wording_of(say, game, row)
    if row.side and row.scores:
        text = say.language.side_by_side(word(f"rules.command_{clause.phrase}") for clause in clauses)
    elif _names_who_acts(game, row):
        text = say.language.in_sequence(_statements(word, clauses))
    else:
        text = say.language.in_sequence(word(f"rules.command_{clause.phrase}") for clause in clauses)
    if provisos := [word(f"rules.{name}") for name in _provisos(game, row)]:
        return say("rules.with_provisos", text=text, provisos=say.language.side_by_side(provisos))
    return text


def to_the_player(say: "Voice", game: ChartedGame, row: ChartRow) -> str:
    """Such as "You score 2 points and keep the dice". It needs no word for the roller or the opponent."""
    if row.side or row.reroll:
        return say.language.capital(worded(say, game, row))
    language, word = say.language, _wording_of(say, game, row)
    sentences = [
        word(
            f"rules.player_{doer}_does",
            what=language.listed(word(f"rules.player_{clause.phrase}") for clause in clauses),
        )
        for doer, clauses in groupby(_clauses(game, row), lambda clause: clause.doer)
    ]
    if not sentences:
        return language.capital(worded(say, game, row))
    text = language.capital(language.side_by_side(sentences))
    if provisos := [word(f"rules.{name}") for name in _provisos(game, row)]:
        return say("rules.with_provisos", text=text, provisos=language.side_by_side(provisos))
    return text


def in_few_words(say: "Voice", game: ChartedGame, row: ChartRow) -> list[str]:
    """What a row does besides the roller's own points, for the young: "Roll again", "You win!"."""
    word = _wording_of(say, game, row)
    clauses = [
        word(f"rules.young_{each.phrase}") for each in _clauses(game, row) if each.phrase not in _OWN_POINTS
    ]
    return clauses + [say.language.capital(word(f"rules.{name}")) for name in _provisos(game, row)]


def the_dice(say: "Voice", game: ChartedGame) -> str:
    """What passes between the sides: "the dice", or "the die"."""
    return say("rules.the_die" if game.dice.count == 1 else "rules.the_dice")


def can_score_on_others_roll(game: ChartedGame) -> bool:
    """Whether any roll gives points to the side that is not rolling."""
    return any(effect.opponent_points for effect in game.chart.effects)


def chart_of(game: ChartedGame, row: ChartRow) -> Chart:
    """The chart or follow-up that holds this very row."""
    charts = (game.chart, *game.chart.follow_ups)
    return next((chart for chart in charts if any(each is row for each in chart.rows)), game.chart)


def _wording_of(say: "Voice", game: ChartedGame, row: ChartRow) -> Callable[..., str]:
    """Words a phrase about this row."""
    dice = chart_of(game, row).dice
    rolled = (
        say("rules.number_rolled" if dice.count == 1 else "rules.value_read", set=dice)
        if row.scores_roll
        else ""
    )
    return partial(say, row=row, them=the_dice(say, game), rolled=rolled)


def _statements(word: Callable[..., str], clauses: list[_Clause]) -> Iterator[str]:
    """A clause with no subject borrows the last one, so the doer is named whenever it changes."""
    last_doer = None
    for clause in clauses:
        statement = word(f"rules.statement_{clause.phrase}")
        yield statement if clause.doer == last_doer else word(f"rules.{clause.doer}_does", what=statement)
        last_doer = clause.doer


def _clauses(game: ChartedGame, row: ChartRow) -> list[_Clause]:
    """What a row does, in the order that it happens. Empty if it does nothing."""
    effect, follow_up = effect_in_play(game, row), follow_up_in_play(row)
    if row.reroll:
        return [_Clause("reroll")]
    if effect.loses:
        return [_Clause(f"loses_{effect.loses}")]
    found = []
    if effect.wins:
        found.append(_Clause("wins"))
    if effect.points or scores_roll_in_play(row):
        what = "roll" if row.scores_roll else "points"
        if row.side:
            found.append(_Clause(f"side_{what}", "side"))
        else:
            found.append(_Clause(f"pot_{what}" if isinstance(game, PotGame) else what))
    if effect.opponent_points:
        found.append(_Clause("opponent_points", "opponent"))
    if effect.out:
        found.append(_Clause("out" if game.flavour.words.out == Words().out else "named_out"))
    if follow_up:
        found.append(_Clause("follow_up"))
    if effect.again:
        again = "keep" if _again_keeps_the_dice(game.schedule) else "again"
        found.append(_Clause(f"then_{again}" if follow_up else again))
    return found


def _provisos(game: ChartedGame, row: ChartRow) -> list[str]:
    """The phrases that settle a clash between a row and its follow-up, whose chart cannot mention it."""
    effect, follow_up = effect_in_play(game, row), follow_up_in_play(row)
    if follow_up is None:
        return []
    may_be_out = can_be_out(follow_up)
    may_say_again = _says_again(game, follow_up)
    applies = {
        "only_one_out": effect.out and may_be_out,
        "no_roll_after_out": effect.out and may_say_again,
        "not_again_if_out": effect.again and may_be_out,
        "only_one_again": effect.again and may_say_again and not _again_keeps_the_dice(game.schedule),
    }
    return [name for name, does_apply in applies.items() if does_apply]


def _names_who_acts(game: ChartedGame, row: ChartRow) -> bool:
    """Whether the clauses need subjects. If not they are commands, which can only be to the roller."""
    effect = effect_in_play(game, row)
    if effect.wins or effect.opponent_points:
        return True
    # Where another row scores for the opponent, a bare "score 2" would leave room for doubt.
    return row.scores and any(other.opponent_points and not other.wins for other in game.chart.effects)


def _follows_an_effect(game: ChartedGame, row: ChartRow) -> bool:
    """Whether a row is in a follow-up that can come after the same roll has already done something."""
    if any(row is main_row for main_row in game.chart.rows):
        return False
    return any(
        row in follow_up.rows and (effect_in_play(game, earlier) != Effect() or earlier.scores_roll)
        for earlier in _rows_from(game.chart)
        if earlier.then
        for follow_up in (earlier.then, *earlier.then.follow_ups)
    )


def _says_again(game: ChartedGame, chart: Chart) -> bool:
    return any(effect_in_play(game, row).again for row in _rows_from(chart))


def _rows_from(chart: Chart) -> Iterator[ChartRow]:
    for each in (chart, *follow_ups_in_play(chart)):
        yield from each.rows


def _again_keeps_the_dice(schedule: Schedule) -> bool:
    """Whether `again` gives the roller the next of the shared rolls, rather than a roll to spare."""
    match schedule:
        case Rolls():
            return True
        case Turns() | Innings() | Race():
            return False
        case _:
            assert_never(schedule)
