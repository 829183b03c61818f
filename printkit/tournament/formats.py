"""Entrants in their drawn order into a tournament of any format."""

from collections.abc import Sequence
from typing import assert_never

from printkit import limits
from printkit.problems import Option, TypedTerm, mention, refusal
from printkit.tournament import elimination, leagues, swiss
from printkit.tournament.matches import Entrant, Format, MatchList, Side, Tournament

TEAM_SIZE = 5
WITH_THIRD_PLACE: tuple[Format, ...] = ("knockout", "groups")
_FEWEST_FOR_TWO_ROUNDS = 4  # so that there are two losers, to play for third place or a consolation
_FEWEST_FOR_GROUPS = 6  # two groups of three


def tournament_of(
    format: Format,
    names: Sequence[str],
    third_place: bool = False,
    team_size: int = TEAM_SIZE,
    rounds: int | None = None,
) -> Tournament:
    """Every match, in playing order. The same names in the same order always give the same matches.

    A Swiss has only those of its first round.
    """
    require_size(format, len(names), third_place, team_size)
    match_list, entrants = MatchList(), [Entrant(name) for name in names]
    groups: dict[str, tuple[str, ...]] = {}
    left_over: Sequence[str] = ()
    match format:
        case "knockout":
            _knockout_stage(match_list, entrants, third_place)
        case "consolation":
            elimination.consolation(match_list, entrants)
        case "double":
            elimination.double(match_list, entrants)
        case "round-robin":
            leagues.round_robin(match_list, names)
        case "groups":
            groups = leagues.into_groups(names)
            for group, members in groups.items():
                leagues.round_robin(match_list, members, group)
            _knockout_stage(match_list, leagues.qualifiers(list(groups)), third_place)
        case "dual":
            playing = len(names) - len(names) % (2 * team_size)
            groups, left_over = leagues.shared_out(names[:playing], playing // team_size), names[playing:]
            leagues.duals(match_list, groups)
        case "swiss":
            planned = swiss.planned_rounds(len(names), rounds)
            unpaired = Tournament(format, tuple(names), (), tie_break="opponents", swiss_rounds=planned)
            return swiss.with_first_round(unpaired)
        case _:
            assert_never(format)
    return Tournament(format, tuple(names), match_list.in_order(), groups, tuple(left_over))


def require_size(format: Format, count: int, third_place: bool, team_size: int) -> None:
    """Refuses a tournament that cannot be played with so many entrants."""
    this_format = TypedTerm(f"The {format} format", plainly="This kind of tournament")
    if third_place and format not in WITH_THIRD_PLACE:
        remedy: str = mention("Leave out {}.", Option("third_place"))
        raise refusal(mention("{} has no third-place match.", this_format), remedy)
    if count < (fewest := _fewest_entrants(format, third_place, team_size)):
        add = TypedTerm("Add names", plainly="Add names or places")
        called = "A third-place match" if third_place and format == "knockout" else this_format
        remedy = mention("{}.", add)
        if count > 1:
            remedy = mention("{}, or use a plain knockout or {}.", add, Option("format", "round-robin"))
        raise refusal(mention("{} needs {} entrants or more, not {}.", called, fewest, count), remedy)
    if count > (most := limits.ROUND_ROBIN_ENTRANTS if format == "round-robin" else limits.ENTRANTS):
        remedy = "Split the list into several."
        if count <= limits.ENTRANTS:
            remedy = mention("Use {}.", Option("format", "groups"))
        raise refusal(mention("{} takes {} entrants at most, not {}.", this_format, most, count), remedy)


def _fewest_entrants(format: Format, third_place: bool, team_size: int) -> int:
    if format == "dual":
        return 2 * team_size
    if format == "groups":
        return _FEWEST_FOR_GROUPS
    return _FEWEST_FOR_TWO_ROUNDS if third_place or format == "consolation" else 2


def _knockout_stage(match_list: MatchList, sides: Sequence[Side], third_place: bool) -> None:
    """It starts once the matches already listed have been played."""
    start = 1 + max((match.round for match in match_list.matches), default=0)
    if third_place:
        elimination.with_third_place(match_list, sides, start=start)
    else:
        elimination.knockout(match_list, sides, start=start)
