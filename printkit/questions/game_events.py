"""The things that one roll of a game can give, for questions to ask about."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import assert_never

from printkit.questions.events import (
    MOST_ROWS,
    Event,
    Part,
    Totals,
    is_countable,
    named_event,
    row_event,
    scoring_is_plain,
    scoring_rows,
    side_event,
    total_event,
    value_words,
    with_its_reading,
)
from printkit.questions.facts import KICK_OUT, counter_fact
from printkit.questions.row_names import die_names
from printkit.rules.dice import Dice
from printkit.rules.game import ChartedGame, ChartGame, Game, PoolGame, PotGame, SideGame
from printkit.rules.in_play import faces_decide
from printkit.wording.effects import can_score_on_others_roll
from printkit.wording.voice import Voice

_MOST_FACES_ASKED_ABOUT = 3  # of each die
_MOST_GAPS_ASKED_ABOUT = 4
_LOWEST_COUNTERED = 3  # nothing counters a 1, and what counters a 2 is simply "a 1"

# How far along the totals, from lowest to highest, the events about the dice alone are taken.
_AT_MOST_PLACE = Fraction(2, 5)
_AT_LEAST_PLACES = (Fraction(3, 5), Fraction(4, 5))
_ONE_TOTAL_PLACES = (Fraction(3, 10), Fraction(1, 2), Fraction(3, 5))


def game_events(game: Game, say: Voice) -> tuple[Event, ...]:
    """The events to ask about. None is certain or impossible, and no two are the same rolls."""
    by_rolls: dict[tuple[tuple[int, ...], Part | None], Event] = {}
    for event in (*_rule_events(game, say), *_dice_events(game, say)):
        if 0 < event.chance < 1:
            by_rolls.setdefault((event.totals, event.part), event)
    return tuple(by_rolls.values())


def _rule_events(game: Game, say: Voice) -> Iterator[Event]:
    match game:
        case ChartGame() | SideGame() | PotGame():
            return _chart_events(game, say)
        case PoolGame():
            return _pool_events(game, say)
        case _:
            assert_never(game)


def _chart_events(game: ChartedGame, say: Voice) -> Iterator[Event]:
    rows = [row for row in game.chart.rows if row.ways]
    for row in rows[:MOST_ROWS]:
        yield row_event(game, row, say)
    if not scoring_is_plain(game):
        return
    if isinstance(game, SideGame):
        yield from (side_event(game, side, say) for side in game.sides if len(scoring_rows(game, side)) > 1)
    else:
        scoring = Totals.of_rows(game.chart, [row for row in rows if row.scores])
        both_score = can_score_on_others_roll(game)
        name, label = (say(f"events.{key}", both_score=both_score) for key in ("scoring", "scoring_label"))
        yield named_event("scores", name, label, scoring, say, from_rules=True)


def _pool_events(game: PoolGame, say: Voice) -> Iterator[Event]:
    dice = game.dice
    name, label = say("events.kick_out"), say("events.kick_out_label")
    yield _event(KICK_OUT, name, label, dice, game.kick_out_on, say, from_rules=True)
    for face in range(_LOWEST_COUNTERED, dice.faces + 1):
        name, label = say("events.counter", face=face), say("events.counter_label")
        event = _event(counter_fact(face), name, label, dice, game.counters_to(face), say, from_rules=True)
        yield replace(event, is_open_ended=True)


def _dice_events(game: Game, say: Voice) -> Iterator[Event]:
    """About the dice alone. They give a class's sheets more variety than a chart's few rows can."""
    dice = game.dice
    if not is_countable(dice):
        return
    if dice.read == "contest":
        yield from (replace(event, is_aside=True) for event in _face_events(dice, say))
        yield from _gap_events(dice, say)
        return
    if faces_decide(game):
        yield from _face_events(dice, say)
        return
    top = _total_at(dice, _AT_MOST_PLACE)
    ranges = [("at_most", top, [total for total in dice.values if total <= top])]
    for place in _AT_LEAST_PLACES:
        bottom = _total_at(dice, place)
        ranges.append(("at_least", bottom, [total for total in dice.values if total >= bottom]))
    for key, edge, totals in ranges:
        if len(totals) > 1:
            name = with_its_reading(say(f"events.{key}", total=value_words(dice, edge, say)), dice, say)
            label = say(f"events.{key}", total=edge)
            yield _event(f"{key} {edge}", name, label, dice, totals, say, from_rules=False)
    for place in _ONE_TOTAL_PLACES:
        yield total_event(dice, _total_at(dice, place), say)


def _face_events(dice: Dice, say: Voice) -> Iterator[Event]:
    """What one die shows, where the two are read as no number."""

    def showing(place: int, face: int) -> Totals:
        return Totals.where(dice, lambda faces: faces[place] == face, by_faces=dice.read != "contest")

    for place, (die, die_name) in enumerate(zip(dice.each, die_names(dice, say), strict=True)):
        for face in sorted(set(die.faces))[-_MOST_FACES_ASKED_ABOUT:]:
            name, label = (say(f"events.{key}", face=face, name=die_name) for key in ("face", "face_label"))
            event = named_event(
                f"die {place} shows {face}", name, label, showing(place, face), say, from_rules=False
            )
            repeats, others = die.faces.count(face), dice.outcomes // len(die.faces)
            working = say(
                "events.ways_of_a_face",
                face=face,
                name=die_name,
                repeats=repeats,
                others=others,
                ways=event.ways,
            )
            yield replace(event, working=working)


def _gap_events(dice: Dice, say: Voice) -> Iterator[Event]:
    """How far apart the dice of a contest land."""

    def apart_by(gap: int) -> Totals:
        return Totals.where(dice, lambda faces: max(faces) - min(faces) == gap)

    gaps = [gap for gap in Dice(dice.each, "difference").values if gap]
    for gap in gaps[:_MOST_GAPS_ASKED_ABOUT]:
        name, label = (say(f"events.{key}", gap=gap) for key in ("gap", "gap_label"))
        yield named_event(f"gap {gap}", name, label, apart_by(gap), say, from_rules=False)


def _total_at(dice: Dice, place: Fraction) -> int:
    return dice.values[int(len(dice.values) * place)]


def _event(
    id: str, name: str, label: str, dice: Dice, totals: Iterable[int], say: Voice, *, from_rules: bool
) -> Event:
    return named_event(id, name, label, Totals(dice, tuple(sorted(totals))), say, from_rules=from_rules)
