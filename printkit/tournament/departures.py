"""Someone leaves, or has their name corrected."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from printkit.listing import listed
from printkit.problems import refusal
from printkit.tournament import swiss
from printkit.tournament.arrivals import Changed
from printkit.tournament.drawing import no_longer_apart
from printkit.tournament.matches import Bye, Departure, Entrant, Match, Side, Tournament, names_in
from printkit.tournament.progress import Progress
from printkit.tournament.settling import settled


def with_departures(tournament: Tournament, names: Sequence[str]) -> Changed:
    """They leave together, so that none is paired, or stands in, for another. Their results stay."""
    progress = Progress(tournament)
    if progress.is_over:
        raise refusal(
            f"It is too late for {listed(names)} to withdraw: the tournament is over.", "Leave them in."
        )
    finished = {
        name
        for group, members in tournament.groups.items()
        if progress.is_finished(group)
        for name in members
    }
    departures = (Departure(name, keeps_place=name in finished) for name in names)
    left = replace(
        tournament,
        departures=(*tournament.departures, *departures),
        left_over=tuple(name for name in tournament.left_over if name not in names),
    )
    if tournament.format == "swiss":
        unused = {Bye(swiss.latest_round(tournament), name) for name in names}
        left = replace(left, byes=tuple(bye for bye in left.byes if bye not in unused))
    news = {}
    for name in names:
        unplayed = next((match for match in progress.to_play if name in names_in(match)), None)
        if unplayed and left.left_over:
            tries = (_with_stand_in(left, name, referee, unplayed) for referee in left.left_over)
            before, left = left, min(tries, key=lambda each: len(no_longer_apart(tournament, each)))
            (referee,) = set(before.left_over) - set(left.left_over)
            stands_in = f"{referee}, who was refereeing, stands in for match {unplayed.number}."
            news[name] = " ".join([stands_in, *no_longer_apart(before, left)])
    left = settled(left)
    sentences = (
        f"{name} has withdrawn. {news.get(name) or _effect(tournament, left, name)}" for name in names
    )
    return Changed(left, " ".join(sentences))


def with_new_names(tournament: Tournament, new_names: Mapping[str, str]) -> Tournament:
    """Each keeps their place and their results."""

    def now(name: str) -> str:
        return new_names.get(name, name)

    if twice := [name for name, times in Counter(map(now, tournament.entrants)).items() if times > 1]:
        raise refusal(f"Two entrants would both be called {twice[0]}.", "Add an initial to one of them.")
    return replace(
        tournament,
        entrants=tuple(map(now, tournament.entrants)),
        matches=tuple(_with_sides_renamed(match, new_names) for match in tournament.matches),
        groups={group: tuple(map(now, names)) for group, names in tournament.groups.items()},
        left_over=tuple(map(now, tournament.left_over)),
        apart=tuple((now(one), now(other)) for one, other in tournament.apart),
        results={
            number: replace(
                each, names=(now(each.names[0]), now(each.names[1])), winner=each.winner and now(each.winner)
            )
            for number, each in tournament.results.items()
        },
        byes=tuple(replace(bye, name=now(bye.name)) for bye in tournament.byes),
        departures=tuple(replace(each, name=now(each.name)) for each in tournament.departures),
    )


def _with_sides_renamed(match: Match, new_names: Mapping[str, str]) -> Match:
    def now(side: Side) -> Side:
        return Entrant(new_names.get(side.name, side.name)) if isinstance(side, Entrant) else side

    return replace(match, sides=(now(match.sides[0]), now(match.sides[1])))


def _with_stand_in(tournament: Tournament, name: str, referee: str, match: Match) -> Tournament:
    """A dual's sheet tells its referees to stand in."""
    others = (each for each in tournament.left_over if each != referee)
    teams = {
        letter: tuple(referee if each == name else each for each in team)
        for letter, team in tournament.groups.items()
    }
    changed = tournament.with_matches(_with_sides_renamed(match, {name: referee}))
    return replace(changed, groups=teams, left_over=tuple(others))


def _effect(before: Tournament, after: Tournament, name: str) -> str:
    given = [
        f"{result.winner} (match {number})"
        for number, result in after.results.items()
        if number not in before.results and result.loser == name
    ]
    if given:
        return f"{'A walkover goes' if len(given) == 1 else 'Walkovers go'} to {listed(given)}."
    progress = Progress(after)
    if waiting := next((match for match in progress.to_play if name in progress.names(match)), None):
        return f"Whoever reaches match {waiting.number} will have a walkover."
    return "They had no match waiting."
