"""Names from rows of cells, with or without headings."""

import re
from collections.abc import Sequence

from printkit.plaintext import tidy
from printkit.problems import Option, mention, refusal, suggest
from printkit.roster.headings import Role, folded, is_bookkeeping, role_of
from printkit.roster.result import ClassList, Line, comma_parts, first_then_last

HEADING_DEPTH = 40
_LONE_HEADING_DEPTH = 4
_SAMPLE = 200
_GONE = ("withdrawn", "dropped", "inactive", "left", "leaver")


def find_headings(lines: Sequence[Line], chosen: Sequence[str]) -> tuple[int, int] | None:
    """The index of the heading row, and how sure of it we are."""
    wanted = {folded(column) for column in chosen if not column.isdecimal()}
    best = None
    for index, line in enumerate(lines[:HEADING_DEPTH]):
        cells = [cell for cell in line.cells[:_SAMPLE] if cell]
        # "Name:" beside a value is a label in a title block.
        roles = [role_of(cell) for cell in cells if len(cells) == 1 or not cell.endswith(":")]
        names = sum(role not in (None, "other") for role in roles)
        if wanted and wanted <= {folded(cell[:_SAMPLE]) for cell in cells}:
            names += _SAMPLE
        score = 2 * names + roles.count("other")
        if names and (len(cells) > 1 or index < _LONE_HEADING_DEPTH) and (best is None or score > best[1]):
            best = (index, score)
    return best


def read_headed(found: ClassList, lines: Sequence[Line], at: int, chosen: Sequence[str]) -> None:
    """Adds the names beneath the heading row, whose index is `at`."""
    headings, rows = lines[at].cells, lines[at + 1 :]
    for line in lines[:at]:
        found.skip(line.number, "above the headings")
    unheaded = [""] * (max((len(row.cells) for row in rows), default=0) - len(headings))
    picked = [_chosen_column(found, headings + unheaded, column) for column in chosen]
    roles = {} if picked else _name_columns(found, headings, rows)
    used = picked or sorted(roles.values())
    if list(roles) == ["full"] and not _cell(headings, used[0] + 1) and _is_split(rows, used[0]):
        raise refusal(
            f'The heading "{tidy(headings[used[0]])}" seems to cover two columns.',
            mention("Join them, first name first, as in {}.", Option("columns", (used[0] + 1, used[0] + 2))),
            found.where,
        )
    status = next(
        (column for column, heading in enumerate(headings) if "status" in folded(heading[:60])), None
    )
    if len(headings) > 1:
        sources = (_cell(headings, column) or f"column {column + 1}" for column in used)
        found.notes.append(f"The names are from: {', '.join(sources)}.")
    for number, cells in rows:
        if "full" in roles and len(cells) == len(headings) + 1 and len(cells[roles["full"]].split()) == 1:
            raise refusal(
                "This row has more cells than there are headings, perhaps from a comma in a name.",
                'Put that name in quotes, as in "Okafor, Ada".',
                f"{found.where}, line {number}",
            )
        texts = [_cell(cells, column) for column in used]
        if all(
            folded(text) == folded(_cell(headings, column)) for text, column in zip(texts, used, strict=True)
        ):
            found.skip(number, "the headings again")
        elif status is not None and folded(_cell(cells, status)) in _GONE:
            found.skip(number, "marked as having left")
        else:
            whole = (
                _joined(texts) if picked else _composed({role: _cell(cells, n) for role, n in roles.items()})
            )
            _add_row(found, number, whole)


def read_headless(found: ClassList, lines: Sequence[Line], chosen: Sequence[str]) -> None:
    """Adds the names in the chosen columns, or else in the one column that looks like names."""
    width = max(len(line.cells) for line in lines)
    while len(lines) > 1 and _is_title(lines[0], lines[1:_SAMPLE]):
        found.skip(lines[0].number, "a heading")
        lines = lines[1:]
    picked = [_chosen_column(found, [""] * width, column) for column in chosen]
    if not picked:
        picked = [column for column in range(min(width, _SAMPLE)) if _holds_names(lines, column)]
        if len(picked) != 1:
            numbers = " and ".join(str(column + 1) for column in picked[:6])
            cause = f"columns {numbers} could each hold names" if picked else "no column looks like names"
            raise refusal(
                f"It has no heading such as Name or First name, and {cause}.",
                mention(
                    "If they list different pupils, move them all into one column. Otherwise choose by "
                    "number: {}, or {} to join a first name and a last.",
                    Option("columns", 1),
                    Option("columns", (2, 1)),
                ),
                found.where,
            )
        found.notes.append(f"The names are from column {picked[0] + 1}.")
    for number, cells in lines:
        _add_row(found, number, _joined([_cell(cells, column) for column in picked]))


def looks_like_name(text: str) -> bool:
    # One Latin letter is a mark or a code, but one Chinese character can be a name.
    is_long_enough = len(text) > 1 or not text.isascii()
    return is_long_enough and any(c.isalpha() for c in text) and not re.search(r"[\d@]", text)


