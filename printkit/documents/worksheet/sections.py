"""Grouping a sheet's questions under headings, in the order that they are set."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.blocks import Heading
from printkit.questions.catalog import kind_named
from printkit.questions.kind import Question
from printkit.wording.voice import Voice


class _Section(NamedTuple):
    first_place: int  # it takes the kinds of question from this place in its level's sequence
    name: str  # in worksheet.section_headings
    icon: str


_SECTIONS = {
    1: (
        _Section(0, "read", "dice-multiple-outline"),
        _Section(40, "score", "pencil-outline"),
        _Section(60, "count", "chart-bar"),
    ),
    2: (
        _Section(0, "find_out", "magnify"),
        _Section(40, "chances", "fraction-one-half"),
        _Section(60, "explain", "forum-outline"),
    ),
    3: (
        _Section(0, "one_roll", "dice-5-outline"),
        _Section(40, "many_rolls", "dice-multiple-outline"),
        _Section(70, "experiment", "flask-outline"),
    ),
    4: (
        _Section(0, "calculate", "calculator-variant-outline"),
        _Section(30, "combine", "set-center"),
        _Section(60, "model", "lightbulb-on-outline"),
    ),
}
# These have their own headings at every level. Their kinds have places from 100, so they end a sheet.
_TOPIC_SECTIONS = {
    "fairness": _Section(100, "fairness", "scale-balance"),
    "strategy": _Section(100, "strategy", "chess-knight"),
}
_FEWEST_TO_A_HEADING = 2  # questions, on average


def one_heading(say: Voice) -> dict[int, Heading]:
    """Over the first question, for a sheet with no sections."""
    return {1: Heading(say.filled("worksheet.section_headings")["questions"], "pencil-outline")}


def section_headings(level: int, questions: Sequence[Question], say: Voice) -> dict[int, Heading]:
    """By the number of the question that each stands over. Too few questions to group share one heading."""
    openers: dict[_Section, int] = {}
    for number, question in enumerate(questions, 1):
        kind = kind_named(question.kind)
        by_place = max(each for each in _SECTIONS[level] if each.first_place <= kind.place)
        openers.setdefault(_TOPIC_SECTIONS.get(kind.topic, by_place), number)
    if len(questions) < _FEWEST_TO_A_HEADING * len(openers):
        return one_heading(say)
    words = say.filled("worksheet.section_headings")
    return {number: Heading(words[section.name], section.icon) for section, number in openers.items()}
