"""A tournament as JSON. docs/commands.md lists the keys."""

from dataclasses import asdict
from fractions import Fraction
from typing import Any

from printkit.tournament.matches import Match, Tournament
from printkit.tournament.progress import Progress
from printkit.tournament.tables import TableLine

_Json = dict[str, Any]


def draw_json(tournament: Tournament) -> _Json:
    """Who plays whom, as `bracket` gives it."""
    progress = Progress(tournament)
    data: _Json = {"matches": [_match_json(progress, match) for match in tournament.in_playing_order]}
    if tournament.groups:
        data["teams" if tournament.format == "dual" else "groups"] = tournament.groups
    if tournament.left_over:
        data["left_over"] = tournament.left_over
    if tournament.format == "swiss":
        data |= {"rounds": tournament.swiss_rounds, "byes": list(map(asdict, tournament.byes))}
    return data


def progress_json(progress: Progress) -> _Json:
    """The same, and where it stands."""
    tournament = progress.tournament
    data = draw_json(tournament) | {
        "ready": [match.number for match in progress.ready],
        "champion": champion_name(progress),
        "withdrawn": [departure.name for departure in tournament.departures],
    }
    if tables := progress.tables:
        data["standings"] = [
            {"name": line.name, "group": group or None} | _line_json(line, tournament)
            for group, table in tables.items()
            for line in table
        ]
    if progress.teams_table:
        data["team_standings"] = [
            {"name": team_name(line.name), "group": line.name} | _line_json(line, tournament)
            for line in progress.teams_table
        ]
    return data


def champion_name(progress: Progress) -> str | None:
    champion = progress.champion
    return team_name(champion) if champion and progress.tournament.format == "dual" else champion


def team_name(letter: str) -> str:
    return f"Team {letter}"


def _match_json(progress: Progress, match: Match) -> _Json:
    sides = zip(match.sides, progress.names(match), strict=True)
    data: _Json = {
        "number": match.number,
        "round": match.round,
        "sides": [asdict(side) | ({"name": name} if name else {}) for side, name in sides],
    }
    if match.if_needed:
        data["if_needed"] = True
    if result := progress.tournament.results.get(match.number):
        data |= {"winner": result.winner} if result.winner else {"drawn": True}
        if result.score:
            data["score"] = list(result.score)
        if result.is_walkover:
            data["walkover"] = True
    return data


def _line_json(line: TableLine, tournament: Tournament) -> _Json:
    data: _Json = {"played": line.played, "won": line.won, "drawn": line.drawn, "place": line.place}
    if tournament.tie_break == "difference":
        data["difference"] = line.difference
    elif tournament.tie_break == "opponents":
        data["opponents_wins"] = _plain_number(line.opponents_wins)
    return data | {"by_coin": bool(line.coin_for)}


def _plain_number(wins: Fraction) -> int | float:
    """Halves are exact as floats."""
    return int(wins) if wins.denominator == 1 else float(wins)
