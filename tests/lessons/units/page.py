"""A task as a pupil meets it, with the game's TOML for rules. Nothing here uses printkit's arithmetic."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import accumulate, product
from math import comb

from printkit import blocks
from tests.support.plain_rolls import READS, faces_of, plain_turn, pot_changes, rolls_of, sides_of
from tests.worksheets.writing import NUMBER_WORDS, rounded

ORACLES: dict[str, Callable[["Asked"], list]] = {}
PUPILS = 30


def oracle(work):
    """It gives each answer that the guide must then write in that task, in order."""
    ORACLES[work.__name__] = work
    return work


class Says:
    """Equal to any answer that has these phrases. With none, it is an answer that no count settles."""

    def __init__(self, *phrases):
        self.phrases = [str(each).casefold() for each in phrases]

    def __eq__(self, answer):
        return all(re.search(rf"(?<!\d){re.escape(each)}(?!\d)", answer.casefold()) for each in self.phrases)

    def __repr__(self):
        return f"Says{self.phrases}"


def leaves(content):
    """Each block that holds no others."""
    for block in content:
        if isinstance(block, blocks.Columns):
            yield from leaves(each for column in block.columns for each in column)
        elif isinstance(block, blocks.Item):
            yield from leaves([blocks.Text(block.label), *block.blocks])
        elif isinstance(block, blocks.Panel | blocks.Keep):
            yield from leaves(block.blocks)
        else:
            yield block


def plain(text):
    return text.replace(blocks.FRACTION_SLASH, "/")


def cell_words(cell):
    dice = "".join(f"[{'?' if die.face is None else die.face}]" for die in cell.dice)
    return " ".join(filter(None, [dice, cell.lead, cell.text, *cell.captions]))


def words_of(content):
    """A table's cells are parted by ¦, and its rows end with ¶. A die is its number in brackets."""
    words = []
    for block in leaves(content):
        if isinstance(block, blocks.Text):
            words += [block.lead, block.text]
        elif isinstance(block, blocks.Heading | blocks.Lines):
            words.append(block.text)
        elif isinstance(block, blocks.Masthead):
            words += [block.title, block.handout_title, block.subtitle]
        elif isinstance(block, blocks.Table):
            words += [" ¦ ".join(map(cell_words, row.cells)) + " ¶" for row in block.rows]
        elif isinstance(block, blocks.Fields):
            for field in block.fields:
                ticks = (f"{'☑' if each == field.chosen else '☐'} {each}" for each in field.choices)
                words += [field.lead, field.label, " ".join(ticks) or field.value or "___"]
    return plain(" ".join(filter(None, words)))


def written_in(content):
    """The answers on a page of the guide. A shaded square ends with #."""
    found = []
    for block in leaves(content):
        if isinstance(block, blocks.Table):
            cells = (cell for row in block.rows for cell in row.cells if not cell.is_heading)
            found += [(cell_words(cell) if cell.dice else cell.lead) + "#" * cell.shaded for cell in cells]
        elif isinstance(block, blocks.Fields):
            found += [field.chosen or field.value for field in block.fields]
        elif isinstance(block, blocks.Lines):
            found.append(block.text)
    return [plain(each) for each in found if each]


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text)]


def tally(marks):
    return 5 * marks.count(blocks.TALLY_OF_FIVE) + marks.count("|")


@cache
def usual(chance, trials):
    """The middle 95% of the binomial distribution."""
    hit, whole = chance.as_integer_ratio()
    so_far = list(
        accumulate(comb(trials, n) * hit**n * (whole - hit) ** (trials - n) for n in range(trials + 1))
    )
    return [next(n for n, sum_ in enumerate(so_far) if 40 * sum_ >= end * whole**trials) for end in (1, 39)]


def duel(first, second):
    """The ways in which the first is higher, and those in which the second is."""
    pairs = list(product(first, second))
    return sum(one > other for one, other in pairs), sum(one < other for one, other in pairs)


