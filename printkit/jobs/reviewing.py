"""Holding one recorded handout against its game, its class list and its files as they are now."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from printkit.definitions.loading import rebuilt
from printkit.files import require_inside
from printkit.folder.condition import Condition, condition_of
from printkit.folder.entries import Entry, RecordedFile
from printkit.handouts.compose import compose
from printkit.handouts.draft import Draft, DraftFile, pages_digest, render_file
from printkit.handouts.editions import Editions
from printkit.handouts.options import BracketOptions
from printkit.jobs.rereading import reread
from printkit.pdf.render import Pdf
from printkit.problems import refusal
from printkit.roster.edits import Answers
from printkit.rules.comparison import differences
from printkit.wording.languages import language_of
from printkit.wording.voice import Voice

_ROLES_WITH_A_DRAW = ("bracket", "scoresheets", "certificates", "teams", "picked")


@dataclass(frozen=True)
class StaleFile:
    """A file that must be written again."""

    name: str
    file: DraftFile
    pdf: Pdf
    why: str


@dataclass
class Review:
    draft: Draft
    entry: Entry  # as it is to be recorded
    rules_changed: bool
    class_changed: bool
    keeps_draw: bool = False  # as a tournament does, whoever has come or gone
    stale: list[StaleFile] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    answers_used: set[str] = field(default_factory=set)


def review(
    entry: Entry, folder: Path, editions: Editions, answers: Answers, unfinished: Collection[str]
) -> Review:
    """`unfinished` names the files that a run which was cut short was writing."""
    editions.checkpoint()
    latest = reread(entry, answers, editions)
    options = latest.options
    if options.page.font:
        require_inside(options.page.font, editions.within)
    draft = compose(options, editions)
    if len(entry.files) != len(draft.files):
        what = "The record is damaged: it lists the wrong number of files."
        raise refusal(what, "Make the handout again.", entry.names[0])
    now = replace(Entry.of(draft, entry.files), usual_name=entry.usual_name, packed_for=entry.packed_for)
    class_changed = bool(
        entry.class_list and now.class_list and entry.class_list.present != now.class_list.present
    )
    result = Review(draft, now, _rules_changed(entry, draft), class_changed)
    result.notes, result.answers_used = latest.notes, latest.answers_used
    result.keeps_draw = isinstance(options, BracketOptions) and options.tournament is not None
    if result.rules_changed and draft.class_results:
        result.notes.append(
            f"Warning: {entry.names[0]} holds what a class counted under the earlier rules. "
            "If the change alters those chances, play again and compare the new counts."
        )
    say, files = Voice(None, language_of(options.page.language)), []
    for old, usual in zip(entry.files, draft.files, strict=True):
        require_inside(folder / old.name, editions.within)
        file, condition = replace(usual, name=old.name), condition_of(folder, old)
        if condition is Condition.UNREADABLE:
            result.notes.append(f"{folder / old.name} cannot be read, so it was not checked for damage.")
        reasons = [] if condition.is_usable else [condition.value]
        if old.name in unfinished:
            reasons = ["unfinished"]
        if not reasons and pages_digest(file, options.page) == old.pages:
            files.append(old)
            continue
        pdf = render_file(file, options.page, editions.checkpoint)
        new = RecordedFile.of(file, options.page, pdf.content)
        # The digest can change and leave the PDF alone, when only a layout that is not printed has changed.
        if new.pages != old.pages and new.sha256 != old.sha256:
            reasons += _changes(entry, result, file)
        if reasons:
            why = " ".join(say(f"printing.why_{reason}") for reason in reasons)
            result.stale.append(StaleFile(old.name, file, pdf, why))
            files.append(new)
        else:
            files.append(replace(old, pages=new.pages))
    result.entry = replace(now, files=tuple(files))
    return result


def _rules_changed(entry: Entry, draft: Draft) -> bool:
    if not (entry.rules and draft.rules_printed) or entry.rules.table == draft.rules_printed.table:
        return False
    return bool(differences(rebuilt(entry.rules.table), draft.rules_printed.game))


def _changes(earlier: Entry, result: Review, file: DraftFile) -> list[str]:
    """Why a file's pages differ, as the ends of keys in templates/printing.toml."""
    reasons = ["results"] if earlier.has_unprinted_results else []
    if result.class_changed and result.keeps_draw:
        reasons.append("entrants")
    elif result.class_changed:
        reasons.append("draw" if file.role in _ROLES_WITH_A_DRAW else "class")
    elif earlier.class_list and (now := result.entry.class_list) and earlier.class_list.needs != now.needs:
        reasons.append("needs")
    if result.rules_changed and file.role not in ("bracket", "certificates"):
        reasons.append("rules")
    if reasons:
        return reasons
    is_order_unknown = earlier.class_list is not None and earlier.class_list.pupils is None
    return ["wording_or_order" if is_order_unknown and result.draft.versions else "wording"]
