"""Printables for classroom dice games. docs/api.md describes these names; each loads on first use."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from printkit.api.making import make_handouts, render_handouts, update_folder
    from printkit.api.reading import load, odds_report, read_names
    from printkit.api.request import Pupils, Request
    from printkit.api.tournaments import pick_names, record_results
    from printkit.files import NamedBytes
    from printkit.problems import InputError

__version__ = "1.1.0"
__all__ = [
    "InputError",
    "NamedBytes",
    "Pupils",
    "Request",
    "load",
    "make_handouts",
    "odds_report",
    "pick_names",
    "read_names",
    "record_results",
    "render_handouts",
    "update_folder",
]

_HOMES = {
    "InputError": "problems",
    "NamedBytes": "files",
    "Pupils": "api.request",
    "Request": "api.request",
    "load": "api.reading",
    "make_handouts": "api.making",
    "odds_report": "api.reading",
    "pick_names": "api.tournaments",
    "read_names": "api.reading",
    "record_results": "api.tournaments",
    "render_handouts": "api.making",
    "update_folder": "api.making",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"printkit has no {name!r}")
    return getattr(import_module(f"printkit.{_HOMES[name]}"), name)
