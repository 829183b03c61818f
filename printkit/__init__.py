"""Printables for classroom dice games. docs/api.md describes these names; each loads on first use."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from printkit.definitions.loading import load
    from printkit.handouts.making import make_handouts
    from printkit.handouts.request import Pupils, Request, read_names
    from printkit.handouts.updating import update_folder
    from printkit.odds.report import odds_report
    from printkit.problems import InputError

__version__ = "1.0.0"
__all__ = [
    "InputError",
    "Pupils",
    "Request",
    "load",
    "make_handouts",
    "odds_report",
    "read_names",
    "update_folder",
]

_HOMES = {
    "InputError": "problems",
    "Pupils": "handouts.request",
    "Request": "handouts.request",
    "load": "definitions.loading",
    "make_handouts": "handouts.making",
    "odds_report": "odds.report",
    "read_names": "handouts.request",
    "update_folder": "handouts.updating",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"printkit has no {name!r}")
    return getattr(import_module(f"printkit.{_HOMES[name]}"), name)
