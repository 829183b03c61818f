"""Keeping pairs of pupils apart, by moving as few as will do from the places that the seed drew."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import count

from printkit.keyed import shuffled
from printkit.listing import listed
from printkit.problems import InputError, Option, mention, refusal
from printkit.tournament.matches import Pair

# For each place in a draw, what it is a part of, such as a match or a team. Two that share any are together.
Company = Sequence[frozenset[Hashable]]

_MOST_STEPS = 50_000


def kept_apart(order: Sequence[str], apart: Sequence[Pair], company: Company, seed: int) -> list[str] | None:
    """The same order, if it parts every pair already. None, if no order that does can be found."""
    drawn = {name: place for place, name in enumerate(order)}
    avoids: dict[str, set[str]] = defaultdict(set)
    for one, other in apart:
        if one in drawn and other in drawn:
            avoids[one].add(other)
            avoids[other].add(one)
    if all(company[drawn[one]].isdisjoint(company[drawn[other]]) for one in avoids for other in avoids[one]):
        return list(order)
    by_lot = shuffled(range(len(order)), seed, "apart")
    places = _search(avoids, company, lambda name: [drawn[name], *by_lot], drawn)
    if places is None:
        return None
    moved = list(order)
    for name, place in places.items():
        # Whoever had the place takes the one that is left empty.
        earlier = moved.index(name)
        moved[earlier], moved[place] = moved[place], name
    return moved


def cannot_part(apart: Sequence[Pair], where: str, remedy: str) -> InputError:
    """`where` finishes "so that they never share ..."."""
    pairs = listed(f"{one}+{other}" for one, other in apart)
    what = f"These cannot be kept apart: {pairs}. No draw was found in which they never share {where}."
    return refusal(what, mention("{}, or give {} fewer names.", remedy, Option("apart")), option="apart")


def _search(
    avoids: dict[str, set[str]],
    company: Company,
    preferred: Callable[[str], list[int]],
    drawn: dict[str, int],
) -> dict[str, int] | None:
    """A place for each name that has anyone to avoid. It backtracks, and takes the hardest to place first."""
    names = sorted(avoids, key=lambda name: (-len(avoids[name]), drawn[name]))
    places: dict[str, int] = {}

    def choices(name: str) -> Iterator[int]:
        taken = set(places.values())
        shunned = frozenset().union(*(company[places[other]] for other in avoids[name] if other in places))
        tried = set()  # one place in a team is as good as another
        for place in preferred(name):
            if place not in taken and company[place] not in tried and shunned.isdisjoint(company[place]):
                tried.add(company[place])
                yield place

    trail = [choices(names[0])]
    for step in count():
        if not trail or step == _MOST_STEPS:
            break
        name = names[len(trail) - 1]
        places.pop(name, None)
        if (place := next(trail[-1], None)) is None:
            trail.pop()
            continue
        places[name] = place
        if len(places) == len(names):
            return places
        trail.append(choices(names[len(trail)]))
    return None
