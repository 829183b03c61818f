"""The plain shapes that every page is made of. Lengths are millimetres, and all text is literal.

A `height` is the least that a block takes, and its `give` is how much taller it may grow on a page with room.
An `icon` is a name in `printkit/icons.py`.

Text has no markup. Three sorts of character are drawn as what Unicode says that they mean: figures on each
side of a fraction slash are stacked, a tally of five is four strokes crossed by a fifth, and a die face is a
picture of a die. See `dice_in_text`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal, TypeVar

Style = Literal["title", "figure", "heading", "body", "strong", "table", "label", "note"]
Align = Literal["left", "centre", "right"]
Paper = Literal["a4", "letter", "a3", "tabloid"]
Colour = Literal["red", "orange", "green", "teal", "blue", "purple"]
Mark = Literal["", "tick", "equals"]  # in a tick box. An equals sign is for a drawn match

FRACTION_SLASH = "\N{FRACTION SLASH}"
DIE_FACES = "⚀⚁⚂⚃⚄⚅"
TALLY_OF_FIVE = "\N{TALLY MARK FIVE}"

MOST_PIPS = 6  # a die with more sides shows a numeral

T = TypeVar("T")

WRITING_HEIGHT = 8.0  # of a line or a box that a child can write in
YOUNG_WRITING_HEIGHT = 12.0  # likewise, at ages 6 to 8
LARGE_PRINT_SCALE = 1.3  # of boxes and pictures
SIDES_OF_A_SHEET = 2
TAG_WIDTH = 5.6  # of the tag beside a match's card, for a number of up to two figures


@dataclass(frozen=True)
class Text:
    """A paragraph. A heading stays on the page of whatever follows it."""

    text: str
    style: Style = "body"
    lead: str = ""  # opening words, in bold


@dataclass(frozen=True)
class Heading:
    """The head of a section: an icon, its words, and a rule to the margin. It stays with what follows."""

    text: str
    icon: str = ""


@dataclass(frozen=True)
class Masthead:
    """The head of a handout: an emblem in a ring, the title, and the handout's own title in a pill."""

    title: str
    handout_title: str
    subtitle: str = ""
    emblem: str = ""  # an icon
    occasion: tuple[str, ...] = ()  # such as a class and a date, under the pill
    occasion_blank: bool = False  # a line to write on follows the occasion
    slim: bool = False  # one low line, for later sides and for sheets that are short of room


@dataclass(frozen=True)
class Item:
    """Blocks beside a hanging label, kept on one page where they fit on one."""

    label: str
    blocks: "Blocks"
    aside: str = ""  # a note at the right of the first line
    style: Style = "strong"  # of the label
    disc: bool = False  # the label is white on a disc, as a step's or a question's number is
    peers: tuple[str, ...] = ()  # the labels of other items, whose blocks these are to line up with


@dataclass(frozen=True)
class Die:
    """A picture of one face of a die."""

    face: int | None  # None is a face to be drawn in
    dark: bool = False
    pips: bool = True  # or else a numeral


@dataclass(frozen=True)
class Cell:
    """One box of a table. It holds dice, tick boxes or an icon, and text beside them."""

    text: str = ""
    style: Style = "table"
    align: Align = "left"
    lead: str = ""  # opening words, in bold
    span: int = 1  # how many columns it covers
    corner: str = ""  # a small note that leaves the box free to write in
    dice: tuple[Die, ...] = ()
    ticks: int = 0  # how many tick boxes
    slash: bool = False  # a diagonal line, from corner to corner
    shaded: bool = False
    open: bool = False  # no border
    icon: str = ""
    icon_words: str = ""  # for a screen reader, where the icon says something that the text does not
    upright: bool = False  # the pictures go above the text
    captions: tuple[str, ...] = ()  # small lines under the text of an upright cell
    is_heading: bool = False  # of its row, or of its column in a heading row
    highlights: tuple[int, ...] = ()  # the words of the text to pick out, counted from 0


