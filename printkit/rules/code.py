"""The short code in a sheet's footer."""

import base64
from dataclasses import fields, is_dataclass
from enum import Enum

from printkit.keyed import digest
from printkit.rules.game import Game
from printkit.rules.old_match import old_match
from printkit.rules.schedule import Schedule


def rules_code(game: Game) -> str:
    """Six characters that differ whenever the rules do."""
    whole = bytes.fromhex(digest(_settings(game), game.flavour.rulings))
    # No O or I, which would be read as digits.
    return base64.b32encode(whole).decode()[:6].translate(str.maketrans("OI", "89"))


def _settings(value: object) -> object:
    """Defaults are left out, so that a new mechanic leaves the codes of old games as they were."""
    if isinstance(value, Schedule):
        value = old_match(value)
    if is_dataclass(value):
        given = [(field.name, getattr(value, field.name), field.default) for field in fields(value)]
        return [
            ("match" if name == "schedule" else name, _settings(set_to))
            for name, set_to, default in given
            if set_to != default and name not in ("flavour", "id")
        ]
    if isinstance(value, tuple):
        defaults = getattr(value, "_field_defaults", None)
        if defaults:
            return [
                (name, part) for name, part in zip(defaults, value, strict=True) if part != defaults[name]
            ]
        return [_settings(part) for part in value]
    return value.value if isinstance(value, Enum) else value
