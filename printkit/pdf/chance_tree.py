"""A tree diagram of two stages. Each branch has a box for its chance, then a label for its outcome."""

from reportlab.lib.units import mm

from printkit.blocks import WRITING_HEIGHT, ChanceTree
from printkit.pdf.metrics import Metrics
from printkit.pdf.pen import FIRM, Pen
from printkit.pdf.strips import Strip

_WIDEST_MM = 165
# Shares of the tree's width.
_MOST_LABEL_SHARE = 0.19
_END_SHARE = 0.17
# Shares of the part of a branch that its box leaves bare.
_BEND_AT = 0.75
_BOX_AT = 0.9

_BOX_WIDTH_MM = 13
_PRINTED_BOX_MM = 10
_WRITING_BOX_MM = 2 * WRITING_HEIGHT  # for a handwritten fraction
_BAR_INSET = 2 * mm
_BOX_RADIUS = 4
_BOX_PADDING = 2
_BETWEEN_BOXES = 3 * mm
_LABEL_PADDING = 3 * mm
_UNDER_HEADINGS = 1 * mm


def tree_strip(tree: ChanceTree, width: float, metrics: Metrics) -> Strip:
    """It is as tall as the four ends, which have a row each."""
    width = min(width, metrics.length(_WIDEST_MM))
    labels = [
        metrics.paragraph(outcome, "table", width * _MOST_LABEL_SHARE - _LABEL_PADDING)
        for outcome in tree.outcomes
    ]
    label_width, end_width = max(label.width for label in labels) + _LABEL_PADDING, width * _END_SHARE
    branch_width = (width - 2 * label_width - end_width) / 2
    stage_width = branch_width + label_width
    box_width = metrics.length(_BOX_WIDTH_MM)
    bare = branch_width - box_width
    # Each heading is centred over its boxes.
    first_middle = bare * _BOX_AT + box_width / 2
    middles = (first_middle, stage_width + first_middle, width - end_width / 2)
    headings = [
        metrics.paragraph(text, "label", room)
        for text, room in zip(tree.stages, (2 * first_middle, 2 * first_middle, end_width), strict=True)
    ]
    headings_height = max(heading.height for heading in headings) + _UNDER_HEADINGS
    box_height = metrics.length(_PRINTED_BOX_MM if all(tree.ends) else _WRITING_BOX_MM)
    row_height = max(box_height, *(label.height for label in labels)) + _BETWEEN_BOXES

    def paint_box(pen: Pen, text: str, x: float, middle: float, wide: float) -> None:
        top = middle - box_height / 2
        pen.rounded_box(x, top, wide, box_height, _BOX_RADIUS)
        if not text:
            pen.line((x + _BAR_INSET, middle), (x + wide - _BAR_INSET, middle))
        pen.write_in_box(metrics.paragraph(text, "table", wide - _BOX_PADDING), x, top, wide, box_height)

    def paint_fork(pen: Pen, x: float, y: float, spread: float, chances: tuple[str, ...]) -> None:
        for label, chance, level in zip(labels, chances, (y - spread, y + spread), strict=True):
            # A short name leaves more of its branch showing, and still meets the next fork.
            named = label.width + _LABEL_PADDING
            end = x + stage_width - named
            pen.line((x, y), (x + bare * _BEND_AT, level), (end, level), weight=FIRM)
            paint_box(pen, chance, x + bare * _BOX_AT, level, box_width)
            pen.write_in_box(label, end, level - row_height / 2, named, row_height)

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        words = (*tree.stages, *tree.outcomes, *tree.chances, *tree.ends)
        with pen.figure(tree.description or ", ".join(filter(None, words))):
            paint_tree(pen, x, y)

    def paint_tree(pen: Pen, x: float, y: float) -> None:
        for heading, middle in zip(headings, middles, strict=True):
            pen.write(heading, x + middle - heading.width / 2, y, heading.width, "centre")
        y += headings_height - _BETWEEN_BOXES / 2
        # The first fork starts halfway down the four rows, and each later one halfway down its two.
        paint_fork(pen, x, y + 2 * row_height, row_height, tree.chances[:2])
        paint_fork(pen, x + stage_width, y + row_height, row_height / 2, tree.chances[2:4])
        paint_fork(pen, x + stage_width, y + 3 * row_height, row_height / 2, tree.chances[4:])
        for row, end in enumerate(tree.ends):
            paint_box(pen, end, x + width - end_width, y + (row + 0.5) * row_height, end_width)

    return Strip(headings_height + len(tree.ends) * row_height - _BETWEEN_BOXES, paint)
