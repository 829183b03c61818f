"""The end of a key: how to teach the sheet, and a table to pool the class's results in."""

from typing import assert_never

from printkit.blocks import (
    Blocks,
    Cell,
    Item,
    Keep,
    Space,
    Table,
    Text,
    batches,
    label_cell,
    spaced,
    table_row,
)
from printkit.documents.shared.edition import Edition
from printkit.documents.worksheet.levels import for_level
from printkit.limits import YOUNG_LEVEL
from printkit.questions.sheets import Version, WorksheetPlan
from printkit.rules.game import ChartGame, Game, PoolGame, PotGame, SideGame
from printkit.rules.pace import match_minutes

_PAIRS = 15  # in a class of 30
_PAIRS_ACROSS_IN_LARGE_PRINT = 8
_HEADINGS_WEIGHT = 3.6  # times a pair's column


def teaching_notes(edition: Edition, plan: WorksheetPlan) -> Blocks:
    """The aim, timing and curriculum."""
    say = edition.say
    aims = "worksheet.homework_aims" if plan.homework else "worksheet.aims"
    notes = {
        say("worksheet.aim_lead"): for_level(say, aims, plan.level),
        say("worksheet.timing_lead"): _timing(edition, plan),
        **{each.lead: each.text for each in plan.coverage},
    }
    items = (
        Item(lead, (Text(text, "table"),), style="label", peers=tuple(notes)) for lead, text in notes.items()
    )
    return spaced(items, 0.8, 0)


def _timing(edition: Edition, plan: WorksheetPlan) -> str:
    say = edition.say
    if plan.homework:
        equipment = for_level(say, "worksheet.homework_equipment", plan.level)
        return say("worksheet.homework_timing", minutes=plan.minutes, equipment=equipment)
    return say(
        "worksheet.timing",
        minutes=plan.minutes,
        playing=match_minutes(edition.game),
        equipment=for_level(say, "worksheet.equipment", plan.level),
        asks_chances=plan.level != YOUNG_LEVEL,
    )


def class_results_table(edition: Edition, version: Version) -> Keep:
    """For the sheet's experiment or, if it has none, for the matches played beforehand."""
    say = edition.say
    for number, question in enumerate(version.questions, 1):
        if question.class_results:
            intro, headings = say("worksheet.experiment_results", number=number), question.class_results
            break
    else:
        intro, headings = say("worksheet.match_results"), say.filled(_match_results_key(edition.game))
    top, *labels = headings
    tables = []
    for pairs in batches(range(1, _PAIRS + 1), _PAIRS_ACROSS_IN_LARGE_PRINT if edition.large else _PAIRS):
        rows = [table_row(*map(label_cell, (top, *pairs)))]
        rows += [
            table_row(Cell(label, "note", is_heading=True), *[Cell()] * len(pairs), height=8)
            for label in labels
        ]
        tables.append(Table(tuple(rows), (_HEADINGS_WEIGHT, *[1] * len(pairs)), headed=True))
    return Keep((Text(intro, "table"), Space(1), *spaced(tables)))


def _match_results_key(game: Game) -> str:
    match game:
        case ChartGame() | PotGame():
            return "worksheet.chart_game_results"
        case SideGame():
            return "worksheet.side_game_results"
        case PoolGame():
            return "worksheet.pool_game_results"
        case _:
            assert_never(game)
