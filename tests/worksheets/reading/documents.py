"""Worksheets and keys, read from their PDFs."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from tests.worksheets.reading.diagrams import take_frequency_tree, take_venn
from tests.worksheets.reading.figures import take_dice, take_graph, take_pictures, take_scale, take_tree
from tests.worksheets.reading.ink import MILLIMETRE, Ink, joined, words
from tests.worksheets.reading.structure import Element, read_structure
from tests.worksheets.reading.words import place_sign, text_of
from tests.worksheets.seen import BLANK, Answer, Figure, Key, Question, Roll, Sheet

_MARKS = re.compile(r"(1) mark|([2-9]) marks")
_TASK = re.compile(r"[abc] [^☐\[_]*[.?]")
_SPARE_SIDE = "This side is spare. Use it for notes and working."
_KEY_WORD = re.compile(r"([A-Z][a-z ]+): (.*)")


def read_sheets(path: Path) -> list[Sheet]:
    """Each pupil's pages are numbered from 1."""
    elements, decorations = read_structure(path)
    sheets, footers = [], []
    for page, decoration in enumerate(decorations):
        footer, number, count = _footer(decoration)
        footers.append(footer)
        assert number == len(footers)
        if number == count:
            own = [each for each in elements if page - count < each.page <= page]
            if own[-1].role == "P" and text_of(own[-1]) == _SPARE_SIDE:
                own.pop()
            sheets.append(_sheet(own, footers, joined(decorations[page + 1 - count : page + 1])))
            footers = []
    assert not footers
    return sheets


def read_key(path: Path) -> Key:
    elements, decorations = read_structure(path)
    head, sections = _sections(elements)
    (*glance, marks_rule), (working,), notes = sections.values()
    return Key(
        text_of(*head),
        list(sections),
        *_at_a_glance(glance),
        text_of(marks_rule),
        [_answer(item) for item in working.elements],
        text_of(*notes),
        [_footer(page)[0] for page in decorations],
    )


def _footer(decoration: Ink) -> tuple[str, int, int]:
    label = decoration.runs[-1]
    *footer, _ = (run for run in decoration.runs if run.y > label.top)
    number, count = re.fullmatch(r"Page (\d+) of (\d+)", label.text).groups()
    return words(footer), int(number), int(count)


def _sections(elements: list[Element]) -> tuple[list[Element], dict[str, list[Element]]]:
    """What comes before the first heading, and then what is under each."""
    head = under = []
    sections = {}
    for element in elements:
        if element.role == "H2":
            under = sections[text_of(element)] = []
        else:
            under.append(element)
    return head, sections


def _take(elements: list[Element], wanted: Callable[[Element], object]) -> list[Element]:
    """Removes those that pass a test, so that what nobody has read is left over at the end."""
    taken = [each for each in elements if wanted(each)]
    elements[:] = [each for each in elements if not any(each is other for other in taken)]
    return taken


def _rows(table: Element) -> list[list[str | Roll]]:
    def content(cell: Element) -> str | Roll:
        dice = [each.die for picture in cell.find("Figure") for each in take_dice(picture.ink)]
        text = text_of(Element("P", children=[each for each in cell.children if isinstance(each, Ink)]))
        return Roll(tuple(dice), text) if dice else text

    return [[content(cell) for cell in row.elements] for row in table.find("TR")]


def _sheet(elements: list[Element], footers: list[str], decoration: Ink) -> Sheet:
    head, sections = _sections(elements)
    start = next(
        index for index, each in enumerate(head) if each.role == "P" and text_of(each).startswith("Name ")
    )
    end = (
        next(index for index, each in enumerate(head) if each.role == "P" and "Marks (of" in text_of(each))
        + 1
    )
    lines = text_of(*head[start:end]).replace(f" {BLANK}", "")
    name, date, out_of = re.fullmatch(r"Name ?(.*) Date ?(.*) Marks \(of (\d+)\)", lines).groups()
    facts = head[end:]
    tables = _take(facts, lambda each: each.role == "Table")
    grids = _take(tables, lambda table: isinstance(_rows(table)[0][-1], Roll))
    said = [text_of(each) for each in facts]
    title = said.index("Key words") if "Key words" in said else len(said)
    questions = [
        _question(item, "" if index else heading, decoration)
        for heading, (items,) in sections.items()
        for index, item in enumerate(items.elements)
    ]
    return Sheet(
        name=name,
        date=date,
        out_of=int(out_of),
        facts=" ".join(said[:title]),
        charts=[(text_of(*table.find("Caption")), _chart_rows(table)) for table in tables],
        grid=Figure(_rows(grids[0])) if grids else None,
        key_words=dict(_KEY_WORD.fullmatch(text).groups() for text in said[title + 1 :]),
        questions=questions,
        footers=footers,
    )


