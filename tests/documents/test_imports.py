"""A handout imports only what it needs, since imports are most of the time that a command takes."""

import subprocess
import sys

import pytest

_BUILD_SCORE_SHEETS = """
from printkit.definitions.catalog import built_in_games
from printkit.definitions.loading import load
from printkit.documents.scoresheet.document import Pairing, scoresheet_document
from printkit.documents.shared.edition import Edition
from printkit.wording.english import ENGLISH

for name in built_in_games():
    for variations in [[], *([variation] for variation in load(name).stack.variations)]:
        scoresheet_document(Edition(load(name, variations), ENGLISH, solver=None), [Pairing()])
"""


def modules_after(code):
    listing = f"{code}\nimport sys\nprint(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", listing], capture_output=True, text=True, check=True)
    return set(done.stdout.split())


@pytest.mark.parametrize("handout", ["bracket", "chart", "picked", "scoresheet", "whats_new", "worksheet"])
def test_no_handout_imports_another(handout):
    modules = modules_after(f"import printkit.documents.{handout}.document")
    packages = {name.split(".")[2] for name in modules if name.startswith("printkit.documents.")}
    assert packages == {handout, "shared"}


def test_a_score_sheet_needs_no_odds_questions_or_jinja():
    assert not modules_after(_BUILD_SCORE_SHEETS) & {"printkit.odds", "printkit.questions", "jinja2"}
