"""A handout that has been composed, and its documents as PDFs."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from printkit.blocks import Document
from printkit.definitions.loading import Definition
from printkit.documents.shared.edition import BaseEdition
from printkit.handouts.naming import usual_name
from printkit.handouts.options import HandoutOptions, PageOptions, seed_of
from printkit.pdf.render import Pdf, render
from printkit.tournament.matches import Tournament

if TYPE_CHECKING:
    from printkit.counts.results import ClassResults
    from printkit.documents.lesson.files import Seat
    from printkit.questions.sheets import Version

# What a file is for. Each is a word in its name, and a phrase in templates/printing.toml.
Role = Literal[
    "chart",
    "scoresheet",
    "worksheet",
    "key",
    "bracket",
    "scoresheets",
    "certificates",
    "picked",
    "teams",
    "whats-new",
    "lesson",
    "slides",
    "guide",
    "class-results",
    "class-results-slides",
]

_DIGEST_DIGITS = 16


@dataclass(frozen=True)
class DraftFile:
    """One of a handout's files, under its usual name."""

    name: str
    role: Role
    document: Document
    has_cut_outs: bool = False
    is_spent: bool = False  # as a tournament's score sheets are, once it has no match to play

    @classmethod
    def of(
        cls, edition: BaseEdition, role: Role, document: Document, *details: str, has_cut_outs: bool = False
    ) -> "DraftFile":
        """`details` are words for its name, such as "level-3"."""
        return cls(usual_name(edition.definition, role, details, edition.look), role, document, has_cut_outs)


@dataclass(frozen=True)
class Draft:
    """A handout with every word chosen, and nothing yet laid out."""

    options: HandoutOptions
    files: tuple[DraftFile, ...]
    rules_printed: Definition | None  # a bracket or a list of names prints none
    advice: tuple[str, ...] = ()  # what a teacher would want to know before printing
    versions: "tuple[Version, ...]" = ()
    tournament: Tournament | None = None
    seats: "tuple[Seat, ...]" = ()  # who has which part of a lesson's first file
    class_results: "ClassResults | None" = None

    @property
    def seed(self) -> int | None:
        return seed_of(self.options)


def render_file(file: DraftFile, page: PageOptions, after_part: Callable[[], object] = lambda: None) -> Pdf:
    return render(file.document, page.paper, page.large_print, page.font, after_part)


def pages_digest(file: DraftFile, page: PageOptions) -> str:
    """Of what the pages say. It is far quicker to find than the PDF, and outlives a library's upgrade."""
    document = file.document
    whole = hashlib.sha256(repr((page.paper, page.large_print, replace(document, parts=()))).encode())
    by_block: dict[int, bytes] = {}  # copies share their blocks
    for part in document.parts:
        whole.update(repr(replace(part, layouts=())).encode())
        for layout in part.layouts:
            for block in layout:
                if id(block) not in by_block:
                    by_block[id(block)] = hashlib.sha256(repr(block).encode()).digest()
                whole.update(by_block[id(block)])
    return whole.hexdigest()[:_DIGEST_DIGITS]
