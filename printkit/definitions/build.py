"""A merged table into rules, by the keys and checks of its kind of game."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, islice
from typing import NamedTuple, assert_never, get_args

from pydantic_core import SchemaValidator, ValidationError

from printkit.definitions import assemble, coherence, schema
from printkit.definitions.faults import MOST_FAULTS, FaultyTableError, KeyFault, single_key_faults
from printkit.definitions.keys import KeyTable, validator
from printkit.definitions.schema import DEFAULT_KIND, KindName
from printkit.definitions.source import TomlTable
from printkit.definitions.values import fixed_word
from printkit.rules.game import Game


class GameKind(NamedTuple):
    """All that it takes to read one kind of game."""

    keys: KeyTable
    faults_between_keys: Callable[[TomlTable], Iterator[KeyFault]]
    assemble: Callable[[assemble.CheckedKeys], Game]


def game_kind(name: KindName) -> GameKind:
    """How to read the kind of game that a file names in `kind`."""
    match name:
        case "chart":
            return GameKind(schema.CHART_GAME, coherence.chart_game_faults, assemble.chart_game)
        case "pool":
            return GameKind(schema.POOL_GAME, coherence.pool_game_faults, assemble.pool_game)
        case _:
            assert_never(name)


def kind_name(table: TomlTable) -> KindName:
    """A table's kind of game. One with an unknown kind is read as the default, whose schema refuses it."""
    typed = fixed_word(table.get("kind"))
    names: tuple[KindName, ...] = get_args(KindName)
    return next((name for name in names if name == typed), DEFAULT_KIND)


def build(table: TomlTable) -> Game:
    """The rules that a table states. Raises FaultyTableError with every fault found."""
    name = kind_name(table)
    kind = game_kind(name)
    faults = chain(coherence.series_faults(table), kind.faults_between_keys(table))
    between_keys = list(islice(faults, MOST_FAULTS))
    try:
        keys = _validator(name).validate_python(table)
    except ValidationError as error:
        raise FaultyTableError(*single_key_faults(kind.keys, table, error), *between_keys) from None
    if between_keys:
        raise FaultyTableError(*between_keys)
    return kind.assemble(keys)


@cache
def _validator(name: KindName) -> SchemaValidator:
    return validator(game_kind(name).keys)
