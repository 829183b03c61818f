"""The names of PDFs. Scripts rely on them, so a handout's usual name never changes."""

import re
import unicodedata
from collections.abc import Iterable

from printkit.definitions.loading import Definition
from printkit.documents.shared.edition import Look
from printkit.keyed import digest

# In bytes. Every system's limit on a file name is 255.
_LONGEST_NAME = 240
_LONGEST_LABEL_PART = 40
_LONGEST_GAME_PART = 100
_LONGEST_ENDING = 60
_MOST_BYTES_IN_A_LETTER = 4


def usual_name(definition: Definition | None, role: str, details: Iterable[str], look: Look) -> str:
    """Such as wrestling_near-fall_worksheet_level-3_8B_large-print.pdf."""
    parts = [_game_part(definition)] if definition else []
    parts += [role, *details]
    if look.young:
        parts.append("young")
    if look.label:
        parts.append(label_part(look.label))
    if look.large:
        parts.append("large-print")
    return "_".join(parts) + ".pdf"


def with_ending(name: str, words: Iterable[str], number: int = 1) -> str:
    """A name made longer by words that set it apart, and then by a number if that is not 1."""
    room = max(0, min(_LONGEST_ENDING, _LONGEST_NAME - len(name.encode())))
    ending = _shortened("_".join(_safe(word) or "earlier" for word in words), room)
    numbered = ending if number == 1 else f"{ending}-{number}"
    return f"{name.removesuffix('.pdf')}_{numbered}.pdf"


def _game_part(definition: Definition) -> str:
    words = [definition.name, *definition.chosen]
    if definition.settings:
        words.append(f"set-{digest(*sorted(definition.settings))[:4]}")
    return _shortened("_".join(_safe(word) or "game" for word in words), _LONGEST_GAME_PART)


def label_part(label: str) -> str:
    """Its letters and digits, with the marks that many scripts write their vowels with."""
    kept = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in label)
    words = [word for word in kept.split() if any(map(str.isalnum, word))]
    return _shortened("-".join(words) or f"label-{digest(label)[:4]}", _LONGEST_LABEL_PART)


def _safe(word: str) -> str:
    return re.sub(r"[^\w-]+", "-", word).strip("-_")


def _shortened(text: str, most_bytes: int) -> str:
    if len(text.encode()) <= most_bytes:
        return text
    return f"{text[: most_bytes // _MOST_BYTES_IN_A_LETTER]}-{digest(text)[:6]}"
