"""A tournament as its pages see it: whose names go on it, and what one pairing of its game involves."""

from dataclasses import dataclass
from typing import assert_never

from printkit.documents.shared.edition import BaseEdition
from printkit.documents.shared.pairing_rules import pairing_rules
from printkit.tournament.matches import Entrant, Format, LoserOf, Match, Placed, Side, Tournament, WinnerOf
from printkit.tournament.progress import Progress
from printkit.wording.voice import Voice

_WALL_PAPERS = ("a3", "tabloid")
# About as many as one usual page holds.
_MOST_ENTRANTS_ENLARGED: dict[Format, int] = {
    "knockout": 16,
    "consolation": 6,
    "double": 4,
    "round-robin": 6,
    "groups": 8,
    "dual": 30,
    "swiss": 30,
}


@dataclass(frozen=True)
class RandomDraw:
    """The entrants are real names, in the order that this seed gave them."""

    seed: int


@dataclass(frozen=True)
class Blank:
    """The entrants are stand-ins, and the names are to be written in by hand."""


Filling = RandomDraw | Blank


class Contest:
    """All that a section of a bracket is made from."""

    def __init__(self, edition: BaseEdition, tournament: Tournament, filling: Filling) -> None:
        self.edition = edition
        self.say = edition.say
        self.title = edition.game.flavour.title if edition.game else edition.say("bracket.no_game")
        self.large = edition.large
        self.tournament = tournament
        self.progress = Progress(tournament)
        self.rules = pairing_rules(edition.game)
        self.is_blank = isinstance(filling, Blank)
        self.seed = filling.seed if isinstance(filling, RandomDraw) else None
        self.has_knockout = any(match.branch == "main" for match in tournament.matches)
        # On paper for the wall, a small tournament is enlarged and a big one is laid out at true size.
        most_enlarged = _MOST_ENTRANTS_ENLARGED[tournament.format] // (2 if self.large else 1)
        self.fills_wall_paper = (
            edition.look.paper in _WALL_PAPERS and len(tournament.entrants) > most_enlarged
        )
        self._next_match = {side: match.number for match in tournament.matches for side in match.sides}

    def next_match(self, side: WinnerOf | Placed) -> int | None:
        """The number of the match that this side goes on to."""
        return self._next_match.get(side)

    def name_in_league(self, name: str) -> str:
        """On a blank sheet, an entrant goes by the number of their row in the standings."""
        if not self.is_blank:
            return name
        return self.say("bracket.numbered", number=self.tournament.entrants.index(name) + 1)

    def name_in_table(self, name: str) -> str:
        is_withdrawn = name in self.tournament.withdrawn
        return self.say("bracket.withdrew", name=name) if is_withdrawn else name

    def printed_names(self, match: Match) -> tuple[str, str]:
        """Empty where a name is not yet known. Whoever gives the match up, or is going to, is marked."""
        result = self.tournament.results.get(match.number)

        def printed(name: str | None) -> str:
            if name is None or self.is_blank:
                return ""
            if result is None:
                return self.name_in_table(name)
            return (
                self.say("bracket.withdrew", name=name)
                if result.is_walkover and name == result.loser
                else name
            )

        one, other = self.progress.names(match)
        return printed(one), printed(other)

    def hints(self, match: Match) -> tuple[str, str]:
        """Where each side comes from, for as long as its name is awaited."""
        is_needless = self.progress.is_needless(match)
        one, other = (
            "" if is_needless or self.progress.name_of(side) else hint_for(self.say, side)
            for side in match.sides
        )
        return one, other

    @property
    def champion(self) -> str:
        """Empty until it is known."""
        champion = self.progress.champion or ""
        return (
            self.say("bracket.team", team=champion)
            if champion and self.tournament.format == "dual"
            else champion
        )


def hint_for(say: Voice, side: Side) -> str:
    """Where a side comes from, such as "Winner of 3". An entrant needs no hint."""
    match side:
        case Entrant():
            return ""
        case WinnerOf(number):
            return say("bracket.winner_of", number=number)
        case LoserOf(number):
            return say("bracket.loser_of", number=number)
        case Placed(group, place):
            return say("bracket.group_winner" if place == 1 else "bracket.group_runner_up", group=group)
        case _:
            assert_never(side)
