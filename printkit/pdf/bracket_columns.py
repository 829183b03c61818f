"""How a bracket's width is shared among its columns of cards and the gaps that its arrows cross."""

from itertools import chain
from typing import NamedTuple

from printkit.blocks import TAG_WIDTH, Bracket, Card
from printkit.pdf.metrics import Metrics, Paragraph

PADDING_MM = 1.3  # each side of the words in a box
INDENT_MM = 2.2  # before a name
FIRST_LEG_MM = 1.3  # the least from a tag to its arrow's first bend, unless that bend is under the tag
LAST_LEG_MM = 5.1  # the least from an arrow's last bend to its tip
ROUNDING_ERROR = 1e-6

_LEAST_NAME_MM = 30  # for a child's writing
_AMPLE_NAME_MM = 36
_WIDEST_WORD_MM = 70  # a longer one is broken
_WIDEST_NAME_MM = 52  # a longer one gets smaller type, or a second line
_WIDEST_CARD_MM = 95
_SCORE_MM = 10
_BESIDE_SCORE_HEADING_MM = 0.6
_BESIDE_TICK_HEADING_MM = 1.25  # more, since the card's corner is rounded
_BESIDE_NUMBER_MM = 0.7
_WIDEST_GAP_MM = 30
_GAP_SHARE = 0.4  # of the spare width that a card gets
_TUCK_MM = 12  # how far a tucked column stands out from the one before
_TUCKED_DEPTH = 1  # the root keeps its column, since the prize may go above it
_MOST_COLUMNS_UNTUCKED = 4
_MOST_COLUMNS_BESIDE_PRIZE = 3
_PRIZE_MM = 52


class Column(NamedTuple):
    """The place of a round's cards. A tucked one stands between its feeders, overlapping their column."""

    left: float
    width: float
    hint_width: float = 0
    is_tucked: bool = False

    @property
    def right(self) -> float:
        return self.left + self.width


class ColumnPlan(NamedTuple):
    """The columns, from the roots back to the first round."""

    columns: list[Column]
    ending: Column | None  # of the prize or of the onward notes, unless these go above the root
    fits: bool


def is_list(bracket: Bracket) -> bool:
    """Whether its cards lead nowhere, as in a league."""
    return not bracket.prize and not any(root.feeders or root.onward for root in bracket.roots)


def levels_of(bracket: Bracket) -> list[list[Card]]:
    """The cards of each column, from the roots back.

    Two halves share their columns, and their final stands in the semi-finals' column.
    """
    level = bracket.roots[0].feeders if bracket.half else list(bracket.roots)
    levels = []
    while level:
        levels.append(level)
        level = [feeder for card in level for feeder in card.feeders]
    return levels


def plan_columns(bracket: Bracket, width: float, metrics: Metrics) -> ColumnPlan:
    """Every name gets its least room, then long names get more, and what is left is shared out."""
    levels = levels_of(bracket)
    hints = [hint_width(level, metrics) for level in levels]
    boxes = sum(box_widths(bracket, metrics))
    least, wanted = [], []
    for level, hint in zip(levels, hints, strict=True):
        least_room, wanted_room = _name_rooms(level, is_list(bracket), metrics)
        least.append(hint + least_room + boxes)
        wanted.append(hint + wanted_room + boxes)
    if bracket.half and bracket.extra:
        # Between the joining edge and the arrows, the extra match has only the final's column.
        least[0] += hint_width([bracket.extra], metrics)
        wanted[0] = max(wanted[0], least[0])
    tag = tag_width(bracket, metrics)
    gap = tag + metrics.length(FIRST_LEG_MM + LAST_LEG_MM)
    width -= gap if bracket.half else tag
    ending_gap, ending_width = _ending_beside(
        bracket, sum(least) + gap * len(levels), gap, width + tag, metrics
    )
    if ending_width:
        width += tag  # the roots' tags are in the gap before the ending
    room = width - ending_gap - ending_width - gap * (len(levels) - 1)
    is_tight = sum(least) > room or len(levels) > _MOST_COLUMNS_UNTUCKED
    tucked = _TUCKED_DEPTH if is_tight and _can_tuck(bracket, levels) else None
    if tucked is not None:
        wanted[tucked] = least[tucked]
        room += least[tucked] + gap - metrics.length(_TUCK_MM)
    if (shortfall := sum(least) - room) > 0 and (open_gaps := len(levels) - 1 - (tucked is not None)):
        # As a last resort the gaps narrow, and each arrow leaves by the top or the foot of its tag.
        narrowing = min(shortfall / open_gaps, gap - tag / 2 - metrics.length(LAST_LEG_MM))
        gap, room = gap - narrowing, room + narrowing * open_gaps + ROUNDING_ERROR
    widths = _toward(least, wanted, room)

    spare = max(0, room - sum(widths))
    has_prize_beside = bool(bracket.prize and ending_width)
    gaps = len(levels) - 1 + has_prize_beside
    growth = spare / (len(levels) + has_prize_beside + gaps * _GAP_SHARE)
    gap = min(gap + growth * _GAP_SHARE, metrics.length(_WIDEST_GAP_MM))
    if gaps or ending_width:
        growth = min(growth, max(0, metrics.length(_WIDEST_CARD_MM) - max(widths)))
    if has_prize_beside:
        ending_gap, ending_width = gap, ending_width + growth

    columns: list[Column] = []
    for depth in reversed(range(len(levels))):
        card_width = widths[depth] + growth
        if depth == tucked:
            left = columns[0].right + metrics.length(_TUCK_MM) - card_width
        else:
            left = columns[0].right + gap if columns else 0
        columns.insert(0, Column(left, card_width, hints[depth], is_tucked=depth == tucked))
    ending = Column(columns[0].right + ending_gap, ending_width)
    inset = 0 if bracket.half else max(0, width - ending.right) / 2
    ending, *columns = (each._replace(left=each.left + inset) for each in (ending, *columns))
    return ColumnPlan(columns, ending if ending_width else None, fits=sum(least) <= room)


