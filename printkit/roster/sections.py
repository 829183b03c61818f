"""Lists that stand one beneath another, each under its title: classes, staff, or pupils who have left."""

from bisect import bisect_right
from itertools import groupby

from printkit.listing import listed, on_lines
from printkit.problems import Option, TypedTerm, mention, refusal, suggest
from printkit.roster.headings import Holds, meaning_of
from printkit.roster.labels import Section
from printkit.roster.names import folded, index_called, words_of
from printkit.roster.options import Condition, ReadingOptions
from printkit.roster.result import ClassList, Entry, Title

LARGEST_CLASS = 40
LIST_COLUMN = "list"  # `only` takes it as if it were a column that numbers the lists

_CHOOSE = mention("To use one, add its number, as in {}.", Option("only", f"{LIST_COLUMN}=1"))
_PUT_BACK = TypedTerm("move them above that title", plainly="add them to the names")
_NOT_PUPILS = {
    Section.ADULTS: "staff or parents",
    Section.LEAVERS: "pupils who have left",
    Section.NOTES: "notes",
}


def may_choose_a_list(condition: Condition) -> bool:
    """Where no column has that heading, Class=7B means the list whose title says 7B."""
    return folded(condition.column) == LIST_COLUMN or meaning_of(condition.column).holds in (
        Holds.CLASS,
        Holds.GROUP,
    )


def needs_columns(options: ReadingOptions) -> bool:
    """Whether `needs` names a column, or `only` asks for something that no title could give."""
    return options.needs is not None or not all(map(may_choose_a_list, options.conditions))


def chooses_a_list(found: ClassList, condition: Condition) -> bool:
    return may_choose_a_list(condition) and index_called(condition.column, found.outline.headings) is None


def leave_out_other_sections(found: ClassList) -> None:
    found.titles.sort(key=lambda title: title.line)
    _leave_out_non_pupils(found)
    _choose_among_classes(found)
    _check_unknown_titles(found)


def _leave_out_non_pupils(found: ClassList) -> None:
    sections: dict[Entry, Section] = {}
    for title, pairs in groupby(_with_titles(found.entries, found.titles), key=lambda pair: pair[1]):
        if title and title.section in _NOT_PUPILS:
            sections |= dict.fromkeys(_until_a_gap([entry for entry, _ in pairs]), title.section)
    pupils = [entry for entry in found.entries if entry not in sections]
    # A title such as "Medical list" may head the whole class.
    are_all_at_top = all(title.line < found.entries[0].line for title in found.titles)
    if not pupils or (are_all_at_top and len(sections) >= len(pupils)):
        return
    found.entries = pupils
    found.left_out += [entry.name for entry, section in sections.items() if section is not Section.NOTES]
    for section, who in _NOT_PUPILS.items():
        if entries := [entry for entry in sections if sections[entry] is section]:
            lines = [entry.line for entry in entries]
            for entry in entries:
                name = "" if section is Section.NOTES else entry.name
                found.skip(entry.line, f"under a title for {who}", name)
            found.warn(
                f"A title suggests {who} on {on_lines(lines)}, so they were left out.",
                mention("If any are in the class, {}.", _PUT_BACK),
            )


def _until_a_gap(entries: list[Entry]) -> list[Entry]:
    gaps = (index for index in range(1, len(entries)) if entries[index].line > entries[index - 1].line + 1)
    return entries[: next(gaps, len(entries))]


def _choose_among_classes(found: ClassList) -> None:
    titles = [title for title in found.titles if title.section is Section.CLASS]
    pairs = [
        (entry, title.text if title else "no title") for entry, title in _with_titles(found.entries, titles)
    ]
    # A report repeats its title on every page.
    lists = list(dict.fromkeys(text for _, text in pairs))
    conditions = [condition for condition in found.options.conditions if chooses_a_list(found, condition)]
    if len(lists) > 1:
        found.outline.classes = {text: f"{LIST_COLUMN}={number}" for number, text in enumerate(lists, 1)}
    if conditions:
        wanted = {text for condition in conditions for text in _lists_meant(found, condition, lists)}
        for entry, text in pairs:
            if text not in wanted:
                found.skip(entry.line, "in another list", entry.name)
        found.entries = [entry for entry, text in pairs if text in wanted]
    elif len(lists) > 1:
        found.warn(f"It holds {len(lists)} lists, and all were read: {_numbered(lists)}.", _CHOOSE)


def _check_unknown_titles(found: ClassList) -> None:
    """Groups within one class each have a title. A lone one, lower down, sets some people apart."""
    titles = [title for _, title in _with_titles(found.entries, found.titles)]
    later = {
        title.line for title in titles if title and title != titles[0] and title.section is Section.UNKNOWN
    }
    has_groups = titles[0] is not None and titles[0].section is not Section.CLASS
    if later and (not has_groups or len(found.entries) > LARGEST_CLASS):
        found.warn(
            f"The names under the title on {on_lines(later)} were read along with the others.",
            "If they are adults, or another class, remove them.",
        )


def _lists_meant(found: ClassList, condition: Condition, lists: list[str]) -> list[str]:
    index = index_called(condition.value, lists) if folded(condition.column) == LIST_COLUMN else None
    if index is not None:
        return [lists[index]]
    words = words_of(condition.value)
    if meant := [text for text in lists if words and words <= words_of(text)]:
        return meant
    if len(lists) > 1:
        raise refusal(f'It has no list "{condition.value}": {_numbered(lists)}.', _CHOOSE, found.where)
    if folded(condition.column) == LIST_COLUMN:
        raise refusal("It holds only one list.", mention("Leave out {}.", Option("only")), found.where)
    headings = list(filter(None, found.outline.headings))
    remedy = suggest(condition.column, headings) if headings else mention("Leave out {}.", Option("only"))
    raise refusal(f'There is no column "{condition.column}".', remedy, found.where, "only")


def _numbered(lists: list[str]) -> str:
    return listed(f'{number} is "{text}"' for number, text in enumerate(lists, 1))


def _with_titles(entries: list[Entry], titles: list[Title]) -> list[tuple[Entry, Title | None]]:
    """Each entry, with the nearest title above it."""
    lines, padded = [title.line for title in titles], [None, *titles]
    return [(entry, padded[bisect_right(lines, entry.line)]) for entry in entries]
