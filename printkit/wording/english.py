"""The grammar of British English."""

import re
from collections.abc import Iterable
from fractions import Fraction

from printkit.wording import english_nouns, numbers
from printkit.wording.language import Language, Noun

_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ARTICLE = re.compile(r"^(the|an?) (?=\S)", re.IGNORECASE)
_GROUPS = ("army", "class", "club", "country", "crew", "group", "house", "school", "side", "squad", "team")
_HALF = Fraction(1, 2)
_ALMOST_NEVER = Fraction(1, 10**9)


class English(Language):
    """Each method is described in `Language`. A variety of English overrides those where it differs."""

    code = "en-GB"

    def plural(self, name: object) -> str:
        return name.s if isinstance(name, Noun) else english_nouns.plural(str(name))

    def is_plural(self, name: str) -> bool:
        return english_nouns.is_plural(name)

    def with_article(self, words: object) -> str:
        text = str(words)
        return text if _ARTICLE.match(text) else f"{english_nouns.indefinite_article(text)} {text}"

    def without_article(self, words: object) -> str:
        return _ARTICLE.sub("", str(words))

    def possessive(self, words: object) -> str:
        text = str(words)
        return f"{text}’" if text.lower().endswith("s") else f"{text}’s"

    def their(self, owner: object) -> str:
        last_word = str(owner).lower().rpartition(" ")[2]
        return "its" if last_word in _GROUPS else "their"

    def other(self, noun: Noun) -> Noun:
        return Noun(f"other {noun.one}", f"other {noun.s}", self)

    def roll_called(self, name: str) -> str:
        name = self.without_article(self.mid_sentence(name))
        return name if re.search(r"\b(re)?rolls?$", name, re.IGNORECASE) else f"{name} roll"

    def capital(self, words: object) -> str:
        text = str(words)
        return text[:1].upper() + text[1:]

    def mid_sentence(self, name: str) -> str:
        # "Free throw" loses its capital, but "LBW", "Hail Mary" and "X-ray" need theirs.
        starts_with_a_lone_letter = re.match(r"[A-Z]\b", name) and not _ARTICLE.match(name)
        has_more_capitals = name[1:] != name[1:].lower()
        return name if starts_with_a_lone_letter or has_more_capitals else name.lower()

    def quoted(self, words: str) -> str:
        return f"“{words}”"

    def listed(self, items: Iterable[object]) -> str:
        return self.joined(items, "and")

    def alternatives(self, items: Iterable[object]) -> str:
        return self.joined(items, "or")

    def joined(self, items: Iterable[object], conjunction: str) -> str:
        """A list with commas, and the conjunction before its last item."""
        words = [str(item) for item in items]
        if len(words) <= 1:
            return "".join(words)
        return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"

    def in_sequence(self, clauses: Iterable[str]) -> str:
        return ", ".join(clauses)

    def side_by_side(self, clauses: Iterable[str]) -> str:
        return "; ".join(clauses)

    def in_words(self, count: int) -> str:
        return _NUMBER_WORDS[count] if 0 <= count < len(_NUMBER_WORDS) else str(count)

    def times(self, count: int) -> str:
        return {1: "once", 2: "twice"}.get(count, f"{self.in_words(count)} times")

    def percent(self, chance: Fraction | int, places: int = 1) -> str:
        if figure := numbers.percent_figure(chance, places):
            return f"{figure}%"
        bound = numbers.percent_bound(chance)
        return f"under {bound}%" if chance < _HALF else f"over {bound}%"

    def short_percent(self, chance: Fraction) -> str:
        if figure := numbers.percent_figure(chance, most_places=1):
            return f"{figure}%"
        bound = numbers.percent_bound(chance, places=1)
        return f"<{bound}%" if chance < _HALF else f">{bound}%"

    def one_in(self, chance: Fraction) -> str:
        if chance in (0, 1):
            return "always" if chance else "never"
        if min(chance, 1 - chance) < _ALMOST_NEVER:
            return "almost never" if chance < _HALF else "almost always"
        near = numbers.simple_ratio(chance)
        ratio = f"{near.numerator:,} in {near.denominator:,}"
        return ratio if near == chance else f"about {ratio}"


ENGLISH = English()
