import gc
import json
import os
import sys
from dataclasses import dataclass

import pytest

from tests.support.commands import exit_code_of_main

# Most assertions on answers are in helper modules, where pytest shows both sides only if asked to.
pytest.register_assert_rewrite(
    "tests.lessons.oracles",
    "tests.worksheets.marking",
    "tests.worksheets.oracles",
    "tests.worksheets.reading",
)
# No test may depend on the machine's locale. Processes that the tests start inherit this too.
os.environ["PRINTKIT_LANGUAGE"] = "en-GB"
# Few tests make so many objects, so most garbage waits for the sweep after each test.
gc.set_threshold(1_000_000)


def pytest_runtest_logfinish():
    """Tests keep many pages that they have read. Freezing those saves sweeping them again and again."""
    gc.collect()
    gc.freeze()


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs printkit in an empty folder, as a user would."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PRINTKIT_PAPER", "a4")

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["printkit", *map(str, arguments)])
        return Run(exit_code_of_main(), *capsys.readouterr())

    return run
