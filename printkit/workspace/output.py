"""The handouts in a workspace's output folder, and the earlier ones that they replaced."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from printkit.files import is_file, is_folder, is_inside
from printkit.folder.entries import Entry
from printkit.folder.journal import JOURNAL_NAME, PREVIOUS
from printkit.folder.lock import LOCK_NAME, locked
from printkit.folder.picker_memory import MEMORY_NAME
from printkit.folder.record import RECORD_NAME, read_record
from printkit.folder.swap import finish_interrupted, has_leftovers, names_in
from printkit.problems import InputError, Problem
from printkit.workspace.place import Workspace


@dataclass(frozen=True)
class Records:
    """The handouts in each of `handout_folders`. One damaged record hides no other."""

    handouts: dict[Path, list[Entry]]
    damaged: list[Problem]


def output_folder(workspace: Workspace) -> Path:
    """The output folder, once it is known that nothing which a job opens there is a link to elsewhere."""
    for name in (RECORD_NAME, JOURNAL_NAME, LOCK_NAME, MEMORY_NAME, PREVIOUS):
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


@contextmanager
def changing_output(workspace: Workspace) -> Iterator[None]:
    with locked(output_folder(workspace)):
        finish_interrupted(workspace.output)
        yield


def read_records(workspace: Workspace) -> Records:
    records = Records({}, [])
    for archive, folder in handout_folders(workspace).items():
        try:
            records.handouts[folder] = read_record(folder)
        except InputError:
            if not archive:
                raise
            what = f'The list of earlier handouts in the folder "{archive}" cannot be read.'
            remedy = (
                f'Delete that folder, or move it away. It is in "{PREVIOUS}", in "{workspace.output.name}".'
            )
            records.damaged.append(Problem(what, remedy))
    return records


def count_unrecorded_pdfs(workspace: Workspace) -> int:
    """Those that no record knows, so that there is no telling whose names they hold."""
    output, records = output_folder(workspace), read_records(workspace).handouts
    known = {folder / name for folder, record in records.items() for entry in record for name in entry.names}
    folders = [output, *(output / PREVIOUS / name for name in names_in(output / PREVIOUS))]
    inside = (folder for folder in folders if is_inside(folder, workspace.root))
    files = (folder / name for folder in inside for name in names_in(folder))
    return sum(file.suffix == ".pdf" and file not in known for file in files)


def settle_output(workspace: Workspace) -> None:
    """Waits for a run that is writing there, or finishes one that died."""
    if has_leftovers(output_folder(workspace)):
        with changing_output(workspace):
            pass


def handout_file(workspace: Workspace, archive: str, name: str) -> Path | None:
    """A PDF that the record knows, if it is there."""
    folder = handout_folders(workspace).get(archive)
    if folder and any(name in entry.names for entry in read_record(folder)):
        return folder / name if is_file(workspace.inside(folder / name)) else None
    return None
