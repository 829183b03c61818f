"""Each kind of block as strips of a given width."""

from contextlib import nullcontext
from typing import assert_never

from reportlab.lib.units import mm

from printkit import blocks
from printkit.blocks import Block, Blocks
from printkit.pdf.brackets import bracket_strip
from printkit.pdf.certificates import certificate_strip
from printkit.pdf.chance_scale import scale_strip
from printkit.pdf.chance_tree import tree_strip
from printkit.pdf.fields import field_strips
from printkit.pdf.frequency_tree import frequency_tree_strip
from printkit.pdf.graph_library import load_matplotlib
from printkit.pdf.items import item_strips
from printkit.pdf.masthead import heading_strip, masthead_strip
from printkit.pdf.metrics import Metrics, Paragraph
from printkit.pdf.panels import TALLEST_BOX, cut_line_strip, panel_strips
from printkit.pdf.pen import FIRM, HAIRLINE, Pen
from printkit.pdf.strips import HEADING_HOLD, Strip, held_together, stacked
from printkit.pdf.tables import table_strips
from printkit.pdf.venn import venn_strip

_UNDER_HEADING = 1 * mm
_RULE_LIFT = 1  # keeps a line to write on inside its own strip
_UNDER_WRITING = 2
_BETWEEN_STACKED_COLUMNS = blocks.Space(3)
_TALLEST_ABREAST = 0.85  # of a page's height, for columns that are meant to stay side by side


def lay_out(content: Blocks, width: float, metrics: Metrics) -> list[Strip]:
    """The strips of several blocks, in order."""
    return [strip for block in content for strip in block_strips(block, width, metrics)]


def block_strips(block: Block, width: float, metrics: Metrics) -> list[Strip]:
    """Measures a block. Nothing is drawn until a strip is painted."""
    match block:
        case blocks.Text():
            return [_text_strip(block, width, metrics)]
        case blocks.Heading():
            return [heading_strip(block, width, metrics)]
        case blocks.Masthead():
            return [masthead_strip(block, width, metrics)]
        case blocks.Item():
            return item_strips(block, width, metrics, lay_out)
        case blocks.Table():
            return table_strips(block, width, metrics)
        case blocks.Fields():
            return field_strips(block, width, metrics)
        case blocks.Columns():
            return _columns_strips(block, width, metrics)
        case blocks.Panel():
            return panel_strips(block, width, metrics, lay_out)
        case blocks.Keep():
            return held_together(lay_out(block.blocks, width, metrics))
        case blocks.Space(ruled=True):
            return [_ruled_gap(block, width, metrics)]
        case blocks.Space() | blocks.Room():
            is_gap = isinstance(block, blocks.Space)
            return [Strip(metrics.length(block.height), stretch=metrics.length(block.give), is_gap=is_gap)]
        case blocks.Lines():
            return _lines_strips(block, width, metrics)
        case blocks.CutLine():
            return [cut_line_strip(width)]
        case blocks.PageBreak():
            return [Strip(0, is_page_break=True)]
        case blocks.ChanceTree():
            return [tree_strip(block, width, metrics)]
        case blocks.FrequencyTree():
            return [frequency_tree_strip(block, width, metrics)]
        case blocks.Venn():
            return [venn_strip(block, width, metrics)]
        case blocks.Scale():
            return [scale_strip(block, width, metrics)]
        case blocks.Bracket():
            return [bracket_strip(block, width, metrics)]
        case blocks.Certificate():
            return [certificate_strip(block, width, metrics)]
        case blocks.Graph():
            load_matplotlib()
            from printkit.pdf.graphs import graph_strip

            return [graph_strip(block, width, metrics)]
        case _:
            assert_never(block)


def _text_strip(text: blocks.Text, width: float, metrics: Metrics) -> Strip:
    paragraph = metrics.paragraph(text.text, text.style, width, text.lead)

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        with pen.tags.heading(2) if text.style == "heading" else nullcontext():
            pen.write(paragraph, x, y)

    strip = Strip(paragraph.height, paint, first_line_middle=paragraph.first_line_middle)
    if text.style == "heading":
        return strip._replace(height=paragraph.height + _UNDER_HEADING, hold=HEADING_HOLD)
    return strip


def _ruled_gap(space: blocks.Space, width: float, metrics: Metrics) -> Strip:
    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        pen.line((x, y + height / 2), (x + width, y + height / 2), weight=HAIRLINE)

    return Strip(metrics.length(space.height), paint, metrics.length(space.give), is_gap=True)


def _lines_strips(lines: blocks.Lines, width: float, metrics: Metrics) -> list[Strip]:
    height = metrics.length(lines.height)
    written = [
        _ruled_strip(width, max(height, line.height + _UNDER_WRITING), line)
        for line in metrics.paragraph(lines.text, "strong", width).each_line()
    ]
    return written + [_ruled_strip(width, height)] * (lines.count - len(written))


def _ruled_strip(width: float, height: float, words: Paragraph | None = None) -> Strip:
    def paint(pen: Pen, x: float, y: float, allowed: float) -> None:
        level = y + height - _RULE_LIFT
        with pen.figure("" if words else pen.picture_words.blank):
            pen.line((x, level), (x + width, level), weight=HAIRLINE)
        if words:
            pen.write(words, x, y + height - _UNDER_WRITING - words.height)

    return Strip(height, paint)


def _columns_strips(block: blocks.Columns, width: float, metrics: Metrics) -> list[Strip]:
    stays_abreast = block.folds or block.stays_abreast
    if stays_abreast or not metrics.large:
        side_by_side = _side_by_side(block, width, metrics)
        tallest = _TALLEST_ABREAST if stays_abreast else TALLEST_BOX
        if side_by_side.height <= metrics.page_height * tallest:
            return [side_by_side]
    one_under_another: list[Block] = []
    for column in block.columns:
        if column and one_under_another:
            one_under_another.append(_BETWEEN_STACKED_COLUMNS)
        one_under_another += column
    return lay_out(tuple(one_under_another), width, metrics)


def _side_by_side(block: blocks.Columns, width: float, metrics: Metrics) -> Strip:
    gutter = block.gutter * mm
    widths = _column_widths(block, width, gutter)
    columns = [
        _column_strip(column, column_width, metrics)
        for column, column_width in zip(block.columns, widths, strict=True)
    ]

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        left = 0.0
        for column, column_width in zip(columns, widths, strict=True):
            column.paint(pen, x + left, y, height)
            if block.folds and left > 0:
                fold = x + left - gutter / 2
                pen.line((fold, y), (fold, y + height), weight=FIRM, dotted=True)
            left += column_width + gutter

    least = max(column.height for column in columns)
    most = max(column.height + column.stretch for column in columns)
    return Strip(least, paint, most - least)


def _column_strip(column: Blocks, width: float, metrics: Metrics) -> Strip:
    """A panel that ends a column reaches down as far as the other columns do."""
    strips = lay_out(column, width, metrics)
    if not (column and isinstance(column[-1], blocks.Panel)):
        return stacked(strips)
    above, panel = stacked(strips[:-1]), strips[-1]

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        above.paint(pen, x, y, above.height)
        panel.paint(pen, x, y + above.height, height - above.height)

    return Strip(above.height + panel.height, paint, panel.stretch)


def _column_widths(block: blocks.Columns, width: float, gutter: float) -> list[float]:
    if block.spans:
        place = (width + gutter) / sum(block.spans)
        return [span * place - gutter for span in block.spans]
    weights = block.weights or (1,) * len(block.columns)
    return [(width - gutter * (len(weights) - 1)) * weight / sum(weights) for weight in weights]
