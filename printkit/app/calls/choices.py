"""The page's choices, as the options that jobs take. An option that is left out has its usual value."""

from dataclasses import replace
from typing import Any, get_args

from printkit.app.context import Context
from printkit.app.game_form import number_or_text
from printkit.app.tally_grid import TallyGrid, can_count_values, columns_of, is_usually_by_result
from printkit.checked import CheckedTable, Malformed
from printkit.documents.class_results.sections import ending_labels
from printkit.documents.shared.edition import Edition
from printkit.files import is_file
from printkit.folder.picker_memory import read_memory
from printkit.handouts.editions import Editions
from printkit.handouts.options import (
    ChartOptions,
    CompareOptions,
    GameChoice,
    HandoutOptions,
    LessonOptions,
    PageOptions,
    PickOptions,
    ScoreSheetOptions,
    TeamsOptions,
    WhatsNewOptions,
    WorksheetOptions,
    bracket_options,
    paper_named,
    picker_options,
)
from printkit.jobs.pack import PackOptions, pack_advice, pack_handouts
from printkit.keyed import digest
from printkit.problems import InputError, Option, mention, refusal
from printkit.roster.attendance import Attendance
from printkit.roster.pairs import pairs_apart
from printkit.tournament.matches import Format, Pair
from printkit.workspace.classes import open_class
from printkit.workspace.games import base_source, game_source
from printkit.workspace.output import output_folder
from printkit.workspace.tallies import read_tallies, tallies_file

_TICKET_DIGITS = 12
_ONLY_LESSONS_FOLLOW_NEEDS = (
    "Only a lesson follows pupils’ needs. These worksheets are all of one level and size."
)


def chosen_handouts(
    context: Context, asked: CheckedTable, editions: Editions
) -> tuple[list[HandoutOptions], list[str]]:
    """What to make, and any advice on it as a whole."""
    if asked.get("handout", str) != "pack":
        handout = _handout(context, asked, editions)
        is_named_worksheet = isinstance(handout, WorksheetOptions) and handout.attendance
        has_needs = (
            is_named_worksheet and open_class(context.workspace, asked.get("pupils", str)).needs.placed
        )
        return [handout], [_ONLY_LESSONS_FOLLOW_NEEDS] if has_needs else []
    attendance = _attendance(context, asked)
    pack = PackOptions(
        worksheet=_worksheet(context, asked, attendance=None),
        attendance=attendance,
        **_numbers(asked, "copies"),
        **_tournament(asked, attendance),
    )
    return pack_handouts(pack, editions), pack_advice(pack, editions)


def chosen_game(context: Context, asked: CheckedTable) -> GameChoice:
    return GameChoice(
        game_source(context.workspace, asked.get("game", str)), asked.optional_texts("variations")
    )


def chosen_page(context: Context, asked: CheckedTable) -> PageOptions:
    usual = context.session.usual_page
    return PageOptions(
        paper=paper_named(asked.optional("paper", str) or usual.paper),
        label=asked.optional("label", str) or "",
        date=asked.optional("date", str) or "",
        language=asked.optional("language", str) or usual.language,
        **_flags(asked, "large_print", "colour"),
    )


def chosen_draw(context: Context, asked: CheckedTable) -> PickOptions | TeamsOptions:
    sizes = _numbers(asked, "count", "teams", "team_size")
    attendance = _attendance(context, asked)
    options = picker_options(
        chosen_page(context, asked),
        attendance,
        _needed(asked, "seed"),
        apart=_apart(asked, attendance),
        **sizes,
    )
    if ticket := teaming_ticket(asked):
        memory = read_memory(output_folder(context.workspace), options.attendance.pupils)
        return replace(options, memory=memory.without_teaming(ticket))
    return options


def teaming_ticket(asked: CheckedTable) -> str:
    """Empty, unless earlier partners are to be avoided."""
    return digest(ticket)[:_TICKET_DIGITS] if (ticket := asked.optional("teaming", str)) else ""


def chosen_grid(context: Context, asked: CheckedTable, edition: Edition) -> TallyGrid:
    """Unless the page says otherwise, it is the grid that was typed in, or else the one that a lesson has."""
    workspace, name, dice = context.workspace, asked.optional("pupils", str) or "", edition.game.dice
    pupils = len(open_class(workspace, name).names) if name else 0
    of_totals, of_results = (
        tallies_file(workspace, name, asked.get("game", str), dice, by_result) for by_result in (False, True)
    )
    if not can_count_values(edition.game):
        by_result = True
    elif "by" in asked:
        by_result = asked.one_of("by", ("total", "result")) == "result"
    elif is_file(of_results) != is_file(of_totals):
        by_result = is_file(of_results)
    else:
        by_result = is_usually_by_result(edition)
    file, other_file = (of_results, of_totals) if by_result else (of_totals, of_results)
    return TallyGrid(file, other_file, columns_of(edition, by_result), pupils)


