"""Whether a tournament that was read from a file is one that printkit could have made."""

from collections import Counter
from itertools import pairwise

from printkit import limits
from printkit.tournament.matches import (
    Branch,
    Entrant,
    Format,
    Match,
    Placed,
    Side,
    Tournament,
    names_in,
    source_of,
)
from printkit.tournament.progress import Progress
from printkit.tournament.settling import misfitting_results

# Those that each format must have, and those that it may have besides.
_BRANCHES: dict[Format, tuple[set[Branch], set[Branch]]] = {
    "knockout": ({"main"}, {"third"}),
    "consolation": ({"main", "consolation"}, set()),
    "double": ({"main", "final"}, {"losers"}),
    "round-robin": ({"group"}, set()),
    "groups": ({"group", "main"}, {"third"}),
    "dual": ({"dual"}, set()),
    "swiss": ({"swiss"}, set()),
}


def fault_in(tournament: Tournament) -> str | None:
    """A sentence about the first fault, if there is one."""
    if not _has_right_shape(tournament):
        return "A draw's entrants, groups or matches do not suit its format."
    uses = Counter(side for match in tournament.matches for side in match.sides if not match.is_in_league)
    for number, match in enumerate(tournament.matches, 1):
        if match.number != number or not _is_sound(tournament, match, uses):
            return f"Match {number} of a draw is not what it should be."
    for number, result in tournament.results.items():
        if not 1 <= number <= len(tournament.matches):
            return f"A draw has a result for match {number}, and no such match."
        may_be_drawn = tournament.match(number).is_in_league and not result.is_walkover
        if result.winner not in result.names and not (result.winner is None and may_be_drawn):
            return f"The winner of match {number} did not play in it."
    # A group is ranked by its own results, so those must fit before anyone's place is asked for.
    for number, result in tournament.results.items():
        if (match := tournament.match(number)).is_in_league and list(result.names) != names_in(match):
            return f"The result of match {number} is not between its two sides."
    if misfits := misfitting_results(Progress(tournament)):
        return f"The result of match {misfits[0]} is not between its two sides."
    return None


def _has_right_shape(tournament: Tournament) -> bool:
    needed, allowed = _BRANCHES[tournament.format]
    names, groups = tournament.entrants, tournament.groups
    rematches = sum(match.if_needed for match in tournament.matches)
    return (
        needed <= {match.branch for match in tournament.matches if not match.if_needed} <= needed | allowed
        and all(names)
        and len(set(names)) == len(names) <= limits.ENTRANTS
        and rematches == (tournament.format == "double")
        and (
            len(groups) > 1 and all(groups.values())
            if tournament.format in ("groups", "dual")
            else not groups
        )
        and not (tournament.format == "dual" and len(groups) % 2)
        and (tournament.format != "swiss" or _are_in_order([match.round for match in tournament.matches]))
        and 0 <= tournament.swiss_rounds <= limits.SWISS_ROUNDS
    )


def _are_in_order(rounds: list[int]) -> bool:
    return all(later - earlier in (0, 1) for earlier, later in pairwise([0, *rounds]))


def _is_sound(tournament: Tournament, match: Match, uses: Counter[Side]) -> bool:
    if not 1 <= match.round <= limits.ENTRANTS or match.sides[0] == match.sides[1]:
        return False
    if not match.is_in_league:
        return all(uses[side] == 1 and _leads_to(tournament, side, match) for side in match.sides)
    members = tournament.groups.get(match.group, ()) if tournament.format == "groups" else tournament.entrants
    has_right_group = match.group in tournament.groups if tournament.groups else not match.group
    return has_right_group and all(isinstance(side, Entrant) and side.name in members for side in match.sides)


def _leads_to(tournament: Tournament, side: Side, match: Match) -> bool:
    if isinstance(side, Placed):
        return 1 <= side.place <= len(tournament.groups.get(side.group, ()))
    source = source_of(side)
    return source is None or (
        1 <= source <= len(tournament.matches) and tournament.match(source).round < match.round
    )
