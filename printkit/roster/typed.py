"""Lists as people type and paste them: numbered, bulleted, run together, or from a To: field."""

import re
from collections.abc import Iterator

from printkit.listing import on_lines
from printkit.plaintext import tidy, without_colours
from printkit.problems import Option, mention, refusal
from printkit.roster.counting import most
from printkit.roster.labels import is_bookkeeping, is_labelled_value
from printkit.roster.names import (
    EMAIL,
    PARTICLES,
    comma_parts,
    first_then_last,
    without_tag,
)
from printkit.roster.result import ClassList
from printkit.roster.titles import title_lines

Typed = list[tuple[int, str]]  # each line's number and text

_BULLET = r"[-*+>]\s+|[-*](?=[^\W\d])|[•◦▪▫■□●○‣⁃·–—☐✓➢\uf0a7\uf0b7]\s*|\[[ xX]?\]\s+"
_NUMBER = r"[#(]?\d{1,4}(?:[.):]+(?!\d)|\s+[-–](?=\s)|(?=\t))\s*"
_MARKER = re.compile(rf"^(?:{_BULLET}|{_NUMBER})+")
_WEAK_MARKER = re.compile(r"^(?:\d{1,4}|\(?[a-z]{1,2}\)|[a-z]\.)\s+(?=\D)")
_SMALLEST_INDENT = 2
_ADDRESSED = re.compile(rf"<\s*(?:mailto:)?{EMAIL}\s*>")
_RECIPIENT = re.compile(rf"""(?:"[^"]*"|[^;"]|")*?(?:{_ADDRESSED.pattern}|{EMAIL}(?=\s*(?:[,;]|$))|;|$)""")


def without_marker(text: str) -> str:
    """Without the number or the bullet before a name."""
    return _MARKER.sub("", text)


def without_markers(found: ClassList, lines: Typed, heading: str = "") -> Typed:
    """Drops titles, any repeat of the `heading`, and the numbers and bullets before names."""
    indented = _indented(lines)
    lines = [(number, without_colours(text).strip()) for number, text in lines]
    weak = len(lines) > 1 and most(_WEAK_MARKER.match, (text for _, text in lines))
    marked = [bool(_MARKER.match(text) or (weak and _WEAK_MARKER.match(text))) for _, text in lines]
    titles = title_lines(lines, marked)
    kept: Typed = []
    for (number, text), has_marker in zip(lines, marked, strict=True):
        name = _MARKER.sub("", _WEAK_MARKER.sub("", text) if weak else text)
        if not name.strip("-=_*~`.,; \t"):
            found.skip(number, "no name on this line")
        elif not has_marker and (number in titles or text == heading):
            found.skip_title(
                number, text, "a heading", heads_names=text != heading and not is_labelled_value(text)
            )
        elif is_bookkeeping(name):
            found.skip(number, "a total or a note, not a pupil")
            found.note_if_a_name(number, name)
        else:
            kept.append((number, without_tag(name)))
            if without_tag(name) != name:
                found.trimmed.append(number)
    beneath = [number for number, _ in kept if number in indented]
    if 0 < len(beneath) < len(kept):
        found.warn(
            f"Some lines are indented under others, and all were read as pupils: {on_lines(beneath)}.",
            "Remove any that are notes, parents or the names of groups.",
        )
    return kept


def _indented(lines: Typed) -> set[int]:
    """The lines that stand clearly further in. A stray space, or numbers set to the right, do not count."""
    depths = {number: len(text.expandtabs()) - len(text.expandtabs().lstrip()) for number, text in lines}
    least = min(depths.values(), default=0)
    indented = {number for number, depth in depths.items() if depth >= least + _SMALLEST_INDENT}
    return indented if len(indented) > 1 else set()


def is_in_numbered_columns(lines: Typed) -> bool:
    """Whether a numbered list was pasted from a page with several columns."""
    cells = [cell.strip() for _, text in lines[:200] for cell in text.split("\t") if cell.strip()]
    return len(cells) > len(lines[:200]) and all(_MARKER.match(cell) for cell in cells)


