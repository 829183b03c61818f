"""A result of the game set against a feature of the dice, for Venn diagrams and two-way tables."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from printkit.blocks import WRITING_HEIGHT, Cell, Table, label_cell, table_row
from printkit.questions.broad_events import broad_events
from printkit.questions.context import Context
from printkit.questions.events import Event, Totals, is_countable, picks_a_die
from printkit.rules.dice import Dice
from printkit.rules.game import Game
from printkit.rules.in_play import has_a_number
from printkit.wording.voice import Voice

_MOST_FACES_NAMED = 6  # in "at least one 4", so that such features do not crowd out the others
_DOUBLE = "double"
_OF_THE_VALUE = ("even", "odd", "high", "multiple")  # the features that are about the value read
_TABLE_WIDTH = 115  # millimetres


@dataclass(frozen=True)
class Feature:
    """Something about how the dice land that is no part of the rules. In a template it reads as a noun."""

    id: str
    name: str  # "a double"
    label: str  # "Double"
    opposite_label: str  # "Not a double"
    rolls: Totals

    @property
    def ways(self) -> int:
        return self.rolls.ways

    @property
    def is_double(self) -> bool:
        """Whether its name is one that the key words explain."""
        return self.id == _DOUBLE

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Overlap:
    """How the ways divide between an event and a feature."""

    event: Event
    feature: Feature
    event_only: int
    both: int
    feature_only: int
    neither: int
    is_sample: bool = False  # it counts some rolls that were made, and not the ways

    @property
    def regions(self) -> tuple[int, int, int, int]:
        """In the order of a Venn diagram."""
        return self.event_only, self.both, self.feature_only, self.neither

    @property
    def in_event(self) -> int:
        return self.event_only + self.both

    @property
    def in_feature(self) -> int:
        return self.feature_only + self.both

    @property
    def label(self) -> str:
        """For a case."""
        return f"{self.event.id} {self.feature.id}"

    @property
    def fact(self) -> str:
        """A feature and its opposite divide the ways alike, so they share it."""
        split = sorted([(self.both, self.feature_only), (self.event_only, self.neither)])
        return f"{self.event.totals} split {split}"

    @property
    def is_given(self) -> bool:
        """Whether there are too many ways to count, so that a question must give some of the counts."""
        return not is_countable(self.event.dice)


def overlaps(game: Game, context: Context) -> Iterator[Overlap]:
    """Those with some ways in each of the four regions, which makes them about as hard as each other."""
    events = broad_events(context)
    if not events:
        return
    dice = events[0].dice
    for feature in _features(dice, has_a_number(game), context.say):
        for event in events:
            both = event.shared_ways(feature.rolls)
            neither = dice.outcomes - event.ways - feature.ways + both
            overlap = Overlap(event, feature, event.ways - both, both, feature.ways - both, neither)
            if all(overlap.regions):
                yield overlap


def _features(dice: Dice, is_a_number: bool, say: Voice) -> Iterator[Feature]:
    def feature(key: str, rolls: Totals, number: int = 0) -> Feature:
        phrase = f"{key}_picked" if picks_a_die(dice) and key in _OF_THE_VALUE else key
        words = say.filled(f"diagrams.{phrase}", number=number, one_die=dice.count == 1)
        return Feature(
            f"{key} {number or ''}".strip(), words["name"], words["label"], words["opposite"], rolls
        )

    def of_totals(has: Callable[[int], bool]) -> Totals:
        return Totals(dice, tuple(filter(has, dice.values)))

    def showing(face: int) -> Totals:
        return Totals.where(dice, lambda faces: face in faces)

    if is_a_number:
        yield feature("even", of_totals(lambda total: total % 2 == 0))
        yield feature("odd", of_totals(lambda total: total % 2 == 1))
    if dice.count == 2 and is_countable(dice):
        yield feature(_DOUBLE, Totals.where(dice, lambda faces: faces[0] == faces[1]))
        for face in sorted({face for die in dice.each for face in die.faces})[:_MOST_FACES_NAMED]:
            yield feature("has_face", showing(face), face)
    elif is_a_number:
        middle = dice.values[len(dice.values) // 2]
        yield feature("high", of_totals(lambda total: total >= middle), middle)
        # Pupils differ on whether 0 is a multiple.
        if 0 not in dice.values:
            yield feature("multiple", of_totals(lambda total: total % 3 == 0), 3)


def table_counts(overlap: Overlap) -> list[list[int]]:
    """The rows of a two-way table: the event, anything else, and the totals. Each ends in its own total."""
    rows = [(overlap.both, overlap.event_only), (overlap.feature_only, overlap.neither)]
    rows.append((overlap.in_feature, overlap.event_only + overlap.neither))
    return [[*row, sum(row)] for row in rows]


def ways_table(overlap: Overlap, counts: Sequence[Sequence[int | None]], say: Voice) -> Table:
    """Some or all of `table_counts`, under their headings. None is a box to fill."""
    total, size = say("diagrams.total"), len(counts)
    columns = (overlap.feature.label, overlap.feature.opposite_label, total)[:size]
    names = (overlap.event.label, say("diagrams.anything_else"), total)[:size]
    height = WRITING_HEIGHT if any(None in row for row in counts) else 0
    rows = [
        table_row(
            *map(label_cell, (say("diagrams.rolls" if overlap.is_sample else "diagrams.ways"), *columns))
        )
    ]
    for name, row in zip(names, counts, strict=True):
        cells = (Cell("" if count is None else str(count), "strong", "centre") for count in row)
        rows.append(table_row(label_cell(name), *cells, height=height))
    return Table(tuple(rows), (1.25, *[1] * size), headed=True, widest=_TABLE_WIDTH)
