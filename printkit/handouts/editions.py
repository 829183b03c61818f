"""The games of one job, each read once and solved once."""

from collections.abc import Callable
from pathlib import Path

from printkit.definitions.loading import Definition, load
from printkit.documents.shared.edition import BaseEdition, Edition, Look
from printkit.handouts.options import GameChoice, PageOptions
from printkit.odds.solver import Solver
from printkit.wording.languages import language_of


class Editions:
    """All of a job's handouts print the same rules, even if a game's file is saved while it runs."""

    def __init__(
        self,
        within: Path | None = None,
        checkpoint: Callable[[], object] = lambda: None,
        before_odds: Callable[[int], object] = lambda steps: None,
    ) -> None:
        """The job reads no user's file outside `within`.

        `checkpoint` is called between pages, and `before_odds` with the steps of each piece of the solver's
        work. Either can end the job, by raising.
        """
        self.within = within
        self.checkpoint = checkpoint
        self._before_odds = before_odds
        self._definitions: dict[GameChoice, Definition] = {}
        self._solvers: dict[GameChoice, Solver] = {}

    def afresh(self) -> "Editions":
        """For the same job, once it has found that the files may have changed."""
        return Editions(self.within, self.checkpoint, self._before_odds)

    def definition(self, game: GameChoice) -> Definition:
        if game not in self._definitions:
            self._definitions[game] = load(game.source, game.variations, game.settings, within=self.within)
        return self._definitions[game]

    def edition(self, game: GameChoice, page: PageOptions, young: bool = False) -> Edition:
        # Each game has a budget of its own, so that a folder of many games can still be updated.
        solver = self._solvers.setdefault(game, Solver(before_work=self._before_odds))
        return Edition(self.definition(game), language_of(page.language), solver, _look(page, young))

    def any_edition(self, game: GameChoice | None, page: PageOptions) -> BaseEdition:
        """For a handout that can do without a game."""
        if game:
            return self.edition(game, page)
        return BaseEdition(None, language_of(page.language), Solver(), _look(page, young=False))


def _look(page: PageOptions, young: bool) -> Look:
    return Look(page.paper, page.large_print, young, page.colour, page.label, page.date)
