"""Split many rolls by two stages on a frequency tree, then read a chance from it."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, lcm
from typing import Literal

from printkit.blocks import Blocks, Branch, FrequencyTree
from printkit.questions.context import Context
from printkit.questions.events import Event, is_countable, row_event
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.row_names import row_label
from printkit.rules.chart import Chart, ChartRow
from printkit.rules.game import ChartedGame, ChartGame, Game
from printkit.wording.voice import Voice

_BOOK = "questions/frequency_tree"
_FEWEST_TRIALS, _MOST_TRIALS = 60, 400
_LEAST_STEP = 30  # between one version's number of trials and the next
_MOST_SIZES = 5  # of one tree
_EASY_TREE = 100  # trials, or fewer, are enough to make every count on it whole


@dataclass(frozen=True)
class Stages:
    """Two stages, each of which goes one way or the other. The first way is the one that is asked about."""

    setting: Literal["follow-up", "block", "two rolls"]
    event: Event  # of the main chart
    chances: tuple[Fraction, Fraction]
    labels: tuple[tuple[str, str], tuple[str, str]]
    chart: Chart | None = None  # a follow-up, and the row that is wanted of it
    row: ChartRow | None = None

    @property
    def fewest_trials(self) -> int:
        """That make every count whole."""
        first, second = self.chances
        return lcm(first.denominator, (first * second).denominator)


@dataclass(frozen=True)
class Solution:
    """The counts on the tree, and the share of the trials that reach the ends wanted."""

    stages: Stages
    trials: int
    firsts: tuple[int, int]
    ends: tuple[int, ...]  # of the second stage, from the top
    wanted: int
    chance: Fraction
    slip_top: int
    slip_bottom: int


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """All of one setting, so that versions are alike: the first that gives whole counts of a humane size."""
    settings = [_two_rolls(context, from_rules=True), _two_rolls(context, from_rules=False)]
    if isinstance(game, ChartGame):
        settings.insert(0, _blocks(game, context))
    if isinstance(game, ChartedGame):
        settings.insert(0, _follow_ups(game, context.say))
    for setting in settings:
        humane = [stages for stages in setting if stages.fewest_trials <= _MOST_TRIALS]
        if humane:
            easy = [stages for stages in humane if stages.fewest_trials <= _EASY_TREE]
            yield from (_case(stages, trials) for stages in easy or humane for trials in _sizes(stages))
            return


def _follow_ups(game: ChartedGame, say: Voice) -> Iterator[Stages]:
    rest = say("diagrams.anything_else")
    for first in game.chart.rows:
        chart, event = first.then, row_event(game, first, say)
        if not chart or first.effect.wins or event.chance in (0, 1) or not is_countable(chart.dice):
            continue
        # The question gives a follow-up by its totals alone.
        if not chart.is_plain or not all(row.ways for row in chart.rows):
            continue
        for row in chart.rows:
            if others := [row_label(other, chart, say) for other in chart.rows if other is not row]:
                second = (row_label(row, chart, say), others[0] if len(others) == 1 else rest)
                chances = (event.chance, chart.chance(row))
                yield Stages("follow-up", event, chances, ((event.label, rest), second), chart, row)


def _blocks(game: ChartGame, context: Context) -> Iterator[Stages]:
    say = context.say
    if game.block and game.block_chance < 1 and is_countable(game.block.dice):
        first = (say(f"{_BOOK}.not_stopped"), say(f"{_BOOK}.stopped"))
        for event in context.events:
            if event.from_rules:
                labels = (first, (event.label, say("diagrams.anything_else")))
                yield Stages("block", event, (1 - game.block_chance, event.chance), labels)


def _two_rolls(context: Context, from_rules: bool) -> Iterator[Stages]:
    """An even chance would put the same count at every end."""
    for event in context.events:
        if event.from_rules == from_rules and event.chance != event.miss_chance:
            labels = (event.label, context.say("diagrams.anything_else"))
            yield Stages("two rolls", event, (event.chance, event.chance), (labels, labels))


def _sizes(stages: Stages) -> range:
    step = stages.fewest_trials * ceil(_LEAST_STEP / stages.fewest_trials)
    return range(step * ceil(_FEWEST_TRIALS / step), _MOST_TRIALS + 1, step)[:_MOST_SIZES]


def _case(stages: Stages, trials: int) -> Case[Solution]:
    firsts = _split(trials, stages.chances[0])
    ends: tuple[int, ...] = _split(firsts[0], stages.chances[1])
    if stages.setting == "two rolls":
        ends += _split(firsts[1], stages.chances[1])
        wanted, slip = ends[1] + ends[2], (ends[1], trials)
    else:
        wanted, slip = ends[0], (ends[0], firsts[0])
    solution = Solution(stages, trials, firsts, ends, wanted, Fraction(wanted, trials), *slip)
    tree = f"{stages.event.id} {stages.row.id}" if stages.row else stages.event.id
    asks = {f"tree of {stages.chances}"}
    return Case(solution, f"{tree} {trials}", asks=asks, about={stages.event.id})


def _split(count: int, chance: Fraction) -> tuple[int, int]:
    return int(count * chance), int(count * (1 - chance))


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """With a follow-up or a block, only the top branch has a second stage."""
    first_labels, second_labels = solution.stages.labels

    def shown(count: int) -> str:
        return str(count) if solved else ""

    forks = (solution.ends[:2], solution.ends[2:])
    branches = tuple(
        Branch(label, shown(count), tuple(map(Branch, second_labels, map(shown, ends))))
        for label, count, ends in zip(first_labels, solution.firsts, forks, strict=True)
    )
    first, second = say.filled(f"{_BOOK}.headings", stages=solution.stages)
    description = say(f"{_BOOK}.spoken_tree", trials=solution.trials, branches=branches)
    return (FrequencyTree((first, second), str(solution.trials), branches, description),)


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=45,
    topic="expectation",
    marks=3,
    minutes=5,
    priority=Priority.ON_REQUEST,
    ways="few",
    figure_share=0.68,
)
