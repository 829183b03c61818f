"""Add and subtract with a number that a change of rules has altered or brought in."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import assert_never

from printkit.questions.context import Context
from printkit.questions.humane import preferring
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.positions import leads_reached
from printkit.questions.row_names import row_name
from printkit.questions.series import wins_needed
from printkit.rules.game import ChartedGame, ChartGame, Game, PoolGame, PotGame, SideGame
from printkit.rules.schedule import Innings, Race, Rolls, Rounds, Turns
from printkit.wording.language import Noun
from printkit.wording.voice import Voice

_HIGHEST = 100  # that a child of this age counts to
_MOST_PERIODS = 6  # to add up
_STEPS_BACK = range(2, 10)  # how far Ida is from the new number
_DOUBLED = (
    "tiebreak",
    "pool",
    "points",
)  # these numbers are not counted towards, so Tam's or a second is added


@dataclass(frozen=True)
class Sum:
    """One part: numbers added up, or the second taken from the first."""

    question: str
    terms: tuple[int, ...]
    adds: bool = False

    @property
    def answer(self) -> int:
        return sum(self.terms) if self.adds else self.terms[0] - self.terms[1]


@dataclass(frozen=True)
class Solution:
    """The old rule and the new, and two things to work out."""

    opening: str
    first: Sum
    second: Sum


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    if context.original is None or type(context.original.game) is not type(game):
        return
    old, say = context.original.game, context.say
    found = list(_altered(old, game, say))
    if isinstance(old, ChartGame) and isinstance(game, ChartGame):
        found += [*_new_lead(old, game, say), *_new_timer(old, game, say)]
    # The same answer twice could be copied.
    for name, solution in preferring(found, lambda each: each[1].first.answer != each[1].second.answer):
        sums = (solution.first, solution.second)
        if all(max(each.answer, *each.terms) <= _HIGHEST for each in sums):
            yield Case(solution, f"{name} {[each.terms for each in sums]}", asks={f"change to {name}"})


def _altered(old: Game, new: Game, say: Voice) -> Iterator[tuple[str, Solution]]:
    """Numbers that both games have."""
    numbers_before = _numbers(old)
    for (setting, row_id), now in _numbers(new).items():
        before = numbers_before.get((setting, row_id), now)
        if before == now or (setting == "series" and new.series is None):
            continue
        gap = Sum(say("variation.gap", is_more=now > before), (max(before, now), min(before, now)))
        name = _row_called(row_id, new, say)
        for so_far in _second_numbers(setting, now):
            opening, question = say.filled(
                f"variation.number_{setting}",
                before=before,
                now=now,
                so_far=so_far,
                name=name,
                **_go(new, say),
            )
            second = Sum(question, (now, so_far), adds=setting in (*_DOUBLED, "series"))
            yield f"{setting} {row_id}".strip(), Solution(opening, gap, second)


def _go(game: Game, say: Voice) -> dict[str, Noun]:
    """What a schedule counts. A chart game's voice has its own word for that."""
    if isinstance(game, SideGame | PotGame):
        return {
            "go": say.language.noun(say("rules.a_go") if isinstance(game, SideGame) else say.word("turn"))
        }
    return {}


def _second_numbers(setting: str, now: int) -> list[int]:
    """What the second part may add to the new number, or take from it."""
    if setting in _DOUBLED:
        return [now]
    return list(range(1, now)) if setting == "series" else _on_the_way_to(now)


def _on_the_way_to(number: int) -> list[int]:
    return [number - back for back in _STEPS_BACK if back < number] or [number - 1]


def _row_called(row_id: str, game: Game, say: Voice) -> str:
    if not row_id or not isinstance(game, ChartedGame):
        return ""
    (row,) = (row for row in game.chart.rows if row.id == row_id)
    return row_name(row, game.chart, say)


def _numbers(game: Game) -> dict[tuple[str, str], int]:
    """By the name of their phrase, and the id of the row where they belong to one."""
    settings = {"series": wins_needed(game.series.matches if game.series else 1)}
    points = {}
    match game:
        case ChartGame() | SideGame() | PotGame():
            settings |= _schedule_numbers(game)
            plain = (row for row in game.chart.rows if not (row.then or row.effect.wins or row.scores_roll))
            points = {("points", row.id): row.effect.points for row in plain if not row.effect.loses}
        case PoolGame():
            settings["pool"] = game.pool
        case _:
            assert_never(game)
    return {(setting, ""): number for setting, number in settings.items()} | points


def _schedule_numbers(game: ChartedGame) -> dict[str, int]:
    schedule = game.schedule
    numbers = {}
    match schedule:
        case Rolls() | Turns() | Innings() if schedule.period_minutes:
            pass
        case Rolls():
            numbers["rolls"] = schedule.rolls_in_all
        case Turns() | Innings():
            numbers["turns"] = schedule.periods * schedule.turns_per_side
        case Race():
            numbers["target"] = schedule.target
        case _:
            assert_never(schedule)
    if schedule.win_by_lead:
        numbers["lead"] = schedule.win_by_lead
    if isinstance(schedule.tiebreak, Rounds):
        numbers["tiebreak"] = schedule.tiebreak.turns_per_side
    return numbers


def _new_lead(old: ChartGame, new: ChartGame, say: Voice) -> Iterator[tuple[str, Solution]]:
    now = new.schedule.win_by_lead
    if now and not old.schedule.win_by_lead:
        for ida, tam in leads_reached(new):
            if ida - tam < now:
                opening, first, second = say.filled("variation.new_lead", now=now, ida=ida, tam=tam)
                yield "lead", Solution(opening, Sum(first, (ida, tam)), Sum(second, (now, ida - tam)))


def _new_timer(old: ChartGame, new: ChartGame, say: Voice) -> Iterator[tuple[str, Solution]]:
    now, periods = new.schedule.period_minutes, new.schedule.periods
    # In innings, each side has the timer to itself.
    is_shared = not isinstance(new.schedule, Innings)
    if now and not old.schedule.period_minutes and is_shared and 1 < periods <= _MOST_PERIODS:
        for so_far in _on_the_way_to(periods * now):
            opening, first, second = say.filled(
                "variation.new_timer", now=now, periods=periods, so_far=so_far
            )
            whole = Sum(first, (now,) * periods, adds=True)
            yield "timer", Solution(opening, whole, Sum(second, (whole.answer, so_far)))


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=93,
    topic="variation",
    marks=2,
    minutes=3,
    priority=Priority.ON_REQUEST,
)