def has_recipients(lines: Typed) -> bool:
    """Whether it was pasted from an email, as in Ada Okafor <ada@example.org>."""
    return any("@" in text and _ADDRESSED.search(text[:5000]) for _, text in lines[:200])


def read_recipients(found: ClassList, lines: Typed) -> None:
    nameless = []
    for number, text in lines:
        if re.match(r"(?i)(from|subject|sent|date):", text):
            found.skip(number, "part of the email's heading")
            continue
        for recipient in _recipients(re.sub(r"(?i)^(to|cc|bcc):", "", text)):
            name = re.sub(EMAIL, "", _ADDRESSED.sub("", recipient)).strip(" \t,;\"'“”")
            if name:
                found.add(number, first_then_last(name))
            elif "@" in recipient:
                found.skip(number, "an email address with no name")
                nameless.append(number)
    if nameless:
        what = f"An email address on {on_lines(nameless)} has no name, and was left out."
        found.warn(what, "If it is a pupil's, type their name before it.")


def _recipients(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        # The window keeps a huge line with no address from being searched over and over.
        recipient = _RECIPIENT.match(text[start : start + 500])
        piece = recipient[0] if recipient and recipient[0] else text[start]
        yield piece
        start += len(piece)


def read_run(found: ClassList, lines: Typed) -> None:
    """Several names to a line."""
    for number, text in lines:
        text = re.sub(r"^[^,;:\t]{1,40}:\s", "", text)
        if re.search("[;\t|]", text):
            names = [first_then_last(unquoted(name)) for name in re.split("[;\t|]", text)]
        elif text.startswith('"'):
            names = [first_then_last(unquoted(name)) for name in re.findall(r'\s*"[^"]*"|[^,]+', text)]
        else:
            names = comma_parts(text)
            if len(names) > 1:
                names[-1:] = re.split(r"(?:^| )(?:and|&) ", names[-1])
        for name in filter(tidy, names):
            found.add(number, without_marker(name.strip()))


def read_one_a_line(found: ClassList, lines: Typed, is_one_each: bool) -> None:
    """With `is_one_each`, a heading, a sheet's cells or the user has shown that no comma parts two pupils."""
    for number, text in lines:
        found.add(number, first_then_last(unquoted(text)))
    with_commas = [(number, text) for number, text in lines if len(comma_parts(unquoted(text))) == 2]
    pairs = [number for number, text in with_commas if _could_be_two_pupils(text)]
    if not is_one_each and len(pairs) > len(with_commas) / 2:
        raise refusal(
            "A comma here could part two pupils, or a last name from a first name.",
            mention(
                'Put one name on each line. If each line is "Last, First", add {}.', Option("columns", 1)
            ),
            f"{found.where}, line {pairs[0]}",
        )
    # Among plain names, "Ada Okafor, Peanuts" is more likely a name and a note.
    noted = [number for number, text in with_commas if _opens_with_a_whole_name(text)]
    if noted and len(with_commas) <= len(lines) / 2:
        found.warn(
            f"What follows the comma on {on_lines(noted)} was read as a first name.",
            "If it is a note or another pupil, remove it or give it a line of its own.",
        )
    if with_commas:
        count = f"{len(with_commas)} lines were" if len(with_commas) > 1 else f"Line {with_commas[0][0]} was"
        found.notes.append(f'{count} read as "Last, First". Put pupils on separate lines if that is wrong.')


def _could_be_two_pupils(text: str) -> bool:
    return not text.startswith('"') and all(" " in part for part in comma_parts(unquoted(text)))


def _opens_with_a_whole_name(text: str) -> bool:
    return sum(word.lower() not in PARTICLES for word in comma_parts(unquoted(text))[0].split()) > 1


def unquoted(text: str) -> str:
    text = text.strip(" \t,;")
    is_quoted = len(text) > 1 and text[0] == text[-1] == '"'
    return text[1:-1].replace('""', '"') if is_quoted else text
