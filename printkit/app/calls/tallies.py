"""The Tallies screen's calls."""

from printkit.app.calls.choices import chosen_game, chosen_grid, chosen_page
from printkit.app.context import Context
from printkit.app.tally_grid import MOST_PAIRS, TallyGrid, can_count_values, is_cell_key
from printkit.app.words import plain, problems_json
from printkit.checked import CheckedTable, Malformed
from printkit.counts.results import class_results
from printkit.counts.table import far_more_rolls
from printkit.counts.typed import Counts
from printkit.documents.class_results.findings import findings
from printkit.documents.class_results.sections import Counted, ending_labels, roll_sections
from printkit.documents.shared.edition import Edition
from printkit.files import is_file
from printkit.jobs.results import Json
from printkit.limits import ROLLS_COUNTED
from printkit.problems import Problem
from printkit.rules.game import SideGame
from printkit.workspace import tallies

_LONGEST_KEPT = 40  # letters in a cell
_TOO_MANY = Problem(
    f"The grid adds up to more than {ROLLS_COUNTED:,} rolls, so there is no graph.",
    "Look for counts with too many figures.",
)


def open_tallies(context: Context, asked: CheckedTable) -> Json:
    edition = _edition(context, asked)
    return _grid_json(chosen_grid(context, asked, edition), edition)


def change_tallies(context: Context, asked: CheckedTable) -> Json:
    """Whatever was typed is kept, even if it is no count."""
    edition, typed = _edition(context, asked), asked.inner("changes")
    if not all(map(is_cell_key, typed.table)):
        raise Malformed("There is no such cell.")
    # A browser can send half of a character, which no file can hold.
    changes = {
        key: typed.get(key, str)[:_LONGEST_KEPT].encode(errors="replace").decode() for key in typed.table
    }
    grid = chosen_grid(context, asked, edition)
    tallies.change_tallies(context.workspace, grid.file, changes)
    return _grid_json(grid, edition)


def clear_tallies(context: Context, asked: CheckedTable) -> Json:
    tallies.clear_tallies(context.workspace, chosen_grid(context, asked, _edition(context, asked)).file)
    return {}


def ways_to_end(context: Context, asked: CheckedTable) -> Json:
    """Asked for on its own, since a match's odds can be slow and typing must not wait for them."""
    edition = _edition(context, asked)
    return {"endings": ending_labels(edition), "is_won_by_sides": isinstance(edition.game, SideGame)}


def _edition(context: Context, asked: CheckedTable) -> Edition:
    return context.editions().edition(chosen_game(context, asked), chosen_page(context, asked))


def _grid_json(grid: TallyGrid, edition: Edition) -> Json:
    cells = tallies.read_tallies(grid.file)
    sums = grid.sums(cells)
    rolls = sum(sums.by_pair.values())
    is_too_many = rolls > ROLLS_COUNTED
    doubts = [
        Problem(f"Pair {pair} {how_many}.", "They are counted, so check them.")
        for pair, how_many in far_more_rolls(
            {pair: each for pair, each in sums.by_pair.items() if each}
        ).items()
    ]
    counts = tuple((name, 0 if is_too_many else count) for name, count in sums.counts)
    return {
        "by": "result" if isinstance(grid.columns[0].counted, str) else "total",
        "can_count_totals": can_count_values(edition.game),
        "values_title": plain(edition.say.reading().s),
        "is_other_grid_used": is_file(grid.other_file),
        "columns": [
            {"key": str(each.counted), "heading": each.heading, "called": each.called}
            for each in grid.columns
        ],
        "rows": grid.rows(cells),
        "most_rows": MOST_PAIRS,
        "cells": cells,
        "sums": {"by_column": list(sums.by_column.values()), "by_pair": sums.by_pair, "rolls": rolls},
        "problems": problems_json([*sums.problems, *([_TOO_MANY] if is_too_many else doubts)]),
        "graph": _graph_json(counts, edition),
    }


def _graph_json(counts: Counts, edition: Edition) -> Json:
    """The graph and the sentences that the printed page has."""
    found = class_results(edition.game, counts, (), edition.say, edition.solver)
    first, *others = roll_sections(edition, found)
    graph = {"rolls": found.rolls, "bars": [_bar_json(each, edition) for each in first.counts]}
    if not found.rolls:
        return graph
    said = findings(first, edition.say, others)
    return graph | {"headline": plain(said.headline), "findings": plain(said.briefly)}


def _bar_json(counted: Counted, edition: Edition) -> Json:
    seen, (low, high) = counted.observed, counted.observed.usual
    expected = edition.say.language.decimal(seen.expected, 1)
    return {
        "label": counted.label,
        "observed": seen.count,
        "expected": float(seen.expected),
        "usual": seen.usual,
        "is_outside": seen.is_outside,
        "words": f"{counted.label}: we got {seen.count}. Expected {expected}, and usually {low} to {high}.",
    }
