"""Carrying a tournament on with its class list as that now stands: arrivals, departures and new spellings."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import count

from printkit.handouts.options import BracketOptions
from printkit.listing import listed
from printkit.problems import InputError
from printkit.roster.attendance import Attendance
from printkit.roster.edits import Answers, ListEdit, unnumbered
from printkit.roster.renames import find_renames, sure_renames
from printkit.tournament.arrivals import with_latecomer, with_return
from printkit.tournament.departures import with_departures, with_new_names
from printkit.tournament.matches import Tournament
from printkit.tournament.progress import Progress


@dataclass(frozen=True)
class Followed:
    options: BracketOptions
    notes: list[str] = field(default_factory=list)
    answers_used: set[str] = field(default_factory=set)


def follow_list(
    options: BracketOptions, tournament: Tournament, edit: ListEdit, answers: Answers
) -> Followed:
    """`options` has the list as it is now, and in `listed` the list as it was.

    Only what has changed on the list counts, so whoever was added or withdrawn by hand stays so.
    """
    attendance = options.attendance
    unmoved = _unmoved(options.listed, attendance.pupils)
    gone = [name for name in options.listed if name not in unmoved and name in tournament.entrants]
    new = [name for name in attendance.pupils if name not in unmoved]
    strangers = [name for name in new if name not in tournament.entrants or name in gone]
    found = find_renames(gone, strangers, edit, answers)
    added_by_hand = [name for name in tournament.staying if name not in (*options.listed, *new)]
    unclaimed = [name for name in strangers if name not in found.new_names.values()]
    new_names = found.new_names | sure_renames(added_by_hand, unclaimed)
    leavers = [name for name in gone if name not in new_names]
    joiners = [name for name in new if name not in new_names.values() and name not in attendance.absent]
    if _is_another_class(tournament, leavers, joiners):
        return _for_another_class(options, tournament, edit, found.answers_used)
    notes = [f"{old} is now {now}, and keeps the same place." for old, now in new_names.items() if old != now]
    vacated = _spare_labels([name for name in leavers if name in new], {*tournament.entrants, *new})
    tournament = with_new_names(tournament, new_names | vacated)
    tournament = _with_comings_and_goings(
        tournament, [vacated.get(name, name) for name in leavers], joiners, notes
    )
    now = replace(options, tournament=tournament, listed=attendance.pupils, apart=tournament.apart)
    return Followed(now, notes, found.answers_used)


def attendance_when_drawn(now: Attendance, edit: ListEdit) -> Attendance | None:
    """For a record that holds no draw. It can be found only if names have just been added to the list."""
    return next(filter(edit.was_all_present, _without_newcomers(now, edit)), None)


def _without_newcomers(now: Attendance, edit: ListEdit) -> list[Attendance]:
    """A record of format 1 does not know who is new, so each pupil is tried."""
    lists = [tuple(filter(edit.was_listed, now.pupils))]
    lists += [tuple(name for name in now.pupils if name != newcomer) for newcomer in edit.strangers]
    return [replace(now, pupils=pupils) for pupils in lists]


def _unmoved(before: tuple[str, ...], now: tuple[str, ...]) -> set[str]:
    """Namesakes are known only by their order, so one more or fewer puts each in doubt."""
    counts = [Counter(unnumbered(name).casefold() for name in names) for names in (before, now)]
    on_both = set(before) & set(now)
    return {name for name in on_both if len({each[unnumbered(name).casefold()] for each in counts}) == 1}


def _is_another_class(tournament: Tournament, leavers: list[str], joiners: list[str]) -> bool:
    kept = len(tournament.entrants) - len(leavers)
    return kept < min(len(leavers), len(joiners))


def _for_another_class(
    options: BracketOptions, tournament: Tournament, edit: ListEdit, answers_used: set[str]
) -> Followed:
    if not tournament.results:
        return Followed(replace(options, tournament=None), answers_used=answers_used)
    warning = (
        f"Warning: most of the names in {edit.file_name} are new, so its tournament, which has results, "
        "was left as it is. Make a new bracket for the new names."
    )
    return Followed(options, [warning], answers_used)


def _spare_labels(leavers: list[str], taken: set[str]) -> dict[str, str]:
    """A namesake who has left gives up their number to one who stays, and takes the next that is free."""
    spare: dict[str, str] = {}
    for name in leavers:
        labels = (f"{unnumbered(name)} ({number})" for number in count(1))
        spare[name] = next(label for label in labels if label not in taken and label not in spare.values())
    return spare


def _with_comings_and_goings(
    tournament: Tournament, leavers: list[str], joiners: list[str], notes: list[str]
) -> Tournament:
    """Whoever is too late is named in `notes`, and stops nothing else."""
    leavers = [name for name in leavers if name not in tournament.withdrawn]
    if leavers and Progress(tournament).is_over:
        notes.append(f"The tournament is over, so its bracket still has {listed(leavers)}.")
        leavers = []
    before = tournament
    # Leavers go first, so that nobody new is drawn against one. Their walkovers must not end it all, though.
    if leavers:
        tournament, news = with_departures(tournament, leavers)
        if joiners and Progress(tournament).is_over:
            tournament, news = with_departures(_with_joiners(before, joiners, notes), leavers)
            joiners = []
        notes.append(news)
    return _with_joiners(tournament, joiners, notes)


def _with_joiners(tournament: Tournament, joiners: list[str], notes: list[str]) -> Tournament:
    for name in joiners:
        if name not in tournament.staying:
            try:
                tournament, news = (with_return if name in tournament.entrants else with_latecomer)(
                    tournament, name
                )
            except InputError as error:
                news = f"Warning: {error}"
            notes.append(news)
    return tournament
