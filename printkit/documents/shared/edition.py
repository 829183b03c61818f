"""What every document of one game shares: its voice, masthead, footer and printed rules."""

from collections.abc import Iterable
from functools import cached_property

from printkit.blocks import Blocks, Die, Document, Item, Masthead, Part, Text, spaced
from printkit.definitions.loading import Definition
from printkit.odds.solver import Solver
from printkit.rules.code import rules_code
from printkit.rules.comparison import RuleKey
from printkit.rules.game import Game
from printkit.wording.language import Language
from printkit.wording.rulebook import Change, Rule, changes, rulebook
from printkit.wording.voice import Voice

EMBLEM = (Die(5), Die(3, dark=True))


class Edition:
    """A game in normal or large print. A bracket or a team list may have no game."""

    def __init__(
        self, definition: Definition | None, language: Language, solver: Solver, large: bool = False
    ) -> None:
        self.definition = definition
        self.language = language
        self.solver = solver
        self.large = large
        self.say = Voice(definition.game if definition else None, language)
        self.variations = definition.variations if definition else ()

    @property
    def game(self) -> Game:
        assert self.definition
        return self.definition.game

    @cached_property
    def rules(self) -> list[Rule]:
        return rulebook(self.game)

    @cached_property
    def changes(self) -> dict[RuleKey, Change]:
        """How the rules differ from those of the game's base."""
        assert self.definition
        standard = self.definition.standard
        return (
            {} if standard == self.game else {change.key: change for change in changes(standard, self.game)}
        )

    @cached_property
    def _code(self) -> str:
        return rules_code(self.game)

    def marked(self, title: str, key: RuleKey) -> str:
        change = self.changes.get(key)
        return self.say("page.changed" if change.before else "page.new", title=title) if change else title

    def masthead(self, kind: str, summary: str = "") -> Masthead:
        flavour = self.game.flavour
        subtitle = self.say("page.subtitle", summary=summary or flavour.summary, variations=self.variations)
        return Masthead(flavour.title, kind, subtitle, EMBLEM)

    def footer(self, seed: int | None = None, version: str = "", with_rules: bool = True) -> str:
        code = self._code if with_rules else ""
        return self.say("page.footer", variations=self.variations, code=code, seed=seed, version=version)

    def numbered_rules(
        self, rules: Iterable[Rule] | None = None, start: int = 1, give: float = 1.5
    ) -> Blocks:
        listed = [rule for rule in self.rules if rule.place == "list"] if rules is None else rules
        items = (
            Item(f"{number}", (Text(rule.text, lead=f"{self.marked(rule.title, rule.key)}."),))
            for number, rule in enumerate(listed, start)
        )
        return spaced(items, 0.4, give)

    def document(
        self, kind: str, parts: Iterable[Part], landscape: bool = False, duplex: bool = False
    ) -> Document:
        title = self.say("page.title", kind=kind, variations=self.variations)
        spare_side = (Text(self.say("page.spare_side")),) if duplex else ()
        return Document(title, tuple(parts), self.say("page.number"), landscape, spare_side)
