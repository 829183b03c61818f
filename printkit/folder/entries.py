"""What a folder's record knows of each handout."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from printkit.definitions.catalog import lasting_source
from printkit.files import NamedBytes, absolute_path
from printkit.handouts.draft import Draft, DraftFile, pages_digest
from printkit.handouts.options import (
    BracketOptions,
    ClassOptions,
    GameChoice,
    HandoutOptions,
    PageOptions,
    StoredRules,
    WhatsNewOptions,
    WorksheetOptions,
    attendance_of,
)
from printkit.roster.edits import Fingerprint
from printkit.roster.options import ReadingOptions

_PLAIN_PDF_NAME = re.compile(r"[^./\\:\x00-\x1f][^/\\:\x00-\x1f]*\.pdf")


@dataclass(frozen=True)
class RecordedFile:
    name: str
    sha256: str  # of the file as printkit wrote it
    pages: str  # a digest of what its pages say

    @classmethod
    def of(cls, file: DraftFile, page: PageOptions, content: bytes) -> "RecordedFile":
        return cls(file.name, hashlib.sha256(content).hexdigest(), pages_digest(file, page))


@dataclass(frozen=True)
class ClassIdentity:
    """Enough to tell one class from another."""

    fingerprint: Fingerprint
    file: Path | None
    reading: ReadingOptions


@dataclass(frozen=True)
class Entry:
    """One handout. Its paths are absolute, and a game given as text is a built-in one.

    A class list that has a file is read again from there, so a stored entry's attendance has no pupils.
    """

    options: HandoutOptions
    files: tuple[RecordedFile, ...]
    usual_name: str  # of its first file, which may since have been set apart under another
    rules: StoredRules | None = None  # those that its pages print
    class_list: Fingerprint | None = None
    # The classes whose pack had this worksheet, with no names on it.
    packed_for: tuple[ClassIdentity, ...] = ()
    has_unprinted_results: bool = False  # which the app records at a click, without waiting for the pages

    @classmethod
    def of(cls, draft: Draft, files: Sequence[RecordedFile]) -> "Entry":
        attendance = attendance_of(draft.options)
        return cls(
            _anchored(draft.options),
            tuple(files),
            files[0].name,
            StoredRules(draft.rules_printed.table) if draft.rules_printed else None,
            Fingerprint.of(attendance) if attendance else None,
        )

    @property
    def names(self) -> list[str]:
        return [file.name for file in self.files]

    @property
    def own_class(self) -> ClassIdentity | None:
        """The class whose names it prints."""
        attendance = attendance_of(self.options)
        if not (attendance and self.class_list):
            return None
        return ClassIdentity(self.class_list, attendance.file, attendance.reading)

    def under(self, names: Sequence[str]) -> "Entry":
        """The same handout, with its files renamed."""
        files = (replace(file, name=name) for file, name in zip(self.files, names, strict=True))
        return replace(self, files=tuple(files))


def with_pack_classes(entries: Sequence[Entry]) -> list[Entry]:
    """Notes each pack's class on its worksheet. A pack's worksheet and bracket share a game and a seed."""
    classes: dict[object, list[ClassIdentity]] = defaultdict(list)
    for entry in entries:
        if isinstance(entry.options, BracketOptions) and entry.own_class:
            classes[entry.options.game, entry.options.seed].append(entry.own_class)
    noted = []
    for entry in entries:
        if isinstance(entry.options, WorksheetOptions) and not entry.options.attendance:
            entry = replace(entry, packed_for=tuple(classes[entry.options.game, entry.options.seed]))
        noted.append(entry)
    return noted


def is_plain_pdf_name(name: object) -> bool:
    """Whether a name read from a folder's own files can only mean a PDF inside that folder."""
    return isinstance(name, str) and bool(_PLAIN_PDF_NAME.fullmatch(name))


def _anchored(options: HandoutOptions) -> HandoutOptions:
    """The same options, in a form that means the same from any working folder."""
    if options.game:
        options = replace(options, game=_anchored_game(options.game))
    if options.page.font:
        options = replace(options, page=replace(options.page, font=absolute_path(options.page.font)))
    if isinstance(options, WhatsNewOptions) and isinstance(options.old, GameChoice):
        options = replace(options, old=_anchored_game(options.old))
    if isinstance(options, ClassOptions) and options.attendance and options.attendance.file:
        options = replace(
            options, attendance=replace(options.attendance, file=absolute_path(options.attendance.file))
        )
    return options


def _anchored_game(game: GameChoice) -> GameChoice:
    if isinstance(game.source, NamedBytes):
        return game
    # A game typed without its ending becomes the file that was found.
    return replace(
        game, source=lasting_source(game.source if isinstance(game.source, str) else str(game.source))
    )