@dataclass(frozen=True)
class TableRow:
    """A row of cells, which is never split over pages."""

    cells: tuple[Cell, ...]
    height: float = 0
    give: float = 0


@dataclass(frozen=True)
class Table:
    """Columns share the width by weight; one of weight 0 is as wide as its content.

    A table with lines has a rounded border, unless it has an open cell or a short row.
    """

    rows: tuple[TableRow, ...]
    weights: tuple[float, ...]
    lines: Literal["grid", "rules", "none"] = "grid"  # rules run only between rows
    headed: bool = False  # the first row is a heading, repeated on each page
    widest: float = 0  # 0 for the whole width
    die_size: float = 5  # also of its icons
    title: str = ""  # on a tinted band across the top
    note: str = ""  # under the title
    share: float = 1  # of the width that it takes
    inset: float = 0  # left clear at its right
    peers: tuple[TableRow, ...] = ()  # the rows of other tables, whose columns these are to line up with


@dataclass(frozen=True)
class Field:
    """A label, then a place to write in or a tick box for each choice."""

    label: str
    value: str = ""  # printed on the line
    length: float = 50
    choices: tuple[str, ...] = ()
    grows: bool = True  # the line takes a share of its row's spare width
    shape: Literal["line", "box", "fraction"] = "line"  # a fraction is two boxes and a bar
    lead: str = ""  # opening words of the label, in bold
    ring: str = ""  # a letter in a ring, before the label
    icon: str = ""  # before the label
    keeps_with_next: bool = False  # on one row, where both fit on one
    chosen: str = ""  # the choice that is ticked already
    denominator: str = ""  # printed in a fraction's lower box. Without one, a value has a single tall box


@dataclass(frozen=True)
class Fields:
    """Fields side by side, wrapping onto more rows as words do."""

    fields: tuple[Field, ...]
    height: float = 9
    align: Align = "left"


@dataclass(frozen=True)
class Columns:
    """Side by side, or one under another in large print."""

    columns: tuple["Blocks", ...]
    weights: tuple[float, ...] = ()  # shares of the width; equal if none are given
    folds: bool = False  # dotted lines between them, to fold along
    gutter: float = 6
    stays_abreast: bool = False  # even in large print, as columns with folds do
    spans: tuple[int, ...] = ()  # in place of weights: how many of a row of equal places each one covers


@dataclass(frozen=True)
class Panel:
    """Blocks inside a rounded border. One too tall for that loses its border."""

    blocks: "Blocks"
    tinted: bool = False
    title: str = ""  # on a tinted band across the top
    icon: str = ""  # before the title or, with no title, beside the blocks
    cut_out: bool = False  # a dashed border with scissors
    note: str = ""  # beside the title, which is then set large


@dataclass(frozen=True)
class Keep:
    """Blocks that stay on one page, if they fit on one."""

    blocks: "Blocks"


@dataclass(frozen=True)
class Space:
    """A gap between blocks, dropped at the head and foot of a page."""

    height: float = 3
    give: float = 0
    ruled: bool = False  # a fine line across its middle


@dataclass(frozen=True)
class Room:
    """Space to work in. Unlike a Space, it stays at the foot of a page."""

    height: float
    give: float = 0


@dataclass(frozen=True)
class Lines:
    """Ruled lines to write on."""

    count: int
    height: float = WRITING_HEIGHT
    text: str = ""  # written on them already, in bold. It takes more lines if it needs them


@dataclass(frozen=True)
class CutLine:
    """A dashed line with scissors, to cut along."""


@dataclass(frozen=True)
class PageBreak:
    """What follows starts a page."""


@dataclass(frozen=True)
class Bars:
    """One series of a graph, with a bar for each of the graph's labels."""

    values: tuple[float, ...]
    captions: tuple[str, ...] = ()  # at the bars' ends, where they fit
    name: str = ""  # for the legend
    hatched: tuple[bool, ...] = ()
    # For each bar, a low and a high value to mark with a whisker.
    ranges: tuple[tuple[float, float], ...] = ()
    as_dots: bool = False  # a dot stands for each bar, so that its whisker is seen whole


