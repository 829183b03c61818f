"""Putting text that runs right to left into the order in which it is seen."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bidi import get_base_level, get_display

# Letters and marks of right-to-left scripts. Their digits run left to right.
_RIGHT_TO_LEFT = "\u0590-\u065f\u066d-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_JOINERS = "\u200c\u200d"
_WORDS = re.compile(f"([{_RIGHT_TO_LEFT}][{_RIGHT_TO_LEFT}{_JOINERS}]*)|( |[^ {_RIGHT_TO_LEFT}]+)")
# Right-to-left words, with the spaces and punctuation between them and any full stop after an initial.
_PHRASE = re.compile(rf"([{_RIGHT_TO_LEFT}](?:[^\w()\[\]{{}}<>«»]*[{_RIGHT_TO_LEFT}])*[.']?)")
_BRACKETS = ("()", "[]", "{}", "<>", "«»")


class Word(NamedTuple):
    """Characters that all run one way, in the order in which they are read."""

    text: str
    right_to_left: bool


def words_left_to_right(text: str) -> Iterator[Word]:
    """The words of a line, from its left end to its right."""
    for backward, forward in _WORDS.findall(visual_order(text)):
        if backward:
            yield Word(backward[::-1], right_to_left=True)
        else:
            yield Word(forward, right_to_left=False)


def phrases_as_read(text: str) -> list[Word]:
    """A line cut wherever it changes direction, in the order in which it is read."""
    pieces = enumerate(_PHRASE.split(text))
    return [Word(piece, right_to_left=index % 2 == 1) for index, piece in pieces if piece]


def starts_at_the_right(text: str) -> bool:
    """Whether the line as a whole runs right to left, as it does if its first letter does."""
    return bool(get_base_level(text))


def visual_order(text: str) -> str:
    """The characters from left to right."""
    shown = list(get_display(text))
    if shown != list(text):
        for pair in _BRACKETS:
            _swap_turned_brackets(shown, opening=pair[0], closing=pair[1])
    return "".join(shown)


def _swap_turned_brackets(shown: list[str], opening: str, closing: str) -> None:
    """get_display reorders but does not mirror, so it leaves "(2)" as ")2("."""
    depth = 0
    turned: list[int] = []  # where a closing bracket came with none open
    for index, character in enumerate(shown):
        if character == closing:
            if depth:
                depth -= 1
            else:
                turned.append(index)
        elif character == opening:
            if turned:
                shown[turned.pop()], shown[index] = opening, closing
            else:
                depth += 1
