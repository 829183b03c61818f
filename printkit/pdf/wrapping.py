"""Breaking words into lines. Widths here are for type of one point."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby, pairwise
from operator import itemgetter

from printkit.pdf.fonts import Fonts
from printkit.pdf.inline import atoms

Run = tuple[str, bool]  # text, and whether it is bold
Line = tuple[Run, ...]

_RELATIONS = frozenset("=≈≠")
_SIGNS = _RELATIONS | frozenset("+−×÷")
_FIGURE = re.compile(r"[0-9]{1,2}[.?]?")
_AFTER_HYPHEN = re.compile("(?<=[-–/\u00a0])")  # or a dash, a slash or a no-break space


def split_at_hyphens(word: str) -> list[str]:
    """The parts between the places at which a word may best be broken."""
    return _AFTER_HYPHEN.split(word)


def wrap(words: list[Run], width: float, fonts: Fonts) -> list[Line]:
    """Fills each line with as many words as fit. An equation that fits a line is never broken."""
    lines: list[list[Run]] = []
    room = 0.0
    held = _widths_held(words, width, fonts)
    space = {bold: fonts.unit_width(" ", bold) for bold in (False, True)}
    for index, (word, bold) in enumerate(words):
        gap = " "
        for piece in _pieces(word, bold, width, fonts):
            piece_width = fonts.unit_width(piece, bold)
            needed = space[bold] + piece_width if gap else piece_width
            if lines and needed + held.get(index, 0) <= room:
                lines[-1].append((gap + piece, bold))
                room -= needed
            else:
                lines.append([(piece, bold)])
                room = width - piece_width
            gap = ""
    if words and lines[-1] == words[-1:]:
        _avoid_lone_figure(lines, width, fonts)
    return [_joined_by_weight(line) for line in lines]


def _widths_held(words: list[Run], width: float, fonts: Fonts) -> dict[int, float]:
    """By the place of each word that opens an equation, the width of the rest of it.

    One that is too long for a line is held in parts, each from one equals sign to the next.
    """

    def width_of(places: Sequence[int]) -> float:
        return sum(fonts.unit_width(f" {words[place][0]}", words[place][1]) for place in places)

    held: dict[int, float] = {}
    for equation in _equations(words):
        parts = [equation]
        if width_of(equation) > width:
            cuts = [equation.start, *(at for at in equation if words[at][0] in _RELATIONS), equation.stop]
            parts = [range(start, stop) for start, stop in pairwise(cuts)]
        held |= {part.start: width_of(part[1:]) for part in parts if width_of(part) <= width}
    return held


def _equations(words: list[Run]) -> list[range]:
    """The places of each stretch of words that signs join."""
    equations: list[range] = []
    for place, (word, _) in enumerate(words[1:-1], 1):
        if word in _SIGNS:
            start = equations.pop().start if equations and place - 1 in equations[-1] else place - 1
            equations.append(range(start, place + 2))
    return equations


def _avoid_lone_figure(lines: list[list[Run]], width: float, fonts: Fonts) -> None:
    """A last line that is just a number, as in "scores / 2", takes the word before it."""
    if len(lines) < 2 or len(lines[-2]) < 2:
        return
    (figure, is_figure_bold), (word, is_word_bold) = lines[-1][0], lines[-2][-1]
    together = [(word.lstrip(" "), is_word_bold), (f" {figure}", is_figure_bold)]
    is_whole_word = word.startswith(" ")
    if (
        _FIGURE.fullmatch(figure)
        and is_whole_word
        and sum(fonts.unit_width(*run) for run in together) <= width
    ):
        lines[-2].pop()
        lines[-1] = together


def _pieces(word: str, bold: bool, width: float, fonts: Fonts) -> list[str]:
    """A word too wide for a line breaks at its hyphens, and only then anywhere."""
    if fonts.unit_width(word, bold) <= width:
        return [word]
    pieces: list[str] = []
    for part in filter(None, split_at_hyphens(word)):
        first, *rest = atoms(part)
        pieces.append(first)
        for character in rest:
            is_accent = unicodedata.category(character[0]).startswith("M")
            if is_accent or fonts.unit_width(pieces[-1] + character, bold) <= width:
                pieces[-1] += character
            else:
                pieces.append(character)
    return pieces


def _joined_by_weight(pieces: list[Run]) -> Line:
    runs = groupby(pieces, key=itemgetter(1))
    return tuple(("".join(map(itemgetter(0), run)), bold) for bold, run in runs)
