"""Settings, such as match.periods=4: changes to a game that need no file."""

import tomllib
from collections.abc import Sequence

from printkit.definitions.source import Source, TomlTable, with_plain_keys
from printkit.definitions.stack import Layer, Patch
from printkit.definitions.syntax import refuse_endless_keys
from printkit.plaintext import tidy
from printkit.problems import Option, mention, refusal

_QUOTED_LENGTH = 80  # how much of a setting a message repeats


def settings_layer(settings: Sequence[str]) -> Layer:
    """A patch for each setting."""
    return tuple(map(_patch, settings))


def _patch(setting: str) -> Patch:
    label = mention("{}", Option("settings", setting[:_QUOTED_LENGTH]))
    key, _, text = (part.strip() for part in setting.partition("="))
    if not key or not text:
        raise refusal("A setting needs a key and a value.", "Write it like match.periods=4.", label)
    refuse_endless_keys(text, label)
    *outer_keys, inner_key = map(tidy, key.split("."))
    table: TomlTable = {inner_key: _value(text)}
    for outer_key in reversed(outer_keys):
        table = {outer_key: table}
    table = with_plain_keys(table, label)
    return Patch(table, Source(label, table))


def _value(text: str) -> object:
    """The text as TOML if it is that. Otherwise it is words, whose quotes a shell has usually eaten."""
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        if text.startswith("[") and text.endswith("]"):
            return [part.strip(" \"'") for part in text[1:-1].split(",")]
        return tidy(text)
