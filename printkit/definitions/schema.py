"""The keys of a definition and what each may hold. A description finishes "It should be ..."."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator

from printkit import limits
from printkit.definitions.values import fixed_word, is_rest, parse_dice, parse_totals
from printkit.plaintext import tidy
from printkit.rules.dice import Dice
from printkit.rules.game import BIG_MOVE_SIZES, POOL_DIE
from printkit.rules.schedule import FirstScore, Opener, Rounds, Tiebreak


def _parsed(parse: Callable[[Any], object]) -> PlainValidator:
    def validate(value: object) -> object:
        if (result := parse(value)) is None:
            raise ValueError
        return result

    return PlainValidator(validate)


def _whole(least: int, most: int, default: object = ...) -> Any:
    return Field(default, ge=least, le=most, description=f"a whole number from {least} to {most}")


def _text(longest: int) -> Callable[[object], str | None]:
    def parse(value: object) -> str | None:
        text = tidy(str(value)) if type(value) in (str, int) else ""
        return text if 0 < len(text) <= longest else None

    return parse


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _tiebreak(value: object) -> Tiebreak | Literal[False] | None:
    if isinstance(value, dict):
        turns = value.get("turns_per_side")
        valid = len(value) == 1 and type(turns) is int and 1 <= turns <= limits.PERIOD_LENGTH
        return Rounds(value["turns_per_side"]) if valid else None
    word = fixed_word(value)
    return FirstScore() if word == "first score" else False if word == "none" else None


def _faces(value: object) -> tuple[int, ...] | None:
    faces = parse_totals(value)
    return faces if faces and set(faces) <= set(POOL_DIE.totals) else None


_TOTALS = 'a total such as 7, a range from low to high such as "3-5", or a list such as [2, 12]'
_WORD = f"some text in quotes, up to {limits.WORD_LENGTH} letters"

# pydantic would read true as 1.
Whole = Annotated[int, BeforeValidator(lambda value: None if isinstance(value, bool) else value)]
Flag = Annotated[bool, Field(description="true or false")]
Word = Annotated[str, _parsed(_text(limits.WORD_LENGTH)), Field(description=_WORD)]
Sentence = Annotated[str, _parsed(_text(limits.SENTENCE_LENGTH))]
Sentences = Annotated[
    list[Sentence],
    BeforeValidator(_listed),
    Field(
        max_length=10,
        description=f"up to 10 sentences in quotes, of {limits.SENTENCE_LENGTH} letters at most",
    ),
]
Totals = Annotated[tuple[int, ...], _parsed(parse_totals), Field(description=_TOTALS)]
DiceText = Annotated[
    Dice,
    _parsed(parse_dice),
    Field(description=f'dice such as "2d6": up to {limits.DICE} dice, with 2 to {limits.FACES} faces'),
]


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class RowKeys(Keys):
    on: Annotated[tuple[int, ...], _parsed(lambda value: () if is_rest(value) else parse_totals(value))] = (
        Field(description=f'{_TOTALS}, or "rest"')
    )
    name: Word = ""
    points: Whole = _whole(0, limits.POINTS, 0)
    opponent_points: Whole = _whole(0, limits.POINTS, 0)
    again: Flag = False
    wins: Flag = False
    out: Flag = False
    then: Word = ""


Rows = Annotated[
    dict[str, RowKeys],
    Field(
        min_length=1,
        max_length=limits.ROWS,
        description=f"1 to {limits.ROWS} rows such as hit = {{ on = 6 }}",
    ),
]


class FollowUpKeys(Keys):
    name: Word = ""
    dice: DiceText
    chart: Rows


class MatchKeys(Keys):
    periods: Whole = _whole(1, limits.PERIODS, 1)
    rolls_per_period: Whole = _whole(1, limits.PERIOD_LENGTH, 0)
    turns_per_side: Whole = _whole(1, limits.PERIOD_LENGTH, 0)
    target: Whole = _whole(1, limits.TARGET, 0)
    extra_rolls: Whole = _whole(0, limits.ROLLS_IN_A_TURN, 1)
    outs: Whole = _whole(1, limits.PERIOD_LENGTH, 0)
    win_by: Whole = _whole(1, limits.WIN_BY, 1)
    rolls_per_turn: Whole = _whole(1, limits.ROLLS_IN_A_TURN, 1)
    win_by_lead: Whole = _whole(1, 100 * limits.POINTS, 0)
    period_minutes: Whole = _whole(1, 120, 0)
    starts: Annotated[list[Annotated[Opener, BeforeValidator(fixed_word)]], BeforeValidator(_listed)] = Field(
        ["first", "second"], min_length=1, description='a list of "first", "second" and "second chooses"'
    )
    tiebreak: Annotated[Tiebreak | Literal[False], _parsed(_tiebreak)] = Field(
        False, description='"none", "first score" or { turns_per_side = 3 }'
    )


class BlockKeys(Keys):
    dice: DiceText
    on: Totals


class TallyKeys(Keys):
    name: Word = ""
    on: Totals
    limit: Whole = _whole(1, limits.TALLY_LIMIT, 5)
    players: Whole = _whole(1, limits.TEAM, 1)


class SeriesKeys(Keys):
    best_of: Whole = _whole(1, limits.BEST_OF, 0)
    team_size: Whole = _whole(1, limits.TEAM, 0)


class WordKeys(Keys):
    side: Word = ""
    roller: Word = ""
    opponent: Word = ""
    match: Word = ""
    period: Word = ""
    turn: Word = ""
    point: Word = ""
    toss: Word = ""
    tiebreak: Word = ""
    lead: Word = ""
    block: Word = ""
    out: Word = ""
    nouns: Flag = False


class GameKeys(Keys):
    kind: Annotated[Literal["chart", "pool"], BeforeValidator(fixed_word)] = Field(
        "chart", description='"chart" or "pool"'
    )
    title: Word
    summary: Sentence = Field("", description=f"a sentence in quotes, up to {limits.SENTENCE_LENGTH} letters")
    words: WordKeys | None = None
    tips: Sentences = []
    rulings: Sentences = []
    minutes: Whole = _whole(1, 600, 0)
    seconds_per_roll: Whole = _whole(1, 600, 12)
    team_players: Whole = _whole(1, limits.TEAM, 0)
    series: SeriesKeys | None = None


class ChartGameKeys(GameKeys):
    dice: DiceText
    match: MatchKeys = Field(description="a [match] table with rolls_per_period, turns_per_side or target")
    chart: Rows
    follow_ups: dict[str, FollowUpKeys] = Field({}, max_length=limits.ROWS)
    block: BlockKeys | None = None
    tallies: dict[str, TallyKeys] = Field(
        {}, max_length=10, description="up to 10 tables such as [tallies.foul]"
    )


class PoolKeys(Keys):
    dice: Whole = _whole(1, limits.POOL_DICE, 10)
    kick_out_on: Annotated[tuple[int, ...], _parsed(_faces)] = Field(
        (5, 6), description="faces from 1 to 6, such as [5, 6]"
    )
    fatigue: Annotated[Literal["lower", "lower or equal"], BeforeValidator(fixed_word)] = Field(
        "lower", description='"lower" or "lower or equal"'
    )


class MoveKeys(Keys):
    name: Word = ""
    needs: Annotated[list[Annotated[Whole, Field(ge=1, le=POOL_DIE.faces)]], BeforeValidator(_listed)] = (
        Field(
            min_length=1,
            max_length=max(BIG_MOVE_SIZES),
            description="one to six faces from 1 to 6, such as [5, 3, 1]",
        )
    )
    pins: Flag = False


class PoolGameKeys(GameKeys):
    pool: PoolKeys = Field(description="a [pool] table with dice = 10")
    moves: dict[str, MoveKeys] = Field(
        min_length=1,
        max_length=limits.MOVES,
        description=f"1 to {limits.MOVES} moves such as jab = {{ needs = [5] }}",
    )
