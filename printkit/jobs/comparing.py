"""What a change does to a game's rules and odds."""

from dataclasses import dataclass
from typing import Any

from printkit.blocks import Blocks
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.headline_odds import how_it_plays
from printkit.documents.whats_new.comparison import comparison
from printkit.documents.whats_new.shifts import Shift, shifts
from printkit.handouts.editions import Editions
from printkit.handouts.options import GameChoice, PageOptions
from printkit.rules.game import Game
from printkit.rules.pace import match_minutes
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


@dataclass(frozen=True)
class EditReport:
    """What an edit does to the way that a game plays."""

    plays: list[str]  # as it now is
    figures: list[tuple[str, str, str]]  # each one's label, and its value before and after


def report_on_edit(old: Game, edition: Edition) -> EditReport:
    """Fairness, endings and length, before against after."""
    say = edition.say
    minutes = [str(match_minutes(game)) for game in (old, edition.game)]
    figures = [(shift.label, *shift.shown(say)) for shift in shifts(edition, old).values()]
    return EditReport(how_it_plays(edition), [*figures, (say("changes.minutes"), minutes[0], minutes[1])])


def compare_games(old: GameChoice, new: GameChoice, editions: Editions, language: str) -> Comparison:
    """Both games are solved within one budget. Printing with the same `editions` solves neither again."""
    old_game = editions.definition(old).game
    edition = editions.edition(new, PageOptions(language=language))
    odds = shifts(edition, old_game)
    rules = changes(old_game, edition.game, edition.language)
    return Comparison(rules, odds, comparison(edition.say, rules, odds.values()))
