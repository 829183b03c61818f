"""Every key of a game, as plain data: what it may hold, its default, and how to say so.

CHART_GAME and POOL_GAME are the two roots. The keys that are about the file itself are in extending.py.
"""

from typing import Literal, get_args

from pydantic_core import core_schema

from printkit import limits
from printkit.blocks import Colour
from printkit.definitions.keys import (
    IN_QUOTES,
    Key,
    KeyTable,
    NamedTables,
    Value,
    flag,
    list_of,
    one_of,
    parsed_by,
    text_up_to,
    whole_number,
    word,
)
from printkit.definitions.typed_claims import CLAIMS_IN_WORDS, parse_claim
from printkit.definitions.typed_dice import parse_dice, parse_die
from printkit.definitions.values import fixed_word, parse_totals
from printkit.icons import icon_code, icon_names
from printkit.problems import TypedTerm, mention
from printkit.rules.chart import Loss
from printkit.rules.dice import Read
from printkit.rules.game import BIG_MOVE_SIZES, POOL_DIE, Flavour
from printkit.rules.schedule import DEFAULT_STARTS, FirstScore, Opener, Rounds, Tiebreak

KindName = Literal["chart", "pool"]
DEFAULT_KIND: KindName = "chart"
POINTS_ROLLED = "roll"  # in place of a row's points: the value read

_MOST_SENTENCES = 10
_MOST_TALLIES = 10
_LONGEST_PERIOD_MINUTES = 120
_LONGEST_MATCH_MINUTES = 600
_SLOWEST_ROLL_SECONDS = 600
_GREATEST_LEAD = 100 * limits.POINTS


# Values that have a spelling of their own.


def _points_or_roll(value: object, as_a_number: core_schema.ValidatorFunctionWrapHandler) -> object:
    return POINTS_ROLLED if fixed_word(value) == POINTS_ROLLED else as_a_number(value)


def _pool_faces(value: object) -> tuple[int, ...] | None:
    faces = parse_totals(value)
    return faces if faces and set(faces) <= set(POOL_DIE.totals) else None


def _holds(value: object) -> tuple[int, ...] | None:
    holds = parse_totals(value)
    return (
        holds
        if holds and len(holds) <= limits.HOLDS and holds[0] >= 1 and holds[-1] <= limits.TARGET
        else None
    )


def _tiebreak(value: object) -> Tiebreak | None:
    """None is a meaning here, that of "none", so a bad value raises."""
    if isinstance(value, dict) and list(value) == ["turns_per_side"]:
        turns = value["turns_per_side"]
        if type(turns) is int and 1 <= turns <= limits.PERIOD_LENGTH:
            return Rounds(turns)
    if fixed_word(value) == "first score":
        return FirstScore()
    if fixed_word(value) == "none":
        return None
    raise ValueError


def _icon(value: object) -> str | None:
    """The catalogue's site shows a name both with and without its "mdi-"."""
    name = str(fixed_word(value)).replace(" ", "-").removeprefix("mdi-")
    return name if isinstance(value, str) and icon_code(name) else None


def _few_enough(sentences: list[str]) -> list[str]:
    """Counted after each is checked, so that a bad sentence is named even in too long a list."""
    if len(sentences) > _MOST_SENTENCES:
        raise ValueError
    return sentences


def _listed(numbers: str) -> TypedTerm:
    return TypedTerm(f"[{numbers}]", plainly=f'"{numbers}"')


