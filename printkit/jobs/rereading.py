"""A recorded handout's options, for its class list as that now stands."""

from dataclasses import dataclass, field, replace

from printkit.files import is_file, require_inside
from printkit.folder.entries import Entry
from printkit.handouts.editions import Editions
from printkit.handouts.options import (
    BracketOptions,
    ClassOptions,
    HandoutOptions,
    LessonOptions,
    PickOptions,
    TeamsOptions,
    attendance_of,
    has_results,
)
from printkit.handouts.tournaments import with_draw
from printkit.jobs.class_lists import read_class
from printkit.jobs.following import attendance_when_drawn, follow_list
from printkit.roster.attendance import labelled
from printkit.roster.edits import AbsenteeInDoubt, Answers, CarriedOver, Fingerprint, ListEdit, carry_over
from printkit.roster.listed_needs import with_listed_needs
from printkit.roster.moved_needs import move_needs
from printkit.roster.renames import find_renames
from printkit.roster.result import ClassList


@dataclass(frozen=True)
class Reread:
    options: HandoutOptions
    notes: list[str] = field(default_factory=list)
    answers_used: set[str] = field(default_factory=set)


def reread(entry: Entry, answers: Answers, editions: Editions) -> Reread:
    """The same pupils stay absent, and keep their typed needs and their places in a tournament.

    A column of needs is read afresh.
    """
    options, earlier, seen = entry.options, attendance_of(entry.options), entry.class_list
    if not (isinstance(options, ClassOptions) and earlier and earlier.file and seen):
        return Reread(options)
    if has_results(options) and not is_file(require_inside(earlier.file, editions.within)):
        return Reread(
            options, [f"{entry.names[0]}: {earlier.file.name} has gone, so its entrants stay as they are."]
        )
    found = read_class(require_inside(earlier.file, editions.within), earlier.reading)
    carried = carry_over(earlier, seen, found.names, answers)
    attendance, on_needs = with_listed_needs(carried.attendance, found)
    notes, used = [*carried.notes, *_warnings(found, carried, seen), *on_needs], carried.answers_used
    options, pupils = replace(options, attendance=attendance), labelled(found.names)
    try:
        match options:
            case LessonOptions():
                moved = move_needs(options.needs, earlier, seen, pupils, answers)
                own = Reread(replace(options, needs=moved.needs), moved.notes, moved.answers_used)
            case BracketOptions():
                own = _carried_on(
                    options, ListEdit(pupils, earlier.file, attendance.absent, seen), answers, editions
                )
            case PickOptions() | TeamsOptions() if options.apart:
                own = _still_apart(options, ListEdit(pupils, earlier.file, (), seen), answers)
            case _:
                own = Reread(options)
    except AbsenteeInDoubt as doubt:
        raise AbsenteeInDoubt(*doubt.problems, answers_used=used | doubt.answers_used) from None
    if isinstance(options, BracketOptions):
        # A folder may have several tournaments, in which the same change does different things.
        own = replace(own, notes=[f"{entry.names[0]}: {note}" for note in own.notes])
    return Reread(own.options, notes + own.notes, used | own.answers_used)


def _with_first_draw(options: BracketOptions, edit: ListEdit, editions: Editions) -> BracketOptions:
    """For a record from before draws were stored. It is unchanged if the draw cannot be found again."""
    attendance = attendance_when_drawn(options.attendance, edit)
    if attendance is None:
        return options
    drawn, _ = with_draw(
        replace(options, attendance=attendance), editions.any_edition(options.game, options.page)
    )
    return replace(drawn, attendance=options.attendance)


def _carried_on(options: BracketOptions, edit: ListEdit, answers: Answers, editions: Editions) -> Reread:
    if options.tournament is None:
        options = _with_first_draw(options, edit, editions)
    if options.tournament is None:
        return Reread(options)
    followed = follow_list(options, options.tournament, edit, answers)
    return Reread(followed.options, followed.notes, followed.answers_used)


def _still_apart(options: PickOptions | TeamsOptions, edit: ListEdit, answers: Answers) -> Reread:
    named = dict.fromkeys(name for pair in options.apart for name in pair)
    gone = [name for name in named if name not in edit.pupils and edit.was_listed(name)]
    found = find_renames(gone, edit.strangers, edit, answers)
    apart = tuple(
        (found.new_names.get(one, one), found.new_names.get(other, other)) for one, other in options.apart
    )
    return Reread(replace(options, apart=apart), answers_used=found.answers_used)


def _warnings(found: ClassList, carried: CarriedOver, seen: Fingerprint) -> list[str]:
    now = Fingerprint.of(carried.attendance)
    if now.present == seen.present:
        # An unchanged class was warned of when its handout was made, but its needs may have been edited.
        return found.warning_notes if found.options.needs else []
    if seen.pupils and set(seen.pupils).isdisjoint(now.pupils or ()):
        found.warn(
            "None of the names is as it was.",
            "If that is not meant, make the handout again, and choose the sheet or column afresh.",
        )
    return found.warning_notes
