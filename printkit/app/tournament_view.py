"""A tournament as the projector shows it. Its trees and tables are those of the printed bracket."""

from collections.abc import Sequence
from dataclasses import asdict

from printkit.documents.bracket.contest import Contest, RandomDraw
from printkit.documents.bracket.standings import how_to_rank, in_table_order, total_cells, total_keys
from printkit.documents.bracket.trees import extra_card, prize_of, trees_of
from printkit.documents.shared.edition import BaseEdition
from printkit.jobs.results import Json
from printkit.tournament.matches import Match, Tournament
from printkit.tournament.tables import TableLine


def tournament_view(edition: BaseEdition, tournament: Tournament) -> Json:
    contest = Contest(edition, tournament, RandomDraw(tournament.seed))
    progress, say = contest.progress, contest.say
    ready = {match.number for match in progress.ready}
    tables = progress.tables or ({"": progress.teams_table} if progress.teams_table else {})
    known = (match for match in tournament.in_playing_order if all(progress.names(match)))
    still_in = {name for match in progress.to_play for name in progress.names(match)}
    return {
        "seed": tournament.seed,
        "title": contest.title,
        "emblem": edition.emblem,
        "round": progress.round,
        "rounds": max(progress.round, tournament.rounds),
        "is_over": progress.is_over,
        "champion": contest.champion,
        "champions": tournament.groups[progress.champion]
        if progress.teams_table and progress.champion
        else [],
        "has_scores": contest.rules.has_scores,
        "matches": [_match_view(contest, match) | {"is_ready": match.number in ready} for match in known],
        "latest": next(reversed(tournament.played), None),
        "still_in": [name for name in tournament.staying if name in still_in],
        "byes": [bye.name for bye in tournament.byes if bye.round == progress.round],
        "referees": tournament.left_over,
        "staying": sorted(tournament.staying, key=str.casefold),
        "withdrawn": [departure.name for departure in tournament.departures],
        "trees": _trees_view(contest),
        "columns": [say(f"bracket.{key}") for key in total_keys(contest)],
        "tables": [_table_view(contest, group, table) for group, table in tables.items()],
        "how_to_rank": how_to_rank(contest, [line for table in tables.values() for line in table]),
    }


def _match_view(contest: Contest, match: Match) -> Json:
    result = contest.tournament.results.get(match.number)
    return {
        "number": match.number,
        "round": match.round,
        "names": contest.progress.names(match),
        "group": match.group if contest.tournament.format == "groups" else "",
        "can_be_drawn": match.is_in_league and contest.rules.can_be_drawn,
        "result": result
        and {"winner": result.winner, "score": result.score, "is_walkover": result.is_walkover},
    }


def _trees_view(contest: Contest) -> list[Json]:
    extra, trees = extra_card(contest), []
    for branch, root in trees_of(contest).items():
        prize, winner = prize_of(contest, root, branch)
        trees.append(
            {
                "title": contest.say(f"bracket.{contest.tournament.format}_{branch}"),
                "root": asdict(root),
                "extra": asdict(extra) if extra and prize and branch != "consolation" else None,
                "prize": prize,
                "winner": winner,
            }
        )
    return trees


def _table_view(contest: Contest, group: str, table: Sequence[TableLine]) -> Json:
    say, tournament, keys = contest.say, contest.tournament, total_keys(contest)
    is_of_teams = tournament.format == "dual"
    drawn = tuple(tournament.groups) if is_of_teams else tournament.entrants
    rows = [
        {
            "name": say("bracket.team", team=line.name) if is_of_teams else contest.name_in_table(line.name),
            "totals": [cell.text for cell in total_cells(line, keys, table)],
        }
        for line in in_table_order(table, drawn)
    ]
    return {"title": say("bracket.group", group=group) if group else "", "rows": rows}
