"""Full-width strips of a page: measured first, then shared out among pages, and painted last."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from printkit.pdf.pen import Pen

HEADING_HOLD = 8  # firmer than any nesting of blocks that are kept together
Paint = Callable[[Pen, float, float, float], None]  # x, y and the height allowed


def _paint_nothing(pen: Pen, x: float, y: float, height: float) -> None:
    pass


class Strip(NamedTuple):
    """A slice of a page that is never split."""

    height: float  # the least that it needs
    paint: Paint = _paint_nothing
    stretch: float = 0  # how much taller it may grow on a page with room
    hold: int = 0  # how firmly it holds to the next strip; pages break at the weakest holds
    is_gap: bool = False  # dropped at the head and foot of a page
    is_page_break: bool = False
    is_masthead: bool = False  # a page that opens with one needs no running head
    heading: "Strip | None" = None  # repeated if this strip opens a page
    first_line_middle: float = 0  # how far down its opening words are, if it opens with words


def height_of(strips: Sequence[Strip]) -> float:
    """The least height that they need, one under another."""
    return sum(strip.height for strip in strips)


def held_together(strips: Sequence[Strip]) -> list[Strip]:
    """The same strips, each holding one step more firmly to the next, so as to stay on one page."""
    return [*(strip._replace(hold=strip.hold + 1) for strip in strips[:-1]), *strips[-1:]]


def stacked(strips: Sequence[Strip]) -> Strip:
    """Several strips as one, which shares any spare height among them."""
    least, stretch = height_of(strips), sum(strip.stretch for strip in strips)

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        share_used = max(0, min(1, (height - least) / stretch)) if stretch else 0
        for strip in strips:
            allowed = strip.height + strip.stretch * share_used
            strip.paint(pen, x, y, allowed)
            y += allowed

    return Strip(least, paint, stretch, first_line_middle=strips[0].first_line_middle if strips else 0)
