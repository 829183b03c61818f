"""Which of one game's rows, follow-ups, tallies or moves stands for which of another's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Comparable(Generic[T]):
    """Something to pair, with the three things that it can be known by. Only its id is sure to be unique."""

    subject: T
    id: str
    name: str
    content: object

    def is_like(self, other: "Comparable[T]") -> bool:
        """Whether a player could not tell the two apart."""
        return (self.name, self.content) == (other.name, other.content)


Pair = tuple[Comparable[T] | None, Comparable[T] | None]


def paired(old: Sequence[Comparable[T]], new: Sequence[Comparable[T]]) -> list[Pair[T]]:
    """Every comparable once: beside its counterpart, or beside None if it has none."""
    # Likeness comes before ids, so that the same game under other keys pairs up in full.
    signs_from_the_surest: list[Callable[[Comparable[T]], object]] = [
        lambda comparable: (comparable.id, comparable.name, comparable.content),
        lambda comparable: (comparable.name, comparable.content),
        lambda comparable: comparable.id,
        lambda comparable: comparable.name,  # changed, and under another key
        lambda comparable: comparable.content,  # renamed by changing the key that its name comes from
    ]
    old_left = {comparable.id: comparable for comparable in old}
    new_left = {comparable.id: comparable for comparable in new}
    pairs: list[Pair[T]] = []
    for sign in signs_from_the_surest:
        for before in list(old_left.values()):
            if after := next(
                (comparable for comparable in new_left.values() if sign(comparable) == sign(before)), None
            ):
                pairs.append((old_left.pop(before.id), new_left.pop(after.id)))
    pairs += [(before, None) for before in old_left.values()]
    pairs += [(None, after) for after in new_left.values()]
    return pairs
