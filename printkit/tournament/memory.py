"""What the picker remembers of one class. It knows each pupil by a digest, and so holds no names."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from printkit.keyed import digest

Teaming = tuple[tuple[str, ...], ...]  # the teams of one draw

_TAG_DIGITS = 10
_TEAMINGS_KEPT = 60


def tag_of(pupil: str) -> str:
    """The same whatever its capitals."""
    return digest("picker", pupil.casefold())[:_TAG_DIGITS]


@dataclass(frozen=True)
class Memory:
    """A *lap* is one pass through the class."""

    laps: dict[str, int] = field(default_factory=dict, hash=False)  # the last in which each was picked
    latest: tuple[str, ...] = ()  # those who were picked last time
    teamings: tuple[Teaming, ...] = ()  # the oldest first
    ticket: str = ""  # of the last teaming, if whoever drew it may want to draw it again

    def in_turn(self, order: Sequence[str]) -> list[str]:
        """Those who have waited most laps come first. Whoever closed a lap does not open the next."""
        return sorted(order, key=lambda name: (self.lap_of(name), tag_of(name) in self.latest))

    def lap_of(self, name: str) -> int:
        return self.laps.get(tag_of(name), 0)

    def waiting(self, names: Iterable[str]) -> list[str]:
        """Those who have yet to be picked in this lap."""
        lap = max([1, *self.laps.values()])
        return [name for name in names if self.lap_of(name) < lap]

    def after_picking(self, names: Sequence[str]) -> "Memory":
        """Someone who has missed laps joins the present one, and is not picked over and over to catch up."""
        laps, lap = dict(self.laps), max([1, *self.laps.values()])
        for tag in map(tag_of, names):
            laps[tag] = max(lap, laps.get(tag, 0) + 1)
        return replace(self, laps=laps, latest=tuple(map(tag_of, names)))

    def after_teaming(self, teams: Iterable[Sequence[str]], ticket: str = "") -> "Memory":
        teaming = tuple(tuple(map(tag_of, team)) for team in teams)
        return replace(self, teamings=(*self.teamings, teaming)[-_TEAMINGS_KEPT:], ticket=ticket)

    def without_teaming(self, ticket: str) -> "Memory":
        """Teams that are drawn again were never used, and so do not count."""
        return (
            replace(self, teamings=self.teamings[:-1], ticket="")
            if ticket and ticket == self.ticket
            else self
        )

    def times_together(self, names: Sequence[str]) -> Counter[tuple[int, int]]:
        """By two places in `names`, the lower first. Someone alone is paired with the place past the end."""
        places = {tag_of(name): place for place, name in enumerate(names)}
        times: Counter[tuple[int, int]] = Counter()
        for team in (team for teaming in self.teamings for team in teaming):
            here = sorted(places[tag] for tag in team if tag in places)
            times.update(combinations([*here, len(names)] if len(team) == 1 else here, 2))
        return times
