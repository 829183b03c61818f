"""Which handout takes which name.

A new handout takes its usual name, which scripts rely on. One that had that name is replaced if it is the
same handout, and otherwise is renamed after what sets it apart, and stays in the record. Names are
compared without their case, as Windows and macOS compare them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count

from printkit.folder.distinctions import Distinction, class_distinctions, distinctions, option_distinctions
from printkit.folder.entries import Entry
from printkit.handouts.naming import with_ending
from printkit.handouts.options import BracketOptions, WorksheetOptions


@dataclass(frozen=True)
class Renaming:
    old_name: str
    new_name: str
    reason: str  # finishes "It is for ..."


@dataclass
class Arrangement:
    record: list[Entry] = field(default_factory=list)  # as it is to be
    added: list[Entry] = field(default_factory=list)  # the new entries, in order, under the names they get
    renamings: list[Renaming] = field(default_factory=list)  # of files that the record already had

    @property
    def new_names(self) -> dict[str, str]:
        return {each.old_name: each.new_name for each in self.renamings}


def arrange(record: Sequence[Entry], new: Sequence[Entry], in_folder: Iterable[str] = ()) -> Arrangement:
    """Adds the new entries to the record. No file is renamed to a name that is `in_folder`."""
    replaced_by = {place: _replacement(entry, record, new) for place, entry in enumerate(record)}
    staying = [entry for place, entry in enumerate(record) if replaced_by[place] is None]
    leaving = _folded(record) - _folded(staying)
    taken = ({name.casefold() for name in in_folder} - leaving) | _folded([*staying, *new])
    result = Arrangement(added=_told_apart(new, taken))
    for place, entry in enumerate(record):
        if (index := replaced_by[place]) is not None:
            entry = result.added[index]  # so a handout keeps its place in the record
        elif rival := _rival(entry, new):
            found = _distinctions(entry, record, rival, new) or option_distinctions(entry, rival)
            before, entry = entry, _set_apart(entry, found, taken)
            reason = " and ".join(dict.fromkeys(each.reason for each in found))
            result.renamings += [
                Renaming(*names, reason) for names in zip(before.names, entry.names, strict=True)
            ]
        if entry not in result.record:
            result.record.append(entry)
    for entry in result.added:
        if entry not in result.record:
            result.record.append(entry)
    return result


def _replacement(entry: Entry, record: Sequence[Entry], new: Sequence[Entry]) -> int | None:
    """The index of the new entry that is this handout made again."""
    for index, later in enumerate(new):
        if later.usual_name.casefold() != entry.usual_name.casefold() or _distinctions(
            entry, record, later, new
        ):
            continue
        # A worksheet that was set apart for its class is replaced only by that class's next pack.
        is_set_apart = entry.names[0] != entry.usual_name
        if not (is_set_apart and _pack_bracket(entry, record) and not _pack_bracket(later, new)):
            return index
    return None


def _distinctions(
    earlier: Entry, record: Sequence[Entry], later: Entry, new: Sequence[Entry]
) -> list[Distinction]:
    found = list(distinctions(earlier, later))
    old_bracket, new_bracket = _pack_bracket(earlier, record), _pack_bracket(later, new)
    if old_bracket and new_bracket and earlier.files[0].sha256 != later.files[0].sha256:
        found += class_distinctions(old_bracket, new_bracket)
    return found


def _pack_bracket(entry: Entry, among: Sequence[Entry]) -> Entry | None:
    """A pack's worksheet has no names on it, yet is for the class whose bracket shares its game and seed."""
    sheet = entry.options
    if not isinstance(sheet, WorksheetOptions) or sheet.attendance:
        return None
    for other in reversed(among):
        bracket = other.options
        if isinstance(bracket, BracketOptions) and (bracket.game, bracket.seed) == (sheet.game, sheet.seed):
            return other
    return None


def _told_apart(new: Sequence[Entry], taken: set[str]) -> list[Entry]:
    """Of handouts asked for together, the last with a name keeps it. One asked for twice is made once."""
    named: dict[int, Entry] = {}
    for index in reversed(range(len(new))):
        entry, later = new[index], new[index + 1 :]
        if entry in later:
            named[index] = named[new.index(entry, index + 1)]
        elif rival := _rival(entry, later):
            found = list(distinctions(entry, rival)) or option_distinctions(entry, rival)
            named[index] = _set_apart(entry, found, taken)
        else:
            named[index] = entry
    return [named[index] for index in range(len(new))]


def _rival(entry: Entry, others: Sequence[Entry]) -> Entry | None:
    """The last of the others that wants one of this entry's names."""
    return next((other for other in reversed(others) if _folded([entry]) & _folded([other])), None)


def _set_apart(entry: Entry, found: list[Distinction], taken: set[str]) -> Entry:
    """The entry under names that are free, which are then added to `taken`."""
    words = list(dict.fromkeys(each.word for each in found))
    tries = (entry.under([with_ending(name, words, number) for name in entry.names]) for number in count(1))
    renamed = next(each for each in tries if taken.isdisjoint(_folded([each])))
    taken |= _folded([renamed])
    return renamed


def _folded(entries: Iterable[Entry]) -> set[str]:
    return {name.casefold() for entry in entries for name in entry.names}
