"""Which rolls belong to which row. A roll belongs to the first rank that claims it."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, assert_never

from printkit.rules.dice import Dice

EVEN, ODD = 0, 1  # a value's remainder


class Rank(IntEnum):
    """The sorts of thing that a row can be on, in order of precedence. The rules code has these numbers."""

    ALL = 1  # every die shows one of its numbers, and the same one
    DOUBLES = 2  # every die shows the same
    ANY = 3  # some die shows one of its numbers
    VALUES = 4  # the value read is one of its numbers. Those of a contest are CONTEST_VALUES
    PARITY = 5  # its numbers are EVEN or ODD
    REST = 6


class Claim(NamedTuple):
    """What a row is on."""

    rank: Rank
    numbers: tuple[int, ...] = ()

    @property
    def is_on_faces(self) -> bool:
        """Whether it looks at each die, and not only at the value read."""
        return self.rank < Rank.VALUES

    def covers(self, faces: Sequence[int], value: int) -> bool:
        """Whether it claims a roll, which an earlier rank may yet take from it."""
        match self.rank:
            case Rank.ALL:
                return len(set(faces)) == 1 and faces[0] in self.numbers
            case Rank.DOUBLES:
                return len(set(faces)) == 1
            case Rank.ANY:
                return any(face in self.numbers for face in faces)
            case Rank.VALUES:
                return value in self.numbers
            case Rank.PARITY:
                return value % 2 in self.numbers
            case Rank.REST:
                return True
            case _:
                assert_never(self.rank)


class SharedRolls(NamedTuple):
    """How many outcomes, by value, fall to each claim, and how many to none."""

    by_claim: list[dict[int, int]]
    unclaimed: dict[int, int]


def share_rolls(dice: Dice, claims: Sequence[Claim]) -> SharedRolls:
    """Counts without listing the outcomes, as twenty dice have too many to list."""
    shares = [Counter[int]() for _ in claims]
    in_order = sorted(zip(claims, shares, strict=True), key=lambda pair: pair[0].rank)
    left = Counter(dice.ways)
    taken_alike: list[int] = []  # the numbers whose rolls of all one number are gone
    barred: list[int] = []  # the numbers that no roll still left can show
    for claim, share in in_order:
        if claim.rank is Rank.ANY:
            barred += claim.numbers
            still_left = Counter(dice.ways_without(barred))
            still_left -= _all_alike(dice, [number for number in taken_alike if number not in barred])
            share += left - still_left
        elif claim.is_on_faces:
            numbers = claim.numbers if claim.rank is Rank.ALL else set(dice.each[0].faces)
            fresh = [number for number in numbers if number not in taken_alike]
            share += _all_alike(dice, fresh)
            taken_alike += fresh
        elif claim.rank is Rank.VALUES:
            share.update({value: left[value] for value in claim.numbers if value in left})
        else:
            share.update({value: ways for value, ways in left.items() if claim.covers((), value)})
        left -= share
    return SharedRolls([dict(sorted(share.items())) for share in shares], dict(sorted(left.items())))


def can_show_both(dice: Dice, one: int, other: int) -> bool:
    """Whether one roll can have both numbers among its faces."""
    with_one, with_other = (
        [at for at, die in enumerate(dice.each) if each in die.faces] for each in (one, other)
    )
    return any(first != second for first in with_one for second in with_other)


def _all_alike(dice: Dice, numbers: Sequence[int]) -> Counter[int]:
    """By value, the outcomes in which every die shows the same one of these numbers."""
    ways = Counter[int]()
    for number in numbers:
        ways[dice.value_of([number] * dice.count)] += dice.ways_all_show(number)
    return +ways
