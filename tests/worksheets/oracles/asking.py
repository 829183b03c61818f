"""What an oracle is given and what it gives back.

An oracle works one kind of question as a pupil does: from the words and figures on the sheet, and the rules.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from tests.worksheets.rules import ChartRules, Dice, Event, PoolRules
from tests.worksheets.seen import BLANK, BOX, DIE_FACES, FRACTION_BOXES, TICK_BOX, Die, Figure, Roll
from tests.worksheets.writing import NUMBER_WORDS, a, in_words, joined, listed, ranges

_A_NUMBER = {a(number): number for number in range(1, 101)}


@dataclass(frozen=True)
class Part:
    """One lettered part. A part that is drawn or explained has only a `brief`, which JSON leaves out."""

    answer: str = ""
    brief: str = ""  # at a glance, if that is not the answer
    by_version: str = ""  # in a class's marking table, if that has more


@dataclass(frozen=True)
class Solution:
    """What the sheet and the key must say.

    `working` and `slip` are phrases that must come in that order, and that hold every number printed there.
    `accept` is the value of each number in the marking note, apart from its marks.
    """

    answer: str | list[Part]
    working: Sequence[str]
    slip: Sequence[str] = ()
    accept: Sequence[Fraction | int] = ()
    reply: str | None = None  # by default, "Answer" and the place that suits it
    brief: str = ""  # at a glance, if that is not the whole answer
    figure: Figure = field(default_factory=Figure)  # on the pupil's sheet
    solved: Figure = field(default_factory=Figure)  # on the key
    slip_is_for: str = ""  # the part of the answer that the slip gets wrong, if not all of it
    pooled: str = ""  # for an experiment, the last row of the key's table for the class's results

    @property
    def parts(self) -> dict[str, Part]:
        """By letter. A question with no parts has one, with no letter."""
        if isinstance(self.answer, str):
            return {"": Part(self.answer, self.brief)}
        return dict(zip("abc", self.answer, strict=False))

    @property
    def whole_answer(self) -> str:
        return joined((part.answer for part in self.parts.values() if part.answer), "; ")


@dataclass(frozen=True)
class Asked:
    prompt: str
    figure: Figure
    rules: ChartRules | PoolRules
    match_odds: Callable[[], dict]  # for the one figure that no pupil could work out

    def read(self, sentence: str) -> list:
        """Holds the whole prompt to a sentence, and gives what stands in each of its <slots>.

        <n> is a whole number, <a n> one after its article, <word> one in words, <decimal> a decimal,
        <event> an event by name, <result> a row by name, <text> anything, and <this|that> one of those.
        <die> is a face: pictured, or after its article if the dice have no pips.
        <dice> is the game's dice, and gives nothing.
        """
        parts = re.split(r"<(.+?)>", sentence.replace("<dice>", str(self.rules.dice)))
        slots = [self._slot(name) for name in parts[1::2]]
        pattern = re.escape(parts[0])
        for (choices, _), words in zip(slots, parts[2::2], strict=True):
            pattern += f"({choices}){re.escape(words)}"
        found = re.fullmatch(pattern, self.prompt)
        assert found, f"The question should read: {sentence}"
        return [meaning(text) for (_, meaning), text in zip(slots, found.groups(), strict=True)]

    def _slot(self, name: str) -> tuple[str, Callable[[str], object]]:
        match name:
            case "n":
                return r"\d+", int
            case "decimal":
                return r"0\.\d+", Fraction
            case "text":
                return ".+?", str
            case "word":
                return "|".join(NUMBER_WORDS), NUMBER_WORDS.index
            case "a n":
                return r"[Aa]n? \d+", lambda text: _A_NUMBER[text.lower()]
            case "die" if self.rules.dice.faces <= len(DIE_FACES):
                return f"[{DIE_FACES}]", lambda text: DIE_FACES.index(text) + 1
            case "die":
                return self._slot("a n")
            case "event":
                return _any_of(self.rules.events), self.rules.events.__getitem__
            case "result":
                return _any_of(self.rules.results), self.rules.results.__getitem__
        return _any_of(name.split("|")), str


def _any_of(texts: Iterable[str]) -> str:
    return "|".join(map(re.escape, texts))


Oracle = Callable[[Asked], Solution]


class Oracles(dict[str, Oracle]):
    """One level's oracles. Each is named after its kind of question."""

    def add(self, oracle: Oracle) -> Oracle:
        self[oracle.__name__] = oracle
        return oracle


