"""The Games screen's calls. An edit is two forms: the one that was opened, and that form as it is now."""

from functools import partial

from printkit.app.calls.choices import chosen_game, chosen_page
from printkit.app.context import Context
from printkit.app.game_form import Form, as_keys, changes_in, form_of, scoring_of, term_name, with_plain_names
from printkit.app.words import plain, problems_json
from printkit.checked import CheckedTable
from printkit.definitions.catalog import built_in_games
from printkit.definitions.editing import with_key_changes
from printkit.definitions.loading import Definition
from printkit.definitions.remarks import idle_keys
from printkit.definitions.source import TomlTable
from printkit.definitions.starter import suggested_title
from printkit.documents.shared.edition import Edition
from printkit.jobs.comparing import report_on_edit
from printkit.jobs.games import changes_in_words
from printkit.jobs.results import Json
from printkit.odds.solver import Solver
from printkit.problems import InputError, refusal
from printkit.rules.game import Game
from printkit.wording.languages import language_of
from printkit.workspace import games, revising
from printkit.workspace.games import GameText


def open_game(context: Context, asked: CheckedTable) -> Json:
    """A built-in game starts with the variations that were chosen, and a title of its own."""
    name = asked.get("game", str)
    opened = games.open_game(context.workspace, name)
    form = form_of(opened.stack().table())
    edited = form
    if name in built_in_games():
        varied = opened.definition().with_variations(asked.optional_texts("variations"))
        edited = form_of(varied.table) | {
            "title": games.unused_title(context.workspace, suggested_title(varied.game))
        }
    elif opened.file is None:
        edited = form | {"title": games.unused_title(context.workspace, form["title"])}
    return {"opened": form, "edited": edited, "scoring": scoring_of(edited), "is_new": opened.file is None}


def check_edit(context: Context, asked: CheckedTable) -> Json:
    """Problems are the result here, as the form shows them while the user types."""
    name_term = partial(term_name, form=asked.get("edited", dict))
    try:
        saved, before, after = _before_and_after(context, asked)
    except InputError as error:
        return {"problems": problems_json(error.problems, name_term)}
    warnings, title = games.broken_by(saved, after), after.game.flavour.title
    is_new_title = saved.file is None or title.casefold() != before.flavour.title.casefold()
    if is_new_title and games.is_title_taken(context.workspace, title):
        warnings.append(f'You already have a game called "{title}". Another title would tell them apart.')
    return {
        "problems": [],
        "changes": changes_in_words(before, after.game, language_of(chosen_page(context, asked).language)),
        "remarks": [plain(remark, name_term) for remark in idle_keys(after.game, after.table)],
        "warnings": warnings,
    }


def odds_of_edit(context: Context, asked: CheckedTable) -> Json:
    _, before, after = _before_and_after(context, asked)
    language = language_of(chosen_page(context, asked).language)
    report = report_on_edit(before, Edition(after, language, Solver(before_work=context.task.before_odds)))
    return {"plays": list(map(plain, report.plays)), "figures": report.figures}


def save_game(context: Context, asked: CheckedTable) -> Json:
    name, opened = asked.get("game", str), asked.get("opened", dict)
    edited = with_plain_names(opened, asked.get("edited", dict))

    def change(table: TomlTable) -> TomlTable:
        if not asked.optional("overwrite", bool):
            _require_no_rival(opened, edited, form_of(table))
        return _edited_table(table, opened, edited)

    file = games.save_game(context.workspace, name, change)
    return {"game": file.name, "could_switch": revising.count_printing_rules_of(context.workspace, name)}


def switch_handouts(context: Context, asked: CheckedTable) -> Json:
    new = games.game_source(context.workspace, asked.get("to", str))
    revising.switch_handouts(context.workspace, chosen_game(context, asked), new)
    return {}


def delete_game(context: Context, asked: CheckedTable) -> Json:
    games.delete_game(context.workspace, asked.get("game", str))
    return {}


def _edited_table(table: TomlTable, opened: Form, edited: Form) -> TomlTable:
    return with_key_changes(table, as_keys(changes_in(opened, edited)))


def _before_and_after(context: Context, asked: CheckedTable) -> tuple[GameText, Game, Definition]:
    saved = games.open_game(context.workspace, asked.get("game", str))
    wanted = _edited_table(saved.stack().table(), asked.get("opened", dict), asked.get("edited", dict))
    after = saved.stating(wanted).definition()
    try:
        return saved, saved.definition().game, after
    except InputError:  # the edit mends a file that stated no game
        return saved, after.game, after


def _require_no_rival(opened: Form, edited: Form, latest: Form) -> None:
    """Edits made elsewhere since the form was opened are kept, so one to the same key is a conflict."""
    theirs = changes_in(opened, latest)
    for path, value in changes_in(opened, edited).items():
        for their_path, their_value in theirs.items():
            shared = min(len(path), len(their_path))
            if path[:shared] == their_path[:shared] and (path, value) != (their_path, their_value):
                what = "The same part of this game has been changed somewhere else since you opened it."
                raise refusal(
                    what, "Save yours in its place, or discard your changes to see it.", option="overwrite"
                )
