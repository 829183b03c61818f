"""What every screen needs: the choices on offer, and the folder's games and classes."""

import re
from pathlib import Path

from printkit import limits
from printkit.app import words
from printkit.app.context import Context
from printkit.app.game_form import form_json
from printkit.checked import CheckedTable
from printkit.definitions.assemble import key_as_words
from printkit.definitions.catalog import first_game, is_first_released
from printkit.documents.scoresheet.seats import seats_on_a_sheet
from printkit.documents.shared.pairing_rules import suits_a_tournament
from printkit.handouts.options import GameChoice, WorksheetOptions, seed_or_fresh
from printkit.jobs.results import Json
from printkit.problems import InputError
from printkit.roster.formats.guessing import OLDER_ENCODINGS
from printkit.tournament.formats import WITH_THIRD_PLACE
from printkit.wording.languages import language_codes
from printkit.workspace.classes import class_files, class_title
from printkit.workspace.games import game_sources

_OPENING_WORD = re.compile("^(Dice|The) ")  # of a built-in game's title, which its tile has no room for


def start(context: Context, asked: CheckedTable) -> Json:
    page = context.session.usual_page
    return {
        "usual": {
            "game": first_game(),
            "paper": page.paper,
            "language": page.language,
            "level": WorksheetOptions.level,
            "seed": seed_or_fresh(None),
        },
        "labels": words.OPTION_LABELS,
        "hints": words.OPTION_HINTS,
        "roles": words.ROLE_TITLES,
        "papers": words.PAPER_TITLES,
        "formats": words.FORMAT_TITLES,
        "with_third_place": WITH_THIRD_PLACE,
        "parts": words.PART_TITLES,
        "levels": words.LEVEL_AGES,
        "languages": {code: words.LANGUAGE_TITLES.get(code, code) for code in language_codes()},
        "encodings": {"utf-8": "Unicode", **OLDER_ENCODINGS},
        "most": {"dice": limits.DICE, "faces": limits.FACES},
        "form": form_json(),
        "folder": str(context.workspace.root),
    }


def contents(context: Context, asked: CheckedTable) -> Json:
    workspace = context.workspace
    classes = [
        {"name": name, "title": class_title(workspace, file)} for name, file in class_files(workspace).items()
    ]
    sources = game_sources(workspace)
    # The sports stay together, and then come the newer games. The user's own are last, as they were.
    names = sorted(sources, key=lambda name: (name != first_game(), not is_first_released(name)))
    games = [_game_json(context, name, sources[name]) for name in names]
    built_in_titles = {game["short_title"].casefold() for game in games if not game["is_own"]}
    for game in games:
        if game["is_own"] and game["short_title"].casefold() in built_in_titles:
            game["short_title"] += " (mine)"
    return {
        "games": games,
        "classes": sorted(classes, key=lambda each: each["title"].casefold()),
    }


def quit_app(context: Context, asked: CheckedTable) -> Json:
    context.session.stop()
    return {}


def _game_json(context: Context, name: str, source: str | Path) -> Json:
    """A game with a problem is still listed, so that it can be mended."""
    listed = {"name": name, "is_own": isinstance(source, Path)}
    try:
        edition = context.editions().edition(GameChoice(source), context.session.usual_page)
    except InputError:
        title = key_as_words(name.partition(".")[0])
        return listed | {"title": title, "short_title": title, "emblem": "alert-outline", "has_problem": True}
    flavour = edition.game.flavour
    short_title = flavour.title if listed["is_own"] else _OPENING_WORD.sub("", flavour.title)
    return listed | {
        "title": flavour.title,
        "short_title": short_title,
        "emblem": edition.emblem,
        "summary": flavour.summary,
        "has_many_sides": not suits_a_tournament(edition.game),
        "seats": {
            "usual": seats_on_a_sheet(edition.game, is_for_a_pair=False),
            "young_or_compact": seats_on_a_sheet(edition.game, is_for_a_pair=True),
        },
    }
