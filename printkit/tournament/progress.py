"""Where a tournament stands. All of it follows from the matches and the results, so none of it is stored."""

from functools import cached_property
from typing import assert_never

from printkit.tournament.matches import (
    Branch,
    Entrant,
    LoserOf,
    Match,
    Placed,
    Result,
    Side,
    Tournament,
    WinnerOf,
)
from printkit.tournament.tables import TableLine, entrants_table, teams_table

EVERYONE = ""  # the group of a league that has only one table


class Progress:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self._results = tournament.results
        self._tables: dict[str, list[TableLine]] = {}

    def name_of(self, side: Side) -> str | None:
        """None, until it is known."""
        match side:
            case Entrant(name):
                return name
            case WinnerOf(number):
                return self._results[number].winner if number in self._results else None
            case LoserOf(number):
                return self._results[number].loser if number in self._results else None
            case Placed(group, place):
                return self.table(group)[place - 1].name if self.is_finished(group) else None
            case _:
                assert_never(side)

    def names(self, match: Match) -> tuple[str | None, str | None]:
        if self.is_needless(match):
            return None, None
        return self.name_of(match.sides[0]), self.name_of(match.sides[1])

    def is_needless(self, match: Match) -> bool:
        """Whether it is the rematch of a final that the unbeaten side has won. That side is named first."""
        final = self.result_of_last("final") if match.if_needed else None
        return final is not None and final.winner == final.names[0]

    def result_of_last(self, branch: Branch) -> Result | None:
        last = self.tournament.last_in(branch)
        return self._results.get(last.number) if last else None

    @cached_property
    def to_play(self) -> list[Match]:
        """In playing order. A Swiss has only those of the round that has been paired."""
        undecided = (match for match in self.tournament.in_playing_order if match.number not in self._results)
        return [match for match in undecided if not self.is_needless(match)]

    @cached_property
    def ready(self) -> list[Match]:
        """Those that are the next match of both their sides, so that all can be played at once."""
        ready = []
        busy: set[str | None] = {None}
        for match in self.to_play:
            if busy.isdisjoint(names := self.names(match)):
                ready.append(match)
            busy.update(names)
        return ready

    @property
    def is_over(self) -> bool:
        return not self.to_play

    @property
    def round(self) -> int:
        """The first that has a match to play, or else the last."""
        return (
            self.to_play[0].round if self.to_play else max(match.round for match in self.tournament.matches)
        )

    def is_finished(self, group: str) -> bool:
        return group not in self._unfinished_groups

    @cached_property
    def _unfinished_groups(self) -> set[str]:
        undecided = (match for match in self.tournament.matches if match.number not in self._results)
        return {match.group for match in undecided if match.is_in_league}

    def table(self, group: str = EVERYONE) -> list[TableLine]:
        if group not in self._tables:
            tournament = self.tournament
            names = tournament.groups[group] if group else tournament.entrants
            results = [
                each for number, each in self._results.items() if tournament.match(number).group == group
            ]
            self._tables[group] = entrants_table(tournament, names, results, self.is_finished(group))
        return self._tables[group]

    @property
    def tables(self) -> dict[str, list[TableLine]]:
        """Every table of entrants, by its group."""
        if self.tournament.format == "groups":
            return {group: self.table(group) for group in self.tournament.groups}
        return {EVERYONE: self.table()} if self.tournament.format in ("round-robin", "swiss") else {}

    @cached_property
    def teams_table(self) -> list[TableLine]:
        """Empty, except in a dual."""
        return teams_table(self.tournament, self.is_over) if self.tournament.format == "dual" else []

    @property
    def top_two(self) -> tuple[str, str] | None:
        """The champion and the runner-up, once they are known. Those of a dual are teams' letters."""
        match self.tournament.format:
            case "knockout" | "consolation" | "groups":
                return _winner_and_loser(self.result_of_last("main"))
            case "double":
                rematch = next(match for match in self.tournament.matches if match.if_needed)
                if self.is_needless(rematch):
                    return _winner_and_loser(self.result_of_last("final"))
                return _winner_and_loser(self._results.get(rematch.number))
            case "round-robin" | "swiss" | "dual":
                if not self.is_over:
                    return None
                first, second, *_ = self.teams_table or self.table()
                return first.name, second.name
            case _:
                assert_never(self.tournament.format)

    @property
    def champion(self) -> str | None:
        top_two = self.top_two
        return top_two[0] if top_two else None


def _winner_and_loser(result: Result | None) -> tuple[str, str] | None:
    return (result.winner, result.loser) if result and result.winner and result.loser else None
