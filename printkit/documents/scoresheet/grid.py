"""The boxes of a score sheet: one for every roll or turn, in bands across the page."""

from dataclasses import dataclass, replace
from math import ceil

from printkit import limits
from printkit.blocks import Cell, Table, TableRow, batches, label_cell, table_row
from printkit.problems import refusal
from printkit.rules.game import ChartGame
from printkit.rules.pace import usual_rolls
from printkit.wording.voice import Voice

_TIMER_SPARE, _RACE_SPARE = 1.5, 1.6
_MOST_GUESSED_BOXES = 300
_FEWEST_TIEBREAK_BOXES = 4
_MOST_TICKS = 4


@dataclass(frozen=True)
class Stretch:
    """A run of boxes under one heading, with the columns that close it."""

    title: str
    note: str
    numbers: tuple[int, ...]
    closers: tuple[str, ...] = ()

    @property
    def columns(self) -> int:
        return len(self.numbers) + len(self.closers)


def is_ledger(game: ChartGame) -> bool:
    """A ledger has a column for each go. Otherwise each side has a row of its own turns."""
    return not game.match.by_turns or any(effect.opponent_points for effect in game.chart.effects)


def boxes_per_period(game: ChartGame) -> int:
    """Along one row of the grid."""
    match = game.match
    if match.is_race:
        return min(_MOST_GUESSED_BOXES, ceil(usual_rolls(game) * _RACE_SPARE))
    count = match.count
    if match.period_minutes:
        goes = usual_rolls(game) / match.periods / (2 if match.by_turns and not match.outs else 1)
        count = min(ceil(_MOST_GUESSED_BOXES / match.periods), max(1, round(goes * _TIMER_SPARE)))
    return count * (2 if match.by_turns and is_ledger(game) and not match.outs else 1)


def score_bands(game: ChartGame, say: Voice, most: int, slashed: bool) -> list[Table]:
    """`most` is the number of columns that fit across the page."""
    continued = say("scoresheet.continued")
    stretches = [piece for stretch in _periods(game, say, most) for piece in _split(stretch, most, continued)]
    width = max(stretch.columns for stretch in stretches)
    across = max(1, min(most // width, len(stretches) + bool(game.match.tiebreak)))
    bands = [stretches[start : start + across] for start in range(0, len(stretches), across)]
    columns = max(width * across, min(most, 2 * _FEWEST_TIEBREAK_BOXES))
    if game.match.tiebreak:
        left = columns - width * len(bands[-1])
        rounds = (game.match.tiebreak.turns_per_side or 1) * (
            2 if game.match.by_turns and is_ledger(game) else 1
        )
        if left < max(_FEWEST_TIEBREAK_BOXES, rounds):
            bands.append([])
            left = columns
        counted = game.match.tiebreak.turns_per_side
        boxes = left // rounds * rounds or rounds
        numbers = tuple(box % rounds + 1 if counted else box + 1 for box in range(boxes))
        tiebreak = _split(
            Stretch(say("scoresheet.tiebreak"), say("scoresheet.tiebreak_note"), numbers), columns, continued
        )
        bands[-1].append(tiebreak[0])
        bands += ([piece] for piece in tiebreak[1:])
    return [_band(game, say, band, columns, slashed) for band in bands]


def _periods(game: ChartGame, say: Voice, most: int) -> list[Stretch]:
    match, boxes = game.match, boxes_per_period(game)
    if match.is_race:
        return [Stretch("", "", tuple(range(1, ceil(boxes / most) * most + 1)))]
    if boxes * match.periods > limits.SCORE_BOXES:
        what = f"A score sheet for this game would need more than {limits.SCORE_BOXES:,} boxes."
        raise refusal(what, f"Lower match.{match.length.value} or match.periods.")
    closers = ("outs", "total") if match.outs else ("total",)
    # In a ledger, each side's innings needs a run of its own.
    halves = ("opening", "reply") if match.outs and is_ledger(game) else ("",)
    return [
        Stretch(
            say("scoresheet.period", number=period),
            say("scoresheet.reply" if half == "reply" else "scoresheet.opener", start=start),
            tuple(range(1, boxes + 1)),
            closers,
        )
        for period, start in enumerate(match.openers, 1)
        for half in halves
    ]


def _split(stretch: Stretch, most: int, continued: str) -> list[Stretch]:
    """Only the first piece has the note, and only the last the closing columns."""
    if stretch.columns <= most:
        return [stretch]
    pieces = batches(stretch.numbers, most - len(stretch.closers))
    return [
        replace(
            stretch,
            numbers=tuple(piece),
            note=stretch.note if piece is pieces[0] else continued,
            closers=stretch.closers if piece is pieces[-1] else (),
        )
        for piece in pieces
    ]


def _band(game: ChartGame, say: Voice, stretches: list[Stretch], columns: int, slashed: bool) -> Table:
    ledger = is_ledger(game)
    lines = [*["who"] * game.match.is_race, *["dice"] * ledger, "a", "b"]
    slashed = slashed and not ledger
    titles = [Cell(open=True)]
    for stretch in stretches:
        titles.append(
            Cell(
                stretch.note * bool(stretch.title),
                "note",
                lead=stretch.title,
                span=stretch.columns,
                open=True,
            )
        )
    rows: list[TableRow] = [table_row(*titles)] if any(stretch.title for stretch in stretches) else []
    for line in lines:
        cells = [label_cell(say(f"scoresheet.line_{line}", ledger=ledger))]
        for stretch in stretches:
            numbered = line == lines[0]
            cells += [Cell(corner=str(number) * numbered, slash=slashed) for number in stretch.numbers]
            cells += [_closer(game, say, closer, line, numbered) for closer in stretch.closers]
        rows.append(table_row(*cells, height=9 if slashed else 8, give=5 if slashed else 3.5))
    wide = {"total": 1.3, "outs": 1.7}
    weights = [
        w for s in stretches for w in (*[1.0] * len(s.numbers), *(wide[closer] for closer in s.closers))
    ]
    # A short band keeps the boxes of a full one, and leaves the rest of its line empty.
    spare = (columns - len(weights)) * 1.0
    return Table(tuple(rows), (0, *weights, *[spare] * (spare > 0)))


def _closer(game: ChartGame, say: Voice, closer: str, line: str, first: bool) -> Cell:
    title = say(f"scoresheet.{closer}")
    if line not in ("a", "b"):
        return label_cell(title if line == "dice" else "")
    corner = title * first
    outs = game.match.outs or 0
    return Cell(corner=corner, align="centre", ticks=outs if closer == "outs" and outs <= _MOST_TICKS else 0)
