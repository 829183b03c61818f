"""Looking at a recorded tournament, and carrying it on."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from printkit.documents.shared.pairing_rules import pairing_rules
from printkit.files import require_inside
from printkit.folder.condition import condition_of
from printkit.folder.entries import Entry
from printkit.folder.journal import Journal
from printkit.folder.lock import locked
from printkit.folder.record import has_record, read_record
from printkit.folder.swap import finish_interrupted, has_leftovers, names_in, swap
from printkit.handouts.compose import compose
from printkit.handouts.editions import Editions
from printkit.handouts.naming import with_ending
from printkit.handouts.options import BlankBracketOptions, BracketOptions
from printkit.handouts.tournaments import with_draw
from printkit.jobs.printing import Made
from printkit.jobs.rereading import reread
from printkit.jobs.results import Json, WrittenFile, folder_notes
from printkit.jobs.tournament_json import champion_name, progress_json
from printkit.jobs.tournament_news import consequences
from printkit.jobs.tournament_steps import Step, after_steps
from printkit.listing import quoted
from printkit.problems import InputError, Problem, nearest, refusal
from printkit.roster.edits import Answers, Fingerprint
from printkit.tournament.matches import Tournament
from printkit.tournament.progress import Progress

_RECORD_IS_ELSEWHERE = "Give the bracket in the folder that printkit wrote it to (output, by default)."


@dataclass(frozen=True, kw_only=True)
class ResultsOptions:
    folder: Path
    name: str = ""  # of one of its files. It can be left out, if the folder has only one tournament
    steps: tuple[Step, ...] = ()
    certificates: bool = False
    reprint: bool = False  # if not, the record takes the results at once and the PDFs are left behind
    seed: int | None = None  # if given, a tournament that has since been drawn again is refused


@dataclass(frozen=True)
class TournamentReport:
    """Where a tournament stands, and what was just done to it."""

    entry: Entry = field(repr=False)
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


def bracket_place(bracket: Path | None, usual_folder: Path) -> tuple[Path, str]:
    """The folder and the name. A bare name is looked for in the working folder, and then in the usual one."""
    if bracket is None:
        return usual_folder, ""
    if has_record(bracket):
        return bracket, ""
    is_bare = bracket.parent == Path() and not has_record(Path())
    return usual_folder if is_bare else bracket.parent, bracket.name


def carry_on(wanted: ResultsOptions, editions: Editions) -> TournamentReport:
    """Takes all the steps or none. They are on the disk by the time that this returns."""
    folder = wanted.folder
    is_change = wanted.steps or wanted.certificates or wanted.reprint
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


def _as_it_stands(wanted: ResultsOptions, editions: Editions, finished: Journal | None) -> TournamentReport:
    entry, options, tournament = _opened(read_record(wanted.folder), wanted, editions)
    notes = folder_notes(wanted.folder, finished, [], {})
    if entry.has_unprinted_results:
        notes.append(f"{entry.names[0]} does not show the latest results yet. printkit update reprints it.")
    return TournamentReport(entry, options, Progress(tournament), notes=notes)


def _changed(wanted: ResultsOptions, editions: Editions, finished: Journal | None) -> TournamentReport:
    folder, record = wanted.folder, read_record(wanted.folder)
    entry, options, _ = _opened(record, wanted, editions)
    edition = editions.any_edition(options.game, options.page)
    options, before = with_draw(options, edition)
    rules = pairing_rules(edition.game)
    tournament, news = after_steps(before, wanted.steps, rules, options.listed)
    progress = Progress(tournament)
    news += consequences(Progress(before), progress)
    if wanted.certificates and not progress.is_over:
        news.append(
            "Warning: there are still matches to play, so not every winner's certificate is made yet."
        )
    options = replace(
        options,
        tournament=tournament,
        apart=tournament.apart,
        certificates=options.certificates or wanted.certificates,
    )
    files: list[WrittenFile] = []
    contents: dict[str, bytes] = {}
    if wanted.reprint or wanted.certificates:
        now, files, contents = _reprinted(entry, options, record, folder, editions)
    else:
        now = replace(entry, options=options, has_unprinted_results=True)
    after = [now if each is entry else each for each in record]
    kept = swap(folder, contents, {}, record, after)
    return TournamentReport(now, options, progress, files, news, folder_notes(folder, finished, [], kept))


def _reprinted(
    entry: Entry, options: BracketOptions, record: Sequence[Entry], folder: Path, editions: Editions
) -> tuple[Entry, list[WrittenFile], dict[str, bytes]]:
    """The entry as it will be, its files, and the content of those that must be written."""
    if options.page.font:
        require_inside(options.page.font, editions.within)
    made = Made.of(compose(options, editions))
    names = entry.names + [
        _added_name(entry, name, record, folder) for name in made.entry.names[len(entry.names) :]
    ]
    recorded = made.entry.under(names)
    now = replace(
        entry, options=options, files=recorded.files, rules=recorded.rules, has_unprinted_results=False
    )
    # A file that someone has annotated is left alone for as long as its pages are right.
    unchanged = {old.name for old in entry.files if old in now.files and condition_of(folder, old).is_usable}
    files = list(zip(names, made.draft.files, made.pdfs, strict=True))
    return (
        now,
        [WrittenFile.of(folder / name, file, pdf.pages) for name, file, pdf in files],
        {name: pdf.content for name, _, pdf in files if name not in unchanged},
    )


def _added_name(entry: Entry, usual: str, record: Sequence[Entry], folder: Path) -> str:
    """A tournament that was set apart gives its certificates the same ending."""
    ending = entry.names[0].removesuffix(".pdf").removeprefix(entry.usual_name.removesuffix(".pdf"))
    words = list(filter(None, ending.split("_")))
    taken = {
        name.casefold() for name in (*names_in(folder), *(name for each in record for name in each.names))
    }
    tries = [with_ending(usual, words) if words else usual]
    tries += [with_ending(usual, words or ["new"], number) for number in range(2, len(taken) + 3)]
    return next(name for name in tries if name.casefold() not in taken)


def _opened(
    record: Sequence[Entry], wanted: ResultsOptions, editions: Editions
) -> tuple[Entry, BracketOptions, Tournament]:
    entry = _entry_named(record, wanted)
    options, where = entry.options, str(wanted.folder / entry.names[0])
    if isinstance(options, BlankBracketOptions):
        what = "This bracket is blank, so printkit does not know who is in it."
        raise refusal(what, "Fill it in by hand, or make one from a class list.", where)
    if not isinstance(options, BracketOptions):
        raise refusal("This handout is not a tournament.", _choices(record), where)
    if wanted.seed not in (None, options.seed):
        raise refusal(
            "This tournament has been drawn again in another window.", "Choose it from the list again."
        )
    if options.tournament is None:
        options = _with_early_draw(entry, options, editions, where)
    assert options.tournament
    return entry, options, options.tournament


def _with_early_draw(entry: Entry, options: BracketOptions, editions: Editions, where: str) -> BracketOptions:
    """A record from before draws were stored has only the seed, so the list must be as it was."""
    changed = Problem(
        "This bracket was made before printkit stored its draws, and its class list has changed since.",
        "Put the list back as it was, and try again. Or run printkit update, and look at the bracket afresh.",
        where,
    )
    try:
        latest = reread(entry, Answers(), editions).options
    except InputError as error:
        raise InputError(*error.problems, changed) from None
    assert isinstance(latest, BracketOptions) and entry.class_list
    if Fingerprint.of(latest.attendance).present != entry.class_list.present:
        raise InputError(changed)
    drawn, _ = with_draw(latest, editions.any_edition(options.game, options.page))
    return replace(drawn, attendance=options.attendance)


def _entry_named(record: Sequence[Entry], wanted: ResultsOptions) -> Entry:
    tournaments = [entry for entry in record if isinstance(entry.options, BracketOptions)]
    if not wanted.name:
        if len(tournaments) == 1:
            return tournaments[0]
        what = f"This folder has {'several tournaments' if tournaments else 'no tournament'}."
        raise refusal(what, _choices(record), str(wanted.folder))
    by_name = {name.casefold(): entry for entry in record for name in entry.names}
    if entry := by_name.get(f"{wanted.name.casefold().removesuffix('.pdf')}.pdf"):
        return entry
    close = nearest(wanted.name, (entry.names[0] for entry in tournaments))
    remedy = f'Did you mean "{close}"?' if close else _choices(record)
    raise refusal(f'The record has no bracket "{wanted.name}".', remedy, str(wanted.folder))


def _choices(record: Sequence[Entry]) -> str:
    if names := [entry.names[0] for entry in record if isinstance(entry.options, BracketOptions)]:
        return f"Name the bracket. There {'is' if len(names) == 1 else 'are'} {quoted(names)}."
    return "Make a bracket from a class list first."
