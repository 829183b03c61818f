"""Fitting a match's boxes into bands across the page."""

from dataclasses import dataclass, replace
from math import ceil

from printkit.blocks import batches, chunks
from printkit.documents.scoresheet.plan import GridPlan, Run, TiebreakBoxes
from printkit.wording.voice import Voice

_FEWEST_TIEBREAK_BOXES = 4
_FEWEST_COLUMNS = 8  # or a short match's boxes would be stretched across the page


@dataclass(frozen=True)
class Bands:
    """The runs in each band, and the number of columns that fill one."""

    bands: list[list[Run]]
    columns: int

    @property
    def boxes(self) -> int:
        """A column counts once, however many lines it has."""
        return sum(run.columns for band in self.bands for run in band)


def fit_bands(plan: GridPlan, say: Voice, most_columns: int) -> Bands:
    """Puts short runs side by side, and breaks long ones. A tiebreak takes the room that is left."""
    runs = [_filling_its_bands(run, most_columns) for run in plan.runs] if plan.is_open_ended else plan.runs
    pieces = [piece for run in runs for piece in _split(run, most_columns, say)]
    width = max(piece.columns for piece in pieces)
    places_wanted = len(pieces) + 1 if plan.tiebreak else len(pieces)
    across = min(most_columns // width, places_wanted)
    bands = chunks(pieces, across)
    columns = max(width * across, _FEWEST_COLUMNS)
    if plan.tiebreak:
        room = columns - width * len(bands[-1])
        if room < max(_FEWEST_TIEBREAK_BOXES, plan.tiebreak.per_round):
            bands.append([])
            room = columns
        first, *rest = _split(_tiebreak_run(plan.tiebreak, room, say), columns, say)
        bands[-1].append(first)
        bands += ([piece] for piece in rest)
    return Bands(bands, columns)


def _filling_its_bands(run: Run, columns: int) -> Run:
    boxes = ceil(len(run.numbers) / columns) * columns
    return replace(run, numbers=tuple(range(1, boxes + 1)))


def _tiebreak_run(tiebreak: TiebreakBoxes, room: int, say: Voice) -> Run:
    rounds = max(1, room // tiebreak.per_round)
    if tiebreak.numbered_by_round:
        numbers = tuple(range(1, tiebreak.per_round + 1)) * rounds
    else:
        numbers = tuple(range(1, tiebreak.per_round * rounds + 1))
    return Run(say("scoresheet.tiebreak"), say("scoresheet.tiebreak_note"), numbers)


def _split(run: Run, most_columns: int, say: Voice) -> list[Run]:
    """Only the first piece has the run's note, and only the last its closing columns."""
    if run.columns <= most_columns:
        return [run]
    continued = say("scoresheet.continued") if run.title else ""
    shares = batches(run.numbers, most_columns - len(run.closers))
    pieces = [Run(run.title, continued, tuple(numbers)) for numbers in shares]
    pieces[0] = replace(pieces[0], note=run.note)
    pieces[-1] = replace(pieces[-1], closers=run.closers)
    return pieces
