"""What was read from a class list. Nothing here holds anything from the file but names and headings."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit import limits
from printkit.plaintext import tidy
from printkit.problems import Option, mention, refusal

EMAIL = r"""[^\s<>()\[\],;:"@]{1,64}@[\w-]+(?:\.[\w-]+)+"""
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = (
    r"\b\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}\b"
    rf"|(?i:\b\d{{1,2}}(?:st|nd|rd|th)?[ -]{_MONTH}[ -]\d{{2,4}}\b|\b{_MONTH} \d{{1,2}},? \d{{4}}\b)"
)
_PRIVATE = re.compile(rf"[<(\[]?(?:mailto:)?(?:{EMAIL}|{_DATE})[>)\]]?")
# What teachers jot after a name: a mark, a grade, a tag or a remark. "Sam (B)" and "Team 2" are names.
_JOTTING = re.compile(
    r"(?<=\w)(?:,? \d[\d.,]* ?(?:%|/ ?\d+)| [A-F][+*-]|,? (?:SEND?|EAL|FSM|IEP|ELL|ESL|abs\.?|absent)"
    r"| [-–—] .+|: .+| \([^()]{3,}\)| \[[^\[\]]+\])$"
)
_SUFFIX = re.compile(r"(?i:jr|sr|jnr|snr)\.?|II|III|IV")


class Line(NamedTuple):
    """A row of cells, with its number in the file."""

    number: int
    cells: list[str]


class Skipped(NamedTuple):
    line: int
    why: str


@dataclass
class ClassList:
    """The names in a file, in its order, and an account of what was left out."""

    where: str
    names: list[str] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    trimmed: list[int] = field(default_factory=list)  # lines where something beside the name was left out
    columns: tuple[str, ...] = ()  # those that the user chose, if any

    def skip(self, line: int, why: str) -> None:
        self.skipped.append(Skipped(line, why))

    def add(self, line: int, text: str) -> None:
        """Takes the name from a cell or a typed line, without anything private that stands beside it."""
        whole = tidy(text[: 10 * limits.NAME_LENGTH])
        if (name := name_alone(whole)) != whole:
            if not name:
                return self.skip(line, "an email address or a date, with no name")
            self.trimmed.append(line)
        if len(name) > limits.NAME_LENGTH:
            raise refusal(
                f"This is longer than a name can be ({limits.NAME_LENGTH} letters).",
                mention(
                    "Put one name on each line, or choose the column of names with {}.", Option("columns")
                ),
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


def name_alone(text: str) -> str:
    """Without emails, dates and jottings."""
    if _PRIVATE.search(text):
        text = tidy(_PRIVATE.sub(" ", text)).strip(" ,;:-–'\"")
    while (shorter := _JOTTING.sub("", text)) != text:
        text = shorter
    return text


def without_tag(text: str) -> str:
    """A tag after a comma would otherwise be taken for a first name."""
    return _JOTTING.sub("", text) if re.search(r", \w{3,6}\.?$", text) else text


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
    """From "Okafor, Ada" to "Ada Okafor"."""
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
