"""A class's counts against one game's chances: by value, by result, and by how matches ended."""

from collections import Counter
from dataclasses import dataclass
from typing import assert_never

from printkit.counts.names import (
    Result,
    WayToEnd,
    do_values_pick_results,
    neither_value_nor_result,
    results_as_counted,
    results_called,
    results_of,
    values_of,
    way_called,
    ways_to_end,
    ways_to_win,
)
from printkit.counts.typed import Counts
from printkit.limits import TOTALS_TALLIED
from printkit.odds.observed import Observed, observed_values
from printkit.odds.solver import Solver
from printkit.problems import InputError, Option, mention, refusal, suggest
from printkit.rules.game import ChartGame, Game, PoolGame, PotGame, SideGame
from printkit.wording.numbers import runs
from printkit.wording.voice import Voice

_CHECK_THE_TALLY = "Check the tally, and the game's name."


@dataclass(frozen=True)
class ClassResults:
    rolls: int
    values: dict[int, Observed]  # empty, if the class tallied by result
    results: dict[Result, Observed]  # empty, if it tallied by values that do not pick a result
    endings: dict[str, Observed]  # by the id of a WayToEnd. Empty, if none were given
    is_won_by_sides: bool  # whether the endings say who won, and not how

    @property
    def matches(self) -> int:
        return sum(each.count for each in self.endings.values())


def class_results(game: Game, counts: Counts, endings: Counts, say: Voice, solver: Solver) -> ClassResults:
    """Refuses a value, a result or an ending that the game does not have."""
    results, rolls = results_of(game, say), sum(count for _, count in counts)
    values: dict[int, Observed] = {}
    if any(isinstance(name, str) for name, _ in counts) or not values_of(game):
        results = results_as_counted(results, (name for name, _ in counts), say)
        by_result = dict.fromkeys(results, 0) | _by_result(game, counts, results, say)
    else:
        values = observed_values(game.dice, _by_value(game, counts, say))
        by_result = {}
        if do_values_pick_results(results):
            by_result = {result: sum(values[value].count for value in result.on) for result in results}
    return ClassResults(
        rolls,
        values,
        {result: Observed.of(count, rolls, result.chance) for result, count in by_result.items()},
        _observed_endings(game, endings, say, solver) if endings else {},
        isinstance(game, SideGame),
    )


def _by_value(game: Game, counts: Counts, say: Voice) -> dict[int, int]:
    for value, count in counts:
        if count and value not in game.dice.ways:
            rolled = "the number" if game.dice.count == 1 else f"{say.reading().a} of"
            what = mention(
                "{} counts {} {}, which {} cannot make.", Option("counts"), rolled, value, say.dice()
            )
            raise refusal(what, f"{_possible_values(game.dice.values, say)} {_CHECK_THE_TALLY}")
    return {int(value): count for value, count in counts}


def _possible_values(values: tuple[int, ...], say: Voice) -> str:
    first, last, name = values[0], values[-1], say.reading().s
    if len(values) == last - first + 1:
        return f"The {name} run from {first} to {last}."
    if len(values) > TOTALS_TALLIED:
        return f"The {name} run from {first} to {last}, with gaps."
    return f"The {name} are {say.language.listed(runs(values))}."


def _by_result(game: Game, counts: Counts, results: list[Result], say: Voice) -> dict[Result, int]:
    found: dict[Result, int] = {}
    for name, count in counts:
        result = _one_result(game, name, results, say)
        if result in found:
            what = mention('{} gives "{}" twice.', Option("counts"), result.name)
            raise refusal(what, "Add its counts together, and give it once.")
        if count and not result.chance:
            what = mention('{} counts "{}", which cannot come up.', Option("counts"), result.name)
            raise refusal(what, _CHECK_THE_TALLY)
        found[result] = count
    return found


def _one_result(game: Game, name: int | str, results: list[Result], say: Voice) -> Result:
    meant = results_called(str(name), results, say)
    if len(meant) == 1:
        return meant[0]
    counts = Option("counts")
    if meant:
        remedy = f"Say which: {' or '.join(result.id for result in meant)}."
        raise refusal(mention('In {}, "{}" fits {} results.', counts, name, len(meant)), remedy)
    if isinstance(name, int) and not values_of(game):
        what = mention("{} counts the number {}, but this game only asks which die is higher.", counts, name)
        raise refusal(what, f"Give a count for each result: {', '.join(each.name for each in results)}.")
    if isinstance(name, int):
        value = say.reading()
        what = mention("{} mixes {}, such as {}, with the names of results.", counts, value.s, name)
        raise refusal(what, f"Give every count by its {value}, or every count by its result.")
    what = mention('In {}, "{}" is {} of this game.', counts, name, neither_value_nor_result(game, say))
    raise refusal(what, suggest(name, (result.name for result in results)))


def _observed_endings(game: Game, endings: Counts, say: Voice, solver: Solver) -> dict[str, Observed]:
    ways, is_won_by_sides = _known_ways(game, say, solver), isinstance(game, SideGame)
    possible = [way for way in ways if way.chance]
    counted: Counter[str] = Counter()
    for name, count in endings:
        way = way_called(str(name), ways, say)
        if way is None or (count and not way.chance):
            fault = "can win this game" if is_won_by_sides else "this game can end"
            thing = say.language.noun(say.word("side")).a if is_won_by_sides else "a way"
            what = mention('In {}, "{}" is not {} that {}.', Option("endings"), name, thing, fault)
            raise refusal(what, f"Choose from: {', '.join(each.words[0] for each in possible)}.")
        # Two words can share a way to end, as two rows that win at once do.
        counted[way.id] += count
    # A side that cannot win was still in the match, and its class will look for it.
    shown = ways if is_won_by_sides else possible
    return {way.id: Observed.of(counted[way.id], counted.total(), way.chance) for way in shown}


def _known_ways(game: Game, say: Voice, solver: Solver) -> list[WayToEnd]:
    match game:
        case ChartGame():
            if odds := solver.match_odds(game):
                return ways_to_end(game, odds, say)
            raise _no_odds("a timer sets its length")
        case SideGame():
            return ways_to_win(game, solver.side_odds(game))
        case PotGame():
            raise _no_odds("that depends on when each player chooses to bank")
        case PoolGame():
            raise _no_odds("players make choices")
        case _:
            assert_never(game)


def _no_odds(reason: str) -> InputError:
    what = f"There are no exact chances for how this game ends, as {reason}."
    return refusal(what, mention("Leave out {}.", Option("endings")))
