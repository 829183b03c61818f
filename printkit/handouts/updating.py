"""Bringing a folder's handouts up to date with their games, class lists and templates."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from printkit.definitions.loading import rebuilt
from printkit.handouts.compose import Draft, compose
from printkit.handouts.folder import commit, opened
from printkit.handouts.making import (
    Outcome,
    Printed,
    class_digest,
    drawn,
    entry_for,
    pages_digest,
    replacing,
    written,
)
from printkit.handouts.record import RECORD_NAME, Entry, read_record
from printkit.handouts.request import Request, read_names
from printkit.problems import InputError, Problem, refusal, suggest
from printkit.wording.phrases import phrase
from printkit.wording.rulebook import changes


@dataclass
class _Plan:
    folder: Path
    drafts: list[Draft] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    contents: dict[str, bytes] = field(default_factory=dict)
    files: dict[str, Printed] = field(default_factory=dict)

    def outcome(self, record: list[Entry], kept: dict[str, Path]) -> Outcome:
        names = (file.name for entry in record for file in entry.files)
        unchanged = [self.folder / name for name in names if name not in self.files]
        return Outcome(self.drafts, list(self.files.values()), kept, unchanged)


def update_folder(folder: str | Path = "output", check: bool = False, forget: Sequence[str] = ()) -> Outcome:
    """With `check`, the outcome lists what would be remade, and nothing is written."""
    folder = Path(folder)
    if not (folder / RECORD_NAME).exists():
        what = "There is no record of handouts here."
        raise refusal(
            what,
            "Give the folder that they were written to (output, by default), or make some first.",
            str(folder),
        )
    record = _without(read_record(folder), forget)
    plan = _planned(folder, record)
    if check or not (plan.files or forget):
        return plan.outcome(record, {})
    with opened(folder):
        if (latest := _without(read_record(folder), forget)) != record:
            record, plan = latest, _planned(folder, latest)
        return plan.outcome(record, commit(folder, plan.contents, record, replacing(record, plan.entries)))


def _without(record: list[Entry], forget: Sequence[str]) -> list[Entry]:
    known = [file.name for entry in record for file in entry.files]
    names = {Path(name).name for name in forget}
    for name in sorted(names - set(known)):
        raise refusal(f'The record has no handout "{name}".', suggest(name, known))
    return [entry for entry in record if names.isdisjoint(file.name for file in entry.files)]


def _planned(folder: Path, record: list[Entry]) -> _Plan:
    plan = _Plan(folder)
    problems: list[Problem] = []
    news: dict[str, Draft] = {}
    failed = []
    for entry in record:
        try:
            draft = compose(_reread(entry.request))
            rules_changed = _rules_changed(entry, draft)
            if (
                _add_if_stale(plan, entry, draft, rules_changed)
                and rules_changed
                and entry.request.handout != "whats-new"
            ):
                page = _whats_new(entry)
                news.setdefault(page.sheets[0].name, page)
        except InputError as error:
            problems += error.problems
            failed.append(entry.files[0].name)
    if problems:
        remedy = f"Mend that and run update again or, to stop updating a handout, add --forget {failed[0]}"
        raise InputError(
            *problems, Problem(f"Nothing was changed, since {', '.join(failed)} could not be remade.", remedy)
        )
    for name, page in news.items():
        pdf = drawn(page.request, page.sheets[0])
        plan.entries.append(entry_for(page, [written(page.request, page.sheets[0], pdf)]))
        plan.contents[name] = pdf.content
        plan.files[name] = Printed(folder / name, "whats-new", pdf.pages, phrase("printing.why_news", {}))
    return plan


def _reread(request: Request) -> Request:
    if not (request.pupils and request.pupils.file):
        return request
    names = read_names(request.pupils.file, request.pupils.columns).names
    return replace(request, pupils=replace(request.pupils, names=tuple(names)))


def _rules_changed(entry: Entry, draft: Draft) -> bool:
    if not (entry.rules and draft.printed) or entry.rules.game == draft.printed.table:
        return False
    return bool(changes(rebuilt(entry.rules.game), draft.printed.game))


def _whats_new(entry: Entry) -> Draft:
    old = entry.request
    same = Request("whats-new", old.game, old.variations, old.settings, old.paper, old.large_print, old.font)
    return compose(replace(same, old_rules=entry.rules.game if entry.rules else None))


def _add_if_stale(plan: _Plan, entry: Entry, draft: Draft, rules_changed: bool) -> bool:
    if len(entry.files) != len(draft.sheets):
        raise refusal(
            "The record is damaged: it lists the wrong number of files.",
            "Make the handout again.",
            entry.files[0].name,
        )
    files, stale = [], False
    for old, sheet in zip(entry.files, draft.sheets, strict=True):
        sheet, path = replace(sheet, name=old.name), plan.folder / old.name
        files.append(old)
        if path.is_file() and pages_digest(draft.request, sheet.document) == old.pages:
            continue
        pdf = drawn(draft.request, sheet)
        files[-1] = new = written(draft.request, sheet, pdf)
        # The change may have touched only a layout that is not the one printed.
        if path.is_file() and new.sha256 == old.sha256:
            continue
        facts = {
            "missing": not path.is_file(),
            "same": new.pages == old.pages,
            "rules_changed": rules_changed and sheet.role != "bracket",
            "class_changed": class_digest(draft.request) != entry.class_list,
            "role": sheet.role,
        }
        plan.contents[old.name], stale = pdf.content, True
        plan.files[old.name] = Printed(
            path, sheet.role, pdf.pages, phrase("printing.why", facts), sheet.is_pool
        )
    if stale:
        plan.drafts.append(draft)
        plan.entries.append(entry_for(draft, files))
    return stale
