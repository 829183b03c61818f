"""A handout as plain text: its words, and a short account of what is drawn."""

import hashlib

from tests.printed.reading.page import words_of
from tests.printed.reading.pictures import Graph, dice_on

_DIGEST_LENGTH = 10


def words_on_pages(printed):
    lines = []
    for number, page in enumerate(printed.pages, 1):
        lines.append(f"-- page {number}")
        lines += [" | ".join(words_of(row)) for row in page.rows]
        lines += [f"Graph: {' | '.join(text.words for text in graph.texts)}" for graph in page.ink.graphs]
        if dice := dice_on(page):
            lines.append(f"Dice: {' '.join(str(die.face) for die in dice)}")
    return lines


def drawing_on_pages(printed):
    """Each page's counts, and digests of where its shapes and its type are."""
    lines = []
    for number, page in enumerate(printed.pages, 1):
        shapes = [_look_of(shape) for shape in page.ink.shapes]
        type_set = [(text.size, text.is_bold, _rounded(text.start)) for text in page.ink.texts]
        # matplotlib's versions place labels, ticks and legends differently, but agree on the size of a bar.
        bars = [
            (round(bar.box.width), round(bar.box.height), bar.is_hatched)
            for graph in page.ink.graphs
            for bar in Graph(graph).blocks
        ]
        parts = {"shapes": shapes, "texts": type_set, "bars": bars}
        accounts = (f"{len(items)} {name} {_digest(items)}" for name, items in parts.items() if items)
        lines.append(f"page {number}: {', '.join(accounts)}")
    return lines


def _look_of(shape):
    points = [_rounded(point) for point in shape.points]
    return points, shape.fill, shape.outline, shape.line_width, shape.has_round_ends, shape.is_dashed


def _rounded(point):
    return tuple(round(length, 1) for length in point)


def _digest(items):
    return hashlib.sha256(repr(items).encode()).hexdigest()[:_DIGEST_LENGTH]
