"""Games to set worksheets on, and the worksheets that the command line prints for them."""

import tomllib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import printkit
from tests.support.games import GAMES
from tests.worksheets.reading.documents import read_key, read_sheets
from tests.worksheets.rules import ChartRules, PoolRules, read_rules
from tests.worksheets.seen import Key, Sheet

ROOT = Path(__file__).parents[2]
OWN_GAMES = Path(__file__).parent / "games"


@dataclass(frozen=True)
class Game:
    """A built-in game by its name, or a file by its path."""

    source: str | Path
    variations: tuple[str, ...] = ()

    @cached_property
    def rules(self) -> ChartRules | PoolRules:
        path = ROOT / "printkit" / "games" / f"{self.source}.toml" if self.source in GAMES else self.source
        return read_rules(tomllib.loads(path.read_text(encoding="utf-8")), self.variations)

    @property
    def arguments(self) -> list[str]:
        return [str(self.source), *(word for name in self.variations for word in ("-v", name))]

    def match_odds(self) -> dict:
        return printkit.odds_report(printkit.load(str(self.source), self.variations).game)


@dataclass(frozen=True)
class Printed:
    command: str
    game: Game
    level: int
    report: dict  # what --json gave
    sheets: list[Sheet]
    key: Key


def print_worksheets(run, game: Game, level: int, *options: object) -> Printed:
    arguments = ["worksheet", *game.arguments, "--level", level, *options]
    report = run(*arguments, "--json").json
    sheets, key = map(Path, report["files"])
    command = " ".join(map(str, ["printkit", *arguments]))
    return Printed(command, game, level, report, read_sheets(sheets), read_key(key))
