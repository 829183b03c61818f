"""The plain shapes that every page is made of. Lengths are millimetres, and all text is literal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal, TypeVar

Style = Literal["title", "heading", "body", "strong", "table", "label", "note"]
Align = Literal["left", "centre", "right"]
Paper = Literal["a4", "letter"]

T = TypeVar("T")

WRITING_HEIGHT = 8.0


@dataclass(frozen=True)
class Text:
    text: str
    style: Style = "body"
    lead: str = ""  # opening words, in bold


@dataclass(frozen=True)
class Masthead:
    title: str
    kind: str
    subtitle: str = ""
    dice: tuple["Die", ...] = ()


@dataclass(frozen=True)
class Item:
    """Blocks beside a hanging label, kept on one page where they fit on one."""

    label: str
    blocks: "Blocks"
    aside: str = ""
    style: Style = "strong"


@dataclass(frozen=True)
class Die:
    face: int | None  # None is a face to be drawn in
    dark: bool = False
    pips: bool = True


@dataclass(frozen=True)
class Cell:
    text: str = ""
    style: Style = "table"
    align: Align = "left"
    lead: str = ""
    span: int = 1
    corner: str = ""  # a small note that leaves the box free to write in
    dice: tuple[Die, ...] = ()
    ticks: int = 0
    slash: bool = False
    shaded: bool = False
    open: bool = False  # no border


@dataclass(frozen=True)
class TableRow:
    cells: tuple[Cell, ...]
    height: float = 0
    give: float = 0  # how much taller it may grow on a page with room


@dataclass(frozen=True)
class Table:
    """Columns share the width by weight; one of weight 0 is as wide as its content."""

    rows: tuple[TableRow, ...]
    weights: tuple[float, ...]
    lines: Literal["grid", "rules", "none"] = "grid"
    headed: bool = False
    widest: float = 0
    die_size: float = 5


@dataclass(frozen=True)
class Field:
    """A label, then a line to write on or a tick box for each choice."""

    label: str
    value: str = ""
    length: float = 50
    choices: tuple[str, ...] = ()
    grows: bool = True


@dataclass(frozen=True)
class Fields:
    fields: tuple[Field, ...]
    height: float = 9


@dataclass(frozen=True)
class Columns:
    """Side by side, or one under another in large print. With folds, always side by side."""

    columns: tuple["Blocks", ...]
    weights: tuple[float, ...] = ()
    folds: bool = False


@dataclass(frozen=True)
class Panel:
    blocks: "Blocks"


@dataclass(frozen=True)
class Keep:
    blocks: "Blocks"


@dataclass(frozen=True)
class Space:
    height: float = 3
    give: float = 0


@dataclass(frozen=True)
class Room:
    """Space to work in. Unlike a Space, it stays at the foot of a page."""

    height: float
    give: float = 0


@dataclass(frozen=True)
class Lines:
    count: int
    height: float = WRITING_HEIGHT


@dataclass(frozen=True)
class CutLine:
    pass


@dataclass(frozen=True)
class PageBreak:
    pass


@dataclass(frozen=True)
class Bars:
    values: tuple[float, ...]
    captions: tuple[str, ...] = ()
    name: str = ""
    hatched: tuple[bool, ...] = ()


@dataclass(frozen=True)
class Graph:
    labels: tuple[str, ...]
    series: tuple[Bars, ...]
    height: float
    label_title: str = ""
    value_title: str = ""
    sideways: bool = False
    ruled: range = range(0)  # the values at which a scale is ruled


@dataclass(frozen=True)
class ChanceTree:
    """Two stages of two branches. Chances and ends are in reading order; an empty one is a box to fill."""

    stages: tuple[str, str, str]
    outcomes: tuple[str, str]
    chances: tuple[str, ...] = ("",) * 6
    ends: tuple[str, ...] = ("",) * 4


@dataclass(frozen=True)
class Scale:
    """A line from 0 to 1, with marks at whole steps."""

    steps: int
    labels: tuple[str, str, str]
    marks: tuple[tuple[int, str], ...] = ()


@dataclass(frozen=True)
class Slot:
    name: str = ""
    hint: str = ""
    feeder: "Card | None" = None


@dataclass(frozen=True)
class Card:
    """A match. A bye has one slot, and a note in place of a number and a score."""

    number: str
    stage: str
    slots: tuple[Slot, ...]
    note: str = ""

    @property
    def feeders(self) -> list["Card"]:
        return [slot.feeder for slot in self.slots if slot.feeder]

    @property
    def columns(self) -> int:
        return 1 + max((card.columns for card in self.feeders), default=0)

    @property
    def leaves(self) -> int:
        return sum(card.leaves for card in self.feeders) or 1


@dataclass(frozen=True)
class Bracket:
    root: Card
    prize: str  # the label of a box for the root's winner
    extra: Card | None = None  # a match that stands apart, under the root
    two_sided: bool = False


Block = (
    Text
    | Masthead
    | Item
    | Table
    | Fields
    | Columns
    | Panel
    | Keep
    | Space
    | Room
    | Lines
    | CutLine
    | PageBreak
    | Graph
    | ChanceTree
    | Scale
    | Bracket
)
Blocks = tuple[Block, ...]


@dataclass(frozen=True)
class Part:
    """One person's pages. The first layout that fits is printed, or else the last."""

    layouts: tuple[Blocks, ...]
    footer: str
    bookmark: str = ""
    most_pages: int | None = None
    last_page_fill: float = 0.2  # the least share of its last page to use, where that can be managed


@dataclass(frozen=True)
class Document:
    title: str
    parts: tuple[Part, ...]
    page_label: str  # with {page} and {pages}
    landscape: bool = False
    spare_side: Blocks = ()  # if given, pads each part of several pages to an even number


def table_row(*cells: Cell | str, height: float = 0, give: float = 0) -> TableRow:
    return TableRow(tuple(Cell(cell) if isinstance(cell, str) else cell for cell in cells), height, give)


def label_cell(text: object) -> Cell:
    return Cell(str(text), "label", "centre", shaded=True)


def listing(
    headings: Sequence[str],
    rows: Iterable[Sequence[Cell | str]],
    weights: Sequence[float],
    numbers_from: int | None = None,
    style: Style = "table",
    give: float = 1.5,
) -> Table:
    """A ruled table under bold headings, with the columns of numbers aligned right."""

    def line(cells: Sequence[Cell | str], style: Style) -> TableRow:
        set_right = range(len(cells) if numbers_from is None else numbers_from, len(cells))
        aligned = (
            Cell(cell, style, "right" if column in set_right else "left") if isinstance(cell, str) else cell
            for column, cell in enumerate(cells)
        )
        return table_row(*aligned, height=5, give=give)

    heading = [line(headings, "label")] if headings else []
    return Table((*heading, *(line(cells, style) for cells in rows)), tuple(weights), "rules", bool(headings))


def pictured(sides: int, faces: Iterable[int | None]) -> tuple[Die, ...]:
    """Every other die is dark, so that a 5 and a 6 can be told from a 6 and a 5."""
    return tuple(Die(face, index % 2 == 1, sides <= 6) for index, face in enumerate(faces))


def spaced(blocks: Iterable[Block], height: float = 2, give: float = 1) -> Blocks:
    return tuple(each for block in blocks for each in (Space(height, give), block))[1:]


def batches(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """As few batches as hold them, as even as can be."""
    size = ceil(len(items) / ceil(len(items) / most)) if items else 1
    return [items[start : start + size] for start in range(0, len(items), size)]
