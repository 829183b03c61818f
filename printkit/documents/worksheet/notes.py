"""The end of a key: how to teach the sheet, and a table to pool the class's results in."""

from typing import assert_never

from printkit.blocks import Blocks, Cell, Keep, Space, Table, Text, batches, label_cell, spaced, table_row
from printkit.documents.shared.edition import Edition
from printkit.documents.worksheet.levels import for_level
from printkit.questions.sheets import Version, WorksheetPlan
from printkit.rules.game import ChartGame, Game, PoolGame
from printkit.rules.pace import match_minutes

_PAIRS = 15  # in a class of 30
_PAIRS_ACROSS_IN_LARGE_PRINT = 8


def teaching_notes(edition: Edition, plan: WorksheetPlan) -> Blocks:
    """The aim, timing, marks and curriculum."""
    say = edition.say
    equipment = for_level(say, "worksheet.equipment", plan.level)
    playing = match_minutes(edition.game)
    texts = {
        "aim": for_level(say, "worksheet.aims", plan.level),
        "timing": say("worksheet.timing", minutes=plan.minutes, playing=playing, equipment=equipment),
        "marks": say("worksheet.marks_note"),
    }
    notes = [Text(text, "table", say(f"worksheet.{name}_lead")) for name, text in texts.items()]
    for curriculum in say.filled("worksheet.curricula"):
        codes = say("worksheet.codes", codes=plan.curriculum(curriculum["country"]))
        notes.append(Text(codes, "table", curriculum["lead"]))
    return spaced(notes, 0.6, 0)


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
        tables.append(Table(tuple(rows), (0, *[1] * len(pairs)), headed=True))
    return Keep((Text(intro, "table"), Space(1), *spaced(tables)))


def _match_results_key(game: Game) -> str:
    match game:
        case ChartGame():
            return "worksheet.chart_game_results"
        case PoolGame():
            return "worksheet.pool_game_results"
        case _:
            assert_never(game)
