"""The calls of the My handouts screen."""

from pathlib import Path

from printkit.app.calls.choices import texts
from printkit.app.context import Context
from printkit.app.words import (
    FORMAT_TITLES,
    LEVEL_AGES,
    OPTION_LABELS,
    PAPER_TITLES,
    ROLE_TITLES,
    problems_json,
)
from printkit.checked import CheckedTable
from printkit.definitions.assemble import key_as_words
from printkit.folder.entries import Entry
from printkit.handouts.compose import roles_of
from printkit.handouts.options import (
    BlankBracketOptions,
    BracketOptions,
    HandoutOptions,
    ScoreSheetOptions,
    WorksheetOptions,
    attendance_of,
    seed_of,
)
from printkit.jobs.results import Json
from printkit.roster.edits import Answers
from printkit.workspace import handouts
from printkit.workspace.classes import class_files, class_title


def list_handouts(context: Context, asked: CheckedTable) -> Json:
    """The latest first. This only reads records, so it is quick."""
    workspace = context.workspace
    folders = handouts.handout_folders(workspace)
    titles = {file: class_title(workspace, file) for file in class_files(workspace).values()}
    listed = [
        _entry_json(entry, folders[archive], titles) | {"archive": archive}
        for archive, record in handouts.recorded_handouts(workspace).items()
        if archive in folders
        for entry in record
    ]
    return {"handouts": sorted(listed, key=lambda each: each["made"], reverse=True)}


def check_handouts(context: Context, asked: CheckedTable) -> Json:
    found = handouts.standings(context.workspace, context.editions(), _answers(asked), context.task.advance)
    return {
        "standings": {
            each.entry.names[0]: {
                "why": each.why_stale,
                "changes": each.rule_changes,
                "problems": problems_json(each.problems),
            }
            for each in found
        }
    }


def update_handouts(context: Context, asked: CheckedTable) -> Json:
    outcome = handouts.update_workspace(
        context.workspace, context.editions(), _answers(asked), texts(asked, "leave")
    )
    return {"remade": [file.path.name for file in outcome.files]}


def delete_handout(context: Context, asked: CheckedTable) -> Json:
    archive, name, sha256 = (asked.get(key, str) for key in ("archive", "name", "sha256"))
    handouts.delete_handout(context.workspace, archive, name, sha256)
    return {}


def _answers(asked: CheckedTable) -> Answers:
    return Answers(texts(asked, "absent"), texts(asked, "left"))


def _entry_json(entry: Entry, folder: Path, class_titles: dict[Path, str]) -> Json:
    options, attendance = entry.options, attendance_of(entry.options)
    roles = roles_of(options)
    details = _details(options)
    class_list = attendance.file if attendance and attendance.file in class_titles else None
    if class_list:
        details.insert(0, class_titles[class_list])
    return {
        "name": entry.names[0],
        "sha256": entry.files[0].sha256,
        "role": roles[0],
        "title": ROLE_TITLES[roles[0]],
        "game": _game_title(entry),
        "class": class_list.name if class_list else None,
        "details": list(dict.fromkeys(filter(None, details))),
        "made": max(_saved_at(folder / name) for name in entry.names),
        "files": [
            {"name": name, "title": ROLE_TITLES[role], "is_there": _saved_at(folder / name) > 0}
            for name, role in zip(entry.names, roles, strict=False)
        ],
    }


def _game_title(entry: Entry) -> str:
    """As it was printed, if the record has the rules."""
    if entry.rules:
        return str(entry.rules.table.get("title", ""))
    source = entry.options.game.source if entry.options.game else ""
    return (
        key_as_words(source if isinstance(source, str) else source.name.partition(".")[0]) if source else ""
    )


def _details(options: HandoutOptions) -> list[str]:
    """What tells one handout from another of its sort."""
    page, details = (
        options.page,
        [key_as_words(name) for name in (options.game.variations if options.game else ())],
    )
    match options:
        case ScoreSheetOptions():
            details += [" and ".join(filter(None, options.players)), _several(options.copies, "copies")]
        case WorksheetOptions():
            details += [
                f"Ages {LEVEL_AGES[options.level]}",
                *map(key_as_words, options.topics),
                _several(options.versions, "versions"),
            ]
        case BracketOptions():
            details.append(FORMAT_TITLES[options.format])
        case BlankBracketOptions():
            details += [FORMAT_TITLES[options.format], f"{options.entrants} blank places"]
    details += [OPTION_LABELS[flag] for flag in ("young", "compact") if getattr(options, flag, False)]
    details += [OPTION_LABELS[flag] for flag in ("large_print", "colour") if getattr(page, flag)]
    details += [page.label, page.date, PAPER_TITLES[page.paper]]
    return details if (seed := seed_of(options)) is None else [*details, f"Seed {seed}"]


def _several(count: int, things: str) -> str:
    return f"{count} {things}" if count > 1 else ""


def _saved_at(path: Path) -> float:
    """In seconds since 1970, or 0 for a file that has gone."""
    try:
        return path.lstat().st_mtime
    except OSError:
        return 0
