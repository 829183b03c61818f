"""Carrying a tournament on with its class list as that now stands: arrivals, departures and new spellings."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from printkit.handouts.options import BracketOptions
from printkit.jobs.tournament_news import new_walkovers
from printkit.listing import listed
from printkit.problems import InputError
from printkit.roster.attendance import Attendance
from printkit.roster.edits import Answers, ListEdit, unnumbered
from printkit.roster.renames import find_renames, sure_renames
from printkit.tournament.arrivals import with_latecomer, with_return
from printkit.tournament.departures import with_departures, with_new_names
from printkit.tournament.matches import Pair, Tournament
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

    Only what has changed on the list counts, so whoever was added, withdrawn or renamed by hand stays so.
    """
    pupils, entrant_of = options.attendance.pupils, options.entrant_of
    unmoved = _unmoved(options.listed, pupils)
    # These were renamed by hand, and then taken off the list.
    back = {name: entrant_of[name] for name in pupils if name in entrant_of and name not in options.listed}
    new = [back.get(name, name) for name in pupils if name not in unmoved]
    # Someone who was renamed by hand may now have that name on the list too.
    missing = {name: entrant_of[name] for name in options.listed if name not in unmoved}
    gone = [
        name
        for name, entrant in missing.items()
        if entrant in tournament.entrants and (entrant == name or entrant not in (*new, *pupils))
    ]
    strangers = [name for name in new if name not in tournament.entrants or name in gone]
    if not answers.renamed and _is_another_class(tournament, gone, strangers):
        return _for_another_class(options, tournament, edit)
    found = find_renames(gone, strangers, edit, answers)
    accounted_for = {*(entrant_of[name] for name in options.listed), *new}
    added_by_hand = [name for name in tournament.staying if name not in accounted_for]
    unclaimed = [name for name in strangers if name not in found.new_names.values()]
    new_names = {entrant_of[old]: now for old, now in found.new_names.items()}
    new_names |= sure_renames(added_by_hand, unclaimed)
    notes = [f"{old} is now {now}, and keeps the same place." for old, now in new_names.items() if old != now]
    leavers = [entrant_of[name] for name in gone if name not in found.new_names]
    vacated = _spare_labels([name for name in leavers if name in new], {*tournament.entrants, *new})
    absent = (back.get(name, name) for name in options.attendance.absent)
    not_joining = {*found.new_names.values(), *absent}
    joiners = [name for name in new if name not in not_joining]
    tournament = with_new_names(tournament, new_names | vacated)
    tournament = _with_comings_and_goings(
        tournament, [vacated.get(name, name) for name in leavers], joiners, notes
    )
    # A name stops standing for another once it is a new pupil's, or the entrant's own is listed instead.
    kept = {
        name: entrant
        for name, entrant in options.renamed
        if name in unmoved or (name not in new and new_names.get(entrant, entrant) not in pupils)
    }
    renamed = renamed_again(kept, new_names)
    now = replace(
        options, tournament=tournament, listed=tuple(pupils), renamed=renamed, apart=tournament.apart
    )
    return Followed(now, notes, found.answers_used)


def renamed_again(entrant_of: Mapping[str, str], new_names: Mapping[str, str]) -> tuple[Pair, ...]:
    """The pupils whose entrant has another name, once the entrants have these new names."""
    pairs = ((name, new_names.get(entrant, entrant)) for name, entrant in entrant_of.items())
    return tuple((name, entrant) for name, entrant in pairs if name != entrant)


def attendance_when_drawn(now: Attendance, edit: ListEdit) -> Attendance | None:
    """For a record that holds no draw. It can be found only if names have just been added to the list."""
    lists = [tuple(filter(edit.was_listed, now.pupils))]
    # A record of format 1 does not know who is new, so each pupil is tried.
    lists += [tuple(name for name in now.pupils if name != newcomer) for newcomer in edit.strangers]
    return next(filter(edit.was_all_present, (replace(now, pupils=pupils) for pupils in lists)), None)


def _unmoved(before: tuple[str, ...], now: tuple[str, ...]) -> set[str]:
    """Namesakes are known only by their order, so one more or fewer puts each in doubt."""
    was, is_now = (Counter(map(_shared_name, names)) for names in (before, now))
    return {name for name in set(before) & set(now) if was[_shared_name(name)] == is_now[_shared_name(name)]}


def _shared_name(pupil: str) -> str:
    return unnumbered(pupil).casefold()


def _is_another_class(tournament: Tournament, gone: list[str], strangers: list[str]) -> bool:
    """Whether more have been replaced than have stayed."""
    respelt, still_here = sure_renames(gone, strangers), set(map(_shared_name, strangers))
    lost = sum(name not in respelt and _shared_name(name) not in still_here for name in gone)
    return len(tournament.entrants) - lost < min(lost, len(strangers) - len(respelt))


def _for_another_class(options: BracketOptions, tournament: Tournament, edit: ListEdit) -> Followed:
    if not tournament.results:
        return Followed(replace(options, tournament=None))
    warning = (
        f"Warning: most of the names in {edit.file_name} are new, so this tournament, which has results, "
        "was left as it is. Make a new bracket for the new names."
    )
    return Followed(options, [warning])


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
            arrive = with_return if name in tournament.entrants else with_latecomer
            try:
                joined, news = arrive(tournament, name)
            except InputError as error:
                joined, news = tournament, f"Warning: {error}"
            notes += [news, *new_walkovers(tournament, joined)]
            tournament = joined
    return tournament
