"""Who is here: telling apart pupils who share a name, and leaving out those who are away."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from printkit.files import is_file
from printkit.problems import InputError, Option, Problem, mention, nearest, refusal
from printkit.roster.names import as_on_any_keyboard, first_then_last
from printkit.roster.needs import PupilNeeds
from printkit.roster.options import AS_FOUND, ReadingOptions
from printkit.roster.result import ClassList

_MOST_OFFERED = 5


@dataclass(frozen=True)
class Attendance:
    """A class on the day that a handout is made. Each pupil is a label, as `labelled` gives them."""

    pupils: tuple[str, ...]  # everyone on the list, in its order
    absent: tuple[str, ...] = ()
    file: Path | None = None  # where the list can be read again
    reading: ReadingOptions = AS_FOUND
    warnings: tuple[str, ...] = field(default=(), compare=False)  # about the reading, not yet shown
    needs: PupilNeeds = field(default=(), repr=False)  # from the column that `reading` names

    @property
    def present(self) -> list[str]:
        return [pupil for pupil in self.pupils if pupil not in self.absent]


def take_attendance(
    names: Sequence[str],
    absent: Sequence[str] = (),
    file: Path | None = None,
    reading: ReadingOptions = AS_FOUND,
) -> Attendance:
    """Each of `absent` is a name as typed, and must mean exactly one pupil."""
    pupils = labelled(names)
    # A pipe cannot be read again.
    lasting_file = file if file and is_file(file) else None
    return Attendance(tuple(pupils), tuple(absentees(pupils, absent)), lasting_file, reading)


def still_listed(found: ClassList, absent: Sequence[str]) -> list[str]:
    """Without those of `absent` that mean no pupil, but an adult or a repeat that the reader left out."""
    pupils = labelled(found.names)
    return [name for name in absent if pupils_meant(pupils, name) or not pupils_meant(found.left_out, name)]


def require_present(attendance: Attendance) -> list[str]:
    """Those who are present, if anyone is."""
    if not attendance.present:
        raise refusal("Everyone on the list is absent.", mention("Give {} fewer names.", Option("absent")))
    return attendance.present


def labelled(names: Sequence[str]) -> list[str]:
    """Namesakes are numbered in the order of the list: "Sam (1)", "Sam (2)"."""
    counts = Counter(name.casefold() for name in names)
    taken, labels = set(counts), []
    numbers: Counter[str] = Counter()
    for name in names:
        label = name
        while counts[name.casefold()] > 1 and label.casefold() in taken:
            numbers[name.casefold()] += 1
            label = f"{name} ({numbers[name.casefold()]})"
        taken.add(label.casefold())
        labels.append(label)
    return labels


def absentees(pupils: Sequence[str], typed: Sequence[str]) -> list[str]:
    """The one pupil that each typed name means."""
    away = []
    problems: list[Problem] = []
    for name in typed:
        try:
            away.append(one_pupil(pupils, name, "absent"))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return list(dict.fromkeys(away))


def one_pupil(pupils: Sequence[str], name: str, option: str, ending: str = "", remedy: str = "") -> str:
    """The pupil that a name in an option means. A message shows `ending` for what follows the name there.

    `remedy` is for a name that is like no pupil's.
    """
    matches = pupils_meant(pupils, name)
    if len(matches) == 1:
        return matches[0]
    typed = Option(option, name + ending)
    if matches:
        raise _ambiguous(typed, [Option(option, match + ending) for match in matches])
    what = mention("{} matches no one in the list.", Option(option, name) if remedy else typed)
    if close := nearest(name, pupils):
        raise refusal(what, f'Did you mean "{close}"?')
    raise refusal(
        what, remedy or mention("Give {} one pupil at a time, spelt as in the list.", Option(option))
    )


def pupils_meant(pupils: Sequence[str], name: str) -> list[str]:
    """Those with this whole name or, failing that, with all of its words."""
    if name in pupils:
        return [name]
    if not (wanted := as_on_any_keyboard(first_then_last(name))):
        return []
    plain = {pupil: as_on_any_keyboard(pupil) for pupil in pupils}
    whole = [pupil for pupil in pupils if plain[pupil] == wanted]
    return whole or [pupil for pupil in pupils if set(wanted.split()) <= set(plain[pupil].split())]


def _ambiguous(typed: Option, matches: list[Option]) -> InputError:
    offers = matches[:_MOST_OFFERED]
    return refusal(
        mention("{} matches {} pupils.", typed, len(matches)),
        mention("Say which: " + " or ".join("{}" for _ in offers) + ".", *offers),
    )
