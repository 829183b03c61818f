"""The founding games against exact fractions that were worked out apart from this project."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from printkit.definitions.loading import load
from printkit.odds.report import odds_report

REFERENCE = json.loads((Path(__file__).parents[1] / "fixtures" / "reference-odds.json").read_text())


def assert_contains(ours, theirs):
    if isinstance(theirs, dict):
        by_name = {str(key): value for key, value in ours.items()}
        for key, value in theirs.items():
            assert_contains(by_name[key], value)
    else:
        assert ours == (Fraction(theirs) if isinstance(theirs, str) else theirs)


@pytest.mark.parametrize("command", REFERENCE)
def test_odds_equal_the_reference(command):
    name, *variations = command.split(" -v ")
    assert_contains(odds_report(load(name, variations).game), REFERENCE[command])
