"""Complete a tree for two rolls in a row."""

from collections.abc import Iterator

from printkit.blocks import Blocks, ChanceTree
from printkit.questions.events import events
from printkit.questions.kind import Case, Kind, Values, case
from printkit.rules.game import Game
from printkit.wording.numbers import fraction
from printkit.wording.voice import Voice


def cases(game: Game) -> Iterator[Case]:
    for each in events(game):
        yes, no = each.chance, 1 - each.chance
        ends = [yes * yes, yes * no, no * yes, no * no]
        wanted = {"once": ends[1] + ends[2], "some": 1 - ends[3]}
        if 2 < yes.denominator <= 1000:
            yield from (
                case(each.id, ask, event=each, ends=ends, ask=ask, chance=chance)
                for ask, chance in wanted.items()
            )


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    first, second, both, yes, no = (
        say(f"questions/two_roll_tree.{key}") for key in ("first", "second", "both", "yes", "no")
    )
    if not solved:
        return (ChanceTree((first, second, both), (yes, no)),)
    branches = (fraction(values["event"].chance), fraction(1 - values["event"].chance))
    return (ChanceTree((first, second, both), (yes, no), branches * 3, tuple(map(fraction, values["ends"]))),)


KIND = Kind(level=3, place=50, topic="combined", marks=4, minutes=5, cases=cases, room=4, figure=figure)
