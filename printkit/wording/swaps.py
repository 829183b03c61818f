"""Words that a variety of a language swaps in the phrases of its base, as "color" for "colour".

Only a phrase's own words are swapped, before it is filled in. So text from a user is never altered.
"""

import re
from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase
from functools import cache

_FIELD = re.compile(r"(\{\{.*?\}\}|\{%.*?%\})", re.DOTALL)
# Text in quotes is printed unless it is compared with something, looked up, or the key of a table.
_QUOTED = re.compile(r"""(?P<tested>[=!]= *|(?<=[\w)\]}])\[)?(?P<text>'[^']*'|"[^"]*")(?P<key>:)?""")
_WORD = re.compile(r"[^\W_]+")


def reworded(phrase: str, reword: Callable[[str], str]) -> str:
    """A phrase with each run of its printed words passed through a function, and its Jinja left whole."""

    def quoted(found: re.Match[str]) -> str:
        if found["tested"] or found["key"]:
            return found[0]
        mark, words = found[0][0], found[0][1:-1]
        return mark + reword(words) + mark

    pieces = _FIELD.split(phrase)
    pieces[::2] = map(reword, pieces[::2])
    pieces[1::2] = (_QUOTED.sub(quoted, field) for field in pieces[1::2])
    return "".join(pieces)


def is_swap(entry: tuple[str, object]) -> bool:
    """Whether an entry of a table is words, and words to take their place."""
    old, new = entry
    return bool(_WORD.match(old) and isinstance(new, str) and new)


class Swaps:
    """A table of swaps for each pattern of phrases' keys, such as "*" or "questions/*.accept"."""

    def __init__(self, tables: Mapping[str, Mapping[str, str]]) -> None:
        # By first word, which spares compiling a pattern for the many that a handout never meets.
        self._by_first_word: dict[str, list[tuple[str, str, str]]] = {}
        for keys, table in tables.items():
            for old, new in table.items():
                self._by_first_word.setdefault(_WORD.findall(old.lower())[0], []).append((old, new, keys))
        for swaps in self._by_first_word.values():
            swaps.sort(key=lambda swap: (-len(swap[0]), -len(swap[2])))

    def in_phrase(self, key: str, phrase: str) -> str:
        """The phrase's source, with the swaps that apply to "book.name"."""
        return _swapped_phrase(self, key, phrase)

    def in_text(self, key: str, text: str) -> str:
        """Whole words are swapped, and keep a capital. Where swaps start together, the longest is made."""
        parts, done = [], 0
        for word in _WORD.finditer(text):
            if word.start() < done:
                continue
            for old, new, keys in self._by_first_word.get(word[0].lower(), ()):
                if fnmatchcase(key, keys) and (found := _pattern(old).match(text, word.start())):
                    gains_capital = found[0][0].isupper() and old[0].islower()
                    parts += [text[done : word.start()], new[0].upper() + new[1:] if gains_capital else new]
                    done = found.end()
                    break
        return "".join([*parts, text[done:]])


@cache
def _swapped_phrase(swaps: Swaps, key: str, phrase: str) -> str:
    return reworded(phrase, lambda text: swaps.in_text(key, text))


@cache
def _pattern(words: str) -> re.Pattern[str]:
    """A phrase may break its line at any space. A swap that starts with a capital matches only that."""
    rest = r"\s+".join(map(re.escape, words[1:].split(" ")))
    return re.compile(rf"[{words[0]}{words[0].upper()}]{rest}(?!\w)")
