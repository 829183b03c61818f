"""The names of PDFs. Scripts rely on them, so a handout's usual name never changes."""

import re
from collections.abc import Iterable

from printkit.definitions.loading import Definition
from printkit.keyed import digest

# In bytes. Together they stay well inside every system's limit of 255 on a file name.
_LONGEST_GAME_PART = 100
_LONGEST_ENDING = 60
_MOST_BYTES_IN_A_LETTER = 4


def usual_name(definition: Definition | None, role: str, details: Iterable[str], large_print: bool) -> str:
    """Such as wrestling_near-fall_worksheet_level-3_large-print.pdf."""
    parts = [_game_part(definition)] if definition else []
    parts += [role, *details]
    if large_print:
        parts.append("large-print")
    return "_".join(parts) + ".pdf"


def with_ending(name: str, words: Iterable[str], number: int = 1) -> str:
    """A name made longer by words that set it apart, and then by a number if that is not 1."""
    ending = _shortened("_".join(_safe(word) or "earlier" for word in words), _LONGEST_ENDING)
    numbered = ending if number == 1 else f"{ending}-{number}"
    return f"{name.removesuffix('.pdf')}_{numbered}.pdf"


def _game_part(definition: Definition) -> str:
    words = [definition.name, *definition.chosen]
    if definition.settings:
        words.append(f"set-{digest(*sorted(definition.settings))[:4]}")
    return _shortened("_".join(_safe(word) or "game" for word in words), _LONGEST_GAME_PART)


def _safe(word: str) -> str:
    return re.sub(r"[^\w-]+", "-", word).strip("-_")


def _shortened(text: str, most_bytes: int) -> str:
    if len(text.encode()) <= most_bytes:
        return text
    return f"{text[: most_bytes // _MOST_BYTES_IN_A_LETTER]}-{digest(text)[:6]}"
