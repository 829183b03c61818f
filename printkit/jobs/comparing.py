"""What a change does to a game's rules and odds."""

from dataclasses import dataclass
from typing import Any

from printkit.blocks import Blocks
from printkit.documents.whats_new.comparison import comparison
from printkit.documents.whats_new.shifts import Shift, shifts
from printkit.handouts.editions import Editions
from printkit.handouts.options import GameChoice, PageOptions
from printkit.wording.changes import Change, changes


@dataclass(frozen=True)
class Comparison:
    rules: list[Change]
    odds: dict[str, Shift]
    blocks: Blocks  # both, as tables

    def as_json(self) -> dict[str, Any]:
        rules = [
            {"topic": each.topic, "title": each.title, "before": each.before, "after": each.after}
            for each in self.rules
        ]
        odds = {
            key: {"before": shift.before and shift.before.value, "after": shift.after and shift.after.value}
            for key, shift in self.odds.items()
        }
        return {"rules": rules, "odds": odds}


def compare_games(old: GameChoice, new: GameChoice, editions: Editions, language: str) -> Comparison:
    """Both games are solved within one budget. Printing with the same `editions` solves neither again."""
    old_game = editions.definition(old).game
    edition = editions.edition(new, PageOptions(language=language))
    odds = shifts(edition, old_game)
    rules = changes(old_game, edition.game, edition.language)
    return Comparison(rules, odds, comparison(edition.say, rules, odds.values()))
