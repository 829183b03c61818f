import errno
import os
import shutil
import sys
from pathlib import Path

import pytest
from filelock import FileLock

import printkit
from printkit.definitions.loading import load
from printkit.folder import lock
from printkit.folder.record import RECORD_NAME, read_record
from printkit.rules.code import rules_code
from printkit.wording import phrases
from tests.support.folders import OUTPUT, remade, snapshot, write_list
from tests.support.games import CLASS, FIXTURES
from tests.support.pages import page_texts, text_of

SHEET = OUTPUT / "house_scoresheet.pdf"
with_links = pytest.mark.skipif(os.name == "nt", reason="Windows lets only some users make links")


def edit(line="chart.takedown.points = 3"):
    with Path("house.toml").open("a", encoding="utf-8") as file:
        file.write(f"{line}\n")


@pytest.fixture
def house(run):
    run("new", "house.toml", "--from", "wrestling")
    Path("class.txt").write_text("\n".join(CLASS), encoding="utf-8")


@pytest.fixture
def printed(run, house):
    run("scoresheet", "house.toml")
    run("bracket", "house.toml", "--names", "class.txt", "--seed", 5, "--absent", "Ada")


def test_a_changed_rule_from_start_to_finish(run, house):
    run("pack", "house.toml", "--names", "class.txt", "--seed", 5)
    before = snapshot()
    assert run("update", "--check").code == 0
    edit()
    assert run("update", "--check").code == 1 and snapshot() == before
    result = run("update", "--json").json
    assert [Path(path).name for path in result["unchanged"]] == ["house_bracket_knockout.pdf"]
    assert "scores 3" in text_of((OUTPUT / "house_whats-new.pdf").read_bytes())
    assert run("update", "--check").code == 0
    for path in map(
        Path,
        run("pack", "house.toml", "--names", "class.txt", "--seed", 5, "-o", "fresh", "--json").json["files"],
    ):
        assert path.read_bytes() == (OUTPUT / path.name).read_bytes()
    (archive,) = (OUTPUT / "previous").iterdir()
    assert all(path.read_bytes() == before[OUTPUT / path.name] for path in archive.glob("*.pdf"))
    assert len(list(archive.glob("*.pdf"))) == 4 and read_record(archive)[0].options.game.source.is_file()
    times = {path: path.stat().st_mtime_ns for path in [OUTPUT, *OUTPUT.rglob("*")]}
    assert remade(run) == [] and times == {
        path: path.stat().st_mtime_ns for path in [OUTPUT, *OUTPUT.rglob("*")]
    }


def test_a_change_that_alters_no_page_remakes_nothing(run, printed):
    edit('# a note\nchart.escape.on = [3, 4, 5]\ntips = ["Only the chart shows tips."]')
    Path("class.txt").write_text("\n".join(sorted(CLASS, reverse=True)), encoding="utf-16")
    assert remade(run) == []


def test_a_missing_pdf_comes_back_the_same(run, printed):
    before = snapshot()
    SHEET.unlink()
    assert "missing" in run("update").out and snapshot() == before


def test_a_changed_class_list_is_said_to_keep_the_draw(run, printed):
    Path("class.txt").write_text("\n".join([*CLASS, "Orla Quill"]), encoding="utf-8")
    assert "Everyone else keeps their place" in run("update").out
    text = text_of((OUTPUT / "house_bracket_knockout.pdf").read_bytes())
    assert "Orla" in text and "Okafor" not in text


def test_a_changed_template_remakes_what_prints_it(run, printed, monkeypatch, tmp_path):
    shutil.copytree(phrases.FOLDER, own := tmp_path / "templates")
    (book := own / "scoresheet.toml").write_bytes(book.read_bytes().replace(b'"Winner"', b'"Victor"'))
    monkeypatch.setattr(phrases, "FOLDER", own)
    phrases.read_book.cache_clear()
    try:
        assert remade(run) == [SHEET.name]
    finally:
        phrases.read_book.cache_clear()


def test_the_folder_moves_with_its_game_and_list(run, printed, tmp_path):
    (moved := tmp_path / "usb" / "maths").mkdir(parents=True)
    edit()
    for name in ("house.toml", "class.txt", "output"):
        shutil.move(name, moved)
    assert remade(run, moved / "output") == [SHEET.name, "house_whats-new.pdf"]


def test_outside_a_draw_the_record_holds_no_name_that_a_file_holds(run):
    Path("class.txt").write_text("\n".join(CLASS), encoding="utf-8")
    for command in (["worksheet", "hockey", "--questions", 1], ["pick", "--teams", 4, "--remember", "--pdf"]):
        assert run(*command, "--names", "class.txt", "--absent", "Ada").code == 0
    record = (OUTPUT / RECORD_NAME).read_text(encoding="utf-8")
    assert [name for name in CLASS if name in record] == ["Ada Okafor"] and str(Path.cwd()) not in record


