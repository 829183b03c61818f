"""Dice, how to read them, and what a row is on, in words."""

from itertools import groupby
from string import ascii_uppercase
from typing import TYPE_CHECKING, assert_never

from printkit.rules.chart import Chart, ChartRow
from printkit.rules.claims import EVEN, Claim, Rank
from printkit.rules.dice import EQUAL, FIRST_HIGHER, Dice, GameDie
from printkit.rules.game import ChartedGame
from printkit.rules.in_play import claim_in_play, dice_to_make, is_overruled
from printkit.wording.numbers import runs

if TYPE_CHECKING:
    from printkit.wording.voice import Voice

USUAL_FACES = 6
_LONGEST_LABEL = 1  # a name such as "A" follows the word "die", and one such as "red" comes before it


def die_labels(game: ChartedGame) -> dict[GameDie, str]:
    """What each die that must be made is called. One with no name gets a letter, unless it is alone."""
    dice = dice_to_make(game)
    taken = {die.name.upper() for die in dice}
    letters = (letter for letter in ascii_uppercase if letter not in taken)
    is_alone = len(dice) == 1
    return {die: die.name or ("" if is_alone else next(letters, str(at))) for at, die in enumerate(dice, 1)}


def die_words(say: "Voice", die: GameDie, label: str | None, count: int = 1) -> str:
    """Such as "the red die" or "the two A dice". A die that need not be made has no label."""
    if label is None:
        return say(
            "rolls.ordinary_die" if count == 1 else "rolls.ordinary_dice", sides=len(die.faces), count=count
        )
    kind = (
        "special" if not label else "lettered" if len(label) <= _LONGEST_LABEL or label.isdigit() else "named"
    )
    return say(f"rolls.{kind}_{'die' if count == 1 else 'dice'}", label=label, count=count)


def dice_words(say: "Voice", dice: Dice) -> str:
    """Such as "two 8-sided dice", or "the red die and the blue die"."""
    if dice.are_ordinary:
        size = "die" if dice.count == 1 else "dice"
        return say(f"rules.{size}" if dice.faces == USUAL_FACES else f"rules.{size}_with_faces", set=dice)
    return say.language.listed(say.die(die, len(list(alike))) for die, alike in groupby(dice.each))


def how_to_read(say: "Voice", dice: Dice) -> str:
    """Such as "multiply them". One die needs no reading."""
    if dice.count == 1:
        return ""
    if dice.read == "contest" and dice.each[0] == dice.each[1]:
        return say("rolls.read_contest_in_order")
    is_of_two = dice.count == 2 and dice.read in ("highest", "lowest")
    return say(f"rolls.read_{dice.read}_of_two" if is_of_two else f"rolls.read_{dice.read}")


def name_of_a_value(say: "Voice", dice: Dice) -> str:
    """What the number read is called: "total", "product", "higher number"."""
    if dice.count == 1:
        return say("rolls.value_of_one_die")
    is_of_two = dice.count == 2 and dice.read in ("highest", "lowest")
    return say(f"rolls.value_{dice.read}_of_two" if is_of_two else f"rolls.value_{dice.read}")


def contest_words(say: "Voice", dice: Dice, value: int, is_label: bool = False) -> str:
    """Such as "the red die is higher" or, as a label, "Red die higher"."""
    suffix = "_label" if is_label else ""
    if value == EQUAL:
        return say(f"rolls.equal{suffix}")
    first, second = dice.each
    if first == second:
        die = say("rolls.first_die" if value == FIRST_HIGHER else "rolls.second_die")
    else:
        die = say.die(first if value == FIRST_HIGHER else second)
    return say(f"rolls.higher{suffix}", die=die)


def claim_words(say: "Voice", chart: Chart, row: ChartRow) -> str:
    """To follow "On": "2 or 3", "doubles", "any other odd total". In a contest, a clause to follow "If"."""
    claim, dice = claim_in_play(chart, row), chart.dice
    if dice.read == "contest":
        return say.language.alternatives(contest_words(say, dice, value) for value in claim.numbers) or say(
            "rolls.rest"
        )
    return _claim(say, dice, claim, "", is_overruled(chart, row))


def claim_label(say: "Voice", chart: Chart, row: ChartRow) -> str:
    """The same to head a row of a table: "2–5, 9", "Doubles", "Any 1"."""
    claim, dice = claim_in_play(chart, row), chart.dice
    if dice.read == "contest" and claim.numbers:
        return ", ".join(contest_words(say, dice, value, is_label=True) for value in claim.numbers)
    return say.language.capital(_claim(say, dice, claim, "_label", is_overruled(chart, row)))


def _claim(say: "Voice", dice: Dice, claim: Claim, suffix: str, is_overruled: bool) -> str:
    rank = Rank.VALUES if dice.count == 1 and claim.rank in (Rank.ALL, Rank.ANY) else claim.rank
    match rank:
        case Rank.ALL:
            phrase = "both" if dice.count == 2 else "all"
        case Rank.DOUBLES:
            phrase = "doubles" if dice.count == 2 else "all_alike"
        case Rank.ANY:
            phrase = "either" if dice.count == 2 else "any"
        case Rank.VALUES:
            phrase = "values"
        case Rank.PARITY if len(claim.numbers) == 1:
            phrase = "even" if claim.numbers == (EVEN,) else "odd"
        case Rank.PARITY | Rank.REST:
            phrase = "rest"
        case _:
            assert_never(rank)
    key, if_overruled = f"rolls.{phrase}{suffix}", f"rolls.other_{phrase}{suffix}"
    if rank is Rank.ALL:
        return say.language.alternatives(say(key, number=number) for number in claim.numbers)
    numbers = runs(claim.numbers) if rank is Rank.VALUES else claim.numbers
    return say(
        if_overruled if is_overruled and say.has(if_overruled) else key,
        numbers=numbers,
        value=say.reading(dice),
    )


def how_to_make(say: "Voice", game: ChartedGame) -> list[str]:
    """The faces of each die that no shop sells, and how to make one. Nothing, if there is none."""
    dice = dice_to_make(game)
    sentences = [say("rolls.faces_of_a_die", die=say.die(die), faces=die.faces) for die in dice]
    if sizes := sorted({len(die.faces) for die in dice if not die.is_ordinary}):
        phrase = "rolls.make_with_stickers" if sizes == [USUAL_FACES] else "rolls.make_with_cards"
        sentences.append(say(phrase, which=say("rolls.the_only_one" if len(dice) == 1 else "rolls.each_one")))
    return sentences
