"""What the jobs that make handouts give back, and its JSON. docs/commands.md lists the keys."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printkit.folder.arranging import Renaming
from printkit.folder.journal import Journal
from printkit.handouts.advice import how_to_print, sheets_of_paper
from printkit.handouts.draft import Draft, DraftFile, Role
from printkit.jobs.tournament_json import draw_json
from printkit.wording.languages import language_of
from printkit.wording.voice import Voice

if TYPE_CHECKING:
    from printkit.counts.results import ClassResults
    from printkit.odds.observed import Observed

Json = dict[str, Any]  # a front end writes its Fractions and Paths as strings

_QUESTION_KEYS = ("kind", "text", "answer", "working", "marks")


@dataclass(frozen=True)
class PdfFile:
    """A PDF in memory."""

    name: str
    role: Role
    pages: tuple[int, ...]  # of each copy in the file
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class Rendering:
    """Handouts that were made in memory."""

    drafts: list[Draft] = field(repr=False)
    files: list[PdfFile]
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class WrittenFile:
    """A PDF in an output folder."""

    path: Path
    role: Role
    pages: tuple[int, ...]  # of each copy in the file
    how_to_print: str
    why: str = ""  # for a handout that was remade
    is_spent: bool = False  # it has nothing to print

    @classmethod
    def of(cls, path: Path, file: DraftFile, pages: tuple[int, ...], why: str = "") -> "WrittenFile":
        say = Voice(None, language_of(file.document.language))
        return cls(path, file.role, pages, how_to_print(file, pages, say), why, file.is_spent)


@dataclass(frozen=True)
class Outcome:
    """What a job did to an output folder."""

    drafts: list[Draft] = field(repr=False)
    files: list[WrittenFile]
    kept: dict[str, Path] = field(default_factory=dict)  # files that made way, and where they went
    unchanged: list[Path] = field(default_factory=list)
    renamed: list[Renaming] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # whatever else the user should be told

    @property
    def seed(self) -> int | None:
        """Of the last handout that has one. Those of a pack share it."""
        return next((draft.seed for draft in reversed(self.drafts) if draft.seed is not None), None)

    def as_json(self) -> Json:
        """For handouts that have just been asked for."""
        data = self._files_json()
        if self.seed is not None:
            data["seed"] = self.seed
        for draft in self.drafts:
            if draft.versions:
                data["versions"] = _versions_json(draft)
            if draft.tournament:
                data |= draw_json(draft.tournament)
            if draft.class_results:
                data |= class_results_json(draft.class_results)
        copier_files = [file for file in self.files if file.role == "lesson"]
        for draft, file in zip((each for each in self.drafts if each.seats), copier_files, strict=False):
            data |= lesson_json(draft, file.pages)
        return data

    def as_update_json(self) -> Json:
        return self._files_json() | {"unchanged": self.unchanged}

    def _files_json(self) -> Json:
        data: Json = {"files": [file.path for file in self.files]}
        if self.renamed:
            data["renamed"] = [{"from": each.old_name, "to": each.new_name} for each in self.renamed]
        return data


def folder_notes(
    folder: Path, finished: Journal | None, renamed: Sequence[Renaming], kept: dict[str, Path]
) -> list[str]:
    """What happened to the files that were in a folder already."""
    notes = []
    if finished:
        notes.append("An earlier run was cut short, and has now been finished.")
        notes += [f"It wrote {name}." for name in finished.incoming]
        notes += [f"It renamed the earlier {old} to {new}." for old, new in finished.renamed.items()]
        notes += _kept_notes(finished.new_homes(folder))
    for each in renamed:
        notes.append(f"The earlier {each.old_name} is for {each.reason}, so it is now {each.new_name}.")
    return notes + _kept_notes(kept)


def _kept_notes(kept: dict[str, Path]) -> list[str]:
    if not kept:
        return []
    archive = next(iter(kept.values())).parent
    return [f"Kept in {archive}: the earlier {', '.join(kept)}."]


def lesson_json(draft: Draft, pages: tuple[int, ...]) -> Json:
    """The paper that a lesson takes, and where each pupil's pages are. `pages` is of its copier file."""
    first_pages = list(accumulate(pages, initial=1))
    pupils = [
        {
            "name": seat.learner.name,
            "needs": seat.learner.needs.words,
            "first_page": first_pages[seat.part],
            "pages": pages[seat.part],
            "version": seat.version,
        }
        for seat in draft.seats
    ]
    return {"sheets_of_paper": sheets_of_paper(draft.files[0], pages), "pupils": pupils}


def class_results_json(found: "ClassResults") -> Json:
    """Every value is listed, even if the page groups them, as a "total" however the dice are read."""
    from printkit.counts.names import winner_of

    data: Json = {
        "rolls": found.rolls,
        "totals": [{"total": value} | _observed_json(seen) for value, seen in found.values.items()],
        "results": [
            {"id": result.id, "name": result.name} | _observed_json(seen)
            for result, seen in found.results.items()
        ],
    }
    if found.endings and found.is_won_by_sides:
        data["winners"] = [
            {"side": winner_of(key)} | _observed_json(seen) for key, seen in found.endings.items()
        ]
    elif found.endings:
        data["endings"] = [{"ending": key} | _observed_json(seen) for key, seen in found.endings.items()]
    return data


def _observed_json(seen: "Observed") -> Json:
    return {"observed": seen.count, "expected": seen.expected, "usual": list(seen.usual)}


def _versions_json(draft: Draft) -> list[Json]:
    return [
        {
            "label": version.label,
            "pupil": version.pupil,
            "questions": [
                {key: getattr(question, key) for key in _QUESTION_KEYS} for question in version.questions
            ],
        }
        for version in draft.versions
    ]
