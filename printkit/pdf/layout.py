"""Each kind of block as strips of a given width."""

from typing import assert_never

from reportlab.lib.units import mm

from printkit import blocks
from printkit.blocks import Block, Blocks
from printkit.pdf.brackets import bracket_strip
from printkit.pdf.chance_scale import scale_strip
from printkit.pdf.chance_tree import tree_strip
from printkit.pdf.fields import field_strips
from printkit.pdf.graph_library import load_matplotlib
from printkit.pdf.masthead import masthead_strip
from printkit.pdf.metrics import Metrics
from printkit.pdf.pen import FIRM, HAIRLINE, Pen
from printkit.pdf.strips import HEADING_HOLD, Strip, held_together, stacked
from printkit.pdf.tables import table_strips

_UNDER_HEADING = 1 * mm
_CUT_LINE_HEIGHT = 8 * mm
_RULE_LIFT = 1  # keeps a line to write on inside its own strip

_LEAST_INDENT = 1.55  # times the size of an item's label, which lines up the items from 1 to 9
_AFTER_LABEL = 1.5 * mm
_BEFORE_ASIDE = 6 * mm

_GUTTER = 7 * mm
_BETWEEN_STACKED_COLUMNS = blocks.Space(4)
_PANEL_PADDING = 2.5 * mm
_PANEL_RADIUS = 5

# Shares of a page's height. Taller columns and panels are undone, so that they can run over pages.
_TALLEST_BOX = 0.7
_TALLEST_FOLDED = 0.85


def lay_out(content: Blocks, width: float, metrics: Metrics) -> list[Strip]:
    """The strips of several blocks, in order."""
    return [strip for block in content for strip in block_strips(block, width, metrics)]


def block_strips(block: Block, width: float, metrics: Metrics) -> list[Strip]:
    """Measures a block. Nothing is drawn until a strip is painted."""
    match block:
        case blocks.Text():
            return [_text_strip(block, width, metrics)]
        case blocks.Masthead():
            return [masthead_strip(block, width, metrics)]
        case blocks.Item():
            return _item_strips(block, width, metrics)
        case blocks.Table():
            return table_strips(block, width, metrics)
        case blocks.Fields():
            return field_strips(block, width, metrics)
        case blocks.Columns():
            return _columns_strips(block, width, metrics)
        case blocks.Panel():
            return _panel_strips(block, width, metrics)
        case blocks.Keep():
            return held_together(lay_out(block.blocks, width, metrics))
        case blocks.Space() | blocks.Room():
            is_gap = isinstance(block, blocks.Space)
            return [Strip(metrics.length(block.height), stretch=metrics.length(block.give), is_gap=is_gap)]
        case blocks.Lines():
            height = metrics.length(block.height)
            return [_ruled_strip(width, height, line_at=height)] * block.count
        case blocks.CutLine():
            return [_ruled_strip(width, _CUT_LINE_HEIGHT, line_at=_CUT_LINE_HEIGHT / 2, dashed=True)]
        case blocks.PageBreak():
            return [Strip(0, is_page_break=True)]
        case blocks.ChanceTree():
            return [tree_strip(block, width, metrics)]
        case blocks.Scale():
            return [scale_strip(block, width, metrics)]
        case blocks.Bracket():
            return [bracket_strip(block, width, metrics)]
        case blocks.Graph():
            load_matplotlib()
            from printkit.pdf.graphs import graph_strip

            return [graph_strip(block, width, metrics)]
        case _:
            assert_never(block)


def _text_strip(text: blocks.Text, width: float, metrics: Metrics) -> Strip:
    paragraph = metrics.paragraph(text.text, text.style, width, text.lead)

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        pen.write(paragraph, x, y)

    if text.style == "heading":
        return Strip(paragraph.height + _UNDER_HEADING, paint, hold=HEADING_HOLD)
    return Strip(paragraph.height, paint)


def _ruled_strip(width: float, height: float, line_at: float, dashed: bool = False) -> Strip:
    def paint(pen: Pen, x: float, y: float, allowed: float) -> None:
        level = y + line_at - _RULE_LIFT
        pen.line((x, level), (x + width, level), weight=HAIRLINE, dashed=dashed)

    return Strip(height, paint)


def _item_strips(item: blocks.Item, width: float, metrics: Metrics) -> list[Strip]:
    label, aside = metrics.paragraph(item.label, item.style), metrics.paragraph(item.aside, "note")
    indent = max(label.size * _LEAST_INDENT, label.width + _AFTER_LABEL)
    opening_width = width - indent
    if item.aside:
        opening_width -= aside.width + _BEFORE_ASIDE
    strips = block_strips(item.blocks[0], opening_width, metrics)
    strips += lay_out(item.blocks[1:], width - indent, metrics)

    def indented(strip: Strip, is_first: bool = False) -> Strip:
        def paint(pen: Pen, x: float, y: float, height: float) -> None:
            if is_first:
                pen.write(label, x, y)
                pen.write_in_box(aside, x, y, width, label.height, "right")
            strip.paint(pen, x + indent, y, height)

        return strip._replace(paint=paint, heading=indented(strip.heading) if strip.heading else None)

    return held_together([indented(strip, is_first=index == 0) for index, strip in enumerate(strips)])


def _columns_strips(block: blocks.Columns, width: float, metrics: Metrics) -> list[Strip]:
    if block.folds or not metrics.large:
        side_by_side = _side_by_side(block, width, metrics)
        tallest = _TALLEST_FOLDED if block.folds else _TALLEST_BOX
        if side_by_side.height <= metrics.page_height * tallest:
            return [side_by_side]
    one_under_another: list[Block] = []
    for column in block.columns:
        if column and one_under_another:
            one_under_another.append(_BETWEEN_STACKED_COLUMNS)
        one_under_another += column
    return lay_out(tuple(one_under_another), width, metrics)


def _side_by_side(block: blocks.Columns, width: float, metrics: Metrics) -> Strip:
    weights = block.weights or (1,) * len(block.columns)
    widths = [(width - _GUTTER * (len(weights) - 1)) * weight / sum(weights) for weight in weights]
    columns = [
        stacked(lay_out(column, column_width, metrics))
        for column, column_width in zip(block.columns, widths, strict=True)
    ]

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        left = 0.0
        for column, column_width in zip(columns, widths, strict=True):
            column.paint(pen, x + left, y, height)
            if block.folds and left > 0:
                fold = x + left - _GUTTER / 2
                pen.line((fold, y), (fold, y + height), dashed=True)
            left += column_width + _GUTTER

    least = max(column.height for column in columns)
    most = max(column.height + column.stretch for column in columns)
    return Strip(least, paint, most - least)


def _panel_strips(panel: blocks.Panel, width: float, metrics: Metrics) -> list[Strip]:
    inside = stacked(lay_out(panel.blocks, width - 2 * _PANEL_PADDING, metrics))
    if inside.height > metrics.page_height * _TALLEST_BOX:
        return lay_out(panel.blocks, width, metrics)

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        pen.rounded_box(x, y, width, height, _PANEL_RADIUS, FIRM)
        inside.paint(pen, x + _PANEL_PADDING, y + _PANEL_PADDING, height - 2 * _PANEL_PADDING)

    return [Strip(inside.height + 2 * _PANEL_PADDING, paint, inside.stretch)]
