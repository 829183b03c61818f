"""What a reader sees on a worksheet and its key, with no word of where or how it is drawn.

`reading/` makes these from PDFs, and `oracles/` works from them, so a change of look touches only the first.
"""

from dataclasses import dataclass, field
from fractions import Fraction

BLANK = "___"  # in a reply, a line to write on
TICK_BOX = "☐"


@dataclass(frozen=True)
class Die:
    face: int | None  # None for one that is left blank
    dark: bool = False


@dataclass(frozen=True)
class Roll:
    """Dice pictured side by side, and any words that share their cell."""

    dice: tuple[Die, ...]
    note: str = ""

    @property
    def faces(self) -> tuple[int | None, ...]:
        return tuple(die.face for die in self.dice)

    @property
    def total(self) -> int:
        return sum(self.faces)


@dataclass(frozen=True)
class Tree:
    """Each route is its first chance and outcome, its second chance and outcome, and its end."""

    headings: list[str]
    routes: list[tuple[str, str, str, str, str]]


@dataclass(frozen=True)
class Scale:
    """Places run from 0 at its left end to 1 at its right."""

    steps: int
    labels: dict[str, Fraction]
    arrows: dict[str, Fraction]


@dataclass(frozen=True)
class Graph:
    axis: str
    bars: list[tuple[str, int]]  # a place with no bar has height 0
    top: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Figure:
    """Everything pictured with one question."""

    table: list[list[str | Roll]] = field(default_factory=list)
    pictures: list[str | Roll] = field(default_factory=list)  # dice outside a table, and words beside them
    tree: Tree | None = None
    scale: Scale | None = None
    graph: Graph | None = None


@dataclass(frozen=True)
class Question:
    number: int
    marks: int
    prompt: str
    figure: Figure
    reply: str  # every other word under the prompt, with each BLANK and TICK_BOX in its place
    ruled_lines: int


@dataclass(frozen=True)
class Sheet:
    """One pupil's pages."""

    name: str
    out_of: int
    facts: str
    chart: list[tuple[str, str]]  # each result's heading, and what it does
    questions: list[Question]
    footers: list[str]  # one a page


@dataclass(frozen=True)
class Answer:
    number: int
    marks: int
    question: str
    answer: str
    figure: Figure
    working: str
    accept: str
    slip: str


@dataclass(frozen=True)
class Key:
    notes: str  # all that comes before the first answer
    answers: list[Answer]
    same_for_all: str
    marking: dict[str, dict[int, str]]  # by pupil or version, then by question
    footers: list[str]
