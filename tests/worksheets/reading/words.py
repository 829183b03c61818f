"""The words of a paragraph or a cell, with a sign for each die and each place to write."""

from collections.abc import Iterable

from tests.worksheets.reading.figures import take_dice
from tests.worksheets.reading.ink import Box, Ink
from tests.worksheets.reading.structure import Element
from tests.worksheets.seen import BLANK, BOX, DIE_FACES, FRACTION_BOXES, TICK_BOX

_LARGEST_TICK_BOX = 20  # points
_NARROWEST_SPACE = 0.21  # times the size of the type


def text_of(*elements: Element) -> str:
    return " ".join(" ".join(map(_text, elements)).split())


def place_sign(ink: Ink) -> str | None:
    """What a picture is, if it is somewhere to answer."""
    if ink.runs or ink.drawings:
        return None
    match ["line" if shape.is_across else "box" if shape.curved else "" for shape in ink.shapes]:
        case ["line"]:
            return BLANK
        case ["box", "box", "line"]:
            top, bottom, bar = ink.shapes
            assert top.bottom < bar.y < bottom.top
            return FRACTION_BOXES
        case ["box"] if not ink.shapes[0].is_square:
            return BOX
        case ["box"] if ink.shapes[0].width < _LARGEST_TICK_BOX:
            return TICK_BOX
    return None


def _text(element: Element) -> str:
    text, last = "", None
    for words, box in _pieces(element):
        text += words if last is None or _runs_on(text, last, words, box) else f" {words}"
        last = box
    return text


def _runs_on(text: str, before: Box, words: str, after: Box) -> bool:
    """pdfium drops some spaces beside a picture, so there one is taken as read unless punctuation clings."""
    if not before.is_level_with(after):
        return text.endswith("-")
    touches = after.left - before.right < _NARROWEST_SPACE * min(before.height, after.height)
    return touches and (text[-1] in "(“−" or words[0] in ".,;:)”?" or {text[-1], words[0]} <= set(DIE_FACES))


def _pieces(element: Element) -> Iterable[tuple[str, Box]]:
    for child in element.children:
        if isinstance(child, Ink):
            yield from ((run.text, run) for run in child.runs)
        elif child.role != "Figure":
            yield from _pieces(child)
        elif sign := place_sign(child.ink):
            yield f" {sign} ", child.ink.shapes[0]
        else:
            yield from ((DIE_FACES[each.die.face - 1], each) for each in take_dice(child.ink))
