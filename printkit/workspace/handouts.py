"""The handouts in a workspace's output folder, and the earlier ones that they replaced."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from printkit.definitions.loading import rebuilt
from printkit.files import is_file, is_folder, is_inside
from printkit.folder.entries import Entry
from printkit.folder.erasing import remove_if_empty, revise_record
from printkit.folder.journal import JOURNAL_NAME, PREVIOUS
from printkit.folder.lock import LOCK_NAME, locked
from printkit.folder.record import RECORD_NAME, read_record
from printkit.folder.swap import finish_interrupted, has_leftovers, names_in
from printkit.handouts.editions import Editions
from printkit.handouts.options import GameChoice, GameSource, WhatsNewOptions, attendance_of
from printkit.jobs.games import changes_in_words
from printkit.jobs.printing import Progress
from printkit.jobs.results import Outcome
from printkit.jobs.reviewing import review
from printkit.jobs.updating import UpdateOptions, update_handouts
from printkit.problems import InputError, Problem, refusal
from printkit.roster.edits import Answers
from printkit.wording.languages import language_of
from printkit.workspace.place import Workspace


@dataclass(frozen=True)
class Standing:
    """Whether one handout is up to date."""

    entry: Entry
    why_stale: list[str] = field(default_factory=list)
    rule_changes: list[str] = field(default_factory=list)
    problems: tuple[Problem, ...] = ()  # that keep it from being checked or remade


def output_folder(workspace: Workspace) -> Path:
    """The output folder, once it is known that nothing which a job opens there is a link to elsewhere."""
    for name in (RECORD_NAME, JOURNAL_NAME, LOCK_NAME, PREVIOUS):
        workspace.inside(workspace.output / name)
    return workspace.output


def handout_folders(workspace: Workspace) -> dict[str, Path]:
    """The output folder, under an empty name, and then each folder of earlier handouts, the latest first."""
    output = output_folder(workspace)
    archives = {name: output / PREVIOUS / name for name in sorted(names_in(output / PREVIOUS), reverse=True)}
    return {"": output} | {
        name: path
        for name, path in archives.items()
        if is_inside(path / RECORD_NAME, workspace.root) and is_folder(path)
    }


def recorded_handouts(workspace: Workspace) -> dict[str, list[Entry]]:
    """The handouts in each of `handout_folders`."""
    if has_leftovers(output_folder(workspace)):
        with _changing_output(workspace):
            pass  # which waits for a run that is under way, or finishes one that died
    return {name: read_record(folder) for name, folder in handout_folders(workspace).items()}


def handout_file(workspace: Workspace, archive: str, name: str) -> Path | None:
    """A PDF that the record knows, if it is there."""
    folder = handout_folders(workspace).get(archive)
    if folder and any(name in entry.names for entry in read_record(folder)):
        return folder / name if is_file(workspace.inside(folder / name)) else None
    return None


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
    options = UpdateOptions(folder=output_folder(workspace), answers=answers, leave=tuple(leave))
    return update_handouts(options, editions)


def delete_handout(workspace: Workspace, archive: str, name: str, sha256: str) -> None:
    """The digest shows that the file is the one that was meant, and not a later one with its name."""
    with _changing_output(workspace):
        folder = handout_folders(workspace).get(archive)
        record = read_record(folder) if folder else []
        meant = [entry for entry in record if (entry.files[0].name, entry.files[0].sha256) == (name, sha256)]
        if not (folder and meant):
            raise refusal("That handout has been replaced or deleted since.", "Look at the list again.")
        revise_record(folder, lambda entry: None if entry in meant else entry)
        if archive:
            remove_if_empty(folder)


def erase_class_handouts(workspace: Workspace, class_list: Path) -> None:
    """Deletes every handout with this class's names, earlier ones too, and each record's trace of it."""

    def without_class(entry: Entry) -> Entry | None:
        if (attendance := attendance_of(entry.options)) and attendance.file == class_list:
            return None
        return replace(entry, packed_for=tuple(each for each in entry.packed_for if each.file != class_list))

    if not is_folder(workspace.output):
        return
    with _changing_output(workspace):
        for archive, folder in handout_folders(workspace).items():
            revise_record(folder, without_class)
            if archive:
                remove_if_empty(folder)


def count_printing_rules_of(workspace: Workspace, game: str) -> int:
    """How many `switch_handouts` would switch. A damaged record is reported when handouts are listed."""
    try:
        return sum(_prints_rules_of(entry, game) for entry in read_record(output_folder(workspace)))
    except InputError:
        return 0


def _prints_rules_of(entry: Entry, game: str) -> bool:
    """Whether a handout prints a built-in game's rules. A page about a change is tied to both its games."""
    options = entry.options
    is_this_game = options.game is not None and options.game.source == game
    return is_this_game and entry.rules is not None and not isinstance(options, WhatsNewOptions)


def switch_handouts(workspace: Workspace, old: GameChoice, new: GameSource) -> None:
    """Has a built-in game's handouts follow a game made from it, which has the old variations built in."""

    def switched(entry: Entry) -> Entry:
        if not (entry.options.game and _prints_rules_of(entry, str(old.source))):
            return entry
        variations = tuple(name for name in entry.options.game.variations if name not in old.variations)
        game = replace(entry.options.game, source=new, variations=variations)
        return replace(entry, options=replace(entry.options, game=game))

    with _changing_output(workspace):
        revise_record(workspace.output, switched)


@contextmanager
def _changing_output(workspace: Workspace) -> Iterator[None]:
    with locked(output_folder(workspace)):
        finish_interrupted(workspace.output)
        yield


def _require_sources(workspace: Workspace, entry: Entry) -> None:
    """The job's own message for a missing file is about a path that was typed wrongly."""
    game, attendance = entry.options.game, attendance_of(entry.options)
    for called, source in (("game", game and game.source), ("class list", attendance and attendance.file)):
        if isinstance(source, Path) and not is_file(workspace.inside(source)):
            what = f"Its {called} has been deleted or moved, so it cannot be updated."
            raise refusal(what, "You can still print it as it is, or delete it.")


def _standing(workspace: Workspace, entry: Entry, editions: Editions, answers: Answers) -> Standing:
    _require_sources(workspace, entry)
    found = review(entry, workspace.output, editions, answers, unfinished=())
    rule_changes = []
    if found.stale and found.rules_changed and entry.rules and found.draft.rules_printed:
        language = language_of(entry.options.page.language)
        rule_changes = changes_in_words(rebuilt(entry.rules.table), found.draft.rules_printed.game, language)
    return Standing(entry, list(dict.fromkeys(file.why for file in found.stale)), rule_changes)