def _chart_rows(table: Element) -> list[list[str]]:
    """A cell that spans several columns is given under each."""
    return [[text_of(cell) for cell in row.elements for _ in range(cell.span)] for row in table.find("TR")]


def _item(item: Element) -> tuple[int, int | None, list[Element]]:
    """Its number, its marks, and all else that it holds."""
    label, body = item.elements
    elements = body.elements
    marks = _take(elements, lambda each: each.role == "P" and _MARKS.fullmatch(text_of(each)))
    return int(text_of(label)), int(text_of(*marks).split()[0]) if marks else None, elements


def _question(item: Element, heading: str, decoration: Ink) -> Question:
    number, marks, elements = _item(item)
    prompt = [elements.pop(0)]
    tasks = [each for each in elements if each.role == "P" and _TASK.fullmatch(text_of(each))]
    # A part that is answered before the first task is read with the prompt too.
    while tasks and elements[0] is not tasks[0]:
        prompt.append(elements.pop(0))
    prompt += _take(elements, lambda each: any(each is task for task in tasks))
    working = _take(elements, lambda each: each.role == "Table" and _rows(each) == [["Working"]])
    ruled = _take(elements, lambda each: each.role == "Figure" and place_sign(each.ink) == BLANK)
    figure = _take_figure(elements)
    heights = [_box_around(each, decoration) for each in working]
    return Question(
        number, marks, heading, text_of(*prompt), figure, text_of(*elements), len(ruled), sum(heights)
    )


def _box_around(table: Element, decoration: Ink) -> float:
    """Its height in millimetres."""
    (corner,) = table.ink.runs
    return min(shape.height for shape in decoration.shapes if shape.holds(corner)) / MILLIMETRE


def _take_figure(elements: list[Element]) -> Figure:
    """Tables that follow one another read as one."""
    table = [row for each in _take(elements, lambda each: each.role == "Table") for row in _rows(each)]
    ink = joined([each.ink for each in _take(elements, lambda each: each.role == "Figure")])
    venn, frequency_tree = take_venn(ink), take_frequency_tree(ink)
    graph, dice = take_graph(ink), take_dice(ink)
    labels = _take(elements, lambda each: dice and re.fullmatch(r"[AB+×−]|= \d+", text_of(each)))
    beside = [run for each in labels for run in each.ink.runs]
    # What is on a card is read before anything on the card beside it.
    split = next((run.left for run in beside if run.text == "B"), 0)
    pictures = [
        picture
        for on_right in (False, True)
        for picture in take_pictures(
            *([each for each in things if (each.left >= split) == on_right] for things in (dice, beside))
        )
    ]
    figure = Figure(table, pictures, take_tree(ink), take_scale(ink), graph, venn, frequency_tree)
    assert ink == Ink(), "stray ink"
    return figure


def _answer(item: Element) -> Answer:
    number, marks, (opening, *rest) = _item(item)
    title = words(run for run in opening.ink.runs if run.bold)
    hung = [each.elements for items in _take(rest, lambda each: each.role == "L") for each in items.elements]
    said = {text_of(label): text_of(body) for label, body in hung}
    answer, *notes = (said.pop(label, "") for label in ("Answer", "Working", "Marking", "Likely slip"))
    figure = _take_figure(rest)
    assert not rest and not said, "stray words"
    question = text_of(opening).removeprefix(f"{title} ")
    return Answer(number, marks, question, answer, figure, *notes)


def _at_a_glance(tables: list[Element]) -> tuple[dict[str, str], dict[str, dict[str, str]], list[str]]:
    """The answers that all share, then each pupil's own, and their versions' letters."""
    shared, marking, versions = {}, {}, {}
    for table in tables:
        (owner, *parts), *rows = _rows(table)
        if owner == "No.":
            shared |= _shared_answers(table)
            continue
        is_named = owner == "Pupil"
        assert (parts.pop(0) if is_named else owner) == "Version"
        for name, *answers in rows:
            letter = answers.pop(0) if is_named else name
            assert versions.setdefault(name, letter) == letter
            assert marking.setdefault(name, {}).keys().isdisjoint(parts), "marked twice"
            marking[name] |= dict(zip(parts, answers, strict=True))
    return shared, marking, list(versions.values())


def _shared_answers(table: Element) -> Iterator[tuple[str, str]]:
    """A part's letter is bold."""
    for row in list(table.find("TR"))[1:]:
        number, _title, *parts, _marks = row.elements
        for part in parts:
            letter = words(run for run in part.ink.runs if run.bold)
            yield text_of(number) + letter, text_of(part).removeprefix(letter).strip()
