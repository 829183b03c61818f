"""The Tournament screen's calls. A click is stored at once, and the pages wait until they are printed."""

from pathlib import Path

from printkit.app.context import Context
from printkit.app.tournament_view import tournament_view
from printkit.app.words import FORMAT_TITLES, game_title, plain, role_json
from printkit.checked import CheckedTable, Malformed
from printkit.folder.record import read_record
from printkit.handouts.options import BracketOptions, has_results
from printkit.jobs import tournament_steps as steps
from printkit.jobs.results import Json
from printkit.jobs.tournament_json import champion_name
from printkit.jobs.tournaments import ResultsOptions, TournamentReport, carry_on
from printkit.problems import InputError, refusal
from printkit.roster.attendance import pupils_meant
from printkit.tournament.progress import Progress
from printkit.workspace.classes import SavedClass, class_files, class_title, mark_absent, open_class
from printkit.workspace.output import output_folder, settle_output


def list_tournaments(context: Context, asked: CheckedTable) -> Json:
    """Those that are under way come first, and then the latest."""
    settle_output(context.workspace)
    editions, listed = context.editions(), []
    for entry in reversed(read_record(output_folder(context.workspace))):
        if isinstance(options := entry.options, BracketOptions):
            progress = Progress(options.tournament) if options.tournament else None
            listed.append(
                {
                    "name": entry.names[0],
                    "title": game_title(entry, editions) or "Tournament",
                    "details": [
                        *_occasion(context, options),
                        FORMAT_TITLES[options.format],
                        f"Seed {options.seed}",
                    ],
                    "state": _state(progress),
                    "has_results": has_results(options),
                    "is_under_way": bool(progress and progress.tournament.results and not progress.is_over),
                }
            )
    return {"tournaments": sorted(listed, key=lambda each: not each["is_under_way"])}


def open_tournament(context: Context, asked: CheckedTable) -> Json:
    report = _carried_on(context, asked)
    return _view(context, report, _class_of(context, report.options))


def change_tournament(context: Context, asked: CheckedTable) -> Json:
    wanted = tuple(step for each in asked.inners("steps") for step in _steps(each))
    report = _carried_on(context, asked, wanted)
    if (saved := _class_of(context, report.options)) and (arrived := _arrivals(wanted, report, saved)):
        saved = mark_absent(context.workspace, saved.file.name, arrived, is_absent=False, seen=saved.names)
    return _view(context, report, saved)


def print_tournament(context: Context, asked: CheckedTable) -> Json:
    report = _carried_on(context, asked, reprint=True)
    return {
        "files": [
            {"name": file.path.name, **role_json(file.role)} for file in report.files if not file.is_spent
        ]
    }


def _carried_on(
    context: Context, asked: CheckedTable, wanted: tuple[steps.Step, ...] = (), reprint: bool = False
) -> TournamentReport:
    folder, name = output_folder(context.workspace), asked.get("name", str)
    settle_output(context.workspace)
    if not any(name == entry.names[0] for entry in read_record(folder)):
        raise refusal("That tournament is no longer here.", "Choose another from the list.")
    options = ResultsOptions(
        folder=folder,
        name=name,
        steps=wanted,
        certificates=reprint and bool(asked.optional("certificates", bool)),
        reprint=reprint,
        seed=asked.optional("seed", int),
    )
    return carry_on(options, context.editions())


def _steps(asked: CheckedTable) -> list[steps.Step]:
    match asked.get("kind", str):
        case "win":
            return [steps.Win(asked.get("match", int), asked.get("name", str)), *_scores(asked)]
        case "draw":
            return [steps.Level(asked.get("match", int)), *_scores(asked)]
        case "score":
            return _scores(asked)
        case "undo":
            return [steps.Undo(asked.get("match", int))]
        case "add":
            return [steps.Add(asked.get("name", str))]
        case "withdraw":
            return [steps.Withdraw(asked.get("name", str))]
        case "rename":
            return [steps.Rename(asked.get("name", str), asked.get("new_name", str))]
        case _:
            raise Malformed("There is no such step.")


def _scores(asked: CheckedTable) -> list[steps.Step]:
    """None, if both boxes are empty."""
    number, typed = asked.get("match", int), [text.strip() for text in asked.optional_texts("score")]
    if not any(typed):
        return []
    if len(typed) != 2 or not all(text.isdecimal() for text in typed):
        raise refusal(f"Match {number} needs both its scores, as whole numbers.", "Type both, or neither.")
    return [steps.typed_scores(f"{number}={'-'.join(typed)}")]


def _arrivals(taken: tuple[steps.Step, ...], report: TournamentReport, saved: SavedClass) -> list[str]:
    """Those who were ticked absent, and have just been added."""
    absent = _absent_today(report, saved)
    return [name for step in taken if isinstance(step, steps.Add) for name in pupils_meant(absent, step.name)]


def _absent_today(report: TournamentReport, saved: SavedClass | None) -> list[str]:
    return [name for name in report.progress.tournament.staying if saved and name in saved.absent]


def _view(context: Context, report: TournamentReport, saved: SavedClass | None) -> Json:
    options = report.options
    edition = context.editions().any_edition(options.game, options.page)
    return tournament_view(edition, report.progress.tournament) | {
        "occasion": _occasion(context, options),
        "absent": [
            name for name in options.attendance.absent if name not in report.progress.tournament.entrants
        ],
        "absent_today": _absent_today(report, saved),
        "has_list_changed": saved is not None and set(saved.pupils) != set(options.listed),
        "news": list(map(plain, report.news)),
    }


def _class_file(context: Context, options: BracketOptions) -> Path | None:
    """The tournament's list, if that is one of the app's classes."""
    file = options.attendance.file
    return file if file in class_files(context.workspace).values() else None


def _class_of(context: Context, options: BracketOptions) -> SavedClass | None:
    file = _class_file(context, options)
    try:
        return open_class(context.workspace, file.name) if file else None
    except InputError:
        return None  # the tournament can go on without it


def _occasion(context: Context, options: BracketOptions) -> list[str]:
    file = _class_file(context, options)
    title = class_title(context.workspace, file) if file else ""
    return list(dict.fromkeys(filter(None, [title, options.page.label])))


def _state(progress: Progress | None) -> str:
    if progress is None or not progress.tournament.results:
        return "Not started"
    if progress.is_over:
        return f"Won by {champion_name(progress)}"
    return f"Round {progress.round} of {max(progress.round, progress.tournament.rounds)}"
