"""Drafts into PDFs in a folder."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from printkit.blocks import Document
from printkit.handouts.compose import Draft, Sheet, compose
from printkit.handouts.folder import commit, opened
from printkit.handouts.record import Entry, Rules, Written, read_record, with_games_found
from printkit.handouts.request import Request
from printkit.keyed import digest
from printkit.pdf.render import Pdf, render
from printkit.wording.rulebook import rulebook

Progress = Callable[[int, int], object]  # parts drawn so far, and in all


@dataclass(frozen=True)
class Printed:
    path: Path
    role: str
    pages: tuple[int, ...]  # of each copy in the file
    why: str = ""  # for a handout that was remade
    is_pool: bool = False


@dataclass(frozen=True)
class Outcome:
    drafts: list[Draft]
    files: list[Printed]
    kept: dict[str, Path] = field(default_factory=dict)  # files that made way, and where they went
    unchanged: list[Path] = field(default_factory=list)


def make_handouts(
    requests: Sequence[Request], folder: str | Path = "output", progress: Progress | None = None
) -> Outcome:
    """Every page is drawn before the folder is touched, so bad input writes nothing."""
    folder = Path(folder)
    drafts = [compose(request) for request in requests]
    total, done = sum(len(sheet.document.parts) for draft in drafts for sheet in draft.sheets), 0

    def advance() -> None:
        nonlocal done
        done += 1
        if progress:
            progress(done, total)

    pdfs = {sheet.name: drawn(draft.request, sheet, advance) for draft in drafts for sheet in draft.sheets}
    entries = [
        entry_for(draft, [written(draft.request, sheet, pdfs[sheet.name]) for sheet in draft.sheets])
        for draft in drafts
    ]
    with opened(folder):
        before = read_record(folder)
        kept = commit(
            folder, {name: pdf.content for name, pdf in pdfs.items()}, before, replacing(before, entries)
        )
    files = [
        Printed(folder / sheet.name, sheet.role, pdfs[sheet.name].pages, is_pool=sheet.is_pool)
        for draft in drafts
        for sheet in draft.sheets
    ]
    return Outcome(drafts, files, kept)


def drawn(request: Request, sheet: Sheet, advance: Callable[[], object] = lambda: None) -> Pdf:
    return render(
        sheet.document,
        request.paper,
        request.large_print,
        Path(request.font) if request.font else None,
        advance,
    )


def written(request: Request, sheet: Sheet, pdf: Pdf) -> Written:
    return Written(sheet.name, hashlib.sha256(pdf.content).hexdigest(), pages_digest(request, sheet.document))


def pages_digest(request: Request, document: Document) -> str:
    whole = hashlib.sha256(repr((request.paper, request.large_print, replace(document, parts=()))).encode())
    by_block: dict[int, bytes] = {}  # copies share their blocks
    for part in document.parts:
        whole.update(repr(replace(part, layouts=())).encode())
        for block in (block for layout in part.layouts for block in layout):
            if id(block) not in by_block:
                by_block[id(block)] = hashlib.sha256(repr(block).encode()).digest()
            whole.update(by_block[id(block)])
    return whole.hexdigest()[:16]


def class_digest(request: Request) -> str:
    return digest(*sorted(request.pupils.present))[:16] if request.pupils else ""


def entry_for(draft: Draft, files: list[Written]) -> Entry:
    rules = None
    if draft.printed:
        rules = Rules(tuple(map(str, rulebook(draft.printed.game))), draft.printed.table)
    return Entry(with_games_found(draft.request), tuple(files), rules, class_digest(draft.request))


def replacing(before: list[Entry], entries: list[Entry]) -> list[Entry]:
    """A handout is known by its first file. Its entry keeps its place in the record."""
    return list({entry.files[0].name: entry for entry in (*before, *entries)}.values())
