"""What a user should be told of the things that followed from their own steps."""

from collections.abc import Iterator
from itertools import groupby

from printkit.jobs.tournament_json import champion_name, team_name
from printkit.listing import listed
from printkit.tournament.matches import Tournament
from printkit.tournament.progress import Progress
from printkit.tournament.tables import TableLine

_PLACES_THAT_MATTER = 3


def consequences(before: Progress, after: Progress) -> list[str]:
    news = list(_swiss_rounds(before, after))
    earlier_coins = coin_news(before)
    news += [sentence for sentence in coin_news(after) if sentence not in earlier_coins]
    consoled = after.result_of_last("consolation")
    if consoled and not before.result_of_last("consolation"):
        news.append(f"{consoled.winner} wins the consolation draw.")
    if after.champion and champion_name(after) != champion_name(before):
        news.append(f"{champion_name(after)} is the champion.")
    return news


def coin_news(progress: Progress) -> list[str]:
    """Those near the top of a table are named, and the rest are counted."""
    news, further_down, seed = [], 0, progress.tournament.seed
    tables = progress.tables or {"": progress.teams_table}
    for group, table in tables.items():
        for level in _settled_by_coin(table):
            if level[0].place > _PLACES_THAT_MATTER:
                further_down += len(level)
                continue
            names = [team_name(line.name) if progress.teams_table else line.name for line in level]
            where = f" in group {group}" if group else ""
            news.append(
                f"{listed(names)} are level{where}. A coin, from seed {seed}, put them in that order."
            )
    if further_down:
        news.append(
            f"A coin, from seed {seed}, settled {further_down} places lower down, as the bracket shows."
        )
    return news


def _settled_by_coin(table: list[TableLine]) -> Iterator[list[TableLine]]:
    return (list(level) for first_place, level in groupby(table, lambda line: line.coin_for) if first_place)


def new_walkovers(before: Tournament, after: Tournament) -> Iterator[str]:
    """Of one step. Those of someone who has just withdrawn are told of with the withdrawal."""
    gone = before.withdrawn & after.withdrawn
    for number, result in after.results.items():
        if result.is_walkover and result != before.results.get(number) and result.loser in gone:
            yield f"Match {number} is a walkover to {result.winner}, since {result.loser} has withdrawn."


def _swiss_rounds(before: Progress, after: Progress) -> Iterator[str]:
    tournament = after.tournament
    if tournament.format != "swiss":
        return
    if after.round > before.round:
        byes = [bye.name for bye in tournament.byes if bye.round == after.round]
        yield f"Round {after.round} is paired." + (f" {listed(byes)} has the bye." if byes else "")
    elif after.round == before.round and not after.is_over and _pairs(before) - _pairs(after):
        yield f"Round {after.round} has been paired afresh: take down the old sheet."
    if after.is_over and not before.is_over and after.round < tournament.swiss_rounds:
        yield f"It ends after round {after.round}, since no round is left without a rematch or a second bye."


def _pairs(progress: Progress) -> set[tuple[int, ...]]:
    """By their places in the draw, which a corrected spelling leaves alone."""
    entrants = progress.tournament.entrants
    names = (progress.names(match) for match in progress.tournament.matches)
    return {tuple(entrants.index(name) for name in pair if name) for pair in names}
