"""The public functions that read a game or a class list. None of them loads the PDF libraries."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from printkit.api import arguments
from printkit.api.request import FilePath, FileSource
from printkit.definitions import loading
from printkit.definitions.loading import Definition
from printkit.jobs.class_lists import read_class
from printkit.odds import report
from printkit.roster.result import ClassList
from printkit.rules.game import Game


def load(
    name: FileSource, variations: Sequence[str] = (), settings: Sequence[str] = (), folder: FilePath = Path()
) -> Definition:
    """Reads a built-in game, a file, or a file's bytes. Raises InputError with every problem found."""
    return loading.load(
        arguments.game_source("name", name),
        arguments.texts("variations", variations),
        arguments.texts("settings", settings),
        arguments.path("folder", folder),
    )


def odds_report(game: Game | Definition) -> dict[str, Any]:
    """A game's exact odds, as Fractions."""
    if isinstance(game, Definition):
        game = game.game
    if not isinstance(game, Game):
        raise arguments.wrong("game", game, "a game that load has read")
    return report.odds_report(game)


def read_names(
    path: FileSource,
    columns: Sequence[str | int] = (),
    sheet: str | int | None = None,
    only: Sequence[str] = (),
    encoding: str | None = None,
) -> ClassList:
    """Reads a class list from a file, or from a file's bytes."""
    source = arguments.in_memory("path", path, "the class list") or arguments.path("path", path)
    return read_class(source, arguments.reading(columns, sheet, only, encoding))
