"""Changing a workspace's records: deleting handouts, and having them follow another game."""

from dataclasses import replace

from printkit.files import is_folder
from printkit.folder.entries import Entry
from printkit.folder.erasing import remove_if_empty, revise_record
from printkit.folder.picker_memory import write_memory
from printkit.folder.record import read_record
from printkit.handouts.options import GameChoice, GameSource, WhatsNewOptions
from printkit.problems import InputError, Problem, refusal
from printkit.tournament.memory import Memory
from printkit.workspace.class_traces import ClassTraces
from printkit.workspace.output import changing_output, handout_folders, output_folder, read_records
from printkit.workspace.place import Workspace


def delete_handout(workspace: Workspace, archive: str, name: str, sha256: str) -> None:
    """The digest shows that the file is the one that was meant, and not a later one with its name."""
    with changing_output(workspace):
        folder = handout_folders(workspace).get(archive)
        record = read_record(folder) if folder else []
        meant = [entry for entry in record if (entry.files[0].name, entry.files[0].sha256) == (name, sha256)]
        if not (folder and meant):
            raise refusal("That handout has been replaced or deleted since.", "Look at the list again.")
        revise_record(folder, lambda entry: None if entry in meant else entry)
        if archive:
            remove_if_empty(folder)


def class_handouts(workspace: Workspace, traces: ClassTraces) -> list[Entry]:
    """Those that `erase_class_handouts` would delete."""
    records = read_records(workspace).handouts.values()
    return [entry for record in records for entry in record if traces.has_names_in(entry)]


def erase_class_handouts(workspace: Workspace, traces: ClassTraces) -> None:
    """Deletes every handout with this class's names, earlier ones too, and every other trace of it."""

    def without_class(entry: Entry) -> Entry | None:
        if traces.has_names_in(entry):
            return None
        others = (each for each in entry.packed_for if not traces.is_recorded_as(each))
        return replace(entry, packed_for=tuple(others))

    if not is_folder(workspace.output):
        return
    with changing_output(workspace):
        records = read_records(workspace)
        if records.damaged:
            raise InputError(
                Problem("Nothing was deleted.", "Not all its handouts could be found."), *records.damaged
            )
        write_memory(workspace.output, traces.own.pupils, Memory())
        for folder in records.handouts:
            revise_record(folder, without_class)
            if folder != workspace.output:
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

    with changing_output(workspace):
        revise_record(workspace.output, switched)