_DICE = Value(
    parsed_by(parse_dice),
    mention(
        'dice such as "2d6" or "d4+d6"{}: up to {} dice, with 2 to {} faces',
        TypedTerm(", or each die's faces, as in [[1, 2, 2], [0, 5]]"),
        limits.DICE,
        limits.FACES,
    ),
)
_DIE = Value(
    parsed_by(parse_die), mention("2 to {} faces, such as {}", limits.FACES, _listed("2, 2, 2, 5, 5, 5"))
)
_READ = Value(one_of(*get_args(Read)), f"one of: {', '.join(get_args(Read))}", default="total")
_TOTALS = Value(
    parsed_by(parse_totals),
    mention(
        'a total such as 7, a range from low to high such as "3-5", or a list such as {}', _listed("2, 12")
    ),
)
_SENTENCE = text_up_to(limits.SENTENCE_LENGTH)
_SENTENCES = Value(
    core_schema.no_info_after_validator_function(_few_enough, list_of(_SENTENCE)),
    mention(
        "up to {} sentences{}, of {} letters at most", _MOST_SENTENCES, IN_QUOTES, limits.SENTENCE_LENGTH
    ),
    default=(),
)
_ICON = Value(
    parsed_by(_icon),
    'the name of one of the Material Design Icons, such as "soccer"',
    default="",
    choices=icon_names,
)
_COLOUR = Value(one_of(*get_args(Colour)), f"one of: {', '.join(get_args(Colour))}", default="")
_NAME = word(default=None)  # without one, a table is named after its key


# Every kind of game.

_WORDS: dict[str, Key] = {
    "side": word(default=None),
    "roller": word(default=None),
    "opponent": word(default=None),
    "match": word(default=None),
    "period": word(default=None),
    "turn": word(default=None),
    "point": word(default=None),
    "toss": word(default=None),
    "tiebreak": word(default=None),
    "lead": word(default=None),
    "block": word(default=None),
    "out": word(default=None),
    "nouns": flag(),
}

_SERIES: dict[str, Key] = {
    "best_of": whole_number(1, limits.BEST_OF, default=None),
    "team_size": whole_number(1, limits.TEAM, default=None),
}

_EVERY_GAME: dict[str, Key] = {
    "kind": Value(
        one_of(*get_args(KindName)),
        " or ".join(f'"{name}"' for name in get_args(KindName)),
        default=DEFAULT_KIND,
    ),
    "title": word(),
    "summary": Value(
        _SENTENCE, mention("a sentence{}, up to {} letters", IN_QUOTES, limits.SENTENCE_LENGTH), default=""
    ),
    "emblem": _ICON,
    "colour": _COLOUR,
    "words": KeyTable(_WORDS, default=None),
    "tips": _SENTENCES,
    "rulings": _SENTENCES,
    "minutes": whole_number(1, _LONGEST_MATCH_MINUTES, default=None),
    "seconds_per_roll": whole_number(1, _SLOWEST_ROLL_SECONDS, default=Flavour.seconds_per_roll),
    "team_players": whole_number(1, limits.TEAM, default=Flavour.team_players),
    "series": KeyTable(_SERIES, default=None),
}


# Chart games.

_ROW: dict[str, Key] = {
    "on": Value(
        parsed_by(parse_claim),
        mention('{}, or "odd", "even", "doubles", "all 1", "any 1" or "rest"', _TOTALS.should_be),
        choices=CLAIMS_IN_WORDS.keys,
    ),
    "name": _NAME,
    "points": Value(
        core_schema.no_info_wrap_validator_function(_points_or_roll, whole_number(0, limits.POINTS).schema),
        f'a whole number from 0 to {limits.POINTS}, or "{POINTS_ROLLED}"',
        default=0,
    ),
    "opponent_points": whole_number(0, limits.POINTS, default=0),
    "again": flag(),
    "wins": flag(),
    "out": flag(),
    "then": word(default=None),
    "reroll": flag(),
    "for": word(default=""),
    "loses": Value(one_of(*get_args(Loss)), '"pot" or "all"', default=None),
    "icon": _ICON,
}

_CHART = NamedTables(
    KeyTable(_ROW),
    least=1,
    most=limits.ROWS,
    should_be=mention("1 to {} rows{}", limits.ROWS, TypedTerm(" such as hit = { on = 6 }")),
)

_FOLLOW_UP: dict[str, Key] = {"name": _NAME, "dice": _DICE, "read": _READ, "chart": _CHART}