def lines(*labels: str) -> str:
    """A reply with a line to write on after each label."""
    return " ".join(f"{label} {BLANK}" for label in labels)


def box(label: str, answer: object = 0) -> str:
    """A label, and a box to write in: two, with a bar between them, if the answer is a fraction."""
    return f"{label} {FRACTION_BOXES if '/' in str(answer) else BOX}"


def lettered(*replies: str) -> str:
    return " ".join(f"{letter} {reply}" for letter, reply in zip("abc", replies, strict=False))


def ticks(*choices: str) -> str:
    return " ".join(f"{TICK_BOX} {choice}" for choice in choices)


RIGHT_OR_WRONG = f"{ticks('Right', 'Wrong')} {lines('because')}"


def verdict(is_right: bool) -> str:
    return "Right" if is_right else "Wrong"


def judged(name: str, is_right: bool) -> str:
    return f"{name} is {verdict(is_right).lower()}"


def total_or(word: str, dice: Dice) -> str:
    """One die has no total."""
    return word if dice.count == 1 else "total"


def pictured(dice: Dice, roll: Roll) -> Roll:
    """Checks that a picture is a roll of these dice, with neighbours that can be told apart."""
    assert roll.faces in dice.rolls
    assert dice.faces > 6 or all(die.dark == (place % 2 == 1) for place, die in enumerate(roll.dice))
    return roll


def grid(faces: int, square: Callable[[int, int], object], corner: str = "") -> Figure:
    """White dice down the side, and black along the top. Numerals are never on black."""
    numbers = range(1, faces + 1)
    rows = [[corner, *(Roll((Die(black, dark=faces <= 6),)) for black in numbers)]]
    for white in numbers:
        rows.append([Roll((Die(white),)), *(str(square(white, black)) for black in numbers)])
    return Figure(rows)


def counting(event: Event) -> str:
    """How the working counts an event's ways."""
    dice, totals = event.dice, sorted(event.totals)
    named = listed(ranges(totals))
    if dice.count == 1:
        return (
            f"A roll of {listed(ranges(totals), 'or')} is {in_words(event.ways)} of the {dice.faces} faces."
        )
    of_all = f"{event.ways} of the {dice.outcomes} ways"
    if not dice.are_countable:
        return f"The sheet gives {of_all}"
    if len(totals) == 1:
        return f"A total of {named} has {of_all}"
    return f"Totals {named} have {joined((dice.event([total]).ways for total in totals), ' + ')} = {of_all}"


def hits(chance: Fraction, tries: int) -> list[Fraction]:
    """The chance of each number of hits, built up one try at a time."""
    # In whole numbers of ways, since fractions are slow to keep in their lowest terms.
    ways, to_hit, to_miss = [1], chance.numerator, chance.denominator - chance.numerator
    for _ in range(tries):
        after_a_miss, after_a_hit = [*ways, 0], [0, *ways]
        ways = [
            same * to_miss + fewer * to_hit for same, fewer in zip(after_a_miss, after_a_hit, strict=True)
        ]
    return [Fraction(each, chance.denominator**tries) for each in ways]


def usual_hits(chance: Fraction, tries: int) -> tuple[int, int, Fraction]:
    """The range that leaves out up to 1 in 20 at each end, and the chance of falling within it."""
    chances, tail = hits(chance, tries), Fraction(1, 20)
    low = next(count for count in range(tries + 1) if sum(chances[: count + 1]) >= tail)
    high = next(count for count in range(low, tries + 1) if sum(chances[count + 1 :]) <= tail)
    return low, high, sum(chances[low : high + 1])