class Rules:
    """What a table means, by the labels that a lesson gives things."""

    def __init__(self, table, unit, side_wins=None):
        self.table, self.unit, self.side_wins = table, unit, side_wins
        self.dice = faces_of(table["dice"], table.get("dice_set"))
        self.read = READS[table.get("read", "total")]
        self.sides = sides_of(table)
        self.named_dice = {
            f"{name.capitalize()} die": faces for name, faces in table.get("dice_set", {}).items()
        }
        self.rolls = [(faces, value, *self._outcome(value, key)) for faces, value, key in rolls_of(table)]
        self.label_of = {faces: label for faces, _, label, _ in self.rolls}
        self.ways = Counter(label for _, _, label, _ in self.rolls)
        self.turn = cache(lambda hold: plain_turn(table, hold))

    def _outcome(self, value, key):
        row = self.table["chart"][key]
        points = value if row.get("points") == "roll" else row.get("points", 0)
        if self.unit == "pot":
            return "Lost pot" if "loses" in row else "Safe roll", points
        if self.unit in ("sides", "lanes"):
            return row["for"] if "points" in row else "No one", points
        return row.get("name", key.replace("-", " ").capitalize()), points

    def points(self, label):
        """If each way came up once."""
        return sum(points for _, _, own, points in self.rolls if own == label)

    def mean(self, hold):
        return sum(pot * chance for pot, chance in self.turn(hold).items() if isinstance(pot, int))

    def banks(self, hold):
        return sum(chance for pot, chance in self.turn(hold).items() if isinstance(pot, int))

    @cached_property
    def gains(self):
        return {gain: chance for gain, chance in pot_changes(self.table).items() if isinstance(gain, int)}

    @cached_property
    def best_hold(self):
        """The mean only rises up to it, and a pot past the break-even one is never worth risking."""
        limit = sum(gain * chance for gain, chance in self.gains.items()) / (1 - sum(self.gains.values()))
        return max(range(1, int(limit) + 2), key=self.mean)


@dataclass
class Asked:
    text: str  # of this task, on the pupil's page
    page: str  # the whole sheet
    guide: str  # of this task
    written: list[str]  # only an open task's oracle reads it, to check the answer that the guide offers
    rules: Rules

    def find(self, pattern, within=""):
        """Each group, as a number if it is one."""
        found = re.search(pattern, within or self.text)
        assert found, f"{pattern} is not in: {within or self.text}"
        groups = found.groups("")
        return [
            int(each) if each.isdigit() else NUMBER_WORDS.index(each) if each in NUMBER_WORDS else each
            for each in groups
        ]

    def lists(self, pattern):
        """The numbers in each group."""
        return [numbers(str(group)) for group in self.find(pattern)]

    def row(self, heading):
        """The cells after a heading, from every table that has it."""
        rows = re.findall(rf"(?:{heading}) ¦ ([^¶]*)¶", self.text)
        return [cell.strip() for row in rows for cell in row.split("¦")]

    def if_asked(self, words, *answers):
        return list(answers) if words in self.text else []

    def notes(self, *phrases):
        assert Says(*phrases) == self.guide

    @property
    def is_rounded(self):
        return "n 100 rolls ¦" in self.page

    @property
    def out_of(self):
        return 100 if self.is_rounded else len(self.rules.rolls)

    def labels(self, text=""):
        """The results in some text, in the order first met."""
        rules = self.rules
        known = (
            rules.named_dice
            if rules.unit == "contest"
            else {*rules.ways, *rules.sides, "Any other", "Lost pot"}
        )
        by_case = {label.casefold(): label for label in known}
        pattern = "|".join(sorted(map(re.escape, by_case), key=len, reverse=True))
        found = re.findall(rf"\b(?:{pattern})\b", (text or self.text).casefold())
        return [by_case[each] for each in dict.fromkeys(found)]

    def chances(self, labels):
        """ "Any other" is whatever the rest of these leave, and two dice are rolled against each other."""
        rules = self.rules
        if rules.unit == "contest":
            first, second = (rules.named_dice[label] for label in labels)
            return [Fraction(ways, len(first) * len(second)) for ways in duel(first, second)]
        if rules.unit == "pot":
            safe = sum(rules.gains.values())
            return [safe if label == "Safe roll" else 1 - safe for label in labels]
        left = len(rules.rolls) - sum(rules.ways[label] for label in labels)
        return [
            Fraction(left if label == "Any other" else rules.ways[label], len(rules.rolls))
            for label in labels
        ]

    def ways(self, labels):
        return [int(rounded(chance * self.out_of, 0)) for chance in self.chances(labels)]

    @property
    def rolls_each(self):
        """Lesson 1's sheet says so. Later, a pair's rolls are a multiple of the ways if they can be."""
        if found := re.search(r"first (\d+) rolls", self.page):
            return int(found[1])
        return next((rolls for rolls in (18, 20, 16) if 2 * rolls % self.out_of == 0), 25)
