"""A tournament for the wall, and its score sheets."""

from typing import assert_never

from printkit.blocks import Blocks, Document, Masthead, Part
from printkit.documents.bracket.contest import Blank, Contest, Filling, RandomDraw, hint_for, pairing_rules
from printkit.documents.bracket.duals import dual_tables
from printkit.documents.bracket.leagues import group_stage, round_robin
from printkit.documents.bracket.sections import capacities
from printkit.documents.bracket.trees import Trees
from printkit.documents.shared.edition import BaseEdition, Edition
from printkit.rules.pace import match_minutes
from printkit.tournament.matches import Tournament

__all__ = ["Blank", "Filling", "RandomDraw", "bracket_document", "match_sheets", "round_minutes"]

_MINUTES_WITHOUT_A_GAME = 5


def bracket_document(edition: BaseEdition, tournament: Tournament, filling: Filling) -> Document:
    """Who plays whom, with room for the results."""
    say, contest = edition.say, Contest(edition, tournament, filling)
    handout_title = say(f"bracket.{tournament.format}")
    title = edition.game.flavour.title if edition.game else say("bracket.no_game")
    head = edition.head(title, handout_title, _summary(edition, contest))
    match tournament.format:
        case "knockout" | "consolation" | "double":
            layouts = _tree_layouts(contest, head, before=())
        case "groups":
            layouts = _tree_layouts(contest, head, before=(head, *group_stage(contest)))
        case "round-robin":
            layouts = ((head, *round_robin(contest)),)
        case "dual":
            layouts = ((head, *dual_tables(contest)),)
        case _:
            assert_never(tournament.format)
    part = Part(layouts, edition.footer_without_rules(contest.seed))
    return edition.document(handout_title, [part], landscape=_has_knockout(tournament))


def match_sheets(
    edition: Edition, tournament: Tournament, filling: Filling, compact: bool = False
) -> Document:
    """A score sheet for every match, with the names that are known."""
    # Imported here, so that a bracket without score sheets starts sooner.
    from printkit.documents.scoresheet.document import Pairing, scoresheet_document

    say, contest = edition.say, Contest(edition, tournament, filling)
    pairings = []
    for match in tournament.matches:
        one, other = match.sides
        title = "bracket.sheet_title_if_needed" if match.if_needed else "bracket.sheet_title"
        pairings.append(
            Pairing(
                names=(contest.printed_name(one), contest.printed_name(other)),
                hints=(hint_for(say, one), hint_for(say, other)),
                title=say(title, fixture=match),
            )
        )
    return scoresheet_document(edition, pairings, in_tournament=True, compact=compact)


def round_minutes(edition: BaseEdition) -> int:
    """How long to allow for one round, in which every pairing plays at once."""
    if edition.game is None:
        return _MINUTES_WITHOUT_A_GAME
    return match_minutes(edition.game) * (pairing_rules(edition.game).best_of or 1)


def _has_knockout(tournament: Tournament) -> bool:
    return any(match.branch == "main" for match in tournament.matches)


def _tree_layouts(contest: Contest, head: Masthead, before: Blocks) -> tuple[Blocks, ...]:
    trees = Trees(contest)
    return tuple((*before, *trees.blocks(capacity, head)) for capacity in capacities(contest.large))


def _summary(edition: BaseEdition, contest: Contest) -> str:
    say, tournament, rules = edition.say, contest.tournament, contest.rules
    rounds, each = tournament.rounds, round_minutes(edition)
    entrants = "bracket.entrants" if contest.is_blank else "bracket.entrants_drawn"
    length = "bracket.one_round" if rounds == 1 else "bracket.several_rounds"
    sentences = [
        say(entrants, count=len(tournament.entrants), seed=contest.seed),
        say(length, rounds=rounds, each=each, minutes=rounds * each),
    ]
    if say.has(about_format := f"bracket.about_{tournament.format}"):
        sentences.append(say(about_format))
    if rules.best_of:
        sentences.append(say("bracket.best_of", count=rules.best_of))
    if edition.game and rules.can_be_drawn and _has_knockout(tournament):
        sentences.append(say("bracket.replay"))
    return " ".join(sentences)
