"""Complete a tree for two rolls in a row."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.blocks import Blocks, ChanceTree
from printkit.questions.context import Context
from printkit.questions.effort import fraction_size
from printkit.questions.events import Event
from printkit.questions.facts import product_sum
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.questions.rounding import is_unwieldy
from printkit.rules.game import Game
from printkit.wording.numbers import fraction, simple_ratio
from printkit.wording.voice import Voice

_BOOK = "questions/two_roll_tree"
_BIGGEST_TO_SQUARE = 36  # denominator; beyond it, the question gives a simpler chance that is close
_BIGGEST_DENOMINATOR = 1000  # of an event that is asked about at all
_LONGEST_LABEL = 13  # letters that fit on a branch
_FORKS = 3  # one for the first roll, and two for the second


@dataclass(frozen=True)
class Solution:
    """The chance at each end of the tree, and the sum of those wanted."""

    event: Event
    is_given: bool  # the question states the chance to use
    yes_chance: Fraction
    no_chance: Fraction
    ways_out_of: int  # what pupils may leave a branch's chance over
    is_labelled: bool  # its branches name the event, or else say yes and no
    exactly_once: bool  # or else at least once
    ends: tuple[Fraction, ...]  # from the top of the tree
    wanted_ends: tuple[Fraction, ...]
    chance: Fraction
    outcomes: int  # of the two rolls
    slip_chance: Fraction


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each event, asked in two ways. An even chance would put the same fraction on every branch."""
    for event in context.events:
        yes, no = event.chance, event.miss_chance
        if yes == no or yes.denominator > _BIGGEST_DENOMINATOR:
            continue
        is_given = yes.denominator > _BIGGEST_TO_SQUARE or is_unwieldy(game.dice)
        if is_given:
            yes = simple_ratio(yes)
            no = 1 - yes
        ways_out_of = yes.denominator if is_given else game.dice.outcomes
        ends = (yes * yes, yes * no, no * yes, no * no)
        yes_yes, yes_no, no_yes, _ = ends
        for label, exactly_once in (("once", True), ("some", False)):
            wanted_ends = (yes_no, no_yes) if exactly_once else (yes_yes, yes_no, no_yes)
            solution = Solution(
                event=event,
                is_given=is_given,
                yes_chance=yes,
                no_chance=no,
                ways_out_of=ways_out_of,
                is_labelled=len(event.label) <= _LONGEST_LABEL,
                exactly_once=exactly_once,
                ends=ends,
                wanted_ends=wanted_ends,
                chance=sum(wanted_ends, Fraction(0)),
                outcomes=ways_out_of**2,
                slip_chance=yes_no if exactly_once else yes + yes,
            )
            yield Case(
                solution,
                f"{event.id} {label}",
                about={event.id},
                effort=(is_given, fraction_size(*ends)),
                sums={product_sum(yes, yes), product_sum(yes, no), product_sum(no, no)},
            )


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """The tree, with a box on each branch and at each end."""
    stages = (say(f"{_BOOK}.first"), say(f"{_BOOK}.second"), say(f"{_BOOK}.both"))
    yes, no = branches = say(f"{_BOOK}.yes", **vars(solution)), say(f"{_BOOK}.no", **vars(solution))
    if not solved:
        return (ChanceTree(stages, branches, description=say(f"{_BOOK}.blank_tree", yes=yes, no=no)),)
    fork = tuple(say.stacked(fraction(each)) for each in (solution.yes_chance, solution.no_chance))
    ends = tuple(say.stacked(fraction(end)) for end in solution.ends)
    description = say(f"{_BOOK}.solved_tree", **vars(solution), yes=yes, no=no)
    return (ChanceTree(stages, branches, fork * _FORKS, ends, description),)


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=50,
    topic="combined",
    marks=4,
    minutes=5,
    room=20,
    figure_share=0.74,
    ways="unused",
)
