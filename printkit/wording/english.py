"""Plurals, articles and lists."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from printkit.wording import numbers
from printkit.wording.numbers import in_words

_ODD_PLURALS = {"half": "halves", "innings": "innings", "die": "dice", "series": "series", "life": "lives"}
_VOWEL_SOUND = re.compile(r"(?!uni|us[eu]|eu|one\b|once)[aeiouéè]|hour|honest|8|1[18]\b", re.I)


@dataclass(frozen=True)
class Noun:
    """In a template: {{ side }}, {{ side.s }}, {{ side.a }}, {{ side.n(3) }}, {{ side.count(3) }}."""

    one: str
    s: str

    @classmethod
    def of(cls, word: str) -> "Noun":
        one, _, many = (part.strip() for part in word.partition("/"))
        return cls(one or word, many or plural(one or word))

    def __str__(self) -> str:
        return self.one

    @property
    def a(self) -> str:
        return with_article(self.one)

    def form(self, number: object) -> str:
        return self.one if number == 1 else self.s

    def n(self, number: object) -> str:
        return f"{number} {self.form(number)}"

    def count(self, number: int) -> str:
        return f"{in_words(number)} {self.form(number)}"


def plural(words: str) -> str:
    start, space, last = words.rpartition(" ")
    if last in _ODD_PLURALS:
        return start + space + _ODD_PLURALS[last]
    if last.endswith("man") and last != "human":
        return words[:-3] + "men"
    if re.search("(s|x|z|ch|sh)$", words):
        return words + "es"
    return words[:-1] + "ies" if re.search("[^aeiou]y$", words) else words + "s"


def plural_name(name: object) -> str:
    """The plural of a name that may be one already: "Penalties" from "Penalty", but "Fouls" from "Fouls"."""
    text = str(name)
    return text if re.search("[^sui]s$", text, re.I) else plural(text)


def without_article(words: object) -> str:
    return re.sub("^(the|an?) ", "", str(words), flags=re.I)


def with_article(words: object) -> str:
    return f"{'an' if _VOWEL_SOUND.match(str(words)) else 'a'} {words}"


def capital(words: object) -> str:
    text = str(words)
    return text[:1].upper() + text[1:]


def mid_sentence(name: str) -> str:
    """Drops the capital from "Free throw", but not from "LBW" or "Hail Mary"."""
    return name.lower() if name[1:] == name[1:].lower() else name


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *first, last = [str(item) for item in items] or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


class English:
    code = "en-GB"

    def listed(self, items: Iterable[object]) -> str:
        return listed(items)

    def counted(self, number: int, word: str) -> str:
        return Noun.of(word).n(number)

    def percent(self, chance: Fraction | int, places: int = 1) -> str:
        return numbers.percent(chance, places)

    def short_percent(self, chance: Fraction) -> str:
        return numbers.narrow_percent(chance)

    def one_in(self, chance: Fraction) -> str:
        return numbers.one_in(chance)


ENGLISH = English()
