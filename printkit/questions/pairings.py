"""The dice of a contest, two at a time, as questions name and count them."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations
from typing import Literal

from printkit.keyed import shuffled
from printkit.odds.contests import Contest, dice_in_contest
from printkit.questions.events import Totals
from printkit.rules.dice import Dice, GameDie
from printkit.rules.game import ChartedGame
from printkit.wording.voice import Voice

Winner = Literal["first", "second", "neither"]

_MOST_FACES = 12  # on a die whose pairings a pupil can count


@dataclass(frozen=True)
class NamedDie:
    """In a template it reads as its name: "the red die"."""

    die: GameDie
    name: str
    label: str  # to stand alone: "Red die"

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Pairing:
    """One die against another."""

    first: NamedDie
    second: NamedDie
    contest: Contest
    working: str  # the sentence of a key that counts the ways in which the first is higher
    is_in_play: bool  # so the chart's own rows are about these two

    @property
    def dice(self) -> Dice:
        return Dice((self.first.die, self.second.die), "contest")

    @property
    def chance(self) -> Fraction:
        """That the first is higher."""
        return self.contest.chance

    @property
    def lead(self) -> Fraction:
        """That chance, less the second's."""
        return Fraction(self.contest.first_higher - self.contest.second_higher, self.contest.outcomes)

    @property
    def winner(self) -> Winner:
        """Which is higher more often."""
        return greater(self.contest.first_higher, self.contest.second_higher)

    @property
    def label(self) -> str:
        return f"{_key(self.first)} v {_key(self.second)}"

    @property
    def fact(self) -> str:
        """How the two compare, in either order, as a case's fact."""
        return f"contest of {sorted([_key(self.first), _key(self.second)])}"

    @property
    def facts(self) -> set[str]:
        """What counting it finds: how the two compare, and the chances of any rows that are about them."""
        values = self.dice.values if self.is_in_play else ()
        return {self.fact, *(Totals(self.dice, (value,)).fact for value in values)}


def greater(first: Fraction | int, second: Fraction | int) -> Winner:
    if first == second:
        return "neither"
    return "first" if first > second else "second"


def pairings(game: ChartedGame, say: Voice) -> list[Pairing]:
    """Both orders of each two dice, mixed, since a kind keeps only its first cases. None but in a contest."""
    dice = dice_in_contest(game)
    if not dice or any(len(die.faces) > _MOST_FACES for die in dice):
        return []
    if len(different := dict.fromkeys(dice)) == 1:
        first, second = (_named(dice[0], say(f"rolls.{place}_die"), say) for place in ("first", "second"))
        return [_pairing(game, first, second, say)]
    named = [_named(die, say.die(die), say) for die in different]
    found = (_pairing(game, first, second, say) for first, second in permutations(named, 2))
    return shuffled(found, "pairings", label=lambda pairing: pairing.label)


def _named(die: GameDie, name: str, say: Voice) -> NamedDie:
    return NamedDie(die, name, say.language.capital(say.language.without_article(name)))


def _key(named: NamedDie) -> str:
    """Unlike its name, the same in every language."""
    return named.die.name or str(named.die.faces)


def _pairing(game: ChartedGame, first: NamedDie, second: NamedDie, say: Voice) -> Pairing:
    contest = Contest.between(first.die, second.die)
    counts = [sum(face > other for other in second.die.faces) for face in first.die.faces]
    working = say(
        "counting.ways_to_be_higher",
        name=first,
        counts=counts,
        ways=contest.first_higher,
        outcomes=contest.outcomes,
    )
    return Pairing(first, second, contest, working, {first.die, second.die} == set(game.dice.each))
