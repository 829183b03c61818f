"""Lists that stand one beneath another, each under its title: classes, staff, or pupils who have left."""

from bisect import bisect_right

from printkit.problems import Option, mention, refusal
from printkit.roster.labels import Section
from printkit.roster.names import folded
from printkit.roster.options import Condition
from printkit.roster.phrases import listed, on_lines
from printkit.roster.result import ClassList, Entry, Title

LIST_COLUMN = "list"  # `only` takes it as if it were a column that numbers the lists

_NOT_PUPILS = {Section.ADULTS: "staff or parents", Section.LEAVERS: "pupils who have left"}


def chooses_a_list(condition: Condition) -> bool:
    return folded(condition.column) == LIST_COLUMN


def leave_out_other_sections(found: ClassList) -> None:
    found.titles.sort(key=lambda title: title.line)
    _leave_out_non_pupils(found)
    _choose_among_classes(found)


def _leave_out_non_pupils(found: ClassList) -> None:
    """Such a section ends at the next title or gap."""
    sections: dict[Entry, Section] = {}
    title_before, line_before, has_ended = None, 0, False
    for entry, title in _with_titles(found.entries, found.titles):
        has_ended = title == title_before and (has_ended or entry.line - line_before > 1)
        if title and title.section in _NOT_PUPILS and not has_ended:
            sections[entry] = title.section
        title_before, line_before = title, entry.line
    if not (pupils := [entry for entry in found.entries if entry not in sections]):
        return
    found.entries = pupils
    for section, who in _NOT_PUPILS.items():
        if entries := [entry for entry in sections if sections[entry] is section]:
            for entry in entries:
                found.skip(entry.line, f"under a title for {who}")
                found.left_out.append(entry.name)
            lines = on_lines(entry.line for entry in entries)
            found.warn(
                f"A title suggests {who} on {lines}, so they were left out.",
                "If any are in the class, move them above that title.",
            )


def _choose_among_classes(found: ClassList) -> None:
    titles = [title for title in found.titles if title.section is Section.CLASS]
    pairs = [(entry, title.text if title else "") for entry, title in _with_titles(found.entries, titles)]
    # A report repeats its title on every page.
    numbers = {text: str(number) for number, text in enumerate(dict.fromkeys(text for _, text in pairs), 1)}
    offered = {text or "no title": f"{LIST_COLUMN}={number}" for text, number in numbers.items()}
    wanted = [condition.value for condition in found.options.conditions if chooses_a_list(condition)]
    if len(numbers) < 2 and (not wanted or LIST_COLUMN in map(folded, found.outline.headings)):
        return None
    found.outline.classes = offered
    described = listed(f'{number} is "{text or "no title"}"' for text, number in numbers.items())
    remedy = mention("To use one, add its number, as in {}.", Option("only", f"{LIST_COLUMN}=1"))
    if not wanted:
        return found.warn(f"It holds {len(numbers)} lists, and all were read: {described}.", remedy)
    if unknown := [value for value in wanted if value not in numbers.values()]:
        raise refusal(f'It has no list "{unknown[0]}". List {described}.', remedy, found.where)
    for entry, text in pairs:
        if numbers[text] not in wanted:
            found.skip(entry.line, "in another list")
    found.entries = [entry for entry, text in pairs if numbers[text] in wanted]
    return None


def _with_titles(entries: list[Entry], titles: list[Title]) -> list[tuple[Entry, Title | None]]:
    """Each entry, with the nearest title above it."""
    lines, padded = [title.line for title in titles], [None, *titles]
    return [(entry, padded[bisect_right(lines, entry.line)]) for entry in entries]
