"""Matches as lines of a table, for the formats that have no tree."""

from printkit.blocks import Cell, label_cell
from printkit.documents.bracket.contest import Contest
from printkit.tournament.matches import Entrant, Match, Tournament

SCORE_BOX = Cell()


def entrants_of(match: Match) -> list[str]:
    """The names of those sides that are known from the start."""
    return [side.name for side in match.sides if isinstance(side, Entrant)]


def matches_by_group(tournament: Tournament) -> dict[str, list[Match]]:
    """Each group's matches in order of play. A dual's are under its first team."""
    matches: dict[str, list[Match]] = {}
    for match in tournament.matches:
        if match.group:
            matches.setdefault(match.group, []).append(match)
    return matches


def name_cell(contest: Contest, name: str) -> Cell:
    """On a blank sheet the stand-in name goes in the corner, leaving room for the real one."""
    return Cell(corner=name) if contest.is_blank else Cell(name)


def fixture_cells(match: Match, one: Cell, other: Cell) -> list[Cell]:
    """The match's number, then each name with a box for its score."""
    return [label_cell(match.number), one, SCORE_BOX, other, SCORE_BOX]
