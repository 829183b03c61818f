"""Entrants in their drawn order into a tournament of any format."""

from collections.abc import Sequence

from printkit import limits
from printkit.problems import refusal
from printkit.tournament import elimination, leagues
from printkit.tournament.matches import Entrant, Format, MatchList, Side, Tournament

TEAM_SIZE = 5
_FEWEST: dict[Format, int] = {"consolation": 4, "groups": 6}


def tournament(
    format: Format, names: Sequence[str], third_place: bool = False, team_size: int = TEAM_SIZE
) -> Tournament:
    require_size(format, len(names), third_place, team_size)
    match_list, entrants = MatchList(), [Entrant(name) for name in names]
    groups: dict[str, tuple[str, ...]] = {}
    left_over: Sequence[str] = ()
    if format == "consolation":
        elimination.consolation(match_list, entrants)
    elif format == "double":
        elimination.double(match_list, entrants)
    elif format == "round-robin":
        leagues.round_robin(match_list, names)
    elif format == "dual":
        playing = len(names) - len(names) % (2 * team_size)
        groups, left_over = leagues.shared_out(names[:playing], playing // team_size), names[playing:]
        leagues.duals(match_list, groups)
    else:
        sides: Sequence[Side] = entrants
        if format == "groups":
            groups = leagues.into_groups(names)
            for group, members in groups.items():
                leagues.round_robin(match_list, members, group)
            sides = leagues.qualifiers(list(groups))
        start = 1 + max((match.round for match in match_list.matches), default=0)
        (elimination.with_third_place if third_place else elimination.knockout)(
            match_list, sides, start=start
        )
    return Tournament(format, tuple(names), match_list.in_order(), groups, tuple(left_over))


def require_size(format: Format, count: int, third_place: bool, team_size: int) -> None:
    if third_place and format not in ("knockout", "groups"):
        raise refusal(f"The {format} format has no third-place match.", "Leave out --third-place.")
    fewest = 2 * team_size if format == "dual" else _FEWEST.get(format, 4 if third_place else 2)
    most = limits.ROUND_ROBIN_ENTRANTS if format == "round-robin" else limits.ENTRANTS
    called = "A third-place match" if third_place and format == "knockout" else f"The {format} format"
    if count < fewest:
        remedy = "Add names, or use a plain knockout or --format round-robin." if count > 1 else "Add names."
        raise refusal(f"{called} needs {fewest} entrants or more, not {count}.", remedy)
    if count > most:
        remedy = "Use --format groups." if count <= limits.ENTRANTS else "Split the list into several."
        raise refusal(f"The {format} format takes {most} entrants at most, not {count}.", remedy)