@dataclass(frozen=True)
class Graph:
    """A bar graph. On a ruled one, a series of zeros is left for a pupil to draw."""

    labels: tuple[str, ...]
    series: tuple[Bars, ...]
    height: float
    label_title: str = ""
    value_title: str = ""
    sideways: bool = False
    ruled: range = range(0)  # the values at which a scale is ruled
    description: str = ""  # for a screen reader; by default, its titles and its figures


@dataclass(frozen=True)
class ChanceTree:
    """Two stages of two branches. Chances and ends are in reading order; an empty one is a box to fill."""

    stages: tuple[str, str, str]  # headings for the two stages and for the ends
    outcomes: tuple[str, str]
    chances: tuple[str, ...] = ("",) * 6
    ends: tuple[str, ...] = ("",) * 4
    description: str = ""  # for a screen reader; by default, its words


@dataclass(frozen=True)
class Branch:
    """One outcome on a frequency tree, and how often it comes. An empty count is a box to fill."""

    label: str
    count: str = ""
    branches: tuple["Branch", ...] = ()  # of the second stage, if this outcome leads to one


@dataclass(frozen=True)
class FrequencyTree:
    """A number of trials, split by a first stage and then by a second."""

    stages: tuple[str, str]  # their headings
    total: str
    branches: tuple[Branch, ...]
    description: str  # for a screen reader


@dataclass(frozen=True)
class Venn:
    """Two overlapping sets in a frame. An empty count is a box to fill."""

    labels: tuple[str, str]
    description: str  # for a screen reader
    counts: tuple[str, ...] = ("",) * 4  # in the first alone, in both, in the second alone, in neither


@dataclass(frozen=True)
class Scale:
    """A line from 0 to 1, with marks at whole steps."""

    steps: int
    labels: tuple[str, str, str]  # at 0, a half and 1
    marks: tuple[tuple[int, str], ...] = ()  # an arrow's step, and its label
    title: str = ""  # what it measures
    captions: tuple[str, ...] = ("",) * 3  # under the labels
    description: str = ""  # for a screen reader; by default, its words


@dataclass(frozen=True)
class Slot:
    """One side's line on a match card: a name, any box for the score, and a box to tick for a win."""

    name: str = ""
    hint: str = ""  # says whose name to write in
    feeder: "Card | None" = None  # the match whose winner comes here
    score: str = ""
    mark: Mark = ""


@dataclass(frozen=True)
class Card:
    """A match."""

    number: int
    stage: str  # such as the name of its round
    slots: tuple[Slot, Slot]
    onward: str = ""  # where its winner goes, which is printed if no arrow leads there
    description: str = ""  # for a screen reader

    @property
    def feeders(self) -> list["Card"]:
        """The matches that lead straight to this one."""
        return [slot.feeder for slot in self.slots if slot.feeder]

    @property
    def columns(self) -> int:
        """How many rounds it takes to reach this match, counting its own."""
        return 1 + max((card.columns for card in self.feeders), default=0)

    @property
    def leaves(self) -> int:
        """How many cards of its tree have no feeder."""
        return sum(card.leaves for card in self.feeders) or 1


@dataclass(frozen=True)
class Bracket:
    """Trees of match cards, one under another. A tree may be a single card.

    One that is too wide to leave every name its room counts as too tall for any page.
    """

    roots: tuple[Card, ...]
    box_headings: tuple[str, str]  # of the scores and of the ticks. With no heading, scores have no boxes
    prize: str = ""  # the label of a box with a trophy, for the winner of the only root
    extra: Card | None = None  # a match that stands apart, under the only root
    is_extra_for_prize: bool = False  # as a rematch is, so that it too has an arrow to the prize
    # One of two sheets that join side by side, each the last block on its page. Both have the whole tree,
    # so that they can be measured alike. The left one shows the root's first feeder, and the right the rest.
    half: Literal["left", "right"] | None = None
    winner: str = ""  # of the prize


