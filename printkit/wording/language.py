"""What a language must supply: its templates and its grammar. No other code knows any grammar."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, partial
from pathlib import Path

from printkit.wording import numbers

Filter = Callable[..., object]


class Language(ABC):
    """A grammar, and the folder of templates that is written in it.

    `templates` is a path within the package's own templates, or else a whole path to a folder elsewhere.
    A variety of a `base` language holds only the phrases that differ, and words to swap in the rest.
    """

    code: str  # as a PDF states it, such as "en-GB"
    decimal_mark = "."

    def __init__(self, templates: Path = Path(), base: "Language | None" = None) -> None:
        self.templates = templates
        self.base = base

    @cached_property
    def filters(self) -> Mapping[str, Filter]:
        """What a phrase may put after a bar, as in {{ chance|pct }}."""
        return {
            "a": self.with_article,
            "bare": self.without_article,
            "both": self.listed,
            "cap": self.capital,
            "commas": lambda items: self.in_sequence(map(str, items)),
            "dec": self.decimal,
            "either": self.alternatives,
            "equals": self.equals,
            "forms": self.forms,
            "frac": numbers.fraction,
            "of": self.counted,
            "one_in": self.one_in,
            "over": numbers.over,
            "pct": self.percent,
            "places": partial(self.decimal, padded=True),
            "plural": self.plural,
            "possessive": self.possessive,
            "raised": numbers.raised,
            "power": numbers.power,
            "runs": numbers.runs,
            "their": self.their,
            "times": self.times,
            "words": self.in_words,
        }

    def noun(self, word: str) -> "Noun":
        """A word from a game, which may give its own plural after a slash: "child/children"."""
        one, _, many = (self.without_article(part.strip()) for part in word.partition("/"))
        return Noun(one or word, many or self.plural(one or word), self)

    def counted(self, number: object, word: str) -> str:
        """Such as "3 names"."""
        return self.noun(word).n(number)

    def decimal(self, number: Fraction | int, places: int = 2, padded: bool = False) -> str:
        """Such as "0.25". Unless padded, trailing zeros are kept only where the number was rounded."""
        return numbers.decimal(number, places, padded).replace(".", self.decimal_mark)

    def equals(self, number: Fraction | int, places: int = 2) -> str:
        """The decimal behind an honest sign: "= 0.25" or "≈ 0.33"."""
        return numbers.equals(number, places).replace(".", self.decimal_mark)

    def forms(self, chance: Fraction, outcomes: int = 0) -> str:
        """The ways to write a chance: "9/36 = 1/4 = 0.25 = 25%"."""
        sign = numbers.equals_sign(chance, numbers.CHANCE_PLACES)
        fractions = " = ".join(numbers.fractions_for(chance, outcomes))
        decimal = numbers.chance_decimal(chance).replace(".", self.decimal_mark)
        return f"{fractions} {sign} {decimal} {sign} {self.percent(chance)}"

    @abstractmethod
    def plural(self, name: object) -> str:
        """The plural, with the name's own capitals. A name that is plural already stays as it is."""

    @abstractmethod
    def is_plural(self, name: str) -> bool:
        """Whether a name is plural as it stands, as "Fouls" is."""

    @abstractmethod
    def with_article(self, words: object) -> str:
        """Such as "an escape"."""

    @abstractmethod
    def without_article(self, words: object) -> str:
        """Such as "shootout", from "the shootout"."""

    @abstractmethod
    def possessive(self, words: object) -> str:
        """Such as "teams’" or "children’s"."""

    @abstractmethod
    def their(self, owner: object) -> str:
        """The word for what belongs to this owner: "its" for a team, but "their" for a person."""

    @abstractmethod
    def other(self, noun: "Noun") -> "Noun":
        """Such as "other team"."""

    @abstractmethod
    def roll_called(self, name: str) -> str:
        """A roll with this name, within a sentence: "save roll"."""

    @abstractmethod
    def capital(self, words: object) -> str:
        """As at the start of a sentence."""

    @abstractmethod
    def mid_sentence(self, name: str) -> str:
        """A name as it reads within a sentence."""

    @abstractmethod
    def quoted(self, words: str) -> str:
        """Within quotation marks."""

    @abstractmethod
    def listed(self, items: Iterable[object]) -> str:
        """Such as "a, b and c"."""

    @abstractmethod
    def alternatives(self, items: Iterable[object]) -> str:
        """Such as "a, b or c"."""

    @abstractmethod
    def in_sequence(self, clauses: Iterable[str]) -> str:
        """Things that happen one after another: "score 1 run, roll again"."""

    @abstractmethod
    def side_by_side(self, clauses: Iterable[str]) -> str:
        """Clauses of equal weight: "the winner opens period 1; the loser opens period 2"."""

    @abstractmethod
    def in_words(self, count: int) -> str:
        """A small number as a word, and a large one in digits."""

    @abstractmethod
    def times(self, count: int) -> str:
        """Such as "twice"."""

    @abstractmethod
    def percent(self, chance: Fraction | int, places: int = 1) -> str:
        """Takes more places, or gives a bound, sooner than call a possible event 0% or 100%."""

    @abstractmethod
    def short_percent(self, chance: Fraction) -> str:
        """For a crowded table: one place at most, with a bound beyond that."""

    @abstractmethod
    def one_in(self, chance: Fraction) -> str:
        """A chance in small whole numbers: "about 1 in 24", "about 2 in 5"."""


@dataclass(frozen=True)
class Noun:
    """A word and its plural. The short names are for templates: {{ side.s }}, {{ side.n(3) }}."""

    one: str
    s: str
    language: Language = field(compare=False, repr=False)

    def __str__(self) -> str:
        return self.one

    @property
    def a(self) -> str:
        """Such as "a team"."""
        return self.language.with_article(self.one)

    def form(self, number: object) -> str:
        """The singular or the plural, whichever suits the number."""
        return self.one if number == 1 else self.s

    def n(self, number: object) -> str:
        """Such as "3 teams"."""
        return f"{number} {self.form(number)}"

    def count(self, number: int) -> str:
        """Such as "three teams"."""
        return f"{self.language.in_words(number)} {self.form(number)}"
