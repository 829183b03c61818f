"""The terms in which schema.py describes the format, and the validator that such a description makes."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple, assert_never

from pydantic_core import CoreSchema, SchemaValidator, core_schema

from printkit import limits
from printkit.definitions.source import KeyPath
from printkit.definitions.values import as_list, fixed_word
from printkit.plaintext import tidy
from printkit.problems import TypedTerm, mention

ANY_TABLE = "a table of keys, such as { on = 6 }"
IN_QUOTES = TypedTerm(" in quotes")


class Required(Enum):
    """Stands in place of the default of a key that must be given."""

    REQUIRED = auto()


REQUIRED = Required.REQUIRED


class Value(NamedTuple):
    """A key that holds a number, some text, a flag or a list."""

    schema: CoreSchema  # checks what was typed, and gives what it means
    should_be: str  # finishes the sentence "It should be ..."
    default: object = REQUIRED  # None for a key that does nothing unless it is given
    choices: Callable[[], Iterable[str]] = tuple  # the words that a slip may have been meant for


class KeyTable(NamedTuple):
    """A key that holds keys of the format, and no others."""

    keys: Mapping[str, "Key"]
    should_be: str = ANY_TABLE
    default: object = REQUIRED


class NamedTables(NamedTuple):
    """A key that holds things of one shape under the user's own names, as a chart holds rows."""

    each: KeyTable | Value
    least: int
    most: int
    should_be: str = ANY_TABLE
    default: object = REQUIRED


Key = Value | KeyTable | NamedTables


def whole_number(least: int, most: int, default: int | Required | None = REQUIRED) -> Value:
    """A whole number within limits, which may be typed as 3, 3.0 or "3"."""
    schema = core_schema.no_info_before_validator_function(
        _unless_flag, core_schema.int_schema(ge=least, le=most)
    )
    return Value(schema, f"a whole number from {least} to {most}", default)


def _unless_flag(value: object) -> object:
    """The validator would read true as 1."""
    return None if isinstance(value, bool) else value


def flag() -> Value:
    """Something that is off unless it is set to true."""
    return Value(core_schema.bool_schema(), "true or false", default=False)


def word(default: str | Required | None = REQUIRED) -> Value:
    """A name or a short phrase, in the user's own words."""
    should_be = mention("some text{}, up to {} letters", IN_QUOTES, limits.WORD_LENGTH)
    return Value(text_up_to(limits.WORD_LENGTH), should_be, default)


def text_up_to(longest: int) -> CoreSchema:
    """One tidy line of text. A whole number counts as its digits."""

    def parse(value: object) -> str | None:
        text = tidy(str(value)) if type(value) in (str, int) else ""
        return text if 0 < len(text) <= longest else None

    return parsed_by(parse)


def one_of(*words: str) -> CoreSchema:
    """One of the format's fixed words, in any of its spellings."""
    return core_schema.no_info_before_validator_function(fixed_word, core_schema.literal_schema(list(words)))


def list_of(item: CoreSchema, least: int = 0, most: int | None = None) -> CoreSchema:
    """A list, or one item on its own."""
    return core_schema.no_info_before_validator_function(
        as_list, core_schema.list_schema(item, min_length=least, max_length=most)
    )


def parsed_by(parse: Callable[[object], object | None]) -> CoreSchema:
    """Whatever a function can read. The function gives None for anything else."""

    def validate(value: object) -> object:
        meaning = parse(value)
        if meaning is None:
            raise ValueError  # faults.py words the message
        return meaning

    return core_schema.no_info_plain_validator_function(validate)


def key_at(root: KeyTable, path: KeyPath) -> Key | None:
    """The description of the key at a path, if the format has such a key."""
    key: Key = root
    for name in path:
        if isinstance(key, NamedTables):
            key = key.each
        elif isinstance(key, KeyTable) and name in key.keys:
            key = key.keys[name]
        else:
            return None
    return key


def validator(root: KeyTable) -> SchemaValidator:
    """Checks each key of a table on its own, and gives a dict of their meanings, with defaults filled in."""
    return SchemaValidator(_schema(root))


def _schema(key: Key) -> CoreSchema:
    match key:
        case Value():
            return key.schema
        case KeyTable():
            fields = {name: _field(inner) for name, inner in key.keys.items()}
            return core_schema.typed_dict_schema(fields, extra_behavior="forbid")
        case NamedTables():
            return core_schema.dict_schema(
                core_schema.str_schema(), _schema(key.each), min_length=key.least, max_length=key.most
            )
        case _:
            assert_never(key)


def _field(key: Key) -> core_schema.TypedDictField:
    if key.default is REQUIRED:
        return core_schema.typed_dict_field(_schema(key), required=True)
    with_default = core_schema.with_default_schema(_schema(key), default=key.default)
    return core_schema.typed_dict_field(with_default, required=False)
