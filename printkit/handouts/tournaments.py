"""A tournament's files: its bracket as it stands, and any score sheets and certificates."""

from dataclasses import replace
from functools import partial

from printkit.documents.shared.edition import BaseEdition
from printkit.documents.shared.pairing_rules import pairing_rules, round_minutes, suits_a_tournament
from printkit.handouts.advice import length_advice, sides_advice, tournament_advice
from printkit.handouts.draft import Draft, DraftFile
from printkit.handouts.editions import Editions
from printkit.handouts.options import BlankBracketOptions, BracketOptions
from printkit.problems import refusal
from printkit.roster.attendance import require_present
from printkit.tournament.drawing import drawn_tournament, meetings_to_come
from printkit.tournament.formats import TEAM_SIZE, require_size, tournament_of
from printkit.tournament.matches import Tournament
from printkit.tournament.progress import Progress


def tournament_draft(options: BracketOptions | BlankBracketOptions, editions: Editions) -> Draft:
    """The draft's options hold the draw, so that the record keeps it."""
    from printkit.documents.bracket.document import Blank, RandomDraw, bracket_document, match_sheets

    edition = editions.any_edition(options.game, options.page)
    if edition.game and not suits_a_tournament(edition.game):
        raise refusal(
            f"{edition.game.flavour.title} has more than two sides, and a bracket needs a game for two.",
            "Print a score sheet for each table instead, or choose another game.",
        )
    details: list[str] = [options.format]
    filling: RandomDraw | Blank
    if isinstance(options, BracketOptions):
        options, tournament = with_draw(options, edition)
        filling = RandomDraw(options.seed)
    else:
        tournament, filling = _blank_tournament(options, edition), Blank()
        details.append(f"blank-{options.entrants}")
    files = [DraftFile.of(edition, "bracket", bracket_document(edition, tournament, filling), *details)]
    advice = (
        *tournament_advice(tournament, round_minutes(edition), edition.say),
        *meetings_to_come(tournament),
        *sides_advice(edition),
    )
    if options.scoresheets and options.game:
        for_sheets = editions.edition(options.game, options.page, options.young)
        sheets = match_sheets(for_sheets, tournament, filling, compact=options.compact)
        file = DraftFile.of(for_sheets, "scoresheets", sheets, *details)
        files.append(replace(file, is_spent=Progress(tournament).is_over))
        advice += length_advice(for_sheets)
    if isinstance(options, BracketOptions) and options.certificates:
        from printkit.documents.certificates.document import certificates_document

        files.append(
            DraftFile.of(edition, "certificates", certificates_document(edition, tournament), *details)
        )
    return Draft(
        options,
        tuple(files),
        rules_printed=edition.definition if options.scoresheets else None,
        advice=advice,
        tournament=tournament,
    )


def with_draw(options: BracketOptions, edition: BaseEdition) -> tuple[BracketOptions, Tournament]:
    """The options with their tournament, which is drawn now unless they have one already."""
    tournament = options.tournament
    if tournament is None:
        tournament_for = partial(
            tournament_of,
            options.format,
            third_place=options.third_place,
            team_size=_team_size(options, edition),
            rounds=options.rounds,
        )
        present = require_present(options.attendance)
        tournament = drawn_tournament(present, options.seed, options.apart, tournament_for)
        options = replace(options, listed=tuple(options.attendance.pupils), renamed=())
    tournament = _with_tie_break(tournament, edition)
    return replace(options, tournament=tournament), tournament


def _blank_tournament(options: BlankBracketOptions, edition: BaseEdition) -> Tournament:
    team_size = _team_size(options, edition)
    # Checked before the stand-ins are made, since the number may be huge.
    require_size(options.format, options.entrants, options.third_place, team_size)
    stand_ins = [edition.say("bracket.stand_in", number=number) for number in range(1, options.entrants + 1)]
    return _with_tie_break(tournament_of(options.format, stand_ins, options.third_place, team_size), edition)


def _team_size(options: BracketOptions | BlankBracketOptions, edition: BaseEdition) -> int:
    series = edition.game.series if edition.game else None
    return options.team_size or (series.matches if series and series.is_dual else TEAM_SIZE)


def _with_tie_break(tournament: Tournament, edition: BaseEdition) -> Tournament:
    """It follows the game only until the first result, since places may then rest on it."""
    if tournament.results or tournament.format == "swiss":
        return tournament
    return replace(
        tournament, tie_break="difference" if pairing_rules(edition.game).has_scores else "head-to-head"
    )
