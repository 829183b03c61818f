"""Several rows that are one pupil, and pupils who only share a name."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from printkit.listing import on_lines
from printkit.roster.counting import most
from printkit.roster.formats.sheets import Line
from printkit.roster.headings import Holds
from printkit.roster.names import EMAIL, looks_like_person, name_alone, words_of
from printkit.roster.result import ClassList
from printkit.roster.tables.rows import Person
from printkit.roster.tables.table import Table
from printkit.roster.typed_needs import joined, read_needs

_SHORTEST_ID_IN_LETTERS = 8  # "none" and "unknown" identify no one
_MOST_COMPARED = 50  # of the earlier pupils with the same email or ID

_Key = tuple[int, str]  # a column, and the email or ID in it


@dataclass
class _Pupil:
    line: int
    name: str
    keys: set[_Key]
    birthday: str
    needs: list[str]  # as written
    rows: int = 1

    @property
    def words(self) -> frozenset[str]:
        return words_of(name_alone(self.name))


class _Seen:
    """The pupils so far, by their keys and by their names."""

    def __init__(self) -> None:
        self._by_key = defaultdict[_Key, list[_Pupil]](list)
        self._by_name = defaultdict[frozenset[str], list[_Pupil]](list)

    def remember(self, pupil: _Pupil, row: _Pupil) -> None:
        for key in row.keys:
            self._by_key[key].append(pupil)
        self._by_name[row.words].append(pupil)

    def sharing_a_key(self, row: _Pupil) -> list[_Pupil]:
        return [pupil for key in sorted(row.keys) for pupil in self._by_key[key][-_MOST_COMPARED:]]

    def same_in_a_log(self, row: _Pupil) -> _Pupil | None:
        """A name is enough, unless two emails show two people."""
        named = [
            pupil for pupil in self._by_name[row.words][:_MOST_COMPARED] if not (pupil.keys and row.keys)
        ]
        return next(iter(self.sharing_a_key(row) + named), None)


def add_each_once(
    found: ClassList, table: Table, people: list[Person], needs: Mapping[Line, list[str]]
) -> None:
    """Adds the people to the class list, with whatever their rows say of `needs`."""
    # A log can give someone a new ID each time that they join.
    ids = [] if table.is_log else table.columns_holding(Holds.ID, Holds.LOGIN)
    pupils, seen, renamed, unclear = [], _Seen(), [], []
    for new in _with_keys(table, people, ids, needs):
        sharing = seen.sharing_a_key(new)
        if table.is_log:
            same = seen.same_in_a_log(new)
        else:
            same = next((pupil for pupil in sharing if _is_same(pupil, new, ids)), None)
        if same:
            if same.words != new.words:
                renamed += [same.line, new.line]
            _merge(found, same, new)
        else:
            if sharing and not _differ(sharing[0], new, ids):
                unclear += [sharing[0].line, new.line]
            pupils.append(new)
        seen.remember(same or new, new)
    _add(found, pupils)
    if renamed:
        found.warn(
            f"The same email or ID has names that differ, on {on_lines(renamed)}. It counts as one pupil.",
            "If they are two pupils, correct the email or ID.",
        )
    if unclear:
        found.warn(
            f"Different names share an email or ID, on {on_lines(unclear)}. Each was kept.",
            "If they are one pupil, remove the extra line.",
        )


def _with_keys(
    table: Table, people: list[Person], ids: list[int], needs: Mapping[Line, list[str]]
) -> Iterator[_Pupil]:
    emails, born = _email_columns(table), table.columns_holding(Holds.BORN)
    columns = [column for column in ids + emails if _identifies(people, column)]
    for row, name in people:
        keys = {(column, key) for column in columns if (key := _key(row.cell(column), column in emails))}
        yield _Pupil(row.number, name, keys, " ".join(map(row.cell, born)).strip(), [*needs.get(row, ())])


def _email_columns(table: Table) -> list[int]:
    unheaded = table.columns_holding(Holds.UNKNOWN)
    is_email = re.compile(EMAIL).fullmatch
    return table.columns_holding(Holds.EMAIL) + [
        column for column in unheaded if table.is_mostly(column, is_email)
    ]


def _key(cell: str, is_email: bool) -> str:
    if is_email:
        return cell.casefold() if "@" in cell else ""
    is_id = re.search("[1-9]", cell) or len(cell) >= _SHORTEST_ID_IN_LETTERS or "." in cell
    return cell.casefold() if is_id else ""


def _identifies(people: list[Person], column: int) -> bool:
    """Not if most values are shared by several people, as the ID of a class or a teacher's email is."""
    names = defaultdict[str, set[frozenset[str]]](set)
    for row, name in people:
        names[row.cell(column)].add(words_of(name_alone(name)))
    names.pop("", None)
    return not most(lambda each: len(each) > 1, names.values())


def _is_same(one: _Pupil, other: _Pupil, ids: list[int]) -> bool:
    """For two who share a key. Twins can share a parent's email, so a name must agree too."""
    if one.words == other.words:
        return True
    if _differ(one, other, ids):
        return False
    shorter, longer = sorted((one.words, other.words), key=lambda words: len("".join(words)))
    is_shortened = shorter <= longer | {word[0] for word in longer}
    shares_id = any(column in ids for column, _ in one.keys & other.keys)
    return is_shortened or (shares_id and bool(shorter & longer))


def _differ(one: _Pupil, other: _Pupil, ids: list[int]) -> bool:
    """Whether their birthdays or their IDs show them to be two people."""
    own, others = ({key for key in pupil.keys if key[0] in ids} for pupil in (one, other))
    has_other_birthday = one.birthday and other.birthday and one.birthday != other.birthday
    return bool(has_other_birthday or (own and others and not own & others))


def _merge(found: ClassList, kept: _Pupil, repeat: _Pupil) -> None:
    found.skip(repeat.line, "the same pupil again", repeat.name)
    kept.keys |= repeat.keys
    kept.needs += repeat.needs
    kept.rows += 1
    kept.name = max(kept.name, repeat.name, key=_fullness)
    found.left_out += [
        name_alone(repeat.name),
        f"{name_alone(kept.name)} (1)",
        f"{name_alone(kept.name)} ({kept.rows})",
    ]


def _fullness(name: str) -> tuple[bool, int]:
    """Greater for "Ivo Tarn" than for "I. Tarn" or "ivo's tablet"."""
    alone = name_alone(name)
    return looks_like_person(alone), sum(len(word) > 1 for word in words_of(alone))


def _add(found: ClassList, pupils: list[_Pupil]) -> None:
    birthdays = Counter((pupil.words, pupil.birthday) for pupil in pupils)
    for pupil in pupils:
        has_own_birthday = bool(pupil.birthday) and birthdays[pupil.words, pupil.birthday] == 1
        is_told_apart = bool(pupil.keys) or has_own_birthday
        found.add(pupil.line, pupil.name, is_told_apart, read_needs(joined(pupil.needs)))
