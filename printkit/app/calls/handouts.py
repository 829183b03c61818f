"""The calls of the My handouts screen."""

from pathlib import Path

from printkit.app.context import Context
from printkit.app.words import (
    FORMAT_TITLES,
    LEVEL_AGES,
    OPTION_LABELS,
    PAPER_TITLES,
    PART_TITLES,
    game_title,
    handout_title,
    problems_json,
    role_json,
    topic_title,
)
from printkit.checked import CheckedTable
from printkit.definitions.assemble import key_as_words
from printkit.folder.entries import Entry
from printkit.handouts.compose import roles_of
from printkit.handouts.options import (
    BlankBracketOptions,
    BracketOptions,
    CompareOptions,
    HandoutOptions,
    LessonOptions,
    ScoreSheetOptions,
    WorksheetOptions,
    attendance_of,
    has_results,
    seed_of,
)
from printkit.jobs.results import Json, PdfFile
from printkit.pdf.page_pictures import page_count
from printkit.problems import InputError, options_in, refusal
from printkit.roster.edits import Answers
from printkit.workspace import output, revising, standings
from printkit.workspace.classes import class_files, class_title


def list_handouts(context: Context, asked: CheckedTable) -> Json:
    """The latest first. This only reads records, so it is quick."""
    workspace = context.workspace
    output.settle_output(workspace)
    records = output.read_records(workspace)
    class_titles = {file: class_title(workspace, file) for file in class_files(workspace).values()}
    editions = context.editions()
    listed = [
        _entry_json(entry, folder, class_titles)
        | {"archive": "" if folder == workspace.output else folder.name, "game": game_title(entry, editions)}
        for folder, record in records.handouts.items()
        for entry in record
    ]
    return {
        "handouts": sorted(listed, key=lambda each: each["made"], reverse=True),
        "damaged": problems_json(records.damaged),
    }


def check_handouts(context: Context, asked: CheckedTable) -> Json:
    found = standings.standings(context.workspace, context.editions(), _answers(asked), context.task.advance)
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
    try:
        outcome = standings.update_workspace(
            context.workspace, context.editions(), _answers(asked), asked.optional_texts("leave")
        )
    except InputError as error:
        # The app cannot forget a handout. It lists them again, each with its own problem.
        if any(option.name == "forget" for option in options_in(each.remedy for each in error.problems)):
            what = "Nothing was changed, since a handout cannot be remade."
            raise refusal(what, "Look at the list again.") from None
        raise
    return {"remade": [file.path.name for file in outcome.files]}


def delete_handout(context: Context, asked: CheckedTable) -> Json:
    archive, name, sha256 = (asked.get(key, str) for key in ("archive", "name", "sha256"))
    revising.delete_handout(context.workspace, archive, name, sha256)
    return {}


def open_slides(context: Context, asked: CheckedTable) -> Json:
    """Holds a file as a preview does, so that its pages can be shown as pictures."""
    name = asked.get("name", str)
    path = output.handout_file(context.workspace, asked.get("archive", str), name)
    content = path.read_bytes() if path else b""
    count = page_count(content)
    if not count:
        raise refusal("Those slides are missing or damaged.", "Open My handouts again, and update them.")
    held = PdfFile(name, "slides", (count,), content)
    return {"ticket": context.session.previews.hold([held]), "sides": count}


def _answers(asked: CheckedTable) -> Answers:
    return Answers(asked.optional_texts("absent"), asked.optional_texts("left"))


def _entry_json(entry: Entry, folder: Path, class_titles: dict[Path, str]) -> Json:
    options, attendance = entry.options, attendance_of(entry.options)
    roles = roles_of(options)
    details = _details(options)
    if attendance and attendance.file in class_titles:
        details[:0] = [
            class_titles[attendance.file],
            f"{len(attendance.absent)} absent" if attendance.absent else "",
        ]
    return {
        "name": entry.names[0],
        "sha256": entry.files[0].sha256,
        "role": roles[0],
        "title": handout_title(roles[0]),
        "details": list(dict.fromkeys(filter(None, details))),
        "is_tournament": isinstance(options, BracketOptions),
        "has_results": has_results(options),
        "made": max(_saved_at(folder / name) for name in entry.names),
        "files": [
            {"name": name, **role_json(role), "is_there": _saved_at(folder / name) > 0}
            for name, role in zip(entry.names, roles, strict=False)
        ],
    }


def _details(options: HandoutOptions) -> list[str]:
    """What tells one handout from another of its sort."""
    page, variations = options.page, options.game.variations if options.game else ()
    details = list(map(key_as_words, variations))
    match options:
        case ScoreSheetOptions():
            details += [" and ".join(filter(None, options.players)), _several(options.copies, "copies")]
        case WorksheetOptions():
            details += [
                f"Ages {LEVEL_AGES[options.level]}",
                *map(topic_title, options.topics),
                "Homework" if options.homework else "",
                _several(options.versions, "versions"),
            ]
        case LessonOptions():
            details += [
                f"Part {options.part}: {PART_TITLES[options.part]}",
                f"Ages {LEVEL_AGES[options.level]}",
                _several(options.copies, "copies"),
                _several(options.versions, "versions"),
            ]
        case CompareOptions():
            details.append(_several(sum(count for _, count in options.counts), "rolls"))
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