def test_a_second_draw_keeps_the_first_with_its_score_sheets(run, house):
    first = [
        Path(path).read_bytes()
        for path in run("bracket", "house", "--blank", 2, "--scoresheets", "--json").json["files"]
    ]
    run("bracket", "house", "--blank", 2, "--paper", "letter")
    assert [path.read_bytes() for path in sorted(OUTPUT.glob("previous/*/*.pdf"))] == first
    assert len(list(OUTPUT.glob("*.pdf"))) == 1


def test_an_annotated_or_foreign_file_is_never_destroyed(run, printed):
    SHEET.write_bytes(annotated := SHEET.read_bytes() + b"% my notes")
    assert remade(run) == [] and SHEET.read_bytes() == annotated
    (OUTPUT / "house_whats-new.pdf").write_bytes(b"not printkit's")
    edit()
    run("update")
    assert {annotated, b"not printkit's"} <= set(snapshot().values())


def failing(monkeypatch, function, call, error):
    real, calls = getattr(os, function), []

    def sometimes(*arguments):
        calls.append(arguments)
        if len(calls) == call:
            raise error(*arguments)
        return real(*arguments)

    monkeypatch.setattr(os, function, sometimes)


FAULTS = {
    "full disk": ("fsync", lambda _: OSError(errno.ENOSPC, "No space"), "disk is full", 5),
    "locked": (
        "replace",
        lambda a, b: PermissionError(errno.EACCES, "In use", str(a), None, str(b)),
        "In use",
        3,
    ),
    "interrupted": ("replace", lambda *_: KeyboardInterrupt(), "", 3),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_at_any_step_leaves_every_file_whole(run, printed, monkeypatch, fault):
    function, error, message, steps = FAULTS[fault]
    edit()
    before = snapshot()
    for step in range(1, steps + 1):
        with monkeypatch.context() as patch:
            failing(patch, function, step, error)
            result = run("update")
        assert result.code != 0 and message in result.err and snapshot() == before
    assert remade(run) == [SHEET.name, "house_whats-new.pdf"]


def test_the_next_run_finishes_one_that_was_killed(run, printed):
    old_record = (OUTPUT / RECORD_NAME).read_bytes()
    edit()
    run("update")
    done = snapshot()
    (OUTPUT / RECORD_NAME).write_bytes(old_record)
    (OUTPUT / ".printkit-staged-7").write_bytes(b"half a file")
    assert run("update").code == 0 and snapshot() == done


def test_a_broken_definition_changes_nothing_until_it_is_mended_or_forgotten(run, printed):
    before = snapshot()
    edit("chart.takedown.points = lots")
    result = run("update")
    assert result.code == 2 and "house.toml, line" in result.err and snapshot() == before
    assert remade(run, "--forget", SHEET, "--forget", "house_bracket_knockout.pdf") == []
    assert SHEET.exists() and read_record(OUTPUT) == []


def test_a_busy_folder(run, printed, monkeypatch):
    monkeypatch.setattr(lock, "WAIT_SECONDS", 0.1)
    with FileLock(OUTPUT / lock.LOCK_NAME):
        assert "busy" in run("scoresheet", "hockey").err
    assert run("scoresheet", "hockey").code == 0


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[[handouts]]", "[[handouts", "damaged"),
        ("seed = 5", 'seed = "five"', "damaged"),
        ('handout = "bracket"', 'handout = "poster"', "damaged"),
        ("sha256", "checksum", "damaged"),
        ('name = "house_s', 'name = "../house_s', "not a PDF inside this folder"),
        ('name = "house_s', 'name = "/tmp/house_s', "not a PDF inside this folder"),
        ('name = "house_scoresheet.pdf', 'name = "class.txt', "not a PDF inside this folder"),
        ("format = 2", "format = 3", "newer printkit"),
        ("format = 2", "format = 0", "damaged"),
        ("copies = 1", "copies = true", "damaged"),
        ("copies = 1", "copies = 0", "damaged"),
        ("absent = ", "absnet = ", "damaged"),
    ],
)
def test_a_damaged_record(run, printed, old, new, message):
    record = OUTPUT / RECORD_NAME
    record.write_text(record.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    before = snapshot(Path())
    for command in (["update"], ["scoresheet", "hockey"]):
        result = run(*command)
        assert result.code == 2 and message in result.err and snapshot(Path()) == before


def test_version_1_files_still_open_whole(run):
    """These fixtures are what users have stored. They must never be edited."""
    shutil.copytree(FIXTURES / "version-1", ".", dirs_exist_ok=True)
    assert rules_code(load("whole.toml").game) == "JJVTYZ"
    assert load("house.toml").game.chart.row_for(9).effect.points == 3
    recorded = {file.name for entry in read_record(OUTPUT) for file in entry.files}
    assert len(recorded) == 9 and recorded <= set(remade(run))
    assert "Page 1 of" in text_of((OUTPUT / "house_near-fall_worksheet_level-3_named.pdf").read_bytes())
    assert "Orla Quill" in text_of((OUTPUT / "teams.pdf").read_bytes())


def test_a_score_sheet_is_updated_even_if_the_odds_are_out_of_reach(run, house):
    run("scoresheet", "house.toml")
    edit("match.rolls_per_period = 1000")
    assert remade(run) == [SHEET.name, "house_whats-new.pdf"]
    text = text_of((OUTPUT / "house_whats-new.pdf").read_bytes())
    assert "1000 rolls" in text and "too long" in text and "the same" not in text


def test_each_file_gets_its_own_printing_advice(run):
    for game in ("pool-wrestling", "hockey"):
        Path(run("scoresheet", game, "--json").json["files"][0]).unlink()
    assert run("update").out.count("are cut out") == 1


def test_sorting_a_list_remakes_no_named_worksheet(run):
    write_list("class.txt", CLASS[:4])
    sheet, key = map(Path, run("worksheet", "hockey", "--names", "class.txt", "--json").json["files"])
    before = snapshot()
    write_list("class.txt", CLASS[:4][::-1])
    assert run("update", "--check").code == 0 and remade(run) == [] and snapshot() == before
    # A key that is made again must match the sheets that were handed out, in their order.
    key.unlink()
    said = run("update").out
    assert "The file was missing." in said and "changed" not in said
    assert snapshot() == before
    write_list("class.txt", CLASS[:5][::-1])
    assert run("update").out.count("The class list changed.") == 2
    assert CLASS[4] in page_texts(sheet.read_bytes())[0]


def test_a_new_word_is_no_change_of_rules(run, printed):
    edit('words.side = "fighter"')
    said = run("update").out
    assert "wording" in said and "rules changed" not in said and "whats-new" not in said


def test_a_second_row_with_the_same_name_hides_no_change(run, house):
    edit('chart.reversal.name = "Wide"\nchart.escape.name = "Wide"')
    run("scoresheet", "house.toml")
    edit("chart.reversal.opponent_points = 5")
    assert "The rules changed." in run("update").out
    assert "scores 5" in text_of((OUTPUT / "house_whats-new.pdf").read_bytes())


@with_links
@pytest.mark.parametrize("link", ["now/house.toml", "house.toml"])
def test_a_link_that_is_repointed_is_followed(run, link):
    for term, points, pupil in (("autumn", 3, "Orla Quill"), ("spring", 4, "Piet Vos")):
        Path(term).mkdir()
        Path(term, "house.toml").write_text(f'extends = "wrestling"\nchart.takedown.points = {points}')
        write_list(f"{term}/class.txt", [*CLASS[:3], pupil])

    def point_to(term):
        for name, target in (
            ("now", term),
            ("house.toml", f"{term}/house.toml"),
            ("7a.txt", f"{term}/class.txt"),
        ):
            Path(name).unlink(missing_ok=True)
            Path(name).symlink_to(target)

    point_to("autumn")
    run("bracket", link, "--names", "7a.txt", "--scoresheets")
    point_to("spring")
    assert len(remade(run)) == 3
    text = text_of((OUTPUT / "house_scoresheets_knockout.pdf").read_bytes())
    assert "score 4 points" in text and "Piet Vos" in text and "Orla" not in text


@with_links
def test_a_folder_that_is_reached_through_a_link_still_moves_with_its_game(run, tmp_path):
    Path("real").mkdir()
    Path("real/house.toml").write_text('extends = "hockey"')
    Path("alias").symlink_to("real")
    run("scoresheet", tmp_path / "alias/house.toml", "-o", tmp_path / "alias/output")
    Path("real").rename("usb")
    assert remade(run, "usb/output") == []


def test_a_format_1_record_that_the_api_filled_with_loose_values_opens(run):
    OUTPUT.mkdir()
    (OUTPUT / RECORD_NAME).write_text(
        'format = 1\n[[handouts]]\nfiles = [{ name = "a.pdf", sha256 = "", pages = "" }]\n'
        'request = { handout = "scoresheet", game = "hockey", paper = "A4", players = "Al" }'
    )
    assert remade(run) == ["a.pdf"] and " A Al B " in text_of((OUTPUT / "a.pdf").read_bytes())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_whose_name_is_not_unicode_is_followed(run):
    write_list(name := os.fsdecode(b"cl\xe4ss.txt"), CLASS[:3])
    printkit.make_handouts([printkit.Request("bracket", pupils=printkit.Pupils(file=name))])
    write_list(name, CLASS[:4])
    assert remade(run) == ["bracket_knockout.pdf"]
