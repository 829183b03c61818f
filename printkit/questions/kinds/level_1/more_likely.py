"""Count pictured ways to decide which of two events is more likely."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from printkit.blocks import Blocks, Cell, Columns, Panel, Table, batches, table_row
from printkit.questions.context import Context
from printkit.questions.events import Event, is_countable, is_plain
from printkit.questions.facts import name_fact, sum_fact
from printkit.questions.figures import dice_cell
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.dice import Dice
from printkit.rules.game import Game
from printkit.wording.roll_pictures import can_be_pictured
from printkit.wording.voice import Voice

_MOST_WAYS = 9  # to picture for one event
_ROLLS_IN_A_LINE = 4
_LETTER_WEIGHT = 0.45  # against 1 for each roll
_DIE_SIZE = 6  # millimetres


@dataclass(frozen=True)
class Solution:
    """Two events, and how many more ways the likelier has."""

    a: Event
    b: Event
    rolls: dict[str, list[tuple[int, ...]]]  # every way to roll each, by its letter
    likelier: str  # its letter
    more_ways: int
    smaller_numbers_win: bool


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Where it can be, the likelier event has the smaller numbers, so that picking big numbers fails."""
    if not is_countable(game.dice) or not can_be_pictured(game.dice):
        return
    few_ways = [event for event in context.events if event.ways <= _MOST_WAYS]
    pairs = [(a, b) for a, b in permutations(few_ways, 2) if a.ways != b.ways and not a.shared_ways(b)]
    own = [(a, b) for a, b in pairs if a.from_rules or b.from_rules]
    # The results of a game of the wider format may all have too many ways to picture.
    found = [_case(a, b, context.say.event_letters) for a, b in (own if own or is_plain(game) else pairs)]
    yield from [case for case in found if case.solution.smaller_numbers_win] or found


def _case(a: Event, b: Event, letters: str) -> Case[Solution]:
    a_is_likelier, a_is_smaller = a.ways > b.ways, a.totals[-1] < b.totals[-1]
    solution = Solution(
        a=a,
        b=b,
        rolls={letters[0]: a.rolls, letters[1]: b.rolls},
        likelier=letters[0 if a_is_likelier else 1],
        more_ways=abs(a.ways - b.ways),
        smaller_numbers_win=a.is_by_number and b.is_by_number and a_is_likelier == a_is_smaller,
    )
    return Case(solution, f"{a.id} {b.id}", shows=_facts_shown(a) | _facts_shown(b), about={a.id, b.id})


def _facts_shown(event: Event) -> set[str]:
    """What picturing an event's rolls gives away."""
    facts = {event.id}
    if event.from_rules:
        facts.update(map(name_fact, event.totals))
    # “A total of 7” beside its dice does a sum for the pupil; the name of several totals does not.
    if len(event.totals) == 1:
        facts.update(map(sum_fact, event.rolls))
    return facts


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """A card for each event."""
    dice = solution.a.dice
    return (Columns(tuple((_card(letter, rolls, dice),) for letter, rolls in solution.rolls.items())),)


def _card(letter: str, rolls: list[tuple[int, ...]], dice: Dice) -> Panel:
    """Its letter, beside the pictures of its rolls."""
    rows = (
        table_row(
            Cell("" if line else letter, "strong", "centre"), *(dice_cell(dice, faces) for faces in batch)
        )
        for line, batch in enumerate(batches(rolls, _ROLLS_IN_A_LINE))
    )
    weights = (_LETTER_WEIGHT, *[1] * _ROLLS_IN_A_LINE)
    return Panel((Table(tuple(rows), weights, "none", die_size=_DIE_SIZE),))


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=80,
    topic="likelihood",
    marks=2,
    minutes=3,
)
