"""Listing the built-in games. It stands apart, to be spared the other jobs' imports."""

from dataclasses import dataclass
from typing import Any

from printkit.definitions.catalog import GameSummary, built_in_summaries


@dataclass(frozen=True)
class GameList:
    games: list[GameSummary]

    def as_json(self) -> dict[str, Any]:
        return {
            "games": [
                {"name": each.name, "title": each.title, "variations": each.variations} for each in self.games
            ]
        }


def list_games() -> GameList:
    return GameList(built_in_summaries())
