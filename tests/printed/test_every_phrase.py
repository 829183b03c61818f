"""Every run of words in templates/ is in a reviewed snapshot, so that no wording can change unseen.

When this fails for a phrase that you added, give test_snapshots.py a command that prints it,
or wordings.toml a case that words it.
"""

import tomllib
from pathlib import Path

from jinja2 import Environment, nodes

TESTS = Path(__file__).parents[1]
TEMPLATES = TESTS.parent / "templates"
SNAPSHOT_FOLDERS = ("snapshots", "lessons/snapshots", "tournament/snapshots", "printed/wordings")
NAMES_FOR_PYTHON = ("when", "unless")  # keys of a reply, whose values are never printed
NOT_IN_A_SNAPSHOT = {
    "bracket.consolation": "only the title of a PDF, which test_bookmarks.py reads",
    "changes.minutes": "shown only by the app, as in tests/app/test_game_form.py",
    "changes.no_odds": "needs a budget that runs out, as in test_whats_new.py",
    "counting.steps": "never printed",
    **dict.fromkeys(
        ("odds.spoken_totals", "odds.spoken_scoring_bar", "odds.spoken_spread"),
        "said by a screen reader, as in test_chart_maths.py",
    ),
    **dict.fromkeys(
        ("lesson_guide.file_title", "lesson_slides.handout_title"),
        "only the title of a PDF, as in test_class.py",
    ),
    "lesson_guide.sheet_title": "names a version in tests/lessons/test_class.py",
    "lesson_slides.footer": "read in tests/lessons/test_class.py",
    "page.number": "printed with numbers in place of its marks",
    "page.picture_words": "said by a screen reader, as in tests/pdf/test_tags.py",
    "printing.why_needs": "needs an edited class list, as in tests/folder/test_lessons.py",
    "worksheet.england_stages": "no kind of question below level 4 is A level work yet",
    "printing.why_results": "needs the app, as in tests/app/test_tournaments.py",
    "printing.why_unfinished": "needs a run that is cut short, as in tests/folder/",
    "printing.why_wording_or_order": "needs a record of the first release",
}


def as_compared(text):
    return " ".join(text.split()).casefold()


def words_in(phrase):
    """The text between a phrase's fields, and the text that they choose from."""
    if isinstance(phrase, dict):
        return words_in([each for key, each in phrase.items() if key not in NAMES_FOR_PYTHON])
    if isinstance(phrase, list):
        return [words for each in phrase for words in words_in(each)]
    if not isinstance(phrase, str):
        return []
    tree = Environment().parse(phrase)
    keys = [pair.key for pair in tree.find_all(nodes.Pair)]
    keys += [operand.expr for operand in tree.find_all(nodes.Operand)]
    strings = [each for each in tree.find_all(nodes.Const) if isinstance(each.value, str)]
    chosen = [each.value for each in strings if not any(each is key for key in keys)]
    return [*(each.data for each in tree.find_all(nodes.TemplateData)), *chosen]


def test_every_phrase_is_in_a_snapshot():
    snapshots = [path for folder in SNAPSHOT_FOLDERS for path in (TESTS / folder).glob("*.txt")]
    reviewed = as_compared(" ".join(path.read_text(encoding="utf-8") for path in snapshots))
    unseen = {}
    # Other languages are held to these books by tests/wording/test_us_english.py.
    for book in set(TEMPLATES.rglob("*.toml")) - set(TEMPLATES.glob("languages/**/*.toml")):
        for name, phrase in tomllib.loads(book.read_text(encoding="utf-8")).items():
            if missing := [words for words in words_in(phrase) if as_compared(words) not in reviewed]:
                unseen[f"{book.stem}.{name}"] = missing
    assert {key: words for key, words in unseen.items() if key not in NOT_IN_A_SNAPSHOT} == {}
    assert unseen.keys() == NOT_IN_A_SNAPSHOT.keys()
