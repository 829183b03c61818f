"""Worksheets and keys, read from their PDFs."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import inf
from pathlib import Path

from tests.worksheets.reading.figures import is_tick_box, take_figure, take_table
from tests.worksheets.reading.ink import NEAR, Ink, Run, in_rows, joined, read_pages, words
from tests.worksheets.seen import BLANK, TICK_BOX, Answer, Key, Question, Sheet

_MARKS = re.compile(r"(1) mark|([2-9]) marks")
_SPARE_SIDE = "This side is spare. Use it for notes and working."
_LEADING = 1.4  # in type sizes; lines any farther apart are not one paragraph
_SHORTEST_RULED_LINE = 400  # points
_MARGIN_WIDTH = 5  # how far the first letters of lines can differ, in points


def read_sheets(path: Path) -> list[Sheet]:
    """Each pupil's pages are numbered from 1."""
    sheets, pages, footers = [], [], []
    for page in read_pages(path):
        footer, number, count = _take_footer(page)
        footers.append(footer)
        assert number == len(footers)
        if words(page.runs) != _SPARE_SIDE:
            pages.append(page)
        if number == count:
            sheets.append(_sheet(joined(pages), footers))
            pages, footers = [], []
    assert not pages
    return sheets


def read_key(path: Path) -> Key:
    pages = read_pages(path)
    footers = [_take_footer(page)[0] for page in pages]
    ink = joined(pages)
    same = next((run.top for run in ink.runs if run.text.startswith("The answer to ")), inf)
    marking = next((run.top for run in ink.runs if run.text.startswith("Marking table")), inf)
    head, items = _split_at_numbers(ink.between(0, min(same, marking)))
    return Key(
        notes=words(head.runs),
        answers=[_answer(*item) for item in items],
        same_for_all=words(ink.between(same, marking).runs),
        marking=_marking(ink.between(marking, inf)),
        footers=footers,
    )


def _take_footer(page: Ink) -> tuple[str, int, int]:
    label = page.runs[-1]
    *footer, _ = page.take_runs(lambda run: run.y > label.top)
    number, count = re.fullmatch(r"Page (\d+) of (\d+)", label.text).groups()
    return words(footer), int(number), int(count)


def _split_at_numbers(ink: Ink) -> tuple[Ink, list[tuple[int, int, Ink]]]:
    """What comes before question 1, then each question's number, marks and other ink."""
    openings = [
        (number, marks)
        for number, marks in pairwise(ink.runs)
        if number.bold and number.text.isdigit() and _MARKS.fullmatch(marks.text)
    ]
    tops = [number.top for number, _ in openings]
    items = []
    for (number, marks), bottom in zip(openings, [*tops[1:], inf], strict=True):
        item = ink.between(number.top, bottom)
        item.runs.remove(number)
        item.runs.remove(marks)
        items.append((int(number.text), int(marks.text.split()[0]), item))
    return ink.between(0, tops[0]), items


def _sheet(ink: Ink, footers: list[str]) -> Sheet:
    head, items = _split_at_numbers(ink)
    start = next(run for run in head.runs if run.text == "Name")
    end = next(run for run in head.runs if run.text.startswith("Marks (of"))
    fields = words(head.runs[head.runs.index(start) : head.runs.index(end) + 1])
    name, out_of = re.fullmatch(r"Name ?(.*) Date Marks \(of (\d+)\)", fields).groups()
    facts = head.between(end.bottom, inf)
    rows = take_table(facts, [])
    chart = [cell for pair in zip(rows[::2], rows[1::2], strict=True) for cell in zip(*pair, strict=True)]
    return Sheet(name, int(out_of), words(facts.runs), chart, [_question(*item) for item in items], footers)


def _take_paragraph(ink: Ink) -> str:
    lines = ink.runs[:1]
    for run in ink.runs[1:]:
        last = lines[-1]
        is_alike = abs(run.height - last.height) < NEAR and abs(run.left - last.left) < _MARGIN_WIDTH
        if not is_alike or run.bottom - last.bottom > _LEADING * run.height:
            break
        lines.append(run)
    del ink.runs[: len(lines)]
    return words(lines)


def _question(number: int, marks: int, ink: Ink) -> Question:
    prompt = _take_paragraph(ink)
    figure = take_figure(ink)
    ruled = ink.take_shapes(lambda shape: shape.is_across and shape.width > _SHORTEST_RULED_LINE)
    return Question(number, marks, prompt, figure, " ".join(_reply(ink)), len(ruled))


def _reply(ink: Ink) -> Iterator[str]:
    """Whatever is left once the prompt and the figure are read."""
    assert all(shape.is_across or is_tick_box(shape) for shape in ink.shapes), "a stray mark"
    placed = [(run.bottom, run.left, run.text) for run in ink.runs]
    for shape in ink.shapes:
        baseline = min((run.bottom for run in ink.runs), key=lambda y: abs(y - shape.bottom))
        placed.append((baseline, shape.left, BLANK if shape.is_across else TICK_BOX))
    return (text for _, _, text in sorted(placed))


def _answer(number: int, marks: int, ink: Ink) -> Answer:
    _title, *rest = ink.runs
    ink.runs = rest
    start = next(index for index, run in enumerate(rest) if run.bold and run.text.startswith("Answer:"))
    question, ink.runs = words(rest[:start]), rest[start:]
    answer = _take_paragraph(ink).removeprefix("Answer: ")
    # Taken from the last up, so that each runs to the end of what is left.
    slip, accept, working = (_take_from(ink, lead) for lead in ("Likely slip.", "Marking.", "Working."))
    figure = take_figure(ink)
    assert ink == Ink(), "stray ink"
    return Answer(number, marks, question, answer, figure, working, accept, slip)


def _take_from(ink: Ink, lead: str) -> str:
    top = next((run.top for run in ink.runs if run.bold and run.text == lead), inf)
    return words(ink.take_runs(lambda run: run.y > top)[1:])


def _marking(ink: Ink) -> dict[str, dict[int, str]]:
    """A row ends at its rule. The headings come again on each page, and for each further table."""
    ink.take_runs(lambda run: run.text.startswith("Marking table"))
    rules = sorted(shape.y for shape in ink.shapes if shape.is_across)
    table: dict[str, dict[int, str]] = {}
    headings: list[Run] = []
    for top, bottom in pairwise([0, *rules]):
        runs = ink.between(top, bottom).runs
        if runs[0].text in ("Pupil", "Version"):
            (headings,) = in_rows(runs)
            continue
        edges = [heading.left - 3 * NEAR for heading in headings]
        name, *cells = (
            words(run for run in runs if left <= run.left < right) for left, right in pairwise([*edges, inf])
        )
        for heading, cell in zip(headings[1:], cells, strict=True):
            assert int(heading.text) not in table.setdefault(name, {}), "marked twice"
            table[name][int(heading.text)] = cell
    return table
