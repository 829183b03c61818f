"""What was read from a class list. Nothing here holds anything from the file but names and headings."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit import limits
from printkit.plaintext import tidy
from printkit.problems import refusal

EMAIL = r"""[^\s<>()\[\],;:"@]{1,64}@[\w-]+(?:\.[\w-]+)+"""
DATE = r"\b\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}\b"
_PRIVATE = re.compile(rf"[<(\[]?(?:mailto:)?(?:{EMAIL}|{DATE})[>)\]]?")
_SUFFIX = re.compile(r"(?i:jr|sr|jnr|snr)\.?|II|III|IV")


class Line(NamedTuple):
    number: int
    cells: list[str]


class Skipped(NamedTuple):
    line: int
    why: str


@dataclass
class ClassList:
    where: str
    names: list[str] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def skip(self, line: int, why: str) -> None:
        self.skipped.append(Skipped(line, why))

    def add(self, line: int, text: str) -> None:
        name = tidy(text[: 10 * limits.NAME_LENGTH])
        if _PRIVATE.search(name):
            name = tidy(_PRIVATE.sub(" ", name)).strip(" ,;:-–'\"")
            if not name:
                return self.skip(line, "an email address or a date, with no name")
        if len(name) > limits.NAME_LENGTH:
            raise refusal(
                f"This is longer than a name can be ({limits.NAME_LENGTH} letters).",
                "Put one name on each line, or choose the column of names with --column.",
                f"{self.where}, line {line}",
            )
        if "\ufffd" in name:
            raise refusal(
                "A letter in this name was damaged when the file was saved.",
                "Retype it, and save the file as UTF-8.",
                f"{self.where}, line {line}",
            )
        if len(self.names) == limits.NAMES:
            raise refusal(f"It has more than {limits.NAMES:,} names.", "Split it into classes.", self.where)
        return self.names.append(name)


def comma_parts(name: str) -> list[str]:
    """The pieces between commas, with a suffix such as "Jr." left on the piece before it."""
    parts: list[str] = []
    for part in filter(None, (piece.strip() for piece in re.split("[,，、،]", name))):
        if parts and _SUFFIX.fullmatch(part):
            parts[-1] += f", {part}"
        else:
            parts.append(part)
    return parts


def first_then_last(name: str) -> str:
    parts = comma_parts(name)
    if len(parts) != 2:
        return ", ".join(parts)
    given, comma, suffix = parts[1].partition(", ")
    return f"{given} {parts[0]}{comma}{suffix}"


def require_few_lines(count: int, where: str) -> None:
    """A quick refusal, before a huge file is read name by name."""
    if count > limits.CLASS_LIST_LINES:
        what = f"It is far longer than a list of {limits.NAMES:,} names, which is the limit."
        raise refusal(what, "Split it into classes.", where)
