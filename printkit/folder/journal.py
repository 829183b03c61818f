"""The note that says which files a swap is moving, so that the next run can finish one that was cut short."""

import json
import re
from dataclasses import asdict, dataclass
from pathlib import Path

from printkit import limits
from printkit.files import read_bytes
from printkit.folder.entries import is_plain_pdf_name

JOURNAL_NAME = ".printkit-swap.json"
PREVIOUS = "previous"
_ARCHIVE_NAME = re.compile(r"\d{4}-\d\d-\d\d_\d+")


@dataclass(frozen=True)
class Journal:
    """Its fields are in the order that the moves are made."""

    archive: str  # the folder under previous/
    displaced: list[str]  # files that go there
    renamed: dict[str, str]  # from each old name to its new one
    incoming: list[str]  # files that are staged, each under its place in this list

    def as_bytes(self) -> bytes:
        return json.dumps(asdict(self), indent=2).encode()

    def new_homes(self, folder: Path) -> dict[str, Path]:
        """Where each displaced file goes."""
        return {name: folder / PREVIOUS / self.archive / name for name in self.displaced}

    @property
    def names(self) -> list[str]:
        return [*self.displaced, *self.renamed, *self.renamed.values(), *self.incoming]


def read_journal(folder: Path) -> Journal | None:
    """None if there is none, or it is not whole: no file moves until the journal is safely written."""
    path = folder / JOURNAL_NAME
    if not path.is_file():
        return None
    try:
        journal = Journal(**json.loads(read_bytes(path, limits.RECORD_BYTES)))
        # It is only a file in a folder, so nothing that it says may reach outside that folder.
        is_sound = _ARCHIVE_NAME.fullmatch(journal.archive) and all(map(is_plain_pdf_name, journal.names))
    except (ValueError, TypeError, AttributeError, RecursionError):
        return None
    return journal if is_sound else None