def _add_row(found: ClassList, number: int, name: str) -> None:
    if not any(character.isalnum() for character in name):
        found.skip(number, "no name in this row")
    elif is_bookkeeping(name):
        found.skip(number, "a gradebook's own row, not a pupil")
    else:
        found.add(number, name)


def _cell(cells: list[str], column: int) -> str:
    return tidy(cells[column]) if column < len(cells) else ""


def _joined(texts: list[str]) -> str:
    return first_then_last(texts[0]) if len(texts) == 1 else " ".join(filter(None, texts))


def _composed(parts: dict[Role, str]) -> str:
    """One name to print from a row's cells. A preferred name beats a legal one."""
    part = {role: text for role, text in parts.items() if folded(text) not in ("", "n a")}.get
    first, preferred, full = part("first", ""), part("preferred", ""), part("full", "")
    last = part("preferred last") or part("last", "")
    if full and not (first and last):
        # Beside just one of the two, a plain "Name" is either the other one or the whole name.
        if (first or last) and not _contains(full, first or last):
            first, last = first or full, last or full
        elif not preferred:
            return first_then_last(full)
        else:
            pieces = comma_parts(full)
            last = last or (pieces[0] if len(pieces) == 2 else full.partition(" ")[2])
    given = first_then_last(preferred) or first
    return given if preferred and _contains(given, last) else f"{given} {last}".strip()


def _contains(whole: str, part: str) -> bool:
    return f" {folded(part)} " in f" {folded(whole)} " and folded(part) != folded(whole)


def _holds_names(lines: Sequence[Line], column: int, varied: bool = True) -> bool:
    cells = [text for line in lines[:_SAMPLE] if (text := _cell(line.cells, column))]
    if varied and (2 * len(cells) < len(lines[:_SAMPLE]) or 2 * len(set(cells)) <= len(cells) > 2):
        return False
    return 2 * sum(map(looks_like_name, cells)) > len(cells)


def _is_split(rows: Sequence[Line], column: int) -> bool:
    one_word_each = all(" " not in _cell(row.cells, column) for row in rows[:_SAMPLE])
    return one_word_each and _holds_names(rows, column + 1)


def _is_title(line: Line, rest: Sequence[Line]) -> bool:
    """A row unlike those beneath it: a lone cell, or one-word labels over full names and numbers."""
    cells = [cell for cell in line.cells[:_SAMPLE] if cell]
    if len(cells) == 1:
        return (
            all(sum(map(bool, other.cells)) > 1 for other in rest if other.number > line.number + 3)
            and len(rest[-1].cells) > 1
        )
    if not all(map(looks_like_name, cells)) or all(all(map(looks_like_name, other.cells)) for other in rest):
        return False
    full_names = all(any(" " in cell for cell in other.cells) for other in rest)
    return any(map(role_of, cells)) or (full_names and not any(" " in cell for cell in cells))


def _name_columns(found: ClassList, headings: list[str], rows: Sequence[Line]) -> dict[Role, int]:
    by_role: dict[Role, list[int]] = {}
    for column, heading in enumerate(headings[:_SAMPLE]):
        if (role := role_of(heading)) and role != "other":
            by_role.setdefault(role, []).append(column)
    roles = {}
    for role, columns in by_role.items():
        # A column headed "Student" may hold numbers, but one headed "Surname" is taken at its word.
        filled = [column for column in columns if any(_cell(row.cells, column) for row in rows)]
        usable = [column for column in filled if role != "full" or _holds_names(rows, column, varied=False)]
        # Where a system gives both "Legal Forename" and "Forename", the second is the one in daily use.
        usable = [column for column in usable if "legal" not in folded(headings[column])] or usable
        readings = {tuple(first_then_last(_cell(row.cells, column)) for row in rows) for column in usable}
        if len(readings) > 1 and not (role == "full" and "first" in by_role and "last" in by_role):
            both = " and ".join(f'"{tidy(headings[column])}" (column {column + 1})' for column in usable)
            raise refusal(
                f"Both {both} could hold the names.",
                mention("Choose one, as in {}.", Option("columns", usable[0] + 1)),
                found.where,
            )
        if usable or len(by_role) == 1:
            roles[role] = (usable or columns)[0]
    return roles or {role: columns[0] for role, columns in by_role.items()}


def _chosen_column(found: ClassList, headings: list[str], column: str) -> int:
    plain = [folded(heading) for heading in headings]
    if folded(column) and folded(column) in plain:
        return plain.index(folded(column))
    if column.isdecimal() and len(column) < 6 and 1 <= int(column) <= len(headings):
        return int(column) - 1
    known = [tidy(heading) for heading in headings if heading]
    remedy = suggest(column, known) if known else f"Give its number, from 1 to {len(headings)}."
    raise refusal(f'There is no column "{column}".', remedy, found.where, "columns")
