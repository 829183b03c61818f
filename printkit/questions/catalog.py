"""Finding the kinds of question. Only those that are asked for are imported, which keeps start-up short."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from printkit.limits import LEVELS
from printkit.questions.kind import Kind


@cache
def kind_named(name: str) -> Kind[Any, Any]:
    (level,) = (level for level in LEVELS if name in _names_at(level))
    kind: Kind[Any, Any] = import_module(f"{_package(level)}.{name}").KIND
    return kind


def kinds_at(level: int) -> dict[str, Kind[Any, Any]]:
    """A level's kinds by name, in the order that sheets set them."""
    names = sorted(_names_at(level), key=lambda name: (kind_named(name).place, name))
    return {name: kind_named(name) for name in names}


def all_kinds() -> dict[str, Kind[Any, Any]]:
    return {name: kind for level in LEVELS for name, kind in kinds_at(level).items()}


@cache
def _names_at(level: int) -> frozenset[str]:
    if level not in LEVELS:
        return frozenset()
    return frozenset(module.name for module in iter_modules(import_module(_package(level)).__path__))


def _package(level: int) -> str:
    return f"printkit.questions.kinds.level_{level}"
