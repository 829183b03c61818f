"""For what people write that the format lacks: the nearest thing that it has."""

import re
from typing import NamedTuple

from printkit.definitions.source import KeyPath, TomlTable
from printkit.definitions.tables import rows_of, table_at
from printkit.definitions.typed_claims import claim_parts
from printkit.definitions.values import as_typed, fixed_word, unquoted
from printkit.problems import TypedTerm, mention


def _row_key(typed: str, key: str, value: str | bool | None = None) -> TypedTerm:
    return TypedTerm(typed, ("chart", "", key), value)


def _read(name: str) -> str:
    return mention("Use {}.", TypedTerm(f'read = "{name}"', ("read",), name))


_POT = TypedTerm("match.pot = true", ("match", "pot"), True)
_AGAIN = _row_key("again = true", "again", True)
_NO_TAKING_AWAY = mention(
    "A score cannot go down. The nearest is {}, which moves the lead just as far. "
    "With {}, a row can have {} or {}.",
    _row_key("opponent_points", "opponent_points"),
    _POT,
    _row_key('loses = "pot"', "loses", "pot"),
    _row_key('loses = "all"', "loses", "all"),
)
_NO_MISSED_TURNS = mention(
    "No row can make someone miss a turn. The nearest is a row that scores nothing, or {} for a row that "
    "makes the other side wait.",
    _AGAIN,
)
_NO_BOARDS = mention(
    "There are no boards or bases. The nearest is a race: count each step as a point, and set {}.",
    TypedTerm.of("match", "target"),
)
_NO_SUMS = mention(
    "Points cannot be worked out by a sum. Use {}, or a row for each number of points.",
    _row_key('points = "roll"', "points", "roll"),
)
_SIDES = mention(
    "To have more than two sides, or a result that is one side's whoever rolls it, give each scoring row {}.",
    _row_key('for = "Evens"', "for"),
)
_CHOICES = mention("The only choice that a game can have is when to bank: set {}.", _POT)
_OWN_FACES = mention(
    "List the faces of each die{}.", TypedTerm(", as in dice = [[2, 3, 4, 5, 6, 7], [0, 1]]")
)

_MISSING_A_TURN = (
    r"\b(miss|skip|lose|forfeit)(es|s)? ?(a |the |your |their |one |next )*(turn|go)s?\b|^skips?$"
)
_GOING_BACK = r"\b(back|snakes?|ladders?|board|squares?|spaces?|bases?|runners?|advance|position)\b"

# What to say in place of a remedy that would itself be an error, with a pot or with sides.
_WITH_A_POT: dict[str, str] = dict.fromkeys(
    (_NO_TAKING_AWAY, _NO_MISSED_TURNS),
    mention(
        "With a pot, a row can only score or lose. The nearest is {}, which ends the turn, or {}.",
        _row_key('loses = "pot"', "loses", "pot"),
        _row_key('loses = "all"', "loses", "all"),
    ),
)
_WITH_SIDES: dict[str, str] = {
    _NO_TAKING_AWAY: "A score cannot go down. The nearest is to give those points to another side.",
    _NO_MISSED_TURNS: "It makes no difference who rolls. The nearest is a row that scores nothing.",
}


class _Wish(NamedTuple):
    """Something that people write, as a pattern for its words in lower case."""

    pattern: str
    nearest: str


# Of a key that the format lacks.
_KEY_WISHES = (
    _Wish(_MISSING_A_TURN, _NO_MISSED_TURNS),
    _Wish(r"\b(minus|subtract|deduct|penalty|take away|steal|lose points?|reset)\b|^lose$", _NO_TAKING_AWAY),
    _Wish(_GOING_BACK + r"|^(move|steps?|forward)$", _NO_BOARDS),
    _Wish(r"^(players|teams|horses|lanes|side|player|team|owner|scores for)$", _SIDES),
    _Wish(r"^sides$", mention('{} For a die with other sides, write it as in "d8".', _SIDES)),
    _Wish(r"^(bank|hold|stick|choice|choose|keep|strategy|bust|push your luck)$", _CHOICES),
    _Wish(r"^(multiplier|multiply|times|double|bonus|formula)$", _NO_SUMS),
    _Wish(r"^(faces|weights|weighted|bias|coin|spinner)$", _OWN_FACES),
    _Wish(r"^(roll again|extra turn|extra roll|another go)$", mention("Give the row {}.", _AGAIN)),
)

