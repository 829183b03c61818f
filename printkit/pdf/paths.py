"""Outlines of boxes with round corners, as PDF operators. Their y runs up the page, as PDF's does."""

from functools import lru_cache

_BULGE = 0.448  # how far from its corner a curve's control point is, for a quarter circle of radius 1


@lru_cache(maxsize=4096)  # each copy of a sheet has its dice and boxes in the same places
def rounded_rectangle(left: float, high: float, right: float, low: float, top: float, foot: float) -> str:
    """Closed. `top` and `foot` are the radii of the upper and the lower corners."""
    down_the_right = f"{_top_edge(left, high, right, top)} {right:.2f} {low + foot:.2f} l"
    return f"{left:.2f} {high - top:.2f} m {down_the_right} {_foot_edge(left, low, right, foot)} h"


def border_slice(left: float, high: float, right: float, low: float, top: float, foot: float) -> str:
    """The two sides of a slice of a rounded box. It has a top or a foot only where that has a radius."""
    over = _top_edge(left, high, right, top) if top else f"{right:.2f} {high:.2f} m"
    up_the_left = f"{left:.2f} {low + foot:.2f} m {left:.2f} {high - top:.2f} l"
    under = _foot_edge(left, low, right, foot) if foot else ""
    return f"{up_the_left} {over} {right:.2f} {low + foot:.2f} l {under}"


def _top_edge(left: float, high: float, right: float, radius: float) -> str:
    """From the left side to the right, clockwise."""
    near = radius * _BULGE
    return (
        f"{left:.2f} {high - near:.2f} {left + near:.2f} {high:.2f} {left + radius:.2f} {high:.2f} c "
        f"{right - radius:.2f} {high:.2f} l "
        f"{right - near:.2f} {high:.2f} {right:.2f} {high - near:.2f} {right:.2f} {high - radius:.2f} c"
    )


def _foot_edge(left: float, low: float, right: float, radius: float) -> str:
    """From the right side to the left: the top edge, turned half way round."""
    return _top_edge(right, low, left, -radius)
