"""A request into named documents. Nothing is drawn or written here."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from printkit import limits
from printkit.blocks import Document
from printkit.definitions.loading import Definition, load, rebuilt
from printkit.documents.shared.edition import BaseEdition, Edition
from printkit.handouts.request import Handout, Request, fresh_seed, picked
from printkit.keyed import digest
from printkit.odds.solver import Solver
from printkit.plaintext import tidy
from printkit.problems import refusal
from printkit.rules.game import PoolGame
from printkit.tournament import picker
from printkit.tournament.formats import TEAM_SIZE, require_size, tournament
from printkit.tournament.leagues import letters
from printkit.tournament.matches import Tournament
from printkit.wording.english import ENGLISH

if TYPE_CHECKING:
    from printkit.questions.sheets import Version

_LONGEST_STEM = 100  # in bytes, well inside every system's limit on a file name


@dataclass(frozen=True)
class Sheet:
    name: str
    role: str  # its key in templates/printing.toml
    document: Document
    is_pool: bool


@dataclass(frozen=True)
class Draft:
    request: Request  # with its seed filled in
    sheets: list[Sheet]
    printed: Definition | None = None  # where the pages print a game's rules
    notes: list[str] = field(default_factory=list)
    versions: "list[Version]" = field(default_factory=list)
    tournament: Tournament | None = None


def compose(request: Request) -> Draft:
    _require_sound(request)
    if request.handout in ("worksheet", "bracket", "picked") and request.seed is None and not request.blank:
        request = replace(request, seed=fresh_seed())
    definition = (
        load(request.game, request.variations, request.settings) if request.game is not None else None
    )
    shared = (ENGLISH, Solver(), request.large_print)
    edition = Edition(definition, *shared) if definition else BaseEdition(None, *shared)
    return _COMPOSERS[request.handout](request, edition)


def _require_sound(request: Request) -> None:
    if request.game is None and (
        request.variations
        or request.settings
        or request.scoresheets
        or request.handout not in ("bracket", "picked")
    ):
        raise refusal("This needs a game.", "Name one after the command; printkit games lists them.")
    for option, value, least, most in (
        ("--copies", request.copies, 1, limits.COPIES),
        ("--versions", request.versions, 1, limits.VERSIONS),
        ("--questions", request.questions, 1, limits.QUESTIONS),
        ("--level", request.level, min(limits.LEVELS), max(limits.LEVELS)),
        ("--seed", request.seed, 0, limits.SEED),
    ):
        if value is not None and not least <= value <= most:
            raise refusal(f"{option} cannot be {value}.", f"Give a whole number from {least} to {most:,}.")
    if request.pupils and not request.pupils.present:
        raise refusal("Everyone on the list is absent.", "Leave out an --absent.")


def _sheet(request: Request, edition: BaseEdition, role: str, document: Document, *details: object) -> Sheet:
    definition, words = edition.definition, []
    if definition:
        words = [definition.name, *definition.chosen]
        words += [f"set-{digest(*sorted(definition.settings))[:4]}"] if definition.settings else []
    stem = "_".join(re.sub(r"[^\w-]+", "-", word).strip("-_") or "game" for word in words)
    if len(stem.encode()) > _LONGEST_STEM:
        stem = f"{stem[: _LONGEST_STEM // 4]}-{digest(stem)[:6]}"
    parts = [stem, role, *details, request.large_print and "large-print"]
    is_pool = definition is not None and isinstance(definition.game, PoolGame)
    return Sheet("_".join(str(part) for part in parts if part) + ".pdf", role, document, is_pool)


def _chart(request: Request, edition: Edition) -> Draft:
    from printkit.documents.chart.document import chart_document

    return Draft(request, [_sheet(request, edition, "chart", chart_document(edition))], edition.definition)


def _scoresheet(request: Request, edition: Edition) -> Draft:
    from printkit.documents.scoresheet.document import Pairing, scoresheet_document

    names = [tidy(name) for name in request.players]
    if len(names) > 2 or any(len(name) > limits.NAME_LENGTH for name in names):
        remedy = f"Give --player once or twice, with up to {limits.NAME_LENGTH} letters each."
        raise refusal("A score sheet has room for two names.", remedy)
    first, second = [*names, "", ""][:2]
    document = scoresheet_document(edition, [Pairing((first, second))] * request.copies)
    return Draft(
        request, [_sheet(request, edition, "scoresheet", document, names and "named")], edition.definition
    )


def _worksheet(request: Request, edition: Edition) -> Draft:
    from printkit.documents.worksheet.document import worksheet_document
    from printkit.documents.worksheet.key import key_document
    from printkit.questions.sheets import WorksheetPlan

    if request.pupils and request.versions > 1:
        raise refusal("--names already makes a version for each pupil.", "Leave out --versions.")
    seed, plan = (
        request.seed or 0,
        WorksheetPlan(
            edition.game, ENGLISH, edition.solver, request.level, request.questions, request.topics
        ),
    )
    pupils: list[str | None] = [*request.pupils.present] if request.pupils else [None] * request.versions
    if len(pupils) * (request.questions or 1) > limits.QUESTIONS_IN_ALL:
        what = f"That is more than {limits.QUESTIONS_IN_ALL:,} questions in all."
        raise refusal(what, "Lower --questions, or make fewer versions at once.")
    versions = [plan.version(seed, letters(index), pupil) for index, pupil in enumerate(pupils)]
    details = (f"level-{request.level}", request.pupils and "named")
    sheets = [
        _sheet(
            request,
            edition,
            "worksheet",
            worksheet_document(edition, request.level, versions, seed),
            *details,
        ),
        _sheet(request, edition, "key", key_document(edition, plan, versions, seed), *details),
    ]
    return Draft(request, sheets, edition.definition, versions=versions)


def _bracket(request: Request, edition: BaseEdition) -> Draft:
    from printkit.documents.bracket.document import Blank, RandomDraw, advice, bracket_document, match_sheets

    if (request.pupils is None) == (request.blank is None):
        raise refusal(
            "A bracket needs either names or a size.", "Give --names FILE or --blank 16, but not both."
        )
    series = edition.game.series if edition.game else None
    team_size = request.team_size or (series.matches if series and series.is_dual else TEAM_SIZE)
    if request.pupils:
        entrants = picker.draw_order(request.pupils.present, request.seed or 0)
    else:
        require_size(request.format, request.blank or 0, request.third_place, team_size)
        request = replace(request, seed=None)
        entrants = [edition.say("bracket.stand_in", number=n + 1) for n in range(request.blank or 0)]
    event = tournament(request.format, entrants, request.third_place, team_size)
    filling = RandomDraw(request.seed or 0) if request.pupils else Blank()
    details = (request.format, request.blank and f"blank-{request.blank}")
    sheets = [_sheet(request, edition, "bracket", bracket_document(edition, event, filling), *details)]
    if request.scoresheets and isinstance(edition, Edition):
        sheets.append(
            _sheet(request, edition, "scoresheets", match_sheets(edition, event, filling), *details)
        )
    printed = edition.definition if request.scoresheets else None
    return Draft(request, sheets, printed, advice(edition, event), tournament=event)


def _picked(request: Request, edition: BaseEdition) -> Draft:
    from printkit.documents.picked.document import picked_document, teams_document

    lists = picked(request)
    seed = request.seed or 0
    document = (
        picked_document(edition, lists[""], seed) if "" in lists else teams_document(edition, lists, seed)
    )
    return Draft(request, [_sheet(request, edition, "picked" if "" in lists else "teams", document)])


def _whats_new(request: Request, edition: Edition) -> Draft:
    from printkit.documents.whats_new.document import whats_new_document

    old = (
        rebuilt(request.old_rules) if request.old_rules else load(request.old_game or request.game or "").game
    )
    return Draft(
        request, [_sheet(request, edition, "whats-new", whats_new_document(edition, old))], edition.definition
    )


_COMPOSERS: dict[Handout, Callable[[Request, Any], Draft]] = {
    "chart": _chart,
    "scoresheet": _scoresheet,
    "worksheet": _worksheet,
    "bracket": _bracket,
    "picked": _picked,
    "whats-new": _whats_new,
}
