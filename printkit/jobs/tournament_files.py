"""Finding a tournament in a folder's record, and naming the files that it gains."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from printkit.folder.entries import Entry
from printkit.folder.journal import PREVIOUS
from printkit.folder.record import has_record, read_record
from printkit.folder.swap import names_in
from printkit.handouts.compose import roles_of
from printkit.handouts.draft import Draft
from printkit.handouts.editions import Editions
from printkit.handouts.naming import with_ending
from printkit.handouts.options import BlankBracketOptions, BracketOptions
from printkit.handouts.tournaments import with_draw
from printkit.jobs.rereading import reread
from printkit.listing import quoted
from printkit.problems import InputError, Problem, nearest, refusal
from printkit.roster.edits import Answers, Fingerprint
from printkit.tournament.matches import Tournament


def bracket_place(bracket: Path | None, usual_folder: Path) -> tuple[Path, str]:
    """The folder and the name. A bare name is looked for in the working folder, or else in the usual one."""
    if bracket is None:
        return usual_folder, ""
    if has_record(bracket):
        return bracket, ""
    is_bare = bracket.parent == Path() and not has_record(Path())
    return usual_folder if is_bare else bracket.parent, bracket.name


def entry_named(record: Sequence[Entry], name: str, folder: Path) -> Entry:
    """By any of its files' names. With no name, the folder's only tournament."""
    tournaments = [entry for entry in record if isinstance(entry.options, BracketOptions)]
    names = [entry.names[0] for entry in tournaments]
    choices = f"Name the bracket: {quoted(names)}." if names else "Make a bracket from a class list first."
    if not name:
        if len(tournaments) == 1:
            return tournaments[0]
        raise refusal(
            f"This folder has {'several tournaments' if names else 'no tournament'}.", choices, str(folder)
        )
    by_name = {each.casefold(): entry for entry in record for each in entry.names}
    entry = by_name.get(f"{name.casefold().removesuffix('.pdf')}.pdf")
    if entry is None:
        remedy = f'Did you mean "{close}"?' if (close := nearest(name, names)) else choices
        raise refusal(f'The record has no bracket "{name}".', remedy, str(folder))
    if isinstance(entry.options, BlankBracketOptions):
        what = "This bracket is blank, so printkit does not know who is in it."
        raise refusal(what, "Fill it in by hand, or make one from a class list.", str(folder / name))
    if entry not in tournaments:
        raise refusal("This handout is not a tournament.", choices, str(folder / name))
    return entry


def stored_draw(entry: Entry, editions: Editions) -> tuple[BracketOptions, Tournament]:
    """A record from before draws were stored has only the seed, so its list must be as it was."""
    options = entry.options
    assert isinstance(options, BracketOptions) and entry.class_list
    if options.tournament:
        return options, options.tournament
    changed = Problem(
        "This bracket was made before printkit stored its draws, and its class list has changed since.",
        "Put the list back as it was, and try again. Or run printkit update, and look at the bracket afresh.",
        entry.names[0],
    )
    try:
        latest = reread(entry, Answers(), editions).options
    except InputError as error:
        raise InputError(*error.problems, changed) from None
    assert isinstance(latest, BracketOptions)
    if Fingerprint.of(latest.attendance).present != entry.class_list.present:
        raise InputError(changed)
    drawn, tournament = with_draw(latest, editions.any_edition(options.game, options.page))
    return replace(drawn, attendance=options.attendance), tournament


def require_latest(entry: Entry, options: BracketOptions, folder: Path) -> None:
    """Refuses an earlier printing of a tournament that has gone on, since its results would part company."""
    archives = folder.resolve().parent
    for later in read_record(archives.parent) if archives.name == PREVIOUS else ():
        live = later.options
        if isinstance(live, BracketOptions) and (later.usual_name, live.seed) == (
            entry.usual_name,
            options.seed,
        ):
            remedy = f"Give the latest, which is {archives.parent / later.names[0]}."
            raise refusal("This is an earlier printing of the bracket.", remedy, str(folder / entry.names[0]))


def file_names(entry: Entry, draft: Draft, record: Sequence[Entry], folder: Path) -> list[str]:
    """Each file keeps its name. A new one has any ending that the bracket got when it was set apart."""
    kept = dict(zip(roles_of(entry.options), entry.names, strict=False))
    ending = entry.names[0].removesuffix(".pdf").removeprefix(entry.usual_name.removesuffix(".pdf"))
    words = list(filter(None, ending.split("_")))
    taken = {name.casefold() for name in chain(names_in(folder), *(each.names for each in record))}

    def free(usual: str) -> str:
        first = with_ending(usual, words) if words else usual
        later = (with_ending(usual, words or ["new"], number) for number in count(2))
        return next(name for name in chain([first], later) if name.casefold() not in taken)

    return [kept.get(file.role) or free(file.name) for file in draft.files]
