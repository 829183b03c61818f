"""Whether each of a workspace's handouts is up to date, and updating them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from printkit.definitions.loading import rebuilt
from printkit.files import is_file
from printkit.folder.entries import Entry
from printkit.folder.erasing import revise_record
from printkit.folder.record import read_record
from printkit.handouts.editions import Editions
from printkit.handouts.options import attendance_of, has_results
from printkit.jobs.games import changes_in_words
from printkit.jobs.printing import Progress
from printkit.jobs.results import Outcome
from printkit.jobs.reviewing import review
from printkit.jobs.updating import UpdateOptions, update_handouts
from printkit.problems import InputError, Problem, refusal
from printkit.roster.edits import Answers
from printkit.wording.languages import language_of
from printkit.wording.voice import Voice
from printkit.workspace.lesson_needs import with_latest_needs
from printkit.workspace.output import changing_output, output_folder
from printkit.workspace.place import Workspace

_NEEDS_CHANGED = "The class’s needs changed."  # My handouts may be on a projector, so it never says whose
_COUNTED_EARLIER = "Its counts are from the earlier rules. If the chances have changed, play again."


@dataclass(frozen=True)
class Standing:
    """Whether one handout is up to date."""

    entry: Entry
    why_stale: list[str] = field(default_factory=list)
    rule_changes: list[str] = field(default_factory=list)
    problems: tuple[Problem, ...] = ()  # that keep it from being checked or remade


def standings(
    workspace: Workspace, editions: Editions, answers: Answers, progress: Progress
) -> list[Standing]:
    """Each handout on its own, so that one which cannot be remade hides nothing about the others."""
    record, found = read_record(output_folder(workspace)), []
    for done, entry in enumerate(record):
        progress(done, len(record))
        try:
            found.append(_standing(workspace, entry, editions, answers))
        except InputError as error:
            found.append(Standing(entry, problems=error.problems))
    return found


def update_workspace(
    workspace: Workspace, editions: Editions, answers: Answers, leave: Sequence[str]
) -> Outcome:
    def following_needs(entry: Entry) -> Entry:
        return entry if entry.names[0] in leave else with_latest_needs(workspace, entry)

    if any(following_needs(entry) != entry for entry in read_record(output_folder(workspace))):
        with changing_output(workspace):
            revise_record(workspace.output, following_needs)
    options = UpdateOptions(folder=output_folder(workspace), answers=answers, leave=tuple(leave))
    return update_handouts(options, editions)


def _require_sources(workspace: Workspace, entry: Entry) -> None:
    """The job's own message for a missing file is about a path that was typed wrongly."""
    game, attendance = entry.options.game, attendance_of(entry.options)
    class_list = attendance.file if attendance and not has_results(entry.options) else None
    for called, source in (("game", game and game.source), ("class list", class_list)):
        if isinstance(source, Path) and not is_file(workspace.inside(source)):
            what = f"Its {called} has been deleted or moved, so it cannot be updated."
            raise refusal(what, "You can still print it as it is, or delete it.")


def _standing(workspace: Workspace, entry: Entry, editions: Editions, answers: Answers) -> Standing:
    _require_sources(workspace, entry)
    latest, language = with_latest_needs(workspace, entry), language_of(entry.options.page.language)
    found = review(latest, workspace.output, editions, answers, unfinished=())
    rule_changes = []
    if found.stale and found.rules_changed and entry.rules and found.draft.rules_printed:
        rule_changes = changes_in_words(rebuilt(entry.rules.table), found.draft.rules_printed.game, language)
    reasons = [file.why for file in found.stale]
    if latest != entry:
        # The review was never shown the earlier needs, so it puts the change down to the wording.
        wording = Voice(None, language)("printing.why_wording")
        reasons = [why.replace(wording, _NEEDS_CHANGED) for why in reasons]
    if rule_changes and found.draft.class_results:
        reasons.append(_COUNTED_EARLIER)
    return Standing(entry, list(dict.fromkeys(reasons)), rule_changes)
