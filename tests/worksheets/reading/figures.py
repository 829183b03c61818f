"""Dice, trees, scales and graphs, recognised from their ink, which each reader then removes."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby, pairwise

from tests.worksheets.reading.ink import MILLIMETRE, NEAR, Box, Ink, Run, Shape, in_rows, words
from tests.worksheets.seen import Die, Graph, Roll, Scale, Tree

_WIDEST_GAP_IN_A_ROLL = 5  # points
_OFF_CENTRE = 2  # points
_FEWEST_SCALE_TICKS = 3


@dataclass(frozen=True)
class _PlacedDie(Box):
    die: Die


def take_dice(ink: Ink) -> list[_PlacedDie]:
    """A die's face is the count of pips that show against it, or else its numeral."""
    dice = []
    for outline in ink.take_shapes(lambda shape: shape.curved and shape.is_square):
        marks = ink.take_shapes(lambda shape, die=outline: die.holds(shape) and shape.width < die.width)
        # A pip is a line so short that both its ends round to one place.
        ends = [point for mark in marks if mark.dark != outline.dark for point in mark.points[::2]]
        pips = {(round(x), round(y)) for x, y in ends}
        numeral = words(ink.take_runs(outline.holds))
        assert not (pips and numeral)
        die = Die(int(numeral) if numeral else len(pips) or None, outline.dark)
        dice.append(_PlacedDie(outline.left, outline.top, outline.right, outline.bottom, die))
    return dice


def take_pictures(dice: list[_PlacedDie], beside: list[Run]) -> list[str | Roll]:
    pictures: list[str | Roll] = []
    for row in in_rows([*dice, *beside]):
        for before, each in pairwise([None, *row]):
            if not isinstance(each, _PlacedDie):
                pictures.append(each.text)
            elif isinstance(before, _PlacedDie) and each.left - before.right < _WIDEST_GAP_IN_A_ROLL:
                pictures[-1] = Roll((*pictures[-1].dice, each.die))
            else:
                pictures.append(Roll((each.die,)))
    return pictures


def take_tree(ink: Ink) -> Tree | None:
    boxes = ink.take_shapes(lambda shape: shape.curved)
    if not boxes:
        return None
    boxes.sort(key=lambda box: (round(box.left), box.top))
    firsts, seconds, ends = boxes[:2], boxes[2:6], boxes[6:]
    written = {box: words(ink.take_runs(box.holds)) for box in boxes}
    bars = ink.take_shapes(
        lambda shape: any(
            box.left < shape.left and shape.right < box.right and box.holds(shape) for box in boxes
        )
    )
    assert len(bars) == list(written.values()).count(""), "each empty box has a bar, for a fraction"
    headings = ink.take_runs(lambda run: run.bottom < ends[0].top)
    columns = [
        [run for run in headings if abs(run.x - each[0].x) < _OFF_CENTRE] for each in (firsts, seconds, ends)
    ]
    assert sum(map(len, columns)) == len(headings), "a heading is not centred over its boxes"
    assert all((lower.top - upper.bottom) / MILLIMETRE > 2.9 for upper, lower in pairwise(ends))
    # A branch runs from its fork, through its box, to the name of its outcome.
    branches = ink.take_shapes(lambda shape: shape.top < ends[-1].bottom)

    def follow(box: Shape) -> tuple[float, str]:
        """The height of the fork that leads to a box, and the outcome after it."""
        (branch,) = (each for each in branches if each.left < box.x < each.right and _ends_by(each, box))
        start = ink.take_runs(
            lambda run: box.is_level_with(run) and 0 < run.left - branch.right < box.width / 2
        )
        assert start, "a branch has no name"
        return branch.points[0][1], words(start)

    first_outcomes = {box: follow(box)[1] for box in firsts}
    routes = []
    for second, end in zip(seconds, ends, strict=True):
        fork, outcome = follow(second)
        (first,) = (box for box in firsts if abs(box.y - fork) < NEAR)
        assert end.is_level_with(second)
        routes.append((written[first], first_outcomes[first], written[second], outcome, written[end]))
    return Tree(list(map(words, columns)), routes)


