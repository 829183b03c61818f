"""Bringing a folder's handouts up to date with their games, class lists and templates."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from printkit.folder.arranging import arrange
from printkit.folder.entries import Entry
from printkit.folder.journal import Journal, read_journal
from printkit.folder.lock import locked
from printkit.folder.record import has_record, read_record
from printkit.folder.swap import finish_interrupted, has_leftovers, keep_in_archive, names_in, swap
from printkit.handouts.compose import compose
from printkit.handouts.editions import Editions
from printkit.handouts.options import WhatsNewOptions, attendance_of, has_results
from printkit.jobs.answers import overused_answers, unused_answers
from printkit.jobs.printing import Made, named_files
from printkit.jobs.results import Outcome, WrittenFile, folder_notes
from printkit.jobs.reviewing import Review, StaleFile, review
from printkit.problems import InputError, Option, Problem, mention, refusal, suggest
from printkit.roster.edits import AbsenteeInDoubt, Answers
from printkit.wording.languages import language_of
from printkit.wording.voice import Voice


@dataclass(frozen=True, kw_only=True)
class UpdateOptions:
    folder: Path
    check: bool = False  # only say what would be remade
    forget: tuple[str, ...] = ()  # files whose handouts are to be dropped from the record
    leave: tuple[str, ...] = ()  # files whose handouts are to stay as they are, this time
    answers: Answers = field(default_factory=Answers)


def update_handouts(options: UpdateOptions, editions: Editions | None = None) -> Outcome:
    """Remakes every handout that is out of date, missing or damaged, or changes nothing at all."""
    folder, finished, editions = options.folder, None, editions or Editions()
    if not options.check and has_leftovers(folder):
        with locked(folder):
            finished = finish_interrupted(folder)
    if not has_record(folder):
        remedy = "Give the folder that they were written to (output, by default), or make some first."
        raise refusal("There is no record of handouts here.", remedy, str(folder), "folder")
    # Planning is slow, and most often finds nothing to do, so the folder is locked only afterwards.
    record = read_record(folder)
    plan = _Plan(record, options, editions, read_journal(folder) if options.check else finished)
    if options.check or not plan.changes_folder:
        return plan.outcome(finished, {})
    with locked(folder):
        finished = finish_interrupted(folder) or finished
        if (latest := read_record(folder)) != record:
            plan = _Plan(latest, options, editions.afresh(), finished)
        return plan.outcome(finished, plan.carry_out())


class _Plan:
    """All that an update would write."""

    def __init__(
        self, record: list[Entry], options: UpdateOptions, editions: Editions, cut_short: Journal | None
    ) -> None:
        """The files of a run that was cut short count as out of date, since nobody was told to print them."""
        self._options = options
        self._before = _without(record, options.forget)
        self._forgotten = [entry for entry in record if entry not in self._before]
        self._notes: list[str] = []
        self._due = [entry for entry in self._before if set(options.leave).isdisjoint(entry.names)]
        self._reviews = _reviewed(self._due, options, editions, cut_short.incoming if cut_short else [])
        news = _whats_new_pages(self._due, self._reviews, editions)
        now = {each.entry.names[0]: each.entry for each in self._reviews}
        reviewed = [now.get(entry.names[0], entry) for entry in self._before]
        self._arrangement = arrange(reviewed, [page.entry for page in news], names_in(options.folder))
        new_names = self._arrangement.new_names
        # A page that is out of date may also be making way for a newer one.
        stale = {new_names.get(file.name, file.name): file for each in self._reviews for file in each.stale}
        for name, file, pdf in named_files(news, self._arrangement.added):
            say = Voice(None, language_of(file.document.language))
            stale[name] = StaleFile(name, file, pdf, say("printing.why_news"))
        self._names = [name for entry in self._arrangement.record for name in entry.names]
        self._stale = {name: file for name, file in stale.items() if name in self._names}

    @property
    def changes_folder(self) -> bool:
        pairs = zip(self._due, self._reviews, strict=True)
        lists_changed = any(_list_changed(before, each.entry) for before, each in pairs)
        is_caught_up = any(entry.has_unprinted_results for entry in self._due)
        return bool(self._stale or self._options.forget or lists_changed or is_caught_up)

    def carry_out(self) -> dict[str, Path]:
        if begun := [entry for entry in self._forgotten if has_results(entry.options)]:
            archive = keep_in_archive(self._options.folder, begun)
            self._notes += [
                f"Its results are kept, and can go on, as {archive / each.names[0]}." for each in begun
            ]
        contents = {name: file.pdf.content for name, file in self._stale.items()}
        renamed = {old: new for old, new in self._arrangement.new_names.items() if new not in contents}
        return swap(self._options.folder, contents, renamed, self._before, self._arrangement.record)

    def outcome(self, finished: Journal | None, kept: dict[str, Path]) -> Outcome:
        folder = self._options.folder
        renamings = [] if self._options.check else self._arrangement.renamings
        notes = list(dict.fromkeys(note for each in self._reviews for note in each.notes))
        return Outcome(
            drafts=[each.draft for each in self._reviews if each.stale],
            files=[
                WrittenFile.of(folder / name, stale.file, stale.pdf.pages, stale.why)
                for name, stale in self._stale.items()
            ],
            kept=kept,
            unchanged=[folder / name for name in self._names if name not in self._stale],
            renamed=renamings,
            notes=notes + self._notes + folder_notes(folder, finished, renamings, kept),
        )


def _without(record: list[Entry], forget: Sequence[str]) -> list[Entry]:
    known = [name for entry in record for name in entry.names]
    names = {Path(name).name for name in forget}
    if unknown := names - set(known):
        name = min(unknown)
        raise refusal(f'The record has no handout "{name}".', suggest(name, known), option="forget")
    return [entry for entry in record if names.isdisjoint(entry.names)]


def _reviewed(
    record: list[Entry], options: UpdateOptions, editions: Editions, unfinished: list[str]
) -> list[Review]:
    """Raises the problems of every handout at once."""
    reviews: list[Review] = []
    problems: list[Problem] = []
    failed = []
    answers_used: set[str] = set()
    for entry in record:
        try:
            reviews.append(review(entry, options.folder, editions, options.answers, unfinished))
            answers_used |= reviews[-1].answers_used
        except AbsenteeInDoubt as doubt:
            problems += doubt.problems
            answers_used |= doubt.answers_used
        except InputError as error:
            problems += error.problems
            failed.append(entry.names[0])
    if failed:
        what = f"Nothing was changed, since {', '.join(failed)} could not be remade."
        remedy = "Mend that and run update again or, to stop updating a handout, add {}"
        raise InputError(*problems, Problem(what, mention(remedy, Option("forget", failed[0]))))
    unused = list(unused_answers(options.answers, answers_used))
    if problems:
        unchanged = Problem("Nothing was changed.", "One run can take all the answers.")
        raise InputError(*problems, *unused, unchanged)
    if faults := [*unused, *overused_answers(options.answers, reviews)]:
        raise InputError(*faults)
    return reviews


def _whats_new_pages(record: list[Entry], reviews: list[Review], editions: Editions) -> list[Made]:
    """One for each game whose rules have changed on a page that is being remade."""
    drafts = {}
    for entry, each in zip(record, reviews, strict=True):
        # The handout's date is not that of the change.
        game, page = entry.options.game, replace(entry.options.page, date="")
        if (
            game
            and entry.rules
            and each.stale
            and each.rules_changed
            and not isinstance(entry.options, WhatsNewOptions)
        ):
            rules = editions.definition(game)
            key = (game.source, rules.chosen, rules.settings, page.large_print, page.label.casefold())
            if key not in drafts:
                drafts[key] = compose(WhatsNewOptions(game=game, page=page, old=entry.rules), editions)
    return [Made.of(draft) for draft in drafts.values()]


def _list_changed(before: Entry, after: Entry) -> bool:
    """Whether the record must follow an edit to a class list, even one that changes no page."""
    old, new = attendance_of(before.options), attendance_of(after.options)
    if not (old and new and before.class_list):
        return False
    # A record of format 1 knows less of the list, and is not rewritten just to learn more.
    return old.absent != new.absent or (
        before.class_list.pupils is not None and before.class_list != after.class_list
    )
