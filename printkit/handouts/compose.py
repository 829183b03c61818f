"""Options into a draft. Each handout imports its documents as it is made, to keep start-up short."""

from typing import assert_never

from printkit import limits
from printkit.definitions.loading import rebuilt
from printkit.documents.shared.edition import Edition
from printkit.handouts.advice import length_advice, surprise_advice
from printkit.handouts.draft import Draft, DraftFile, Role
from printkit.handouts.editions import Editions
from printkit.handouts.lessons import class_results_draft, lesson_draft
from printkit.handouts.options import (
    BlankBracketOptions,
    BracketOptions,
    ChartOptions,
    CompareOptions,
    HandoutOptions,
    LessonOptions,
    PickOptions,
    ScoreSheetOptions,
    StoredRules,
    TeamsOptions,
    WhatsNewOptions,
    WorksheetOptions,
)
from printkit.handouts.picks import picked_draft, teams_draft
from printkit.handouts.tournaments import tournament_draft
from printkit.plaintext import tidy
from printkit.problems import Option, mention, refusal
from printkit.roster.attendance import require_present
from printkit.tournament.leagues import letters


def compose(options: HandoutOptions, editions: Editions) -> Draft:
    match options:
        case ChartOptions():
            return _chart(options, editions.edition(options.game, options.page, options.young))
        case ScoreSheetOptions():
            return _score_sheet(options, editions.edition(options.game, options.page, options.young))
        case WorksheetOptions():
            return _worksheet(options, editions.edition(options.game, options.page))
        case LessonOptions():
            return lesson_draft(options, editions.edition(options.game, options.page))
        case CompareOptions():
            return class_results_draft(options, editions.edition(options.game, options.page))
        case BracketOptions() | BlankBracketOptions():
            return tournament_draft(options, editions)
        case PickOptions():
            return picked_draft(options, editions.any_edition(options.game, options.page))
        case TeamsOptions():
            return teams_draft(options, editions.any_edition(options.game, options.page))
        case WhatsNewOptions():
            return _whats_new(options, editions)
        case _:
            assert_never(options)


def roles_of(options: HandoutOptions) -> tuple[Role, ...]:
    """What each of a handout's files is for, without making it."""
    match options:
        case ChartOptions():
            return ("chart",)
        case ScoreSheetOptions():
            return ("scoresheet",)
        case WorksheetOptions():
            return ("worksheet", "key")
        case LessonOptions():
            return ("lesson", "slides", "guide")
        case CompareOptions():
            return ("class-results", "class-results-slides")
        case BracketOptions() | BlankBracketOptions():
            roles: tuple[Role, ...] = ("bracket", "scoresheets") if options.scoresheets else ("bracket",)
            has_certificates = isinstance(options, BracketOptions) and options.certificates
            return (*roles, "certificates") if has_certificates else roles
        case PickOptions():
            return ("picked",)
        case TeamsOptions():
            return ("teams",)
        case WhatsNewOptions():
            return ("whats-new",)
        case _:
            assert_never(options)


def _chart(options: ChartOptions, edition: Edition) -> Draft:
    from printkit.documents.chart.document import chart_document

    file = DraftFile.of(edition, "chart", chart_document(edition))
    return Draft(options, (file,), edition.definition, (*surprise_advice(edition), *length_advice(edition)))


def _score_sheet(options: ScoreSheetOptions, edition: Edition) -> Draft:
    from printkit.documents.scoresheet.document import Pairing, scoresheet_document
    from printkit.documents.scoresheet.seats import A_PAIR, seats_on_a_sheet

    seats = seats_on_a_sheet(edition.game, is_for_a_pair=options.compact or options.young)
    if len(options.players) > seats:
        room = "two" if seats == A_PAIR else "four"
        raise refusal(
            f"This score sheet has room for {room} names.",
            mention("Give {} no more than {}.", Option("players"), room),
        )
    first, second, third, fourth, *_ = [*map(tidy, options.players), "", "", "", ""]
    pairing = Pairing((first, second), more_names=(third, fourth))
    document = scoresheet_document(edition, [pairing] * options.copies, compact=options.compact)
    details = ["named"] if options.players else []
    file = DraftFile.of(edition, "scoresheet", document, *details, has_cut_outs=document.single_sided)
    return Draft(options, (file,), edition.definition, length_advice(edition))


def _worksheet(options: WorksheetOptions, edition: Edition) -> Draft:
    from printkit.documents.worksheet.document import worksheet_document
    from printkit.documents.worksheet.key import key_document
    from printkit.questions.sheets import WorksheetPlan

    level, seed, details = options.level, options.seed, [f"level-{options.level}"]
    if options.homework:
        details.append("homework")
    pupils: list[str | None] = [None] * options.versions
    if options.attendance:
        pupils = [*require_present(options.attendance)]
        details.append("named")
    if len(pupils) * (options.questions or 1) > limits.QUESTIONS_IN_ALL:
        what = f"That is more than {limits.QUESTIONS_IN_ALL:,} questions in all."
        raise refusal(what, mention("Lower {}, or make fewer versions at once.", Option("questions")))
    plan = WorksheetPlan(
        edition.game,
        edition.language,
        edition.solver,
        level,
        options.questions,
        options.topics,
        edition.original,
        homework=options.homework,
    )
    versions = tuple(plan.version(seed, letters(index), pupil) for index, pupil in enumerate(pupils))
    files = (
        DraftFile.of(edition, "worksheet", worksheet_document(edition, level, versions, seed), *details),
        DraftFile.of(edition, "key", key_document(edition, plan, versions, seed), *details),
    )
    return Draft(options, files, edition.definition, versions=versions)


def _whats_new(options: WhatsNewOptions, editions: Editions) -> Draft:
    from printkit.documents.whats_new.document import whats_new_document

    edition, old = editions.edition(options.game, options.page), options.old
    old_game = rebuilt(old.table) if isinstance(old, StoredRules) else editions.definition(old).game
    return Draft(
        options,
        (DraftFile.of(edition, "whats-new", whats_new_document(edition, old_game)),),
        edition.definition,
    )
