"""A tournament for the wall, and its score sheets."""

from dataclasses import replace
from typing import assert_never

from printkit.blocks import Blocks, Document, Part, Space, Text
from printkit.documents.bracket.contest import Blank, Contest, Filling, RandomDraw
from printkit.documents.bracket.duals import dual_layout
from printkit.documents.bracket.groups import group_layouts
from printkit.documents.bracket.heads import running_head
from printkit.documents.bracket.round_robin import round_robin_layout
from printkit.documents.bracket.sheets import knockout_layouts
from printkit.documents.bracket.swiss import swiss_layout
from printkit.documents.shared.edition import BaseEdition, Edition
from printkit.tournament.matches import Match, Tournament

__all__ = ["Blank", "Filling", "RandomDraw", "bracket_document", "match_sheets"]

_LEAST_LAST_PAGE = 0.3  # more than a final and its prize take, so that they are not left alone
_LEAST_LAST_PAGE_WITH_REMATCH = 0.4


def bracket_document(edition: BaseEdition, tournament: Tournament, filling: Filling) -> Document:
    """Who plays whom, with the results so far and room for the rest."""
    contest = Contest(edition, tournament, filling)
    layouts: tuple[Blocks, ...]
    landscape = False
    match tournament.format:
        case "knockout" | "consolation" | "double":
            # Paper for the wall is as wide upright as a usual page is on its side, and holds twice the draw.
            layouts, landscape = knockout_layouts(contest), not contest.fills_wall_paper
        case "groups":
            layouts = group_layouts(contest)
        case "round-robin":
            layouts = (round_robin_layout(contest),)
        case "dual":
            layouts = (dual_layout(contest),)
        case "swiss":
            layouts = (swiss_layout(contest),)
        case _:
            assert_never(tournament.format)
    footer = edition.footer_without_rules(contest.seed)
    # Each group's card has its own title, and two of them need the whole of a page.
    later_head = () if tournament.format == "groups" else running_head(contest)
    fill = _LEAST_LAST_PAGE_WITH_REMATCH if tournament.format == "double" else _LEAST_LAST_PAGE
    part = Part(layouts, footer, last_page_fill=fill, running_head=later_head)
    document = edition.document(edition.say(f"bracket.{tournament.format}"), [part], landscape)
    return replace(document, single_sided=True, enlarges=not contest.fills_wall_paper)


def match_sheets(
    edition: Edition, tournament: Tournament, filling: Filling, compact: bool = False
) -> Document:
    """A score sheet for every match that is still to play, with the names that are known."""
    # Imported here, so that a bracket without score sheets starts sooner.
    from printkit.documents.scoresheet.document import Pairing, scoresheet_document

    say, contest = edition.say, Contest(edition, tournament, filling)
    # A match that is waiting for someone who has withdrawn will be a walkover.
    to_play = (
        each
        for each in contest.progress.to_play
        if tournament.withdrawn.isdisjoint(contest.progress.names(each))
    )
    pairings = [
        Pairing(contest.printed_names(each), contest.hints(each), _sheet_title(contest, each))
        for each in to_play
    ]
    if not pairings:
        title = say("scoresheet.handout_title")
        page = (edition.masthead(title), Space(6), Text(say("bracket.no_sheets")))
        return edition.document(title, [Part((page,), edition.footer())])
    return scoresheet_document(edition, pairings, in_tournament=True, compact=compact)


def _sheet_title(contest: Contest, match: Match) -> str:
    if match.if_needed and not contest.progress.result_of_last("final"):
        return contest.say("bracket.sheet_title_if_needed", fixture=match)
    is_in_group = contest.tournament.format == "groups" and match.branch == "group"
    return contest.say(
        "bracket.sheet_title_in_group" if is_in_group else "bracket.sheet_title", fixture=match
    )
