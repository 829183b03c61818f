"""How the command line spells the options that the core mentions."""

import re

from printkit.problems import Option

# Any other is its own name, with hyphens.
_FLAGS = {
    "columns": "--column",
    "folder": "--out",
    "players": "--player",
    "pupils": "--names",
    "settings": "--set",
    "topics": "--topic",
    "variations": "--variation",
}
_NEEDS_NO_QUOTES = re.compile(r"[\w.=/-]+")


def as_typed(option: Option) -> str:
    """Such as --format groups, or --column 2 --column 1."""
    flag = _FLAGS.get(option.name, f"--{option.name.replace('_', '-')}")
    if option.value is None:
        return flag
    values = option.value if isinstance(option.value, tuple) else (option.value,)
    return " ".join(f"{flag} {quoted(str(value))}" for value in values)


def quoted(value: str) -> str:
    """Double quotes work in every shell that our users have."""
    return value if _NEEDS_NO_QUOTES.fullmatch(value) or '"' in value else f'"{value}"'
