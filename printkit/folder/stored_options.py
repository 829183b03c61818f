"""A handout's options as the record's `request` table, and back.

The keys are spelt out here, so that renaming a field changes no stored file. Every option that has a
value is written, so that a default can change too.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any, assert_never, get_args

from printkit.blocks import Paper
from printkit.checked import CheckedTable, Malformed
from printkit.counts.typed import Counts
from printkit.definitions.catalog import BuiltInName
from printkit.files import NamedBytes
from printkit.folder.picker_memory import memory_table, read_memory_table
from printkit.folder.stored_paths import path_value, read_path
from printkit.folder.stored_tournament import draw_table, read_draw
from printkit.handouts.options import (
    BlankBracketOptions,
    BracketOptions,
    ChartOptions,
    CompareOptions,
    GameChoice,
    GameSource,
    HandoutOptions,
    LessonOptions,
    PageOptions,
    PickOptions,
    ScoreSheetOptions,
    StoredRules,
    TeamsOptions,
    WhatsNewOptions,
    WorksheetOptions,
    attendance_of,
    seed_of,
)
from printkit.plaintext import decode
from printkit.roster.attendance import Attendance
from printkit.roster.needs import PupilNeeds
from printkit.roster.options import ReadingOptions
from printkit.roster.typed_needs import parse_needs
from printkit.tournament.matches import Format, Tournament
from printkit.tournament.memory import Memory

_LANGUAGE_OF_EARLY_RECORDS = "en-GB"


def options_table(options: HandoutOptions, folder: Path) -> dict[str, Any]:
    """Paths are given from the folder that the record is in."""
    table = _own_keys(options, folder)
    if options.game:
        table |= _game_keys(options.game, folder)
    page, attendance = options.page, attendance_of(options)
    table |= {
        "paper": page.paper,
        "large_print": page.large_print,
        "font": path_value(page.font, folder) if page.font else None,
        "colour": page.colour,
        "label": page.label,
        "date": page.date,
        "language": page.language,
        "seed": seed_of(options),
        "pupils": _attendance_table(attendance, folder) if attendance else None,
    }
    # TOML has no way to write None.
    return {key: value for key, value in table.items() if value is not None}


def read_options(stored: CheckedTable, folder: Path) -> HandoutOptions:
    font = stored.optional("font", str)
    page = PageOptions(
        stored.one_of("paper", get_args(Paper)),
        stored.get("large_print", bool),
        read_path(font, folder) if font else None,
        _later_flag(stored, "colour"),
        stored.optional("label", str) or "",
        stored.optional("date", str) or "",
        stored.optional("language", str) or _LANGUAGE_OF_EARLY_RECORDS,
    )
    match stored.get("handout", str):
        case "chart":
            return ChartOptions(
                game=_read_game(stored, folder), page=page, young=_later_flag(stored, "young")
            )
        case "scoresheet":
            return ScoreSheetOptions(
                game=_read_game(stored, folder),
                page=page,
                copies=stored.get("copies", int),
                players=stored.texts("players"),
                young=_later_flag(stored, "young"),
                compact=_later_flag(stored, "compact"),
            )
        case "worksheet":
            return WorksheetOptions(
                game=_read_game(stored, folder),
                page=page,
                seed=stored.get("seed", int),
                level=stored.get("level", int),
                questions=stored.optional("questions", int),
                topics=stored.texts("topics"),
                versions=stored.get("versions", int),
                attendance=_read_attendance(stored, folder) if "pupils" in stored else None,
                homework=_later_flag(stored, "homework"),
            )
        case "lesson":
            return LessonOptions(
                game=_read_game(stored, folder),
                page=page,
                seed=stored.get("seed", int),
                part=stored.get("part", int),
                level=stored.get("level", int),
                copies=stored.get("copies", int),
                versions=stored.get("versions", int),
                attendance=_read_attendance(stored, folder) if "pupils" in stored else None,
                needs=_read_needs(stored, "need"),
            )
        case "compare":
            return CompareOptions(
                game=_read_game(stored, folder),
                page=page,
                counts=_read_counts(stored.inner("counts")),
                endings=_read_counts(stored.inner("endings")),
            )
        case "bracket":
            bracket = BracketOptions(
                page=page, **_read_tournament(stored, folder), **_read_class_and_seed(stored, folder)
            )
            return _with_stored_draw(bracket, stored) if "draw" in stored else bracket
        case "blank-bracket":
            return BlankBracketOptions(
                page=page, entrants=stored.get("blank", int), **_read_tournament(stored, folder)
            )
        case "picked":
            return PickOptions(
                game=_read_any_game(stored, folder),
                page=page,
                count=stored.get("count", int),
                memory=_read_any_memory(stored),
                **_read_class_and_seed(stored, folder),
            )
        case "teams":
            return TeamsOptions(
                game=_read_any_game(stored, folder),
                page=page,
                teams=stored.optional("teams", int),
                team_size=stored.optional("team_size", int),
                memory=_read_any_memory(stored),
                **_read_class_and_seed(stored, folder),
            )
        case "whats-new":
            old: GameChoice | StoredRules
            if "old_rules" in stored:
                old = StoredRules(stored.get("old_rules", dict))
            else:
                old = _read_game(stored.inner("old"), folder)
            return WhatsNewOptions(game=_read_game(stored, folder), page=page, old=old)
        case other:
            raise Malformed(f'There is no handout called "{other}".')


def _own_keys(options: HandoutOptions, folder: Path) -> dict[str, Any]:
    match options:
        case ChartOptions():
            return {"handout": "chart", "young": options.young}
        case ScoreSheetOptions():
            return {
                "handout": "scoresheet",
                "copies": options.copies,
                "players": options.players,
                "young": options.young,
                "compact": options.compact,
            }
        case WorksheetOptions():
            return {
                "handout": "worksheet",
                "level": options.level,
                "questions": options.questions,
                "topics": options.topics,
                "homework": options.homework,
                "versions": options.versions,
            }
        case LessonOptions():
            return {
                "handout": "lesson",
                "part": options.part,
                "level": options.level,
                "copies": options.copies,
                "versions": options.versions,
                "need": _needs_table(options.needs),
            }
        case CompareOptions():
            return {
                "handout": "compare",
                "counts": {str(name): count for name, count in options.counts},
                "endings": {str(name): count for name, count in options.endings},
            }
        case BracketOptions():
            return {"handout": "bracket", **_tournament_keys(options), **_draw_keys(options)}
        case BlankBracketOptions():
            return {"handout": "blank-bracket", "blank": options.entrants, **_tournament_keys(options)}
        case PickOptions():
            return {"handout": "picked", "count": options.count, **_picker_keys(options)}
        case TeamsOptions():
            return {
                "handout": "teams",
                "teams": options.teams,
                "team_size": options.team_size,
                **_picker_keys(options),
            }
        case WhatsNewOptions(old=old):
            if isinstance(old, StoredRules):
                return {"handout": "whats-new", "old_rules": old.table}
            return {"handout": "whats-new", "old": _game_keys(old, folder)}
        case _:
            assert_never(options)


def _tournament_keys(options: BracketOptions | BlankBracketOptions) -> dict[str, Any]:
    return {
        "format": options.format,
        "third_place": options.third_place,
        "scoresheets": options.scoresheets,
        "team_size": options.team_size,
        "young": options.young,
        "compact": options.compact,
        "rounds": options.rounds,
    }


def _draw_keys(options: BracketOptions) -> dict[str, Any]:
    table: dict[str, Any] = {"apart": options.apart or None, "certificates": options.certificates}
    if options.tournament:
        listed = {"listed": options.listed, "renamed": options.renamed}
        table["draw"] = listed | draw_table(options.tournament)
    return table


def _with_stored_draw(options: BracketOptions, stored: CheckedTable) -> BracketOptions:
    draw, empty = (
        stored.inner("draw"),
        Tournament(options.format, (), (), seed=options.seed, apart=options.apart),
    )
    return replace(
        options,
        tournament=read_draw(draw, empty),
        listed=tuple(draw.texts("listed")),
        renamed=tuple(draw.pairs_of_texts("renamed")),
        certificates=_later_flag(stored, "certificates"),
    )


def _picker_keys(options: PickOptions | TeamsOptions) -> dict[str, Any]:
    return {
        "apart": options.apart or None,
        "memory": memory_table(options.memory) if options.memory else None,
    }


def _read_any_memory(stored: CheckedTable) -> Memory | None:
    return read_memory_table(stored.inner("memory")) if "memory" in stored else None


def _read_tournament(stored: CheckedTable, folder: Path) -> dict[str, Any]:
    return {
        "game": _read_any_game(stored, folder),
        "format": stored.one_of("format", get_args(Format)),
        "third_place": stored.get("third_place", bool),
        "scoresheets": stored.get("scoresheets", bool),
        "team_size": stored.optional("team_size", int),
        "young": _later_flag(stored, "young"),
        "compact": _later_flag(stored, "compact"),
        "rounds": stored.optional("rounds", int),
    }


def _later_flag(stored: CheckedTable, key: str) -> bool:
    """An option that is off in the records that were written before it existed."""
    return bool(stored.optional(key, bool))


def _read_class_and_seed(stored: CheckedTable, folder: Path) -> dict[str, Any]:
    return {
        "attendance": _read_attendance(stored, folder),
        "seed": stored.get("seed", int),
        "apart": stored.pairs_of_texts("apart"),
    }


def reading_keys(reading: ReadingOptions) -> dict[str, Any]:
    """Only "columns" is always written."""
    others = {
        "sheet": reading.sheet,
        "only": reading.only,
        "encoding": reading.encoding,
        "needs": reading.needs,
    }
    return {"columns": reading.columns} | {key: value for key, value in others.items() if value}


def read_reading(stored: CheckedTable) -> ReadingOptions:
    return ReadingOptions(
        stored.texts("columns"),
        stored.optional("sheet", str),
        stored.optional_texts("only"),
        stored.optional("encoding", str),
        stored.optional("needs", str),
    )


def _read_counts(stored: CheckedTable) -> Counts:
    return tuple((name, stored.get(name, int)) for name in stored.table)


def _needs_table(needs: PupilNeeds) -> dict[str, str]:
    return {pupil: ", ".join(own.words) or "none" for pupil, own in needs}


def _read_needs(stored: CheckedTable, key: str) -> PupilNeeds:
    if key not in stored:
        return ()
    needs = stored.inner(key)
    return tuple((pupil, parse_needs(needs.get(pupil, str))) for pupil in needs.table)


def _attendance_table(attendance: Attendance, folder: Path) -> dict[str, Any]:
    """Names and needs are kept only where there is no file to read them from again."""
    if attendance.file:
        return {
            "file": path_value(attendance.file, folder),
            **reading_keys(attendance.reading),
            "absent": attendance.absent,
        }
    table: dict[str, Any] = {"names": attendance.pupils, "absent": attendance.absent}
    if attendance.needs:
        table["listed_needs"] = _needs_table(attendance.needs)
    return table


def _read_attendance(request: CheckedTable, folder: Path) -> Attendance:
    stored = request.inner("pupils")
    if file := stored.optional("file", str):
        return Attendance((), stored.texts("absent"), read_path(file, folder), read_reading(stored))
    return Attendance(
        stored.texts("names"), stored.texts("absent"), needs=_read_needs(stored, "listed_needs")
    )


def _game_keys(game: GameChoice, folder: Path) -> dict[str, Any]:
    source: object = str(game.source)
    if isinstance(game.source, Path):
        source = path_value(game.source, folder)
    elif isinstance(game.source, NamedBytes):
        source = {"name": game.source.name, "text": decode(game.source.content, game.source.name)}
    return {"game": source, "variations": game.variations, "settings": game.settings}


def _read_game(stored: CheckedTable, folder: Path) -> GameChoice:
    source: GameSource
    if isinstance(stored.table.get("game"), dict):
        kept = stored.inner("game")
        source = NamedBytes(kept.get("name", str), kept.get("text", str).encode())
    else:
        text = stored.get("game", str)
        source = read_path(text, folder) if "/" in text else BuiltInName(text)
    return GameChoice(source, stored.texts("variations"), stored.texts("settings"))


def _read_any_game(stored: CheckedTable, folder: Path) -> GameChoice | None:
    return _read_game(stored, folder) if "game" in stored else None
