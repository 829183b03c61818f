"""Making handouts: in memory, or in an output folder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from printkit.folder.arranging import arrange
from printkit.folder.entries import Entry, RecordedFile
from printkit.folder.lock import locked
from printkit.folder.record import read_record
from printkit.folder.swap import finish_interrupted, names_in, swap
from printkit.handouts.compose import compose
from printkit.handouts.draft import Draft, DraftFile, render_file
from printkit.handouts.editions import Editions
from printkit.handouts.options import HandoutOptions
from printkit.jobs.results import Outcome, PdfFile, Rendering, WrittenFile, folder_notes
from printkit.pdf.render import Pdf

Progress = Callable[[int, int], object]  # given the copies laid out so far, and in all


@dataclass(frozen=True)
class Made:
    """A handout and its PDFs, before it is known which names they get."""

    draft: Draft
    pdfs: list[Pdf]
    entry: Entry

    @classmethod
    def of(cls, draft: Draft, after_part: Callable[[], object] = lambda: None) -> "Made":
        page = draft.options.page
        pdfs = [render_file(file, page, after_part) for file in draft.files]
        recorded = [
            RecordedFile.of(file, page, pdf.content) for file, pdf in zip(draft.files, pdfs, strict=True)
        ]
        return cls(draft, pdfs, Entry.of(draft, recorded))


def render_handouts(
    wanted: Sequence[HandoutOptions], editions: Editions, progress: Progress | None = None
) -> Rendering:
    """The PDFs as bytes, under the names that they would have in an empty folder. Nothing is written."""
    made = made_handouts(wanted, editions, progress)
    named = named_files(made, arrange([], [each.entry for each in made]).added)
    files = [PdfFile(name, file.role, pdf.pages, pdf.content) for name, file, pdf in named]
    return Rendering([each.draft for each in made], files)


def write_handouts(
    wanted: Sequence[HandoutOptions], folder: Path, editions: Editions, progress: Progress | None = None
) -> Outcome:
    """Writes the PDFs and the record. Every page is laid out first, so bad input writes nothing."""
    return write_made(made_handouts(wanted, editions, progress), folder)


def write_made(made: Sequence[Made], folder: Path) -> Outcome:
    with locked(folder):
        return write_under_lock(made, folder)


def write_under_lock(made: Sequence[Made], folder: Path) -> Outcome:
    """For a job that holds the folder's lock already."""
    finished = finish_interrupted(folder)
    record = read_record(folder)
    arrangement = arrange(record, [each.entry for each in made], names_in(folder))
    named = named_files(made, arrangement.added)
    contents = {name: pdf.content for name, _, pdf in named}
    kept = swap(folder, contents, arrangement.new_names, record, arrangement.record)
    drafts = [each.draft for each in made]
    notes = list(dict.fromkeys(note for draft in drafts for note in draft.advice))
    return Outcome(
        drafts,
        [WrittenFile.of(folder / name, file, pdf.pages) for name, file, pdf in named],
        kept,
        renamed=arrangement.renamings,
        notes=notes + folder_notes(folder, finished, arrangement.renamings, kept),
    )


def named_files(made: Sequence[Made], entries: Sequence[Entry]) -> list[tuple[str, DraftFile, Pdf]]:
    """Each file, under the name that its entry was given."""
    named: list[tuple[str, DraftFile, Pdf]] = []
    for each, entry in zip(made, entries, strict=True):
        named += zip(entry.names, each.draft.files, each.pdfs, strict=True)
    return named


def made_handouts(
    wanted: Sequence[HandoutOptions], editions: Editions, progress: Progress | None
) -> list[Made]:
    drafts = [compose(options, editions) for options in wanted]
    total = sum(len(file.document.parts) for draft in drafts for file in draft.files)
    done = count(1)

    def after_part() -> None:
        if progress:
            progress(next(done), total)

    return [Made.of(draft, after_part) for draft in drafts]
