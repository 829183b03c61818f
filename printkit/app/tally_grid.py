"""The grid of a class's tallies: its columns, and what its cells add up to."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import NamedTuple

from printkit.app.game_form import number_or_text
from printkit.counts.names import (
    WON_BY,
    do_values_pick_results,
    has_a_lane_for_each_value,
    named_as_result,
    results_of,
    values_of,
)
from printkit.counts.typed import Counts
from printkit.documents.shared.edition import Edition
from printkit.limits import TOTALS_TALLIED
from printkit.problems import Problem
from printkit.rules.game import Game, SideGame
from printkit.workspace.tallies import Cells

MOST_PAIRS = 200
_MOST_VALUES = 60  # dice with more are counted by result
_MOST_IN_A_CELL = 9999
_USUAL_PAIRS = 15
_PAIRS_CELL = re.compile(r"pair ([1-9]\d{0,2}) (.+)")
_ENDINGS_CELL = re.compile(rf"ending (\w+|{WON_BY}.+)")


class Column(NamedTuple):
    counted: int | str  # a value, or a result's id
    heading: str
    called: str  # such as "product 12"
    is_possible: bool = True


@dataclass(frozen=True)
class Sums:
    """Of the cells that hold a count. Each of the others has a problem, whose `key` is the cell's."""

    by_column: dict[Column, int]
    by_pair: dict[int, int]
    endings: dict[str, int]
    problems: list[Problem]

    @property
    def counts(self) -> Counts:
        def name(counted: int | str) -> int | str:
            return named_as_result(counted) if isinstance(counted, str) and counted.isdecimal() else counted

        return tuple((name(column.counted), count) for column, count in self.by_column.items())


@dataclass(frozen=True)
class TallyGrid:
    """A cell's key is like "pair 3 7", for the third pair's sevens, or like "ending won by Evens"."""

    file: Path
    other_file: Path  # of the grid that counts results where this counts values, or the other way round
    columns: tuple[Column, ...]
    pupils: int  # on the class's list, if there is one

    def rows(self, cells: Iterable[str]) -> int:
        """One for each pair in the class, and for any more that have been typed."""
        typed = (int(found[1]) for key in cells if (found := _PAIRS_CELL.fullmatch(key)))
        return min(MOST_PAIRS, max([ceil(self.pupils / 2) or _USUAL_PAIRS, *typed]))

    def sums(self, cells: Cells) -> Sums:
        """A cell of a result that these rules lack is left alone, until they have it again."""
        columns = {str(column.counted): column for column in self.columns}
        sums = Sums(dict.fromkeys(self.columns, 0), Counter(), {}, [])
        for key, text in cells.items():
            if (pair := _PAIRS_CELL.fullmatch(key)) and (column := columns.get(pair[2])):
                count = _count(key, text, f"Pair {pair[1]}, {column.called}", sums.problems)
                if count and not column.is_possible:
                    what = f"Pair {pair[1]}, {column.called}: that cannot come up, so it is left out."
                    sums.problems.append(Problem(what, "Check the tally.", key=(key,)))
                    continue
                sums.by_column[column] += count
                sums.by_pair[int(pair[1])] += count
            elif ending := _ENDINGS_CELL.fullmatch(key):
                sums.endings[ending[1]] = _count(key, text, "How the matches ended", sums.problems)
        return sums


def is_cell_key(key: str) -> bool:
    pair = _PAIRS_CELL.fullmatch(key)
    return key.isprintable() and (int(pair[1]) <= MOST_PAIRS if pair else bool(_ENDINGS_CELL.fullmatch(key)))


def can_count_values(game: Game) -> bool:
    return 0 < len(values_of(game)) <= _MOST_VALUES


def is_usually_by_result(edition: Edition) -> bool:
    """As a lesson has its class tally."""
    game, results = edition.game, results_of(edition.game, edition.say)
    if len(values_of(game)) > TOTALS_TALLIED or not do_values_pick_results(results):
        return True
    return isinstance(game, SideGame) and not has_a_lane_for_each_value(game, results)


def columns_of(edition: Edition, by_result: bool) -> tuple[Column, ...]:
    """One for each thing that can come up and, as in a lesson's tally, for a side's value that cannot."""
    game, say = edition.game, edition.say
    if by_result:
        # A contest's rows keep their names whichever dice are in play, so the dice are named instead.
        is_a_contest = game.dice.read == "contest"
        headings = {
            each.id: each.rolls if is_a_contest else each.name
            for each in results_of(game, say)
            if each.chance
        }
        return tuple(Column(key, heading, heading) for key, heading in headings.items())
    idle = {each.numbers[0] for each in results_of(game, say) if not each.chance and len(each.numbers) == 1}
    values = sorted({*values_of(game), *idle})
    return tuple(Column(value, str(value), f"{say.reading()} {value}", value not in idle) for value in values)


def _count(key: str, text: str, place: str, problems: list[Problem]) -> int:
    """Each pupil keeps their own tally, so a pair's may be a sum, such as "2+3"."""
    parts = [number_or_text(part) or 0 for part in text.split("+")]
    counts = [part for part in parts if isinstance(part, int) and part >= 0]
    if counts == parts and sum(counts) <= _MOST_IN_A_CELL:
        return sum(counts)
    what = f"{place}: “{text.strip()}” is not a count, so it is left out."
    problems.append(Problem(what, f"Type a whole number from 0 to {_MOST_IN_A_CELL:,}.", key=(key,)))
    return 0
