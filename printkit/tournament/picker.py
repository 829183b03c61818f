"""The name picker. Every order is equally likely, and the order of the list makes no difference."""

from collections.abc import Sequence
from math import ceil

from printkit import limits
from printkit.keyed import shuffled
from printkit.problems import Option, mention, refusal
from printkit.tournament.apart import cannot_part, kept_apart
from printkit.tournament.leagues import shared_out
from printkit.tournament.matches import Pair
from printkit.tournament.memory import Memory
from printkit.tournament.mixing import mixed


def draw_order(names: Sequence[str], seed: int) -> list[str]:
    """The names in the order that this seed draws them."""
    return shuffled(names, seed, "draw")


def pick(
    names: Sequence[str], seed: int, count: int = 1, apart: Sequence[Pair] = (), memory: Memory | None = None
) -> list[str]:
    """No pair of `apart` is picked together: the next in the order takes the place of one."""
    if not 1 <= count <= len(names):
        raise refusal(
            f"{count} cannot be picked from {len(names)}.",
            mention("Give {} from 1 to {}.", Option("count"), len(names)),
        )
    order = memory.in_turn(draw_order(names, seed)) if memory else draw_order(names, seed)
    together, alone = frozenset(["picked"]), frozenset[str]()
    for reach in range(count, len(order) + 1):
        if parted := kept_apart(order[:reach], apart, [together] * count + [alone] * (reach - count), seed):
            return parted[:count]
    raise cannot_part(apart, "a pick", "Pick fewer")


def teams(
    names: Sequence[str],
    seed: int,
    count: int | None = None,
    size: int | None = None,
    apart: Sequence[Pair] = (),
    memory: Memory | None = None,
) -> dict[str, tuple[str, ...]]:
    """So many teams, or as few as leave none larger than `size`."""
    option, asked = (Option("teams"), count) if size is None else (Option("team_size"), size)
    if asked is None or not 1 <= asked <= len(names):
        what = mention("{} does not suit a list of {}.", Option(option.name, asked), len(names))
        raise refusal(what, mention("Give {} from 1 to {}.", option, len(names)))
    order, count = draw_order(names, seed), asked if size is None else ceil(len(names) / asked)
    company = [frozenset([letter]) for letter, team in shared_out(order, count).items() for _ in team]
    parted = kept_apart(order, apart, company, seed)
    if parted is None:
        raise cannot_part(apart, "a team", "Make more teams")
    drawn = shared_out(parted, count)
    return _with_new_partners(drawn, apart, memory, seed) if memory else drawn


def _with_new_partners(
    drawn: dict[str, tuple[str, ...]], apart: Sequence[Pair], memory: Memory, seed: int
) -> dict[str, tuple[str, ...]]:
    order = [name for team in drawn.values() for name in team]
    if len(order) > limits.ENTRANTS:
        what = mention(
            "{} makes teams of {} names at most, not {}.", Option("remember"), limits.ENTRANTS, len(order)
        )
        raise refusal(what, "Split the list into several.")
    places = {name: place for place, name in enumerate(order)}
    here = ((places[one], places[other]) for one, other in apart if one in places and other in places)
    numbered = [[places[name] for name in team] for team in drawn.values()]
    found = mixed(numbered, memory.times_together(order), {(min(pair), max(pair)) for pair in here}, seed)
    return {letter: tuple(order[place] for place in team) for letter, team in zip(drawn, found, strict=True)}
