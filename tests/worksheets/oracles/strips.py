"""The picture strip at the top of a young child's sheet: every total, with its name and its points."""

import re

from tests.worksheets.rules import Chart, Row
from tests.worksheets.seen import Sheet
from tests.worksheets.writing import capital, read_totals


def check_picture_strips(sheet: Sheet, charts: list[Chart]) -> None:
    assert sheet.charts[0][0] == "Chart"
    tables = [rows for _, rows in sheet.charts]
    for chart in charts:
        if tables[0][0][0] == capital(chart.roll_name):
            _check_one_line(tables.pop(0), chart)
            continue
        seen = []
        while len(seen) < len(chart.dice.totals):
            table = tables.pop(0)
            seen += _check_strip(table, chart) if table[0][-1].isdigit() else _check_list(table, chart)
        assert sorted(seen) == chart.dice.totals
    assert not tables


def _check_strip(table: list[list[str]], chart: Chart) -> list[int]:
    totals, names, results = table
    for total, name, result in zip(totals, names, results, strict=True):
        row = chart.row_for(int(total))
        assert name == row.name
        points, rest = re.fullmatch(r"(\d*)(.*)", result).groups()
        assert row.wins or int(points or 0) == row.points
        assert ("You win!" in rest) == row.wins
        assert row.wins or re.findall(r"gets (\d+)", rest) == (
            [str(row.opponent_points)] if row.opponent_points else []
        )
    return [int(total) for total in totals]


def _check_list(table: list[list[str]], chart: Chart) -> list[int]:
    """Dice with too many totals for a strip have a line for each result."""
    for totals, name, effect in table:
        (row,) = {chart.row_for(total) for total in read_totals(totals)}
        assert name.startswith(row.name)
        _check_points(effect, row)
    return [total for totals, *_ in table for total in read_totals(totals)]


def _check_one_line(table: list[list[str]], chart: Chart) -> None:
    """A follow-up, where room is short."""
    ((_, *results),) = table
    for result, row in zip(results, chart.rows, strict=True):
        totals, effect = re.fullmatch(rf"{re.escape(row.name)} \((.*?)\): (.*)", result).groups()
        assert set(read_totals(totals)) == row.on.totals
        _check_points(effect, row)


def _check_points(effect: str, row: Row) -> None:
    scores = [str(points) for points in (row.points, row.opponent_points) if points and not row.wins]
    assert re.findall(r"scores? (\d+)", effect) == scores
