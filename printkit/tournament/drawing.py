"""A class and a seed into a fresh tournament, with any pairs kept apart."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from printkit.tournament.apart import Company, cannot_part, kept_apart
from printkit.tournament.matches import Entrant, Match, Pair, Tournament, WinnerOf, names_in
from printkit.tournament.picker import draw_order
from printkit.tournament.progress import Progress


def drawn_tournament(
    names: Sequence[str],
    seed: int,
    apart: Sequence[Pair],
    tournament_for: Callable[[Sequence[str]], Tournament],
) -> Tournament:
    """`tournament_for` gives the matches for names in an order."""
    order = draw_order(names, seed)
    tournament = tournament_for(order)
    if apart:
        # With few entrants, a pair may be partable only if one of them has a bye.
        tries = (
            kept_apart(order, apart, _company(tournament, after_bye), seed) for after_bye in (True, False)
        )
        parted = next(filter(None, tries), None)
        if parted is None:
            where = {"groups": "a group", "dual": "a team or a match"}.get(tournament.format, "a first match")
            raise cannot_part(apart, where, "Choose another kind of tournament")
        tournament = tournament_for(parted)
    return replace(tournament, seed=seed, apart=tuple(apart))


def meetings_to_come(tournament: Tournament) -> list[str]:
    """A warning for each pair that was to be kept apart, and that the draw may still bring together early."""
    warnings = []
    company = dict(zip(tournament.entrants, _company(tournament, after_bye=True), strict=True))
    for one, other in tournament.apart:
        meeting = next((match for match in tournament.matches if set(names_in(match)) == {one, other}), None)
        if meeting:
            warnings.append(
                f"Warning: {one} and {other} cannot be kept apart throughout, since everyone meets everyone. "
                f"They meet in round {meeting.round}."
            )
        elif company.get(one, frozenset()) & company.get(other, frozenset()):
            warnings.append(
                f"Warning: {one} and {other} cannot be kept wholly apart, with so few entrants. "
                "One has a bye, and may then meet the other."
            )
    return warnings


def no_longer_apart(before: Tournament, after: Tournament) -> list[str]:
    """A warning for each pair that a latecomer or a stand-in has brought together."""

    def together(tournament: Tournament, one: str, other: str) -> bool:
        progress = Progress(tournament)
        sets = (*tournament.groups.values(), *map(progress.names, tournament.matches))
        return any(one in each and other in each for each in sets)

    brought = (pair for pair in after.apart if together(after, *pair) and not together(before, *pair))
    return [f"Warning: {one} and {other} cannot now be kept apart." for one, other in brought]


def _company(tournament: Tournament, after_bye: bool) -> Company:
    """Each entrant's group or team, and first match.

    With `after_bye`, an entrant is also a part of the match in which they could meet someone who had a bye.
    """
    parts: dict[str, set[Hashable]] = defaultdict(set)
    for group, members in tournament.groups.items():
        for name in members:
            parts[name].add(group)
    have_started: set[str] = set()
    for match in tournament.matches if tournament.format != "groups" else ():
        if not have_started.issuperset(names_in(match)):
            have_started.update(names_in(match))
            for name in _may_play_in(tournament, match) if after_bye else names_in(match):
                parts[name].add(match.number)
    return [frozenset(parts[name]) for name in tournament.entrants]


def _may_play_in(tournament: Tournament, match: Match) -> list[str]:
    names = []
    for side in match.sides:
        if isinstance(side, Entrant):
            names.append(side.name)
        elif isinstance(side, WinnerOf):
            names += names_in(tournament.match(side.winner_of))
    return names
