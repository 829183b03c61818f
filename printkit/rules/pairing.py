"""Which of one game's rows, follow-ups, tallies or moves stands for which of another's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Entry(Generic[T]):
    """Something to pair, with the three things that it can be known by. Only its id is sure to be unique."""

    subject: T
    id: str
    name: str
    content: object

    def is_like(self, other: "Entry[T]") -> bool:
        """Whether a player could not tell the two apart."""
        return (self.name, self.content) == (other.name, other.content)


Pair = tuple[Entry[T] | None, Entry[T] | None]


def paired(old: Sequence[Entry[T]], new: Sequence[Entry[T]]) -> list[Pair[T]]:
    """Every entry once: beside its counterpart, or beside None if it has none."""
    # Likeness comes before ids, so that the same game under other keys pairs up in full.
    signs_from_the_surest: list[Callable[[Entry[T]], object]] = [
        lambda entry: (entry.id, entry.name, entry.content),
        lambda entry: (entry.name, entry.content),
        lambda entry: entry.id,
        lambda entry: entry.name,  # changed, and under another key
        lambda entry: entry.content,  # renamed by changing the key that its name comes from
    ]
    old_left = {entry.id: entry for entry in old}
    new_left = {entry.id: entry for entry in new}
    pairs: list[Pair[T]] = []
    for sign in signs_from_the_surest:
        for before in list(old_left.values()):
            if after := next((entry for entry in new_left.values() if sign(entry) == sign(before)), None):
                pairs.append((old_left.pop(before.id), new_left.pop(after.id)))
    pairs += [(before, None) for before in old_left.values()]
    pairs += [(None, after) for after in new_left.values()]
    return pairs
