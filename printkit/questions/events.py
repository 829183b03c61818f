"""Sets of rolls, how many ways they have, and their names in a game's own words."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from printkit.keyed import digest
from printkit.questions.row_names import die_names, row_label, row_name
from printkit.rules.chart import Chart, ChartRow
from printkit.rules.dice import Dice
from printkit.rules.game import ChartedGame, ChartGame, Game, PoolGame, SideGame
from printkit.rules.in_play import is_on_faces_alone
from printkit.wording.voice import Voice

Faces = tuple[int, ...]  # of one roll

MOST_ROWS = 10  # of a long chart that are asked about; some kinds try every pair or trio of events
_MOST_FACES_TO_COUNT = 12  # on each of two dice, which makes a grid of 144 squares
_MOST_VALUES_IN_A_WORKING = 6  # beyond which the ways of other dice are counted face by face


@dataclass(frozen=True)
class Part:
    """Which rolls count, where only some of those that make each value do, as with doubles."""

    key: str  # shared with all the other rolls, taken together
    ways_of_each: tuple[int, ...]  # by value
    holds: Callable[[Faces], bool] = field(compare=False)
    rows: tuple[ChartRow, ...] = field(default=(), compare=False)  # that they make up, if too many to list


@dataclass(frozen=True)
class Totals:
    """Some of the rolls of the dice, and how likely they are. A "total" is the value read, of any sort."""

    dice: Dice
    totals: tuple[int, ...]  # that they can make, lowest first
    part: Part | None = None  # None if every roll that makes one of the totals counts

    @classmethod
    def of_rows(cls, chart: Chart, rows: Sequence[ChartRow]) -> "Totals":
        """The rolls that belong to any of these rows."""
        dice, ids = chart.dice, sorted(row.id for row in rows)

        def holds(faces: Faces) -> bool:
            return chart.row_of(faces).id in ids

        if not chart.looks_at_faces:
            return Totals(dice, tuple(sorted(total for row in rows for total in row.on)))
        if is_countable(dice):
            return cls.where(dice, holds, by_faces=is_on_faces_alone(chart))
        ways = Counter[int]()
        for row in rows:
            ways.update(dict(zip(row.on, row.ways_by_value, strict=True)))
        others = sorted(row.id for row in chart.rows if row.ways and row.id not in ids)
        return _in_part(dice, ways, f"rows {min(ids, others)}", holds, rows)

    @classmethod
    def where(cls, dice: Dice, holds: Callable[[Faces], bool], by_faces: bool = False) -> "Totals":
        """The rolls that pass a test. It tries every one, so the dice must be countable.

        With `by_faces`, they are never told by their totals, even where those would pick them out.
        """
        rolls = [faces for faces in dice.every_roll() if holds(faces)]
        ways = Counter(map(dice.value_of, rolls))
        if not by_faces and all(count == dice.ways[total] for total, count in ways.items()):
            return Totals(dice, tuple(sorted(ways)))
        others = [faces for faces in dice.every_roll() if not holds(faces)]
        return _in_part(dice, ways, f"rolls {digest(min(rolls, others))}", holds)

    def shared_ways(self, other: "Totals") -> int:
        """How many of the outcomes are in both."""
        if self.part and other.part:
            if is_countable(self.dice):
                return sum(map(other.holds, self.rolls))
            return sum(row.ways for row in self.part.rows if row in other.part.rows)
        some, whole = (self, set(other.totals)) if self.part else (other, set(self.totals))
        return sum(ways for total, ways in zip(some.totals, some.ways_of_each, strict=True) if total in whole)

    def joined(self, other: "Totals") -> "Totals":
        """These rolls and some others, which must have none in common."""

        def holds(faces: Faces) -> bool:
            return self.holds(faces) or other.holds(faces)

        parts = [each.part for each in (self, other) if each.part]
        if not parts:
            return Totals(self.dice, tuple(sorted(self.totals + other.totals)))
        if is_countable(self.dice):
            return Totals.where(self.dice, holds, by_faces=bool(self.part and other.part))
        ways = Counter[int]()
        for each in (self, other):
            ways.update(dict(zip(each.totals, each.ways_of_each, strict=True)))
        rows = [row for part in parts for row in part.rows]
        return _in_part(self.dice, ways, " or ".join(part.key for part in parts), holds, rows)

    def holds(self, faces: Faces) -> bool:
        """Whether a roll is one of these."""
        return self.part.holds(faces) if self.part else self.dice.value_of(faces) in self.totals

    @property
    def ways_of_each(self) -> tuple[int, ...]:
        """How many of these rolls make each of the totals."""
        return self.part.ways_of_each if self.part else tuple(self.dice.ways[total] for total in self.totals)

    @property
    def ways(self) -> int:
        """How many of the dice's outcomes these are."""
        return sum(self.ways_of_each)

    @property
    def rolls(self) -> list[Faces]:
        """Each of those outcomes. A roll comes as often as a die repeats its faces."""
        return [faces for faces in self.dice.every_roll() if self.holds(faces)]

    @property
    def is_by_number(self) -> bool:
        """Whether a list of the totals would tell a pupil just which rolls these are."""
        return self.part is None and self.dice.read != "contest"

    @property
    def chance(self) -> Fraction:
        """The chance that one roll is one of these."""
        return Fraction(self.ways, self.dice.outcomes)

    @property
    def miss_chance(self) -> Fraction:
        """The chance that one roll is none of them."""
        return 1 - self.chance

    @property
    def fact(self) -> str:
        """Their chance as a case's fact. The other rolls share it, as either chance gives away the other."""
        if self.part:
            return f"chance of {self.part.key}"
        held = set(self.totals)
        rest = tuple(total for total in self.dice.values if total not in held)
        return f"chance of {min(self.totals, rest)}"


