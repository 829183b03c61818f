"""A section's counts as a graph, and as tables."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count
from math import ceil

from printkit.blocks import Bars, Cell, Graph, Table, TableRow, batches, label_cell, listing, table_row
from printkit.documents.class_results.sections import Counted, Section
from printkit.odds.observed import Observed
from printkit.wording.numbers import rounded
from printkit.wording.voice import Voice

_MOST_SCALE_STEPS = 5
_WHOLE_FROM = 1000  # an expected count this big needs no decimal place
_LEAST_EXPECTED = Fraction(1, 10)
_LETTERS_OF_PADDING = 2  # in each column of a table across the page
_NAMES_WEIGHT = 1.8  # of the first column of a table down the page, against each of the others
_NARROWEST_COLUMN = 5  # in letters


def counts_graph(section: Section, say: Voice, height: float, is_upright: bool = False) -> Graph:
    """A bar for what the class got, beside a dot for what was expected, on a whisker for the usual range.

    Values always stand along the foot. Names go down the side, unless it `is_upright`.
    """
    seen = section.observed
    got = Bars(
        tuple(each.count for each in seen),
        tuple(str(each.count) for each in seen),
        say("class_results.got"),
        hatched=tuple(each.is_outside for each in seen),
    )
    expected = Bars(
        tuple(float(each.expected) for each in seen),
        name=say("class_results.expected_and_usual"),
        ranges=tuple(each.usual for each in seen),
        as_dots=True,
    )
    labels = tuple(each.label for each in section.counts)
    if not (section.is_of_values or is_upright):
        return Graph(labels, (got, expected), height, sideways=True)
    scale = _scale(max(max(each.count, each.usual[1]) for each in seen))
    title = section.words(say)["column"]
    if shared := shared_first_word(section):
        title, labels = shared, tuple(label.removeprefix(f"{shared} ") for label in labels)
    axis = say("class_results.matches_axis" if section.is_of_matches else "class_results.rolls_axis")
    return Graph(labels, (got, expected), height, title, axis, ruled=scale)


def shared_first_word(section: Section) -> str:
    """Such as "Horse", which an axis can give once, in place of beside each of twelve numbers."""
    parted = [each.label.partition(" ") for each in section.counts]
    is_shared = all(first == parted[0][0] and rest for first, _, rest in parted)
    return parted[0][0] if is_shared else ""


def _scale(tallest: int) -> range:
    steps = (figure * 10**power for power in count() for figure in (1, 2, 5))
    step = next(step for step in steps if tallest <= _MOST_SCALE_STEPS * step)
    return range(0, step * ceil(tallest / step) + 1, step)


def tables_across(section: Section, say: Voice, letters: int) -> list[Table]:
    """A column for each value, in as many tables as it takes. `letters` is how many fit across the page."""
    widest = max(
        len(text) for each in section.counts for text in (each.label, _usual(each.observed), _got(each, say))
    )
    column = max(widest, _NARROWEST_COLUMN) + _LETTERS_OF_PADDING
    parts = batches(section.counts, max(1, letters // column))
    return [_across(part, len(parts[0]), section.words(say)["column"], say) for part in parts]


def _across(counts: Sequence[Counted], columns: int, title: str, say: Voice) -> Table:
    def row(heading: str, cells: list[Cell]) -> TableRow:
        spare = [Cell()] * (columns - len(cells))
        return table_row(Cell(heading, "label", is_heading=True), *cells, *spare, height=5.5, give=1.5)

    def centred(text: str) -> Cell:
        return Cell(text, align="centre")

    got = [Cell(_got(each, say), "table", "centre", shaded=each.observed.is_outside) for each in counts]
    rows = (
        row(title, [label_cell(each.label) for each in counts]),
        row(say("class_results.got"), got),
        row(say("class_results.expected"), [centred(_expected(each.observed, say)) for each in counts]),
        row(say("class_results.usual"), [centred(_usual(each.observed)) for each in counts]),
    )
    return Table(rows, (0, *[1] * columns), headed=True)


def table_down(section: Section, counts: Sequence[Counted], say: Voice, is_brief: bool = False) -> Table:
    """A row for each of these counts. A brief table leaves out the chances."""
    keys = ["got", "expected", "usual"] if is_brief else ["chance", "got", "expected", "usual"]
    rows: list[list[Cell | str]] = []
    for each in counts:
        seen = each.observed
        cells: dict[str, Cell | str] = {
            "chance": say.language.percent(seen.chance),
            "got": Cell(_got(each, say), align="right", shaded=seen.is_outside),
            "expected": _expected(seen, say),
            "usual": _usual(seen),
        }
        name = Cell(f"({each.detail})" if each.detail else "", lead=each.label, is_heading=True)
        rows.append([name, *(cells[key] for key in keys)])
    headings = [section.words(say)["column"], *(say(f"class_results.{key}") for key in keys)]
    return listing(headings, rows, (_NAMES_WEIGHT, *[1] * len(keys)), numbers_from=1)


def _got(counted: Counted, say: Voice) -> str:
    seen = counted.observed
    if not seen.is_outside:
        return str(seen.count)
    return say("class_results.low" if seen.is_low else "class_results.high", count=seen.count)


def _expected(seen: Observed, say: Voice) -> str:
    """What is possible is never shown as 0."""
    if seen.chance and not rounded(seen.expected, 1):
        return f"<{say.language.decimal(_LEAST_EXPECTED, 1)}"
    return say.language.decimal(seen.expected, 0 if seen.expected >= _WHOLE_FROM else 1)


def _usual(seen: Observed) -> str:
    low, high = seen.usual
    return str(low) if low == high else f"{low}–{high}"
