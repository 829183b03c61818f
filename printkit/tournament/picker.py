"""The name picker. Every order is equally likely, and the order of the list makes no difference."""

from collections.abc import Sequence
from math import ceil

from printkit.keyed import shuffled
from printkit.problems import Option, mention, refusal
from printkit.tournament.leagues import shared_out


def draw_order(names: Sequence[str], seed: int) -> list[str]:
    """The names in the order that this seed draws them."""
    return shuffled(names, seed, "draw")


def pick(names: Sequence[str], seed: int, count: int = 1) -> list[str]:
    if not 1 <= count <= len(names):
        raise refusal(
            f"{count} cannot be picked from {len(names)}.",
            mention("Give {} from 1 to {}.", Option("count"), len(names)),
        )
    return draw_order(names, seed)[:count]


def teams(
    names: Sequence[str], seed: int, count: int | None = None, size: int | None = None
) -> dict[str, tuple[str, ...]]:
    """So many teams, or as few as leave none larger than `size`."""
    option, asked = (Option("teams"), count) if size is None else (Option("team_size"), size)
    if asked is None or not 1 <= asked <= len(names):
        what = mention("{} does not suit a list of {}.", Option(option.name, asked), len(names))
        raise refusal(what, mention("Give {} from 1 to {}.", option, len(names)))
    return shared_out(draw_order(names, seed), asked if size is None else ceil(len(names) / asked))