def _ends_by(branch: Shape, box: Shape) -> bool:
    return abs(branch.points[-1][1] - box.y) < NEAR


def take_scale(ink: Ink) -> Scale | None:
    uprights = [shape for shape in ink.shapes if shape.is_upright]
    if len(uprights) < _FEWEST_SCALE_TICKS:
        return None
    line = next(shape for shape in ink.shapes if shape.is_across)
    ticks = [shape for shape in uprights if abs(shape.y - line.y) < NEAR]
    steps = len(ticks) - 1
    for step, tick in enumerate(ticks):
        assert abs(tick.x - line.left - line.width * step / steps) < NEAR, "the steps are not equal"

    def place(box: Box) -> Fraction:
        # The label for a half falls between two ticks when their number is even.
        return Fraction(round(2 * steps * (box.x - line.left) / line.width), 2 * steps)

    lowest = max(shape.bottom for shape in uprights)
    title = ink.take_runs(lambda run: run.right < line.left and run.top < line.y)
    under = sorted(ink.take_runs(lambda run: run.top > line.y), key=place)
    labels = {words(runs): at for at, runs in groupby(under, place)}
    arrows = {}
    for shaft in (shape for shape in uprights if shape.bottom < line.y):
        letter = ink.take_runs(lambda run, shaft=shaft: run.y < shaft.top and place(run) == place(shaft))
        arrows[words(letter)] = place(shaft)
    ink.take_shapes(lambda shape: shape.y < lowest)
    return Scale(steps, labels, arrows, words(title))


def take_graph(ink: Ink) -> Graph | None:
    """Bars are measured against the ruled lines, and those against the numbers beside them."""
    if not ink.drawings:
        return None
    drawing = ink.drawings.pop()
    widest = max(shape.width for shape in drawing.shapes if shape.is_across)
    lines = [shape for shape in drawing.shapes if shape.is_across and shape.width > widest - NEAR]
    levels = sorted({round(line.y, 1) for line in lines}, reverse=True)

    def height(y: float) -> int:
        return min(range(len(levels)), key=lambda index: abs(levels[index] - y))

    under = drawing.take_runs(lambda run: run.y > levels[0] and run.x > lines[0].left)
    *rows, label_axis = in_rows(under)
    names = _names([run for row in rows for run in row])
    numbers = drawing.take_runs(lambda run: run.text.isdigit())
    assert len(numbers) > 1 and all(int(run.text) == height(run.y) for run in numbers)
    heights = dict.fromkeys(names, 0)
    for bar in (shape for shape in drawing.shapes if shape.filled and shape.height > NEAR):
        assert abs(bar.bottom - levels[0]) < NEAR and abs(bar.top - levels[height(bar.top)]) < NEAR
        (name,) = (run for run in names if bar.left < run.x < bar.right)
        heights[name] = height(bar.top)
    if not any(heights.values()):
        _check_guides(drawing, names, levels[0] - levels[-1])
    return Graph(
        words(drawing.runs),
        words(label_axis),
        [(run.text, tall) for run, tall in heights.items()],
        len(levels) - 1,
    )


def _check_guides(drawing: Ink, names: list[Run], height: float) -> None:
    """Beyond the axis, each bar that is left to draw has a line at either side of its name."""
    _, *guides = sorted(
        shape.x for shape in drawing.shapes if shape.is_upright and shape.height > height - NEAR
    )
    for name, left, right in zip(names, guides[::2], guides[1::2], strict=True):
        assert abs(name.x - (left + right) / 2) < _OFF_CENTRE


def _names(lines: list[Run]) -> list[Run]:
    """A bar's name may take several lines, all centred on it."""
    names: list[Run] = []
    for line in sorted(lines, key=lambda run: run.y):
        above = next((index for index, name in enumerate(names) if name.left < line.x < name.right), None)
        if above is None:
            names.append(line)
        else:
            names[above] = replace(names[above], text=words([names[above], line]))
    return sorted(names, key=lambda run: run.x)
