"""The Print screen's calls."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace

from printkit import limits
from printkit.app.calls.choices import (
    chosen_game,
    chosen_handouts,
    chosen_page,
    earlier_rules,
    number,
)
from printkit.app.context import Context
from printkit.app.words import message_json, plain, role_json, topic_title
from printkit.checked import CheckedTable
from printkit.documents.shared.headline_odds import how_it_plays
from printkit.folder.distinctions import HAS_RESULTS
from printkit.folder.record import read_record
from printkit.handouts.advice import how_to_use, sheets_of_paper
from printkit.handouts.compose import compose
from printkit.handouts.draft import Draft, DraftFile, render_file
from printkit.handouts.options import (
    BracketOptions,
    GameChoice,
    HandoutOptions,
    LessonOptions,
    WorksheetOptions,
    has_results,
    seed_or_fresh,
)
from printkit.jobs.printing import made_handouts, render_handouts, write_made
from printkit.jobs.results import Json, PdfFile
from printkit.jobs.variations import variation_choices
from printkit.pdf.page_pictures import page_size
from printkit.problems import InputError, refusal
from printkit.questions.sheets import topics_at
from printkit.roster.attendance import require_present
from printkit.wording.languages import language_of
from printkit.wording.voice import Voice
from printkit.workspace.output import output_folder

_FRESH_DRAW = "This is a fresh draw. To print the tournament that has results, open it under Tournament."
_ROLES_THAT_SHOW_NEEDS = ("lesson", "guide")


def rules(context: Context, asked: CheckedTable) -> Json:
    """The choices that depend on the game. Of the variations asked for, only those that agree are chosen."""
    game, page, editions = chosen_game(context, asked), chosen_page(context, asked), context.editions()
    standard = editions.edition(GameChoice(game.source), page)
    variations = variation_choices(standard.definition, game.variations, standard.language)
    game = replace(game, variations=tuple(each.name for each in variations if each.is_chosen))
    return {
        "variations": [asdict(each) for each in variations],
        "has_news": earlier_rules(game, editions) is not None,
    }


def topics(context: Context, asked: CheckedTable) -> Json:
    edition = context.editions().edition(chosen_game(context, asked), chosen_page(context, asked))
    level = number(asked, "level") or WorksheetOptions.level
    found = topics_at(edition.game, edition.language, edition.solver, level, edition.original)
    return {"topics": {topic: topic_title(topic) for topic in found}}


def plays(context: Context, asked: CheckedTable) -> Json:
    """Asked for on its own, since odds can be slow and a score sheet needs none."""
    edition = context.editions().edition(chosen_game(context, asked), chosen_page(context, asked))
    return {"plays": list(map(plain, how_it_plays(edition)))}


def new_seed(context: Context, asked: CheckedTable) -> Json:
    old = asked.optional("seed", str)
    while (seed := str(seed_or_fresh(None))) == old:
        pass
    return {"seed": seed}


def preview(context: Context, asked: CheckedTable) -> Json:
    editions = context.editions()
    wanted, advice = chosen_handouts(context, asked, editions)
    rendering = render_handouts(wanted, editions, context.task.advance)
    drafted = [(draft, file) for draft in rendering.drafts for file in draft.files]
    advice += _under_way(context, rendering.files)
    notes = dict.fromkeys([*(note for draft in rendering.drafts for note in draft.advice), *advice])
    return {
        "sample": first_pages(context, asked) if _has_needs(wanted[0]) else None,
        "ticket": context.session.previews.hold(rendering.files),
        "digest": _digest(file.content for file in rendering.files),
        "files": [_file_json(*each, file) for each, file in zip(drafted, rendering.files, strict=True)],
        "advice": list(map(message_json, notes)),
    }


def first_pages(context: Context, asked: CheckedTable) -> Json:
    """The first copy in the first file, which takes far less time to lay out than a whole class's.

    In a class with needs it is the usual sheet with no name, since a pupil's own would give theirs away.
    """
    editions = context.editions()
    (options, *_), _ = chosen_handouts(context, asked, editions)
    if isinstance(options, LessonOptions) and options.attendance and _has_needs(options):
        copies = min(len(require_present(options.attendance)), limits.COPIES)
        options = replace(options, attendance=None, needs=(), copies=copies)
    draft = compose(options, editions)
    whole = draft.files[0]
    start = replace(whole, document=replace(whole.document, parts=whole.document.parts[:1]))
    pdf = render_file(start, options.page, editions.checkpoint)
    file = PdfFile(start.name, start.role, pdf.pages, pdf.content)
    return {"ticket": context.session.previews.hold([file]), "file": _file_json(draft, start, file)}


def make(context: Context, asked: CheckedTable) -> Json:
    """Writes the handouts as the command line would, unless they differ from the preview's digest."""
    editions = context.editions()
    wanted, _ = chosen_handouts(context, asked, editions)
    made = made_handouts(wanted, editions, context.task.advance)
    if asked.optional("digest", str) not in (
        None,
        _digest(pdf.content for each in made for pdf in each.pdfs),
    ):
        what = "The game or the class has changed since those pages were shown, so nothing was made."
        raise refusal(what, "Look at the new pages, and try again.")
    outcome = write_made(made, output_folder(context.workspace))
    has_tournament = any(isinstance(options, BracketOptions) for options in wanted)
    return {
        "files": [{"name": file.path.name, **role_json(file.role)} for file in outcome.files],
        "tournament": next(
            (file.path.name for file in outcome.files if file.role == "bracket" and has_tournament), None
        ),
        "has_set_aside": any(HAS_RESULTS in each.reason for each in outcome.renamed),
    }


def _under_way(context: Context, files: Sequence[PdfFile]) -> list[str]:
    """A warning, if a bracket would take the name of a tournament that has results."""
    names = [file.name for file in files if file.role == "bracket"]
    try:
        record = read_record(output_folder(context.workspace)) if names else []
    except InputError:
        return []  # printing says what is wrong with it
    return (
        [_FRESH_DRAW]
        if any(entry.names[0] in names and has_results(entry.options) for entry in record)
        else []
    )


def _has_needs(options: HandoutOptions) -> bool:
    """Absentees count too: a cover that lifted when one pupil was away would point to them."""
    return isinstance(options, LessonOptions) and bool(options.needs)


def _digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()


def _file_json(draft: Draft, drafted: DraftFile, file: PdfFile) -> Json:
    sheets, sides = sheets_of_paper(drafted, file.pages), sum(file.pages)
    use = how_to_use(drafted, file.pages, Voice(None, language_of(drafted.document.language)))
    if file.role == "lesson":  # whose own sentence would count the paper a second time
        use = f"Print it once, {'double' if sheets < sides else 'single'}-sided."
    return {
        "name": file.name,
        **role_json(file.role),
        "is_private": file.role in _ROLES_THAT_SHOW_NEEDS and _has_needs(draft.options),
        "sides": sides,
        "sheets": sheets,
        "use": use,
        "page_size": page_size(file.content),
    }