def _in_part(
    dice: Dice, ways: Counter[int], key: str, holds: Callable[[Faces], bool], rows: Sequence[ChartRow] = ()
) -> Totals:
    totals = tuple(sorted(ways))
    return Totals(dice, totals, Part(key, tuple(ways[total] for total in totals), holds, tuple(rows)))


@dataclass(frozen=True, kw_only=True)
class Event(Totals):
    """Rolls with a name. In a template it reads as a noun: "a takedown"."""

    id: str
    name: str
    label: str  # in a word or two, to stand alone: "Takedown"
    working: str  # the sentence of a key that counts its ways
    from_rules: bool  # rather than about the dice alone
    is_open_ended: bool = False  # "a number that counters a 4" would take in an "or a 5" after it
    is_aside: bool = False  # one die of a contest, which is worth asking about only beside the contest

    def __str__(self) -> str:
        return self.name


def is_plain(game: Game) -> bool:
    """Whether it has two equal sides, and only ever adds up ordinary dice."""
    return game.is_plain if isinstance(game, ChartGame) else isinstance(game, PoolGame)


def picks_a_die(dice: Dice) -> bool:
    """Whether the value read is just the highest or the lowest face."""
    return dice.read in ("highest", "lowest")


def is_countable(dice: Dice) -> bool:
    """Whether pupils can count the ways themselves. If not, the sheet gives them for each result."""
    return dice.count == 1 or (
        dice.count == 2 and all(len(die.faces) <= _MOST_FACES_TO_COUNT for die in dice.each)
    )


def ways_working(counted: Totals, say: Voice) -> str:
    """The sentence of a key that counts these rolls."""
    dice, totals = counted.dice, counted.totals
    if dice.count == 1:
        key = "ways_of_faces"
    elif not is_countable(dice):
        key = "ways_given"
    elif not counted.is_by_number or (not dice.are_plain and len(totals) > _MOST_VALUES_IN_A_WORKING):
        first, second = dice.each
        by_face = [sum(counted.holds((one, other)) for other in second.faces) for one in first.faces]
        return say("events.ways_by_face", first=die_names(dice, say)[0], by_face=by_face, ways=counted.ways)
    elif len(totals) == 1:
        key = "ways_of_total"
    else:
        key = "ways_of_totals"
    return say(f"events.{key}", totals=totals, ways_of_each=counted.ways_of_each, ways=counted.ways)


def row_event(game: ChartedGame, row: ChartRow, say: Voice) -> Event:
    """Rolling a row of the main chart. If that is the only way for a side to score, it is named so."""
    rolls = Totals.of_rows(game.chart, [row])
    if isinstance(game, SideGame) and scoring_is_plain(game) and scoring_rows(game, row.side) == [row]:
        return replace(side_event(game, row.side, say), id=row.id)
    name, label = row_name(row, game.chart, say), row_label(row, game.chart, say)
    return named_event(row.id, name, label, rolls, say, from_rules=True)


def side_event(game: SideGame, side: str, say: Voice) -> Event:
    """Rolling any row of the main chart that scores for a side. It takes no account of follow-ups."""
    rows = scoring_rows(game, side)
    is_one_point = all(row.effect.points == 1 for row in rows)
    name = say("events.point_for" if is_one_point else "events.score_for", name=side)
    return named_event(f"side {side}", name, side, Totals.of_rows(game.chart, rows), say, from_rules=True)


def total_event(dice: Dice, total: int, say: Voice) -> Event:
    """Rolling exactly this total."""
    name = with_its_reading(value_words(dice, total, say), dice, say)
    return named_event(f"total {total}", name, str(total), Totals(dice, (total,)), say, from_rules=False)


def value_words(dice: Dice, total: int, say: Voice) -> str:
    """Such as "a total of 7", or "a 4" where the value is the face of one die."""
    return say("events.total", total=total, is_one_face=dice.count == 1 or picks_a_die(dice))


def with_its_reading(words: str, dice: Dice, say: Voice) -> str:
    """Where the value is one face among several, this says which: "a 4 as the higher number"."""
    return say("events.picked", event=words) if picks_a_die(dice) else words


def value_event(game: Game, total: int, say: Voice) -> Event:
    """The same, but named for the side that it scores for, if no other roll does."""
    event = total_event(game.dice, total, say)
    if isinstance(game, SideGame) and scoring_is_plain(game) and not game.chart.looks_at_faces:
        row = game.chart.row_for(total)
        if row.on == (total,) and scoring_rows(game, row.side) == [row]:
            return row_event(game, row, say)
    return event


def named_event(id: str, name: str, label: str, rolls: Totals, say: Voice, *, from_rules: bool) -> Event:
    """These rolls, with the working that counts them."""
    working = ways_working(rolls, say)
    return Event(
        rolls.dice,
        rolls.totals,
        rolls.part,
        id=id,
        name=name,
        label=label,
        working=working,
        from_rules=from_rules,
    )


def scoring_is_plain(game: ChartedGame) -> bool:
    """Whether "scores" has one meaning. It has two if a roll can win, lead to another, or score a 0."""
    if game.chart.follow_ups or (isinstance(game, ChartGame) and game.can_win_at_once):
        return False
    return not any(row.scores_roll and 0 in row.on for row in game.chart.rows)


def scoring_rows(game: SideGame, side: str) -> list[ChartRow]:
    return [row for row in game.chart.rows if row.side == side and row.scores]