_OF_ANY_EFFECT = (_Wish(_MISSING_A_TURN, _NO_MISSED_TURNS), _Wish(_GOING_BACK, _NO_BOARDS))
_OF_POINTS = (
    *_OF_ANY_EFFECT,
    _Wish(r"^[-−–] ?\w|\b(lose|minus|reset)\b", _NO_TAKING_AWAY),
    _Wish(
        r"^(total|sum|product|difference|dice|die|value|face|number)$",
        mention("Use {}.", _row_key('points = "roll"', "points", "roll")),
    ),
    _Wish(r"\b(double|twice|half|times)\b|[*×+/]|\dx|x ?\d", _NO_SUMS),
)
# Of a value that its key cannot hold.
_VALUE_WISHES = {
    "points": _OF_POINTS,
    "opponent_points": (
        _Wish(
            r"^roll$", "Only the roller, or a row's own side, can score the roll. Use a row for each number."
        ),
        _Wish(
            r"^[-−–] ?\d",
            mention(
                "A score cannot go down. The nearest is {}, which moves the lead just as far.",
                _row_key("points", "points"),
            ),
        ),
    ),
    "then": _OF_ANY_EFFECT,
    "loses": (
        *_OF_ANY_EFFECT,
        _Wish(r"\b(turn|go)$", _NO_MISSED_TURNS),
        _Wish(r"^\d+$|\b(points?|half)\b", _NO_TAKING_AWAY),
    ),
    "on": (
        _Wish(
            r"^(triples?|trebles?|pairs?|same|match(ing)?)$",
            'Use "doubles", which means that every die shows the same.',
        ),
        _Wish(r"^(double|two) ones?$|snake eyes", 'Use "all 1" for a roll in which every die shows 1.'),
        _Wish(
            r"[<>≤≥]|\d ?\+$|\b(more|less|over|under|above|below|least|most)\b",
            'Give both ends of the range, as in "8-12".',
        ),
        _Wish(r"\b(primes?|squares?|multiples?|factors?)\b", "List the numbers themselves."),
        _Wish(r"^(else|other(wise|s)?|anything else|default)$", 'Use "rest".'),
    ),
    "read": (
        _Wish(r"^(sum|add|plus)", _read("total")),
        _Wish(r"^(multipl|times|[x×*]$)", _read("product")),
        _Wish(r"^(subtract|minus|take away|gap|diff)", _read("difference")),
        _Wish(r"^(max|high|larg|big|best|great)", _read("highest")),
        _Wish(r"^(min|low|small|least|worst)", _read("lowest")),
        _Wish(r"^(versus|vs|compar|duel|against)", _read("contest")),
    ),
    "dice": (_Wish(r"d\d+ ?[-+] ?\d+$|\b(coins?|spinners?|heads)\b", _OWN_FACES),),
}
_MIXED_RANKS = 'One row cannot mix two sorts of thing, such as numbers and "doubles". Make a row for each.'


def for_unknown_key(key: str, table: TomlTable) -> str | None:
    """A remedy, if the key is a known wish."""
    return _first_match(_KEY_WISHES, key.replace("_", " ").replace("-", " "), table)


def for_bad_value(path: KeyPath, value: object, table: TomlTable) -> str | None:
    """A remedy, if the value that a key cannot hold is a known wish."""
    if path[-1] == "on" and "chart" in path and len({part.rank for part in claim_parts(value)}) > 1:
        return _MIXED_RANKS
    if path[-1] == "on" and (double := re.fullmatch(r"(?:double|two) ?(\d+)s?", str(fixed_word(value)))):
        return f'Use "all {double[1]}", for a roll in which every die shows {double[1]}.'
    if path[-1] == "dice" and isinstance(value, str) and (names := list(table_at(table, "dice_set"))):
        return mention("Name dice from the set{}.", TypedTerm(f" in a list, as in {as_typed(names[:2])}"))
    if path[-2:-1] == ("chart",) and isinstance(value, str):  # words in place of a whole row
        return _first_match(_OF_ANY_EFFECT, value, table)
    return _first_match(_VALUE_WISHES.get(path[-1], ()), unquoted(value).replace("_", " "), table)


def _first_match(wishes: tuple[_Wish, ...], words: str, table: TomlTable) -> str | None:
    nearest = next(
        (wish.nearest for wish in wishes if re.search(wish.pattern, words.strip().casefold())), None
    )
    if nearest and table_at(table, "match").get("pot"):
        return _WITH_A_POT.get(nearest, nearest)
    if nearest and any(row.get("for") for _, row in rows_of(table)):
        return _WITH_SIDES.get(nearest, nearest)
    return nearest
