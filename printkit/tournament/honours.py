"""Who gets which certificate. Everyone who took part gets one, for the best that they did."""

from dataclasses import dataclass
from typing import Literal

from printkit.tournament.progress import Progress

# From the best down.
Title = Literal[
    "champion", "champion_team", "runner_up", "third", "consolation", "group_winner", "referee", "player"
]


@dataclass(frozen=True)
class Honour:
    name: str
    title: Title
    wins: int  # that were played for, and so without byes and walkovers
    group: str = ""  # or team


def honours(progress: Progress) -> list[Honour]:
    """The winners first. Whoever left without playing has none."""
    tournament = progress.tournament
    played = tournament.played.values()
    took_part = tournament.took_part
    titles: dict[str, Title] = {}
    for name, title in (
        *_winners(progress),
        *((name, "player") for name in sorted(took_part, key=str.casefold)),
    ):
        if name in took_part:
            titles.setdefault(name, "referee" if name in tournament.left_over else title)
    group_of = {name: group for group, members in tournament.groups.items() for name in members}
    return [
        Honour(name, title, sum(result.winner == name for result in played), group_of.get(name, ""))
        for name, title in titles.items()
    ]


def _winners(progress: Progress) -> list[tuple[str, Title]]:
    tournament, top_two = progress.tournament, progress.top_two
    if tournament.format == "dual":
        return [(name, "champion_team") for name in tournament.groups[top_two[0]]] if top_two else []
    found: list[tuple[str | None, Title]] = []
    if top_two:
        found += [(top_two[0], "champion"), (top_two[1], "runner_up")]
    found.append((_third(progress), "third"))
    if consolation := progress.result_of_last("consolation"):
        found.append((consolation.winner, "consolation"))
    finished = filter(progress.is_finished, tournament.groups)
    found += [(progress.table(group)[0].name, "group_winner") for group in finished]
    # Those who went to the foot of a table for leaving have no place to be proud of.
    unplaced = {line.name for table in progress.tables.values() for line in table if line.goes_last}
    return [(name, title) for name, title in found if name and name not in unplaced]


def _third(progress: Progress) -> str | None:
    """A knockout has one only if it has a match for third place."""
    if play_off := progress.result_of_last("third"):
        return play_off.winner
    if losers_final := progress.result_of_last("losers"):
        return losers_final.loser
    if progress.tournament.format in ("round-robin", "swiss") and progress.is_over:
        return next((line.name for line in progress.table()[2:]), None)
    return None