def box_widths(bracket: Bracket, metrics: Metrics) -> tuple[float, float]:
    """Of the box for a score, and of the one for a tick."""
    score, tick = (metrics.paragraph(heading, "note").width for heading in bracket.box_headings)
    if score:
        score = max(score + 2 * metrics.length(_BESIDE_SCORE_HEADING_MM), metrics.length(_SCORE_MM))
    return score, tick + 2 * metrics.length(_BESIDE_TICK_HEADING_MM)


def tag_width(bracket: Bracket, metrics: Metrics) -> float:
    """Of the tag beside each card, which holds its number."""
    highest = max(
        card.number for card in (*chain(*levels_of(bracket)), *bracket.roots, bracket.extra) if card
    )
    needed = metrics.paragraph(str(highest), "label").width + 2 * metrics.length(_BESIDE_NUMBER_MM)
    return max(needed, metrics.length(TAG_WIDTH))


def on_two_lines(text: str, metrics: Metrics) -> Paragraph:
    """A short note, as narrow as two lines can make it."""
    words, size = text.split(" "), metrics.size("note")
    halves = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words)))
    width = min(max(metrics.paragraph(half, "note").width for half in pair) for pair in halves)
    return metrics.paragraph(text, "note", width, size=size, shrink=True)


def hint_width(cards: list[Card], metrics: Metrics) -> float:
    """Of the tinted patch at the start of a slot, which is the same all down a column."""
    widths = [on_two_lines(slot.hint, metrics).width for card in cards for slot in card.slots if slot.hint]
    return max(widths) + 2 * metrics.length(PADDING_MM) if widths else 0


def _name_rooms(cards: list[Card], are_printed: bool, metrics: Metrics) -> tuple[float, float]:
    """The least width that these cards' names need, and the width that they would like."""
    padding = metrics.length(INDENT_MM + PADDING_MM)
    least, wanted = 0 if are_printed else metrics.length(_LEAST_NAME_MM), metrics.length(_AMPLE_NAME_MM)
    for name in (slot.name for card in cards for slot in card.slots if slot.name):
        longest_word = min(metrics.narrowest_width(name, "body"), metrics.length(_WIDEST_WORD_MM))
        whole = min(metrics.paragraph(name, "body").width, metrics.length(_WIDEST_NAME_MM))
        least, wanted = max(least, longest_word + padding), max(wanted, whole + padding)
    return least, max(least, wanted)


def _ending_beside(
    bracket: Bracket, taken: float, gap: float, width: float, metrics: Metrics
) -> tuple[float, float]:
    """The gap before what the roots lead to, and its width. Both are 0 unless it stands beside them."""
    if bracket.half:
        return 0, 0
    if bracket.prize:
        prize = metrics.length(_PRIZE_MM)
        fits = bracket.roots[0].columns <= _MOST_COLUMNS_BESIDE_PRIZE and taken + prize <= width
        return (gap, prize) if fits else (0, 0)
    notes = [on_two_lines(root.onward, metrics).width for root in bracket.roots if root.onward]
    if not notes:
        return 0, 0
    note = max(notes) + 2 * metrics.length(PADDING_MM)
    fits = len(bracket.roots) > 1 or taken + note <= width
    return (gap, note) if fits else (0, 0)


def _can_tuck(bracket: Bracket, levels: list[list[Card]]) -> bool:
    """Whether each semi-final has room between two feeders."""
    if bracket.half or len(bracket.roots) > 1 or len(levels) <= _TUCKED_DEPTH:
        return False
    feeders = [slot.feeder for card in levels[_TUCKED_DEPTH] for slot in card.slots]
    has_both = len(levels[_TUCKED_DEPTH]) == len(bracket.roots[0].slots)
    return has_both and all(feeder and feeder.leaves > 1 for feeder in feeders)


def _toward(least: list[float], wanted: list[float], room: float) -> list[float]:
    """Widths that go as far from the least toward the wanted as the room allows."""
    shortfall = sum(wanted) - sum(least)
    share = max(0, min(1, (room - sum(least)) / shortfall)) if shortfall else 0
    return [low + (high - low) * share for low, high in zip(least, wanted, strict=True)]