@dataclass(frozen=True)
class Certificate:
    """A whole page, on its side. Its words are in the order that they are read, and all are centred."""

    event: str
    title: str
    preamble: str
    name: str
    deed: str
    emblem: str  # an icon, for the corners
    medal: str  # an icon
    has_laurels: bool
    signing: tuple[Field, Field]  # at the left and the right of the medal


Block = (
    Text
    | Heading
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
    | FrequencyTree
    | Venn
    | Scale
    | Bracket
    | Certificate
)
Blocks = tuple[Block, ...]


@dataclass(frozen=True)
class TypeSize:
    """Whether pages are in large print, and whether they have the type for ages 6 to 8."""

    large: bool = False
    young: bool = False


@dataclass(frozen=True)
class Part:
    """One person's pages. The first layout that fits is printed, or else the last."""

    layouts: tuple[Blocks, ...]
    footer: str
    bookmark: str = ""
    most_pages: int | None = None
    last_page_fill: float = 0.2  # the least share of its last page to use, where that can be managed
    running_head: Blocks = ()  # opens each page after the first, unless it would take too much of one
    type_size: TypeSize | None = None  # by default, that of the whole document
    # The layouts of each part that this must look like. All then take the first that suits them all.
    peers: tuple[tuple[Blocks, ...], ...] = ()
    substitute: "Part | None" = None  # printed in its place, if it would take more than one piece of paper


@dataclass(frozen=True)
class PictureWords:
    """What a screen reader says for the pictures that any page may have. Each die has a {face} to fill."""

    die: str = "{face}"
    dark_die: str = "{face}"
    blank_die: str = "?"
    tick_box: str = "☐"
    ticked_box: str = "☑"
    blank: str = "…"  # a place to write
    fraction_blank: str = "…/…"


@dataclass(frozen=True)
class Document:
    """Everything in one PDF. Each part starts a page, and numbers its pages from 1."""

    title: str
    parts: tuple[Part, ...]
    page_label: str  # with {page} and {pages}
    landscape: bool = False
    spare_side: Blocks = ()  # if given, pads each part of several pages to an even number
    language: str = "en-GB"
    picture_words: PictureWords = PictureWords()
    young: bool = False  # the type for ages 6 to 8
    colour: Colour | None = None  # of headings and tints; by default they are black and grey
    single_sided: bool = False  # for the wall or to be cut up, however many pages a part has
    enlarges: bool = True  # on paper for the wall, the usual page is enlarged rather than laid out afresh
    pads_single_pages: bool = False  # a part of one page gets the spare side too
    slides: bool = False  # 16:9 whatever the paper. Each part is one slide, in the biggest type that fits


def table_row(*cells: Cell | str, height: float = 0, give: float = 0) -> TableRow:
    """A row in which a plain string stands for a plain cell."""
    return TableRow(tuple(Cell(cell) if isinstance(cell, str) else cell for cell in cells), height, give)


def label_cell(text: object) -> Cell:
    """A shaded, centred heading for a row or a column."""
    return Cell(str(text), "label", "centre", shaded=True, is_heading=True)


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
    return tuple(Die(face, index % 2 == 1, sides <= MOST_PIPS) for index, face in enumerate(faces))


def dice_in_text(faces: Iterable[int], alternate: bool = True) -> str:
    """Six-sided dice to go in a sentence. Of dice that touch, every other one is dark."""
    between = "" if alternate else "\N{NARROW NO-BREAK SPACE}"
    return between.join(DIE_FACES[face - 1] for face in faces)


def spaced(blocks: Iterable[Block], height: float = 2, give: float = 1) -> Blocks:
    """The blocks, with a Space between each and the next."""
    return tuple(each for block in blocks for each in (Space(height, give), block))[1:]


def chunks(items: Sequence[T], size: int) -> list[list[T]]:
    """Unlike `batches`, fills each before it starts the next."""
    return [list(items[start : start + size]) for start in range(0, len(items), size)]


def batches(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """As few batches as hold them, as even as can be."""
    size = ceil(len(items) / ceil(len(items) / most)) if items else 1
    return [items[start : start + size] for start in range(0, len(items), size)]
