"""Describing, checking and starting a game, and finding its odds."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printkit.blocks import Blocks
from printkit.definitions import loading
from printkit.definitions.loading import Definition
from printkit.definitions.starter import start_game
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.headline_odds import how_it_plays
from printkit.handouts.options import GameChoice
from printkit.odds.report import odds_report
from printkit.odds.solver import Solver
from printkit.problems import InputError, Problem
from printkit.rules.game import Game
from printkit.wording.changes import changes
from printkit.wording.language import Language
from printkit.wording.rulebook import rulebook


@dataclass(frozen=True)
class GameDescription:
    name: str
    title: str
    summary: str
    rules: list[str]
    variations: dict[str, list[str]]  # what each changes

    def as_json(self) -> dict[str, Any]:
        return {"name": self.name, "title": self.title, "rules": self.rules, "variations": self.variations}


@dataclass(frozen=True)
class SoundGame:
    """A game that passed its check."""

    title: str
    plays: list[str]  # its fairness, endings, usual scores and length
    changes: list[str]  # from the game that it extends
    remarks: list[str]  # on what is legal, yet may surprise

    def as_json(self) -> dict[str, Any]:
        return {"ok": True, "problems": [], "plays": self.plays, "remarks": self.remarks}


@dataclass(frozen=True)
class FaultyGame:
    problems: tuple[Problem, ...]

    def as_json(self) -> dict[str, Any]:
        listed = [{"what": each.what, "remedy": each.remedy, "where": each.where} for each in self.problems]
        return {"ok": False, "problems": listed}


@dataclass(frozen=True)
class OddsPage:
    """The words and tables of a chart's odds, in one narrow column."""

    heading: str
    blocks: Blocks


@dataclass(frozen=True)
class NewGame:
    path: Path

    def as_json(self) -> dict[str, Any]:
        return {"files": [self.path]}


def describe_game(game: GameChoice, language: Language) -> GameDescription:
    definition = loading.load(game.source, game.variations, game.settings)
    flavour = definition.game.flavour
    rules = [str(rule) for rule in rulebook(definition.game, language)]
    variations = {
        name: _variation_changes(definition, name, language) for name in definition.stack.variations
    }
    return GameDescription(definition.name, flavour.title, flavour.summary, rules, variations)


def check_game(game: GameChoice, language: Language) -> SoundGame | FaultyGame:
    """Finds every problem in a game and its variations. Here they are the result, so none is raised."""
    try:
        definition, remarks = loading.check(game.source, game.variations, game.settings)
    except InputError as error:
        return FaultyGame(error.problems)
    plays = how_it_plays(Edition(definition, language, Solver()))
    changed = changes_in_words(definition.standard, definition.game, language)
    return SoundGame(definition.game.flavour.title, plays, changed, remarks)


def exact_odds(game: GameChoice) -> dict[str, Any]:
    """In the shape of the JSON, with Fractions."""
    return odds_report(loading.load(game.source, game.variations, game.settings).game, Solver())


def odds_in_words(game: GameChoice, language: Language) -> OddsPage:
    from printkit.documents.chart.document import odds_blocks

    edition = Edition(loading.load(game.source, game.variations, game.settings), language, Solver())
    return OddsPage(edition.footer(), odds_blocks(edition))


def new_game(path: Path, base: str, variations: list[str], settings: list[str], full: bool) -> NewGame:
    """Starts a game file that extends `base` or, with `full`, writes it out whole. Never overwrites."""
    return NewGame(start_game(path, base, variations, settings, full))


def _variation_changes(definition: Definition, name: str, language: Language) -> list[str]:
    try:
        plain, varied = definition.with_variations([]).game, definition.with_variations([name]).game
    except InputError:
        return ["It does not fit this game."]
    return changes_in_words(plain, varied, language) or ["It changes no rule."]


def changes_in_words(old: Game, new: Game, language: Language) -> list[str]:
    return [f"{change.title}: {change.after or 'dropped.'}" for change in changes(old, new, language)]
