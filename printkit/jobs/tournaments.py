"""Looking at a recorded tournament, and carrying it on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from printkit.documents.shared.pairing_rules import pairing_rules
from printkit.files import require_inside
from printkit.folder.condition import condition_of
from printkit.folder.entries import Entry
from printkit.folder.journal import Journal
from printkit.folder.lock import locked
from printkit.folder.record import has_record, read_record
from printkit.folder.swap import finish_interrupted, has_leftovers, swap
from printkit.handouts.compose import compose
from printkit.handouts.editions import Editions
from printkit.handouts.options import BracketOptions
from printkit.handouts.tournaments import with_draw
from printkit.jobs.following import renamed_again
from printkit.jobs.printing import Made, named_files
from printkit.jobs.results import Json, WrittenFile, folder_notes
from printkit.jobs.tournament_files import entry_named, file_names, require_latest, stored_draw
from printkit.jobs.tournament_json import champion_name, progress_json
from printkit.jobs.tournament_news import consequences
from printkit.jobs.tournament_steps import Step, after_steps
from printkit.problems import refusal
from printkit.roster.attendance import Attendance
from printkit.roster.edits import Fingerprint
from printkit.tournament.matches import Tournament
from printkit.tournament.progress import Progress

_RECORD_IS_ELSEWHERE = "Give the bracket in the folder that printkit wrote it to (output, by default)."


@dataclass(frozen=True, kw_only=True)
class ResultsOptions:
    folder: Path
    name: str = ""  # of one of its files. It can be left out, if the folder has only one tournament
    steps: tuple[Step, ...] = ()
    reprint: bool = False  # if not, the record takes the steps at once and the PDFs are left behind
    # These three are for a reprint, and hold for every later one.
    scoresheets: bool = False
    certificates: bool = False
    page_changes: Mapping[str, Any] = field(default_factory=dict)  # to fields of PageOptions
    seed: int | None = None  # if given, a tournament that has since been drawn again is refused


@dataclass(frozen=True)
class TournamentReport:
    """Where a tournament stands, and what was just done to it."""

    options: BracketOptions = field(repr=False)
    progress: Progress = field(repr=False)
    files: list[WrittenFile] = field(default_factory=list)  # that were reprinted
    news: list[str] = field(default_factory=list)  # of the tournament
    notes: list[str] = field(default_factory=list)  # on the folder

    @property
    def champion(self) -> str | None:
        return champion_name(self.progress)

    @property
    def ready(self) -> list[int]:
        return [match.number for match in self.progress.ready]

    def as_json(self) -> Json:
        files = {"files": [file.path for file in self.files], "seed": self.options.seed}
        return files | progress_json(self.progress)


def carry_on(wanted: ResultsOptions, editions: Editions) -> TournamentReport:
    """Takes all the steps or none. They are on the disk by the time that this returns."""
    folder = wanted.folder
    is_change = wanted.steps or wanted.reprint
    if not has_leftovers(folder):
        if not has_record(folder):
            raise refusal("There is no record of a tournament here.", _RECORD_IS_ELSEWHERE, str(folder))
        if not is_change:
            return _as_it_stands(wanted, editions, finished=None)
    with locked(folder):
        finished = finish_interrupted(folder)
        return (
            _changed(wanted, editions, finished) if is_change else _as_it_stands(wanted, editions, finished)
        )


def _opened(
    record: Sequence[Entry], wanted: ResultsOptions, editions: Editions
) -> tuple[Entry, BracketOptions, Tournament]:
    entry = entry_named(record, wanted.name, wanted.folder)
    options, tournament = stored_draw(entry, editions)
    if wanted.seed not in (None, options.seed):
        raise refusal(
            "A new draw has taken this one's place.",
            "If it had results, they are kept: open it from the list again.",
        )
    return entry, options, tournament


def _as_it_stands(wanted: ResultsOptions, editions: Editions, finished: Journal | None) -> TournamentReport:
    entry, options, tournament = _opened(read_record(wanted.folder), wanted, editions)
    notes = folder_notes(wanted.folder, finished, [], {})
    if entry.has_unprinted_results:
        notes.append(f"{entry.names[0]} does not show the latest results yet. printkit update reprints it.")
    return TournamentReport(options, Progress(tournament), notes=notes)


def _changed(wanted: ResultsOptions, editions: Editions, finished: Journal | None) -> TournamentReport:
    folder, record = wanted.folder, read_record(wanted.folder)
    entry, options, _ = _opened(record, wanted, editions)
    require_latest(entry, options, folder)
    options, progress, news = _after_steps(options, wanted, editions)
    options, seen = _with_arrivals_present(options, entry.class_list, progress.tournament)
    files: list[WrittenFile] = []
    contents: dict[str, bytes] = {}
    if wanted.reprint:
        now, files, contents = _reprinted(entry, options, record, folder, editions)
    else:
        now = replace(entry, options=options, has_unprinted_results=True)
    # The class list was not read again, so what the record knows of it stays.
    now = replace(now, class_list=seen)
    kept = swap(folder, contents, {}, record, [now if each is entry else each for each in record])
    return TournamentReport(options, progress, files, news, folder_notes(folder, finished, [], kept))


def _after_steps(
    options: BracketOptions, wanted: ResultsOptions, editions: Editions
) -> tuple[BracketOptions, Progress, list[str]]:
    edition = editions.any_edition(options.game, options.page)
    options, before = with_draw(options, edition)
    tournament, news = after_steps(before, wanted.steps, pairing_rules(edition.game), options.entrant_of)
    progress = Progress(tournament)
    news += consequences(Progress(before), progress)
    if wanted.certificates and not progress.is_over:
        news.append(
            "Warning: there are still matches to play, so not every winner's certificate is made yet."
        )
    new_names = dict(zip(before.entrants, tournament.entrants, strict=False))
    options = replace(
        options,
        page=replace(options.page, **wanted.page_changes),
        tournament=tournament,
        apart=tournament.apart,
        renamed=renamed_again(options.entrant_of, new_names),
        scoresheets=options.scoresheets or wanted.scoresheets,
        certificates=options.certificates or wanted.certificates,
    )
    return options, progress, news


def _with_arrivals_present(
    options: BracketOptions, seen: Fingerprint | None, tournament: Tournament
) -> tuple[BracketOptions, Fingerprint | None]:
    """Someone who missed the draw is no longer absent once they have been added."""
    earlier, entrant_of = options.attendance, options.entrant_of
    absent = tuple(name for name in earlier.absent if entrant_of.get(name) not in tournament.entrants)
    if seen is None or absent == earlier.absent:
        return options, seen
    present = Fingerprint.of(Attendance(options.listed, absent)).present
    return replace(options, attendance=replace(earlier, absent=absent)), replace(seen, present=present)


def _reprinted(
    entry: Entry, options: BracketOptions, record: Sequence[Entry], folder: Path, editions: Editions
) -> tuple[Entry, list[WrittenFile], dict[str, bytes]]:
    """The entry as it will be, its files, and the content of those that must be written."""
    if options.page.font:
        require_inside(options.page.font, editions.within)
    made = Made.of(compose(options, editions))
    fresh = made.entry.under(file_names(entry, made.draft, record, folder))
    now = replace(fresh, usual_name=entry.usual_name)
    # A file that someone has annotated is left alone for as long as its pages are right.
    unchanged = {old.name for old in entry.files if old in now.files and condition_of(folder, old).is_usable}
    files = named_files([made], [now])
    return (
        now,
        [WrittenFile.of(folder / name, file, pdf.pages) for name, file, pdf in files],
        {name: pdf.content for name, _, pdf in files if name not in unchanged},
    )
