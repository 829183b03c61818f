"""The masthead, the tree diagram and the probability scale."""

from reportlab.lib.units import mm

from printkit.blocks import ChanceTree, Masthead, Scale
from printkit.pdf.pen import THICK, Pen
from printkit.pdf.strips import HEADING_HOLD, Strip
from printkit.pdf.typeset import Setting


def masthead_strip(head: Masthead, width: float, setting: Setting) -> Strip:
    die = setting.length(7.5)
    indent = len(head.dice) * (die + 1 * mm) + 2 * mm * bool(head.dice)
    kind = setting.paragraph(head.kind, "heading", width * 0.4)
    title = setting.paragraph(head.title, "title", width - indent - kind.width - 5 * mm)
    subtitle = setting.paragraph(head.subtitle, "table", width)
    band = max(title.height, kind.height, die) + 1.2 * mm

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        for index, each in enumerate(head.dice):
            pen.die(each, x + 0.4 + index * (die + 1 * mm), y + (band - 1.2 * mm - die) / 2, die)
        pen.centred(title, x + indent, y, 0, band - 1.2 * mm, "left")
        pen.centred(kind, x, y + 1.5, width, band - 1.2 * mm, "right")
        pen.line((x, y + band), (x + width, y + band), weight=1.6)
        pen.write(subtitle, x, y + band + 1.2 * mm)

    return Strip(band + 1.2 * mm + subtitle.height, paint, keep=HEADING_HOLD)


def tree_strip(tree: ChanceTree, width: float, setting: Setting) -> Strip:
    width = min(width, setting.length(165))
    label_width, end_width = width * 0.09, width * 0.2
    reach = (width - 2 * label_width - end_width) / 2
    labels = [setting.paragraph(outcome, "table", label_width - 3 * mm) for outcome in tree.outcomes]
    columns = ((0, reach + label_width), (reach + label_width,) * 2, (width - end_width, end_width))
    stages = [
        setting.paragraph(text, "label", wide) for text, (_, wide) in zip(tree.stages, columns, strict=True)
    ]
    head = max(stage.height for stage in stages) + 1 * mm
    box_width, box_height = setting.length(14), setting.length(7 if all(tree.ends) else 12)
    pitch = max(box_height + 2.5 * mm, *(label.height for label in labels))

    def box(pen: Pen, text: str, x: float, middle: float, wide: float) -> None:
        pen.rounded(x, middle - box_height / 2, wide, box_height, 3)
        pen.centred(setting.paragraph(text, "table", wide - 2), x, middle - box_height / 2, wide, box_height)

    def fork(pen: Pen, x: float, y: float, spread: float, chances: tuple[str, ...]) -> None:
        for label, chance, end in zip(labels, chances, (y - spread, y + spread), strict=True):
            pen.line((x, y), (x + (reach - box_width) * 0.7, end), (x + reach, end), weight=0.9)
            box(pen, chance, x + (reach - box_width) * 0.8, end, box_width)
            pen.centred(label, x + reach, end - pitch / 2, label_width, pitch)

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        for stage, (left, wide) in zip(stages, columns, strict=True):
            pen.write(stage, x + left, y, wide, "centre")
        y += head
        fork(pen, x, y + 2 * pitch, pitch, tree.chances[:2])
        fork(pen, x + reach + label_width, y + pitch, pitch / 2, tree.chances[2:4])
        fork(pen, x + reach + label_width, y + 3 * pitch, pitch / 2, tree.chances[4:])
        for index, end in enumerate(tree.ends):
            box(pen, end, x + width - end_width, y + (index + 0.5) * pitch, end_width)

    return Strip(head + 4 * pitch, paint)


def scale_strip(scale: Scale, width: float, setting: Setting) -> Strip:
    above, inset = setting.length(11), 5 * mm
    labels = [setting.paragraph(label, "body") for label in scale.labels]
    length = width - 2 * inset

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        x, y = x + inset, y + above
        pen.line((x, y), (x + length, y), weight=THICK)
        for step in range(scale.steps + 1):
            at = x + length * step / scale.steps
            pen.line((at, y - 1.2 * mm), (at, y + 1.2 * mm))
        for half, label in enumerate(labels):
            pen.line((x + length * half / 2, y), (x + length * half / 2, y + 2.5 * mm), weight=THICK)
            pen.write(label, x + length * half / 2, y + 3 * mm, 0, "centre")
        for step, text in scale.marks:
            at, mark = x + length * step / scale.steps, setting.paragraph(text, "label")
            pen.line((at, y - 5.5 * mm), (at, y - 1.6 * mm), weight=THICK)
            pen.line((at - 2.5, y - 3 * mm), (at, y - 1.6 * mm), (at + 2.5, y - 3 * mm), weight=THICK)
            pen.write(mark, at, y - 5.5 * mm - mark.height, 0, "centre")

    return Strip(above + 3 * mm + labels[0].height, paint)
