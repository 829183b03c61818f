"""Each kind of block as strips of a given width."""

from dataclasses import replace
from itertools import accumulate

from reportlab.lib.units import mm

from printkit import blocks
from printkit.blocks import Block, Blocks
from printkit.pdf.brackets import bracket_strip
from printkit.pdf.figures import masthead_strip, scale_strip, tree_strip
from printkit.pdf.pen import Pen
from printkit.pdf.strips import HEADING_HOLD, Strip, kept, stacked
from printkit.pdf.tables import field_strips, table_strips
from printkit.pdf.typeset import Setting

_GUTTER = 7 * mm
_PANEL_PAD = 2.5 * mm
_TALLEST_BOX = 0.7  # of a page; anything taller is let out to run over pages


def lay_out(content: Blocks, width: float, setting: Setting) -> list[Strip]:
    return [strip for block in content for strip in block_strips(block, width, setting)]


def block_strips(block: Block, width: float, setting: Setting) -> list[Strip]:
    match block:
        case blocks.Text():
            return _text(block, width, setting)
        case blocks.Masthead():
            return [masthead_strip(block, width, setting)]
        case blocks.Item():
            return _item(block, width, setting)
        case blocks.Table():
            return table_strips(block, width, setting)
        case blocks.Fields():
            return field_strips(block, width, setting)
        case blocks.Columns():
            return _columns(block, width, setting)
        case blocks.Panel():
            return _panel(block, width, setting)
        case blocks.Keep():
            return kept(lay_out(block.blocks, width, setting))
        case blocks.Space() | blocks.Room():
            is_gap = isinstance(block, blocks.Space)
            return [Strip(setting.length(block.height), give=setting.length(block.give), is_gap=is_gap)]
        case blocks.Lines():
            return [_ruled(width, setting.length(block.height), 1)] * block.count
        case blocks.CutLine():
            return [_ruled(width, 8 * mm, 0.5, dashed=True)]
        case blocks.PageBreak():
            return [Strip(0, is_break=True)]
        case blocks.ChanceTree():
            return [tree_strip(block, width, setting)]
        case blocks.Scale():
            return [scale_strip(block, width, setting)]
        case blocks.Bracket():
            return [bracket_strip(block, width, setting)]
        case blocks.Graph():
            # matplotlib takes longer to import than a score sheet takes to make.
            from printkit.pdf.graphs import graph_strip

            return [graph_strip(block, width, setting)]


def _text(text: blocks.Text, width: float, setting: Setting) -> list[Strip]:
    paragraph = setting.paragraph(text.text, text.style, width, text.lead)
    is_heading = text.style == "heading"
    height = paragraph.height + 1 * mm * is_heading
    return [Strip(height, lambda pen, x, y, _: pen.write(paragraph, x, y), keep=HEADING_HOLD * is_heading)]


def _ruled(width: float, height: float, share: float, dashed: bool = False) -> Strip:
    def paint(pen: Pen, x: float, y: float, _: float) -> None:
        level = y + height * share - 1
        pen.line((x, level), (x + width, level), weight=0.5, dashed=dashed)

    return Strip(height, paint)


def _item(item: blocks.Item, width: float, setting: Setting) -> list[Strip]:
    label, aside = setting.paragraph(item.label, item.style), setting.paragraph(item.aside, "note")
    indent = max(label.size * 1.55, label.width + 1.5 * mm)
    opening, *rest = item.blocks
    strips = block_strips(opening, width - indent - (aside.width + 6 * mm) * bool(item.aside), setting)
    strips += lay_out(tuple(rest), width - indent, setting)

    def indented(strip: Strip, is_first: bool = False) -> Strip:
        def paint(pen: Pen, x: float, y: float, height: float) -> None:
            if is_first:
                pen.write(label, x, y)
                pen.centred(aside, x, y, width, label.height, "right")
            strip.paint(pen, x + indent, y, height)

        return replace(strip, paint=paint, heading=indented(strip.heading) if strip.heading else None)

    return kept([indented(strip, not index) for index, strip in enumerate(strips)])


def _columns(block: blocks.Columns, width: float, setting: Setting) -> list[Strip]:
    weights = block.weights or (1,) * len(block.columns)
    widths = [(width - _GUTTER * (len(weights) - 1)) * weight / sum(weights) for weight in weights]
    if block.folds or not setting.large:
        columns = [
            stacked(lay_out(part, wide, setting)) for part, wide in zip(block.columns, widths, strict=True)
        ]
        least = max(column.height for column in columns)

        def paint(pen: Pen, x: float, y: float, height: float) -> None:
            for column, left in zip(
                columns, accumulate((w + _GUTTER for w in widths), initial=0), strict=False
            ):
                column.paint(pen, x + left, y, height)
                if block.folds and left:
                    fold = x + left - _GUTTER / 2
                    pen.line((fold, y), (fold, y + height), dashed=True)

        if least <= setting.page[1] * (0.85 if block.folds else _TALLEST_BOX):
            return [Strip(least, paint, max(column.height + column.give for column in columns) - least)]
    one_under_another = [each for column in block.columns if column for each in (blocks.Space(4), *column)]
    return lay_out(tuple(one_under_another[1:]), width, setting)


def _panel(panel: blocks.Panel, width: float, setting: Setting) -> list[Strip]:
    inside = stacked(lay_out(panel.blocks, width - 2 * _PANEL_PAD, setting))
    if inside.height > setting.page[1] * _TALLEST_BOX:
        return lay_out(panel.blocks, width, setting)

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        pen.rounded(x, y, width, height, 5, 0.9)
        inside.paint(pen, x + _PANEL_PAD, y + _PANEL_PAD, height - 2 * _PANEL_PAD)

    return [Strip(inside.height + 2 * _PANEL_PAD, paint, inside.give)]
