"""Which handout takes which name.

A new handout takes its usual name, which scripts rely on. One that had that name is replaced if it is the
same handout, and otherwise is renamed after what sets it apart, and stays in the record. Names are
compared without their case, as Windows and macOS compare them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from printkit.folder.distinctions import Distinction, distinctions, option_distinctions, other_pack_classes
from printkit.folder.entries import Entry, with_pack_classes
from printkit.handouts.naming import with_ending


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
    new = with_pack_classes(new)
    replaced_by = [_replacement(entry, new) for entry in record]
    for entry, index in zip(record, replaced_by, strict=True):
        if index is not None and entry.files[0].sha256 == new[index].files[0].sha256:
            new[index] = _shared(entry, new[index])
    staying = [entry for entry, index in zip(record, replaced_by, strict=True) if index is None]
    leaving = _folded(record) - _folded(staying)
    taken = ({name.casefold() for name in in_folder} - leaving) | _folded([*staying, *new])
    result = Arrangement(added=_told_apart(new, taken))
    entries = []
    for entry, index in zip(record, replaced_by, strict=True):
        if index is not None:
            entries.append(result.added[index])  # so a handout keeps its place in the record
        elif rival := _rival(entry, new):
            entries.append(_made_way(entry, rival, taken, result.renamings))
        else:
            entries.append(entry)
    result.record = list({entry.names[0]: entry for entry in (*entries, *result.added)}.values())
    return result


def _replacement(entry: Entry, new: Sequence[Entry]) -> int | None:
    """The index of the new entry that is this handout made again."""
    is_set_apart = entry.names[0] != entry.usual_name
    for index, later in enumerate(new):
        if later.usual_name.casefold() != entry.usual_name.casefold() or any(distinctions(entry, later)):
            continue
        # A worksheet that was set apart for its class is replaced only by that class's next pack.
        if not (is_set_apart and entry.packed_for and not later.packed_for):
            return index
    return None


def _shared(earlier: Entry, later: Entry) -> Entry:
    """The later of two identical handouts, now also for the classes whose pack had the earlier."""
    others = other_pack_classes(earlier, later) if later.packed_for else earlier.packed_for
    return replace(later, packed_for=(*others, *later.packed_for))


def _made_way(entry: Entry, rival: Entry, taken: set[str], renamings: list[Renaming]) -> Entry:
    """The entry under its new names, which are added to `renamings`."""
    found = _all_distinctions(entry, rival)
    if others := other_pack_classes(entry, rival):
        entry = replace(entry, packed_for=tuple(others))
    renamed = _set_apart(entry, found, taken)
    reason = " and ".join(dict.fromkeys(each.reason for each in found))
    renamings += [Renaming(old, new, reason) for old, new in zip(entry.names, renamed.names, strict=True)]
    return renamed


def _told_apart(new: Sequence[Entry], taken: set[str]) -> list[Entry]:
    """Of handouts asked for together, the last with a name keeps it. One asked for twice is made once."""
    named: dict[int, Entry] = {}
    for index in reversed(range(len(new))):
        entry, later = new[index], new[index + 1 :]
        if entry in later:
            named[index] = named[new.index(entry, index + 1)]
        elif rival := _rival(entry, later):
            named[index] = _set_apart(entry, _all_distinctions(entry, rival), taken)
        else:
            named[index] = entry
    return [named[index] for index in range(len(new))]


def _rival(entry: Entry, others: Sequence[Entry]) -> Entry | None:
    """The last of the others that wants one of this entry's names."""
    return next((other for other in reversed(others) if _folded([entry]) & _folded([other])), None)


def _all_distinctions(entry: Entry, rival: Entry) -> list[Distinction]:
    """Never empty, since both handouts are to be kept."""
    return list(distinctions(entry, rival)) or option_distinctions(entry, rival)


def _set_apart(entry: Entry, found: list[Distinction], taken: set[str]) -> Entry:
    """The entry under names that are free, which are then added to `taken`."""
    words = list(dict.fromkeys(each.word for each in found))
    tries = (entry.under([with_ending(name, words, number) for name in entry.names]) for number in count(1))
    renamed = next(each for each in tries if taken.isdisjoint(_folded([each])))
    taken |= _folded([renamed])
    return renamed


def _folded(entries: Iterable[Entry]) -> set[str]:
    return {name.casefold() for entry in entries for name in entry.names}
