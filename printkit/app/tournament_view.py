"""A tournament as the projector shows it. Its trees and tables are those of the printed bracket."""

from collections.abc import Sequence
from dataclasses import asdict

from printkit.documents.bracket.contest import Contest, RandomDraw
from printkit.documents.bracket.standings import how_to_rank, in_table_order, total_cells, total_keys
from printkit.documents.bracket.trees import NAMED_STAGES, extra_card, prize_of, trees_of
from printkit.documents.shared.edition import BaseEdition
from printkit.jobs.results import Json
from printkit.jobs.tournament_news import coin_news
from printkit.tournament.matches import Branch, Match, Tournament, names_in
from printkit.tournament.tables import TableLine

_BRANCH_NOTES: dict[Branch, str] = {
    "third": "For third",
    "consolation": "Second chance",
    "losers": "Second chance",
}


def tournament_view(edition: BaseEdition, tournament: Tournament) -> Json:
    contest = Contest(edition, tournament, RandomDraw(tournament.seed))
    progress, say = contest.progress, contest.say
    ready = {match.number for match in progress.ready}
    tables = progress.tables or ({"": progress.teams_table} if progress.teams_table else {})
    known = (match for match in tournament.in_playing_order if all(progress.names(match)))
    stages = _named_stages(contest)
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
        "coin": coin_news(progress)[0]
        if any(table[0].coin_for for group, table in tables.items() if not group)
        else "",
        "duals": _duals(contest),
        "has_scores": contest.rules.has_scores,
        "matches": [
            _match_view(contest, match, stages) | {"is_ready": match.number in ready} for match in known
        ],
        "latest": next(reversed(tournament.played), None),
        "still_in": [name for name in tournament.staying if name in still_in],
        "byes": [asdict(bye) for bye in tournament.byes],
        "referees": tournament.left_over,
        "staying": sorted(tournament.staying, key=str.casefold),
        "withdrawn": [departure.name for departure in tournament.departures],
        "trees": _trees_view(contest),
        "columns": [say(f"bracket.{key}") for key in total_keys(contest)],
        "tables": [_table_view(contest, group, table) for group, table in tables.items()],
        "how_to_rank": how_to_rank(contest, [line for table in tables.values() for line in table]),
    }


def _match_view(contest: Contest, match: Match, stages: dict[int, str]) -> Json:
    result = contest.tournament.results.get(match.number)
    return {
        "number": match.number,
        "round": match.round,
        "names": contest.progress.names(match),
        "teams": _team_letters(contest.tournament, match),
        "note": _note(contest, match),
        "stage": stages.get(match.number, ""),
        "can_be_drawn": match.is_in_league and contest.rules.can_be_drawn,
        "result": result
        and {"winner": result.winner, "score": result.score, "is_walkover": result.is_walkover},
    }


def _team_letters(tournament: Tournament, match: Match) -> list[str]:
    """Of each side, in a dual."""
    names = names_in(match) if match.branch == "dual" else []
    return [letter for name in names for letter, team in tournament.groups.items() if name in team]


def _note(contest: Contest, match: Match) -> str:
    """Which part of the tournament it is in, in a word or two."""
    return (
        contest.say("bracket.group", group=match.group)
        if match.group and match.branch == "group"
        else _BRANCH_NOTES.get(match.branch, "")
    )


def _named_stages(contest: Contest) -> dict[int, str]:
    """By match, for those such as a semi-final, whose round has a name."""
    named = {contest.say(f"bracket.{stage}") for stage in NAMED_STAGES}
    stages, cards = {}, list(trees_of(contest).values())
    for card in cards:
        cards += card.feeders
        if card.stage in named:
            stages[card.number] = card.stage
    return stages


def _duals(contest: Contest) -> list[str]:
    """The running score of each."""
    won, letters = (
        {line.name: line.won for line in contest.progress.teams_table},
        list(contest.tournament.groups),
    )
    pairs = zip(letters[::2], letters[1::2], strict=True) if won else ()
    scores = [f"Team {home} {won[home]}–{won[away]} Team {away}" for home, away in pairs]
    return [" · ".join(scores)] if scores else []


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
            "members": tournament.groups[line.name] if is_of_teams else [],
            "totals": [cell.text for cell in total_cells(line, keys, table)],
        }
        for line in in_table_order(table, drawn)
    ]
    return {"title": say("bracket.group", group=group) if group else "", "rows": rows}