def earlier_rules(game: GameChoice, editions: Editions) -> GameChoice | None:
    """What a game is a change from: itself without its variations, or else the game that it extends."""
    if game.variations:
        return GameChoice(game.source)
    base = base_source(editions.definition(game))
    return GameChoice(base) if base else None


def number(asked: CheckedTable, option: str) -> int | None:
    """A number as it was typed. None, if nothing was."""
    typed = number_or_text(asked.optional(option, str) or "")
    if isinstance(typed, int):
        return typed
    if typed:
        raise refusal(mention("{} needs a whole number.", Option(option)), "Type one, in figures.")
    return None


def _handout(context: Context, asked: CheckedTable, editions: Editions) -> HandoutOptions:
    handout = asked.get("handout", str)
    if handout == "draw":
        return chosen_draw(context, asked)
    game, page = chosen_game(context, asked), chosen_page(context, asked)
    match handout:
        case "chart":
            return ChartOptions(game=game, page=page, **_flags(asked, "young"))
        case "scoresheet":
            more = _numbers(asked, "copies") | _flags(asked, "young", "compact")
            return ScoreSheetOptions(game=game, page=page, players=asked.optional_texts("players"), **more)
        case "worksheet":
            return _worksheet(context, asked, _attendance(context, asked))
        case "lesson":
            return _lesson(context, asked)
        case "compare":
            return _comparison(context, asked, editions)
        case "bracket":
            attendance = _attendance(context, asked)
            seed, blank = (_needed(asked, "seed"), None) if attendance else (None, _needed(asked, "blank"))
            return bracket_options(
                game=game,
                page=page,
                attendance=attendance,
                blank=blank,
                seed=seed,
                **_tournament(asked, attendance),
            )
        case "whats-new":
            old = earlier_rules(game, editions)
            if old is None:
                raise refusal(
                    "No rule has changed, so there is nothing new to show.",
                    "Choose a variation, or change a rule.",
                )
            return WhatsNewOptions(game=game, page=page, old=old)
        case _:
            raise Malformed("There is no such handout.")


def _worksheet(context: Context, asked: CheckedTable, attendance: Attendance | None) -> WorksheetOptions:
    return WorksheetOptions(
        game=chosen_game(context, asked),
        page=chosen_page(context, asked),
        seed=_needed(asked, "seed"),
        topics=asked.optional_texts("topics"),
        attendance=attendance,
        **_flags(asked, "homework"),
        **_numbers(asked, "level", "questions", "versions"),
    )


def _lesson(context: Context, asked: CheckedTable) -> LessonOptions:
    name = asked.optional("pupils", str)
    saved = open_class(context.workspace, name) if name else None
    return LessonOptions(
        game=chosen_game(context, asked),
        page=chosen_page(context, asked),
        seed=_needed(asked, "seed"),
        attendance=saved.attendance if saved else None,
        needs=saved.needs.placed if saved else (),
        **_numbers(asked, "part", "level", "copies", "versions"),
    )


def _comparison(context: Context, asked: CheckedTable, editions: Editions) -> CompareOptions:
    game, page = chosen_game(context, asked), chosen_page(context, asked)
    edition = editions.edition(game, page)
    grid = chosen_grid(context, asked, edition)
    sums = grid.sums(read_tallies(grid.file))
    possible = ending_labels(edition) if sums.endings else {}
    if sums.problems:
        raise InputError(*sums.problems)
    if not any(sums.by_pair.values()):
        raise refusal("There are no rolls to compare yet.", "Type each pair’s counts in the grid.")
    endings = tuple((ending, count) for ending, count in sums.endings.items() if count and ending in possible)
    return CompareOptions(game=game, page=page, counts=sums.counts, endings=endings)


def _tournament(asked: CheckedTable, attendance: Attendance | None) -> dict[str, Any]:
    format = asked.one_of("format", get_args(Format)) if "format" in asked else PackOptions.format
    flags = _flags(asked, "third_place", "scoresheets", "young", "compact")
    return {"format": format, "apart": _apart(asked, attendance), **_numbers(asked, "rounds"), **flags}


def _apart(asked: CheckedTable, attendance: Attendance | None) -> tuple[Pair, ...]:
    return pairs_apart(attendance, asked.pairs_of_texts("apart"))


def _attendance(context: Context, asked: CheckedTable) -> Attendance | None:
    name = asked.optional("pupils", str)
    return open_class(context.workspace, name).attendance if name else None


def _needed(asked: CheckedTable, option: str) -> int:
    """A seed is never left to chance, so that what is printed is what was previewed."""
    value = number(asked, option)
    if value is None:
        raise refusal(mention("{} is empty.", Option(option)), "Type a number.")
    return value


def _numbers(asked: CheckedTable, *options: str) -> dict[str, Any]:
    return {option: value for option in options if (value := number(asked, option)) is not None}


def _flags(asked: CheckedTable, *options: str) -> dict[str, Any]:
    return {option: bool(asked.optional(option, bool)) for option in options}
