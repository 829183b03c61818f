"""Commands, options, file names, JSON, draws and questions are as the first release had them."""

import pytest

from tests.support.commands import json_from, options_in_help
from tests.support.released import broken_promises, stored, with_inputs, without_faulty_answers

PRINTED = stored("commands") | stored("draws") | stored("questions")
OPTIONS = stored("options")


@pytest.mark.parametrize("line", PRINTED)
def test_a_command_gives_what_it_gave(tmp_path, line):
    today = json_from(with_inputs(tmp_path), line)
    if line == "games":
        del today["games"][len(PRINTED[line]["games"]) :]  # newer games may follow
    assert broken_promises(without_faulty_answers(line, PRINTED[line]), today) == []
    assert all((tmp_path / name).is_file() for name in today.get("files", []))


@pytest.mark.parametrize("command", OPTIONS)
def test_a_command_keeps_its_options(command):
    assert OPTIONS[command].items() <= options_in_help(command).items()


@pytest.mark.parametrize(
    ("line", "code"),
    [("check hockey", 0), ("check broken.toml", 2), ("chart nothing", 2), ("chart hockey --nothing", 2)],
)
def test_exit_codes_keep_their_meaning(run, tmp_path, line, code):
    with_inputs(tmp_path)
    assert run(*line.split()).code == code


QUESTION = {"kind": "not_event", "text": "Find it.", "answer": "About 5/6"}


@pytest.mark.parametrize(
    ("question", "is_kept"),
    [
        (QUESTION | {"hint": "Count."}, True),
        (QUESTION | {"text": "Work it out.", "answer": "5/6 or so"}, True),
        (QUESTION | {"answer": "About 1/6"}, False),
        (QUESTION | {"kind": "either_event"}, False),
        (QUESTION | {"text": ""}, False),
        ({"kind": "not_event", "answer": "About 5/6"}, False),
    ],
)
def test_only_what_is_promised_is_compared(question, is_kept):
    assert (broken_promises({"questions": [QUESTION]}, {"questions": [question]}) == []) is is_kept
