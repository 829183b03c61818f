"""A run that is stopped at any moment, and files that are not as printkit left them."""

import json
import signal
import sys
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest

from printkit.folder.journal import JOURNAL_NAME
from tests.support.folders import OUTPUT, pdf_names, printed_seed, remade, snapshot, write_list
from tests.support.games import CLASS
from tests.support.kills import restore, signalled, states_during

WORKSHEET = ["worksheet", "hockey", "--questions", 2]
SHEET, KEY = "hockey_worksheet_level-3.pdf", "hockey_key_level-3.pdf"
MOVES = 5  # two files leave, two arrive, and the record is replaced


def test_after_a_kill_no_sheet_is_beside_the_wrong_key_and_update_finishes_the_job(run, monkeypatch):
    run(*WORKSHEET, "--seed", 1)
    states = states_during(run, monkeypatch, *WORKSHEET, "--seed", 2)
    done = snapshot()
    assert len(states) == MOVES + 1
    for moves, state in enumerate(states):
        restore(state)
        assert len({printed_seed(name) for name in pdf_names()}) <= 1
        cut_short = snapshot()
        assert moves == MOVES or run("update", "--check").code == 1
        assert snapshot() == cut_short
        result = run("update")
        assert result.out.count("Reprint") == (2 if moves < MOVES else 0)
        assert ("cut short" in result.err and "Kept in" in result.err) == (moves < MOVES)
        assert snapshot() == done


def test_a_kill_while_a_class_is_set_apart_is_finished_by_any_later_run(run, monkeypatch):
    write_list("7a.txt", CLASS[:4])
    write_list("7b.txt", CLASS[4:8])
    for name in ("7a.txt", "7b.txt"):
        run("bracket", "--names", name, "--seed", 1)
    states = states_during(run, monkeypatch, "bracket", "--names", "7a.txt", "--seed", 2)
    run("bracket", "--blank", 2)
    done = snapshot()
    for state in states:
        restore(state)
        assert run("bracket", "--blank", 2).code == 0 and snapshot() == done


def test_a_file_put_in_the_way_after_a_kill_is_kept(run, monkeypatch):
    run(*WORKSHEET, "--seed", 1)
    restore(states_during(run, monkeypatch, *WORKSHEET, "--seed", 2)[2])
    (OUTPUT / KEY).write_bytes(b"mine")
    assert remade(run) == [SHEET, KEY] and printed_seed(KEY) == 2 and b"mine" in snapshot().values()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process with no signal that it can catch")
@pytest.mark.parametrize("moves", [1, 3])
def test_being_told_to_stop_puts_the_folder_back(run, moves):
    run(*WORKSHEET, "--seed", 1)
    before = snapshot()
    result = signalled(signal.SIGTERM, moves, *WORKSHEET, "--seed", 2)
    assert (result.returncode, result.stderr) == (128 + signal.SIGTERM, "") and snapshot() == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGKILL")
def test_a_process_that_is_really_killed(run):
    run(*WORKSHEET, "--seed", 1)
    assert signalled(signal.SIGKILL, 3, *WORKSHEET, "--seed", 2).returncode == -signal.SIGKILL
    assert run("update").code == 0 and printed_seed(SHEET) == printed_seed(KEY) == 2


@pytest.mark.parametrize("name", ["../precious.pdf", "/precious.pdf", "notes.txt"])
def test_a_journal_moves_nothing_but_the_folders_own_pdfs(run, name):
    run(*WORKSHEET, "--seed", 1)
    for path in (Path("precious.pdf"), OUTPUT / "notes.txt"):
        path.write_text("mine")
    before = snapshot(Path())
    journal = {"archive": "2026-01-01_01", "displaced": [name], "renamed": {}, "incoming": []}
    (OUTPUT / JOURNAL_NAME).write_text(json.dumps(journal))
    (OUTPUT / ".printkit-staged-record").write_text("")
    assert remade(run) == [] and snapshot(Path()) == before


def saved_afresh(content):
    """As a viewer that rewrites the whole file saves it."""
    document = pypdfium2.PdfDocument(content)
    document[0].set_rotation(90)
    document.save(saved := BytesIO())
    return saved.getvalue()


DAMAGE = {
    "empty": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "without its last line": lambda content: content[:-7],
    "zeros": lambda content: bytes(len(content)),
    "a hole": lambda content: content[:5000] + bytes(512) + content[5512:],
    "annotated and then cut short": lambda content: saved_afresh(content)[:-200],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_torn_file_is_remade(run, damage):
    run(*WORKSHEET, "--seed", 1)
    whole = (OUTPUT / KEY).read_bytes()
    (OUTPUT / KEY).write_bytes(torn := DAMAGE[damage](whole))
    assert run("update", "--check").code == 1
    assert "The file was damaged" in run("update").out
    assert (OUTPUT / KEY).read_bytes() == whole and torn in snapshot().values()


@pytest.mark.parametrize("notes", [b"", b"% my notes\n"])
def test_the_key_of_another_seed_is_remade(run, notes):
    run(*WORKSHEET, "--seed", 1)
    run(*WORKSHEET, "--seed", 2, "--out", "other")
    (OUTPUT / KEY).write_bytes(Path("other", KEY).read_bytes() + notes)
    assert "from another run" in run("update").out and printed_seed(KEY) == 1


@pytest.mark.parametrize(
    "annotate", [saved_afresh, lambda content: content + b"1 0 obj\nstartxref\n9\n%%EOF\n"]
)
def test_an_annotated_file_is_left_alone(run, annotate):
    run(*WORKSHEET, "--seed", 1)
    (OUTPUT / KEY).write_bytes(annotate((OUTPUT / KEY).read_bytes()))
    before = snapshot()
    assert remade(run) == [] and snapshot() == before


def test_a_folder_with_a_handouts_name_is_not_moved(run):
    (OUTPUT / KEY).mkdir(parents=True)
    result = run(*WORKSHEET)
    assert result.code == 2 and "Move it away" in result.err and pdf_names() == [KEY]
