"""Order three chances, and place them on a line from 0 to 1."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from printkit.blocks import FRACTION_SLASH, Blocks, Scale
from printkit.keyed import shuffled
from printkit.questions.context import Context
from printkit.questions.curriculum import grade_3_scope
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.game import Game
from printkit.wording.voice import Voice

_BOOK = "questions/order_on_scale"
_MOST_STEPS = 40  # that a pupil can count along a line


@dataclass(frozen=True)
class Solution:
    """Three lettered events, and the order of their chances."""

    lettered: dict[str, Event]
    order: tuple[str, ...]  # the letters, least likely first
    steps: int | None  # along the line, if one is drawn
    size_misleads: bool  # so that ordering by the numbers rolled is a slip


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each trio of different chances. They are shuffled, since there are more than a sheet chooses from."""
    steps = game.dice.outcomes if game.dice.outcomes <= _MOST_STEPS else None
    reply_key = "reply_with_line" if steps else "reply"
    letters = context.say.event_letters
    trios = combinations(context.events, len(letters))
    distinct = (trio for trio in trios if len({event.ways for event in trio}) == len(trio))
    for trio in shuffled(distinct, "trios", label=lambda trio: [event.id for event in trio]):
        events = shuffled(trio, "letters", label=lambda event: event.id)
        lettered = dict(zip(letters, events, strict=True))
        order = tuple(sorted(lettered, key=lambda letter: lettered[letter].ways))
        # A pupil might go by an event's lowest total or by its highest.
        by_size = [sorted(lettered, key=lambda letter: lettered[letter].totals[end]) for end in (0, -1)]
        size_misleads = all(event.is_by_number for event in events) and list(order) not in by_size
        ids = [event.id for event in events]
        yield Case(
            Solution(lettered, order, steps, size_misleads),
            " ".join(ids),
            about=set(ids),
            reply_key=reply_key,
            sums={f"order {sorted(event.ways for event in events)}"},
            effort=sum(map(is_long_count, events)) > 1,
        )


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """The line from 0 to 1."""
    if solution.steps is None:
        return ()
    marks = tuple((event.ways, letter) for letter, event in solution.lettered.items()) if solved else ()
    labels, captions = ("0", f"1{FRACTION_SLASH}2", "1"), tuple(say.filled(f"{_BOOK}.places"))
    description = say(f"{_BOOK}.line", steps=solution.steps, arrows=marks)
    return (Scale(solution.steps, labels, marks, say(f"{_BOOK}.axis"), captions, description),)


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=50,
    topic="fractions",
    scope=grade_3_scope,
    marks=3,
    minutes=4,
    ways="rounded",
)
