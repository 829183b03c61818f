"""A tournament for the wall, its score sheets, and the picker's lists."""

from printkit.blocks import Document, Masthead, Part
from printkit.documents.bracket.leagues import Leagues
from printkit.documents.bracket.trees import Trees, capacities, hint_for
from printkit.documents.scoresheet.document import Pairing, scoresheet_document
from printkit.documents.shared.edition import EMBLEM, Edition
from printkit.rules.pace import match_minutes
from printkit.tournament.matches import Entrant, Tournament

LESSON_MINUTES = 50
_MINUTES_WITHOUT_A_GAME = 5
_LEAST_FOR_GROUPS = 8


def round_minutes(edition: Edition) -> int:
    if not edition.definition:
        return _MINUTES_WITHOUT_A_GAME
    series = edition.game.series
    return match_minutes(edition.game) * (series.matches if series and not series.is_dual else 1)


def summary(edition: Edition, event: Tournament, seed: int | None) -> str:
    each = round_minutes(edition)
    return edition.say("bracket.summary", event=event, each=each, minutes=each * event.rounds, seed=seed)


def advice(edition: Edition, event: Tournament) -> list[str]:
    """What a teacher would want to know before printing."""
    say, notes = edition.say, []
    if (minutes := round_minutes(edition) * event.rounds) > LESSON_MINUTES:
        notes.append(
            say(
                "bracket.too_long",
                minutes=minutes,
                rounds=event.rounds,
                format=event.format,
                count=len(event.entrants),
            )
        )
    if event.format == "knockout" and len(event.entrants) >= _LEAST_FOR_GROUPS:
        out = sum(all(isinstance(side, Entrant) for side in match.sides) for match in event.matches)
        notes.append(say("bracket.try_groups", out=out))
    if event.left_over:
        notes.append(say("bracket.left_over_advice", names=event.left_over))
    return notes


def bracket_document(edition: Edition, event: Tournament, seed: int | None) -> Document:
    """With no seed, the entrants are stand-ins and the sheet is blank."""
    say, blank = edition.say, seed is None
    kind = say(f"bracket.{event.format}")
    head = Masthead(say("bracket.title"), kind, summary(edition, event, seed), EMBLEM)
    leagues = Leagues(edition, event, blank)
    landscape = event.format not in ("round-robin", "dual")
    if landscape:
        trees = Trees(event, say, blank)
        before = (head, *leagues.groups()) if event.groups else ()
        layouts = tuple((*before, *trees.blocks(capacity, head)) for capacity in capacities(edition.large))
    else:
        layouts = ((head, *(leagues.duals() if event.groups else leagues.round_robin())),)
    return edition.document(kind, [Part(layouts, edition.footer(seed, with_rules=False))], landscape)


def match_sheets(edition: Edition, event: Tournament, blank: bool) -> Document:
    pairings = []
    for match in event.matches:
        names = [side.name if isinstance(side, Entrant) and not blank else "" for side in match.sides]
        hints = [hint_for(edition.say, side) for side in match.sides]
        title = edition.say("bracket.sheet_title", fixture=match)
        pairings.append(Pairing((names[0], names[1]), (hints[0], hints[1]), title))
    return scoresheet_document(edition, pairings, in_tournament=True)
