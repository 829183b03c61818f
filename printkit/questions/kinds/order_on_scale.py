"""Order three chances, and place them on a line from 0 to 1."""

from collections.abc import Iterator
from itertools import combinations

from printkit.blocks import Blocks, Scale
from printkit.keyed import shuffled
from printkit.questions.events import events
from printkit.questions.kind import Case, Kind, Values, case
from printkit.rules.game import Game
from printkit.wording.voice import Voice

_MOST_STEPS = 40


def cases(game: Game) -> Iterator[Case]:
    trios = (trio for trio in combinations(events(game), 3) if len({each.ways for each in trio}) == 3)
    for trio in shuffled(trios, "trios", label=lambda trio: [each.id for each in trio]):
        a, b, c = shuffled(trio, "letters", label=lambda each: each.id)
        lettered = {"A": a, "B": b, "C": c}
        order = sorted(lettered, key=lambda letter: lettered[letter].ways)
        steps = game.dice.outcomes if game.dice.outcomes <= _MOST_STEPS else 0
        yield case(a.id, b.id, c.id, a=a, b=b, c=c, lettered=lettered, order=order, steps=steps)


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    marks = tuple((each.ways, letter) for letter, each in values["lettered"].items() if solved)
    return (Scale(values["steps"], ("0", "1/2", "1"), marks),) if values["steps"] else ()


KIND = Kind(level=2, place=50, topic="fractions", marks=3, minutes=4, cases=cases, room=5, figure=figure)
