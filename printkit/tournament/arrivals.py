"""Someone arrives late, or comes back. Each gives what happened, or refuses and says why it is too late."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, assert_never

from printkit import limits
from printkit.listing import on_matches
from printkit.problems import InputError, refusal
from printkit.tournament import late_leagues, play_ins, swiss
from printkit.tournament.drawing import no_longer_apart
from printkit.tournament.matches import Bye, Entrant, Match, Tournament, names_in
from printkit.tournament.progress import EVERYONE, Progress
from printkit.tournament.settling import ResultsRestOnIt, reopened, settled


class Changed(NamedTuple):
    tournament: Tournament
    news: str


def with_latecomer(tournament: Tournament, name: str) -> Changed:
    """The name must be new to the tournament."""
    if Progress(tournament).is_over:
        raise _too_late(name, "the tournament is over")
    most = limits.ROUND_ROBIN_ENTRANTS if tournament.format == "round-robin" else limits.ENTRANTS
    if len(tournament.entrants) >= most:
        what = f"{name} cannot join, since this kind of tournament takes {most} entrants at most."
        raise refusal(what, "They could keep the score for a match.")
    joined = replace(tournament, entrants=(*tournament.entrants, name))
    match tournament.format:
        case "knockout" | "consolation" | "double":
            changed = _in_a_tree(joined, name)
        case "round-robin":
            changed = _in_a_league(joined, name, tournament.entrants, EVERYONE)
        case "groups":
            changed = _in_a_group(joined, name)
        case "swiss":
            changed = _in_a_swiss(joined, name)
        case "dual":
            changed = _as_referee(joined, name)
        case _:
            assert_never(tournament.format)
    joined = settled(changed.tournament)
    return Changed(joined, " ".join([changed.news, *no_longer_apart(tournament, joined)]))


def with_return(tournament: Tournament, name: str) -> Changed:
    """Someone who withdrew gets back each match that they gave up, unless a later result rests on it."""
    back = replace(tournament, departures=tuple(each for each in tournament.departures if each.name != name))
    # Settling a Swiss that had run out of players would pair a round before the walkover was reopened.
    if back.format != "swiss":
        try:
            back = settled(back)
        except ResultsRestOnIt:
            raise _too_late(name, "the knockout has gone on without them") from None
    given_up = [number for number in _walkovers_given(back, name) if _is_open_to_replay(back, number)]
    if not given_up:
        return _without_match_to_regain(back, name)
    for number in reversed(given_up):
        if number in back.results:
            with suppress(ResultsRestOnIt):
                back = settled(reopened(back, number))
    if set(given_up) <= set(_walkovers_given(back, name)):
        raise _too_late(name, f"later results rest on the walkover in {on_matches(given_up)}")
    progress = Progress(back)
    playing = [each.number for each in progress.to_play if name in progress.names(each)]
    return Changed(
        back, f"{name} is back, and plays {on_matches(playing)}." if playing else f"{name} is back."
    )


def _without_match_to_regain(back: Tournament, name: str) -> Changed:
    if back.format == "dual" and not any(name in team for team in back.groups.values()):
        return _as_referee(back, name)
    if back.format == "swiss" and not Progress(back).is_over and not _is_in_round(back, name):
        return _in_a_swiss(back, name)
    return Changed(settled(back), f"{name} is back.")


def _walkovers_given(tournament: Tournament, name: str) -> list[int]:
    return [number for number, each in tournament.results.items() if each.is_walkover and each.loser == name]


def _is_open_to_replay(tournament: Tournament, number: int) -> bool:
    """A walkover in an earlier round of a Swiss stands, since everyone has been paired by it."""
    return tournament.format != "swiss" or tournament.match(number).round == swiss.latest_round(tournament)


def _is_in_round(tournament: Tournament, name: str) -> bool:
    now = swiss.latest_round(tournament)
    playing = (each for match in tournament.matches if match.round == now for each in names_in(match))
    return name in playing or Bye(now, name) in tournament.byes


def _in_a_tree(tournament: Tournament, name: str) -> Changed:
    opening = play_ins.opening_for(tournament, name)
    if opening is None:
        raise _too_late(name, "everyone who is still in has played a match")
    opponent, number = Progress(tournament).name_of(opening.side), len(tournament.matches) + 1
    return Changed(
        play_ins.with_play_in(tournament, name, opening),
        f"{name} plays {opponent} in a new match, number {number}. "
        f"Its winner goes on to match {opening.match.number}.",
    )


def _in_a_group(tournament: Tournament, name: str) -> Changed:
    if not all(tournament.match(number).is_in_league for number in tournament.played):
        raise _too_late(name, "the knockout stage has begun")
    group = late_leagues.smallest_group(tournament, name)
    if group is None:
        raise _too_late(name, "the groups have finished, and each has since had a withdrawal or a walkover")
    members = tournament.groups[group]
    joined = _in_a_league(
        replace(tournament, groups=tournament.groups | {group: (*members, name)}), name, members, group
    )
    if Progress(tournament).is_finished(group):
        return joined._replace(news=f"{joined.news} That group had finished, so its places are open again.")
    return joined


def _in_a_league(tournament: Tournament, name: str, members: tuple[str, ...], group: str) -> Changed:
    joined = late_leagues.with_league_matches(tournament, name, members, group)
    numbers = range(len(tournament.matches) + 1, len(joined.matches) + 1)
    return Changed(joined, f"{name} joins{f' group {group}' if group else ''}, with {on_matches(numbers)}.")


def _in_a_swiss(tournament: Tournament, name: str) -> Changed:
    now, number = swiss.latest_round(tournament), len(tournament.matches) + 1
    for bye in (each for each in tournament.byes if each.round == now):
        if not swiss.have_met(tournament, bye.name, name) and not tournament.are_apart(bye.name, name):
            paired = tournament.with_matches(Match(number, now, (Entrant(bye.name), Entrant(name)), "swiss"))
            return Changed(
                replace(paired, byes=tuple(each for each in tournament.byes if each != bye)),
                f"{name} plays {bye.name}, who had the bye, in a new match, number {number}.",
            )
    if all(bye.name != name for bye in tournament.byes):
        with_bye = replace(tournament, byes=(*tournament.byes, Bye(now, name)))
        return Changed(with_bye, f"{name} has a bye in round {now}, since everyone else is paired.")
    if now == tournament.swiss_rounds:
        raise _too_late(name, "the last round has been paired")
    return Changed(tournament, f"{name} plays again from round {now + 1}.")


def _as_referee(tournament: Tournament, name: str) -> Changed:
    refereeing = replace(tournament, left_over=(*tournament.left_over, name))
    return Changed(refereeing, f"The teams are full, so {name} referees, and stands in if anyone leaves.")


def _too_late(name: str, why: str) -> InputError:
    return refusal(
        f"It is too late for {name} to join: {why}.", "They could keep the score, or play a friendly."
    )