_MATCH: dict[str, Key] = {
    "periods": whole_number(1, limits.PERIODS, default=1),
    "rolls_per_period": whole_number(1, limits.PERIOD_LENGTH, default=None),
    "turns_per_side": whole_number(1, limits.PERIOD_LENGTH, default=None),
    "target": whole_number(1, limits.TARGET, default=None),
    "extra_rolls": whole_number(0, limits.ROLLS_IN_A_TURN, default=1),
    "outs": whole_number(1, limits.PERIOD_LENGTH, default=None),
    "win_by": whole_number(1, limits.WIN_BY, default=1),
    "rolls_per_turn": whole_number(1, limits.ROLLS_IN_A_TURN, default=1),
    "win_by_lead": whole_number(1, _GREATEST_LEAD, default=None),
    "period_minutes": whole_number(1, _LONGEST_PERIOD_MINUTES, default=None),
    "starts": Value(
        list_of(one_of(*get_args(Opener)), least=1),
        'a list of "first", "second" and "second chooses"',
        default=DEFAULT_STARTS,
    ),
    "tiebreak": Value(
        core_schema.no_info_plain_validator_function(_tiebreak),
        mention(
            "{}",
            TypedTerm(
                '"none", "first score" or { turns_per_side = 3 }',
                plainly=f"1 to {limits.PERIOD_LENGTH} turns each",
            ),
        ),
        default=None,
    ),
    "pot": flag(),
    "hold_at": Value(
        parsed_by(_holds),
        mention(
            "1 to {} numbers from 1 to {}, such as {}", limits.HOLDS, limits.TARGET, _listed("15, 20, 25")
        ),
        default=(),
    ),
}

_BLOCK: dict[str, Key] = {"dice": _DICE, "on": _TOTALS}

_TALLY: dict[str, Key] = {
    "name": _NAME,
    "on": _TOTALS,
    "limit": whole_number(1, limits.TALLY_LIMIT, default=5),
    "players": whole_number(1, limits.TEAM, default=1),
}

CHART_GAME = KeyTable(
    {
        **_EVERY_GAME,
        "dice": _DICE,
        "read": _READ,
        "dice_set": NamedTables(
            _DIE,
            least=0,
            most=limits.DICE_IN_A_SET,
            should_be=mention(
                "up to {} dice{}", limits.DICE_IN_A_SET, TypedTerm(", such as { red = [3, 3, 3, 3, 3, 6] }")
            ),
            default={},
        ),
        "match": KeyTable(_MATCH, "a [match] table with rolls_per_period, turns_per_side or target"),
        "chart": _CHART,
        "follow_ups": NamedTables(KeyTable(_FOLLOW_UP), least=0, most=limits.ROWS, default={}),
        "block": KeyTable(_BLOCK, default=None),
        "tallies": NamedTables(
            KeyTable(_TALLY),
            least=0,
            most=_MOST_TALLIES,
            should_be=mention(
                "up to {} {}", _MOST_TALLIES, TypedTerm("tables such as [tallies.foul]", plainly="of them")
            ),
            default={},
        ),
    }
)


# Pool games.

_POOL: dict[str, Key] = {
    "dice": whole_number(1, limits.POOL_DICE, default=10),
    "kick_out_on": Value(
        parsed_by(_pool_faces), mention("faces from 1 to 6, such as {}", _listed("5, 6")), default=(5, 6)
    ),
    "fatigue": Value(one_of("lower", "lower or equal"), '"lower" or "lower or equal"', default="lower"),
}

_MOVE: dict[str, Key] = {
    "name": _NAME,
    "needs": Value(
        list_of(whole_number(1, POOL_DIE.faces).schema, least=1, most=max(BIG_MOVE_SIZES)),
        mention("one to six faces from 1 to 6, such as {}", _listed("5, 3, 1")),
    ),
    "pins": flag(),
}

POOL_GAME = KeyTable(
    {
        **_EVERY_GAME,
        "pool": KeyTable(_POOL, "a [pool] table with dice = 10"),
        "moves": NamedTables(
            KeyTable(_MOVE),
            least=1,
            most=limits.MOVES,
            should_be=mention("1 to {} moves{}", limits.MOVES, TypedTerm(" such as jab = { needs = [5] }")),
        ),
    }
)
