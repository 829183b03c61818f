"""Recording results from the command line, and what the folder keeps of them."""

import re
import shutil
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

import printkit
from printkit.folder.record import RECORD_NAME, read_record
from tests.support.folders import OUTPUT, pdf_names, printed_text, remade, snapshot, write_list
from tests.support.kills import restore, signalled, states_during
from tests.support.released import RELEASED, stored, with_inputs
from tests.tournament.playing import sides

PUPILS = ["Abel Tarn", "Bea Quill", "Cato Reyes", "Dara Voss", "Edmé Lusk", "Faye Orrin", "Gus Pardoe"]
BRACKET = OUTPUT / "bracket_knockout.pdf"


@pytest.fixture
def begin(run):
    """Draws a tournament, and gives its matches' sides by number."""

    def begin(*options, pupils=PUPILS):
        write_list("class.txt", pupils)
        made = run("bracket", *options, "--names", "class.txt", "--seed", 1, "--json").json
        return {match["number"]: sides(match) for match in made["matches"]}

    return begin


def state(run, *steps):
    return run("results", *steps, "--json").json


def winners(run, *bracket):
    return {each["number"]: each["winner"] for each in state(run, *bracket)["matches"] if "winner" in each}


def test_looking_writes_nothing(run, begin):
    begin()
    before = snapshot()
    found = state(run, BRACKET)
    assert (found["files"], found["ready"], found["champion"]) == (
        [],
        [1, 2, 3],
        None,
    ) and snapshot() == before
    assert "standings" not in found and state(run, BRACKET.name) == state(run, OUTPUT) == state(run) == found


def test_a_winner_is_carried_forward_and_the_score_does_not_decide(run, begin):
    one, other = begin()[1]
    found = state(run, BRACKET, "--score", "1=9 – 2", "--winner", f"1={other[:2].upper()}")
    first, *_ = found["matches"]
    assert (first["winner"], first["score"], found["files"]) == (other, [9, 2], [str(BRACKET)])
    assert {"winner_of": 1, "name": other} in found["matches"][3]["sides"] and found["ready"] == [2, 3, 4]
    assert printed_text(BRACKET.name).count(other) == 2 and printed_text(BRACKET.name).count(one) == 1
    assert remade(run) == []


def test_steps_are_taken_in_the_order_typed(run, begin):
    one, other = begin()[1]
    state(
        run,
        "--add",
        "Orla",
        "--winner",
        "7=Orla",
        "--withdraw",
        "Orla",
        "--winner",
        f"1={one}",
        "--undo",
        1,
        "--winner",
        f"1={other}",
    )
    assert winners(run) == {7: "Orla", 1: other, 4: other}


def test_the_score_sheets_are_for_the_matches_still_to_play(run, begin):
    first, second, _ = begin("hockey", "--scoresheets", pupils=PUPILS[:4]).values()
    state(run, "--winner", f"1={first[0]}")
    sheets = printed_text("hockey_scoresheets_knockout.pdf")
    assert (
        re.findall(r"Game (\d), round", sheets) == ["2", "3"]
        and first[0] in sheets
        and first[1] not in sheets
    )
    assert (
        "nothing in it to print"
        in run("results", "--winner", f"2={second[0]}", "--winner", f"3={second[0]}").out
    )


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        (["--winner", "3=Zed"], '"Zed" is neither'),
        (["--winner", "Abel"], "needs the number of the match"),
        (["--winner", "99=Abel"], "no match 99"),
        (["--winner", "0=Abel"], "no match 0"),
        (["--winner", "6=Abel"], "Record match 5 first"),
        (["--score", "3=7-4"], "never decides the winner"),
        (["--score", "1=seven"], "not two whole numbers"),
        (["--score", "1=7-4000000"], "from 0 to 99,999"),
        (["--draw", 3], "someone must win it"),
        (["--undo", 3], "no result to take back"),
        (["--undo", 1], "Take that back first, with --undo 4"),
        (["--winner", "1={loser}"], "the result of match 4 rests on it"),
        (["--add", "abel tarn"], "in the tournament already"),
        (["--add", "Abel"], "Abel Tarn is in the tournament already"),
        (["--add", " "], "1 to 100 letters"),
        (["--withdraw", "Zed"], "matches no one"),
        (["--rename", "Abel=Bea Quill"], "in the tournament already"),
        (["--withdraw", "{third}", "--undo", 3], "is a walkover"),
    ],
)
def test_what_cannot_be_is_refused_and_changes_nothing(run, begin, steps, said):
    matches = begin()
    state(run, "--winner", f"1={matches[1][0]}", "--winner", f"4={matches[1][0]}")
    before = snapshot()
    typed = [str(step).format(loser=matches[1][1], third=matches[3][0]) for step in steps]
    result = run("results", BRACKET, "--winner", f"2={matches[2][0]}", *typed)
    assert (result.code, result.out) == (2, "") and said in result.err and snapshot() == before


@pytest.mark.parametrize(
    ("game", "steps", "said"),
    [
        ("wrestling", ["--draw", 1], "always give a winner"),
        ("cricket", ["--draw", 1, "--score", "1=7-4"], "Give level scores"),
        ("pool-wrestling", ["--score", "1=7-4"], "has no score"),
    ],
)
def test_a_result_must_be_one_that_the_game_can_have(run, begin, game, steps, said):
    begin(game, "--format", "round-robin", pupils=PUPILS[:2])
    result = run("results", *steps)
    assert result.code == 2 and said in result.err


def test_only_a_drawn_bracket_takes_results(run, begin):
    assert "no record" in run("results", BRACKET).err
    run("bracket", "--blank", 4)
    assert "is blank" in run("results", OUTPUT / "bracket_knockout_blank-4.pdf").err
    begin()
    assert 'Did you mean "bracket_knockout.pdf"' in run("results", OUTPUT / "braket_knockout.pdf").err
    begin("--format", "swiss")
    assert "several tournaments" in run("results").err


def test_drawing_again_sets_a_tournament_with_results_aside_and_it_can_still_be_played(run, begin):
    matches = begin()
    state(run, "--winner", f"1={matches[1][0]}")
    begin()
    begin()
    aside = OUTPUT / "bracket_knockout_seed-1.pdf"
    assert pdf_names() == [BRACKET.name, aside.name] and winners(run, BRACKET) == {}
    files = state(run, aside, "--winner", f"2={matches[2][1]}", "--certificates")["files"]
    assert [Path(each).name for each in files] == [aside.name, "certificates_knockout_seed-1.pdf"]
    assert winners(run, aside) == {1: matches[1][0], 2: matches[2][1]} and remade(run) == []


def test_results_need_no_class_list_and_outlast_a_lost_pdf(run, begin):
    matches = begin()
    Path("class.txt").unlink()
    BRACKET.unlink()
    state(run, BRACKET, "--winner", f"1={matches[1][0]}")
    assert printed_text(BRACKET.name).count(matches[1][0]) == 2


def test_after_a_kill_at_any_move_every_confirmed_result_is_there(run, begin, monkeypatch):
    matches = begin("hockey", "--scoresheets", pupils=PUPILS[:4])
    state(run, "--winner", f"1={matches[1][0]}")
    states = states_during(run, monkeypatch, "results", "--winner", f"2={matches[2][0]}")
    assert len(states) == 6
    for each in states:
        restore(each)
        assert winners(run) == {1: matches[1][0], 2: matches[2][0]} and remade(run) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGKILL")
def test_a_real_kill_loses_nothing(run, begin):
    matches = begin()
    state(run, "--winner", f"1={matches[1][0]}")
    assert (
        signalled(signal.SIGKILL, 1, "results", "--winner", f"2={matches[2][0]}").returncode
        == -signal.SIGKILL
    )
    state(run, "--winner", f"3={matches[3][0]}")
    assert winners(run) == {number: matches[number][0] for number in (1, 2, 3)}


def test_results_that_are_recorded_at_once_are_all_kept(run, begin):
    matches = begin()
    wanted = {number: matches[number][0] for number in (1, 2, 3)}
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda number: printkit.record_results(BRACKET, {number: wanted[number]}), wanted))
    assert winners(run) == wanted


@pytest.mark.parametrize("format", ["double", "groups", "swiss"])
def test_a_draw_that_was_edited_by_hand_is_refused_or_still_makes_sense(run, begin, format):
    matches = begin("--format", format)
    state(run, "--winner", f"1={matches[1][0]}", "--score", "1=3-1", "--withdraw", matches[2][0])
    path, chance, refused = OUTPUT / RECORD_NAME, Random(format), 0
    text = path.read_text(encoding="utf-8")
    start, end = text.index("[handouts.request.draw]"), text.index("[handouts.request.pupils]")
    numbers = [found for found in re.finditer(r"\d+", text) if start < found.start() < end]
    for found in chance.choices(numbers, k=40):
        path.write_text(
            text[: found.start()] + chance.choice(["0", "1", "2", "5", "999"]) + text[found.end() :],
            encoding="utf-8",
        )
        try:
            printkit.record_results(OUTPUT).as_json()
        except printkit.InputError as error:
            assert "is damaged" in str(error)
            refused += 1
    assert refused > 20


def test_update_gives_a_new_name_the_bye_and_a_lost_one_a_walkover(run, begin):
    matches = begin()
    leaver, spared = matches[2]
    state(run, "--winner", f"1={matches[1][0]}")
    write_list("class.txt", [*(name for name in PUPILS if name != leaver), "Orla Wick"])
    assert run("update", "--check").code == 1 and winners(run) == {1: matches[1][0]}
    result = run("update")
    assert "Everyone else keeps their place" in result.out and f"A walkover goes to {spared}" in result.err
    now = {match["number"]: sides(match) for match in state(run)["matches"]}
    assert all(now[number] == matches[number] for number in (1, 2, 3)) and now[7][1] == "Orla Wick"
    assert "Orla Wick" in printed_text(BRACKET.name) and remade(run) == []
    write_list("class.txt", [*PUPILS, "Orla Wick"])
    assert f"{leaver} is back" in run("update").err and winners(run) == {1: matches[1][0]}


def test_update_leaves_what_was_done_by_hand(run, begin):
    begin("--absent", "Gus")
    state(run, "--add", "gus", "--add", "Orla", "--withdraw", "Bea")
    assert remade(run) == []
    write_list("class.txt", [*PUPILS, "Orla Wick"])
    assert "Orla is now Orla Wick" in run("update").err
    tournament = read_record(OUTPUT)[0].options.tournament
    assert tournament.entrants[-2:] == ("Gus Pardoe", "Orla Wick") and tournament.withdrawn == {"Bea Quill"}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Jon Tarn", "John Tarn"),
        ("Zoe", "Zoë Marsh"),
        ("marsh zoe", "Zoe Marsh"),
        ("Ivo Brandt", "Ivo Brant"),
        ("Annelise", "Anne-Lise"),
        ("Jhon Wick", "John Wick"),
    ],
)
def test_a_corrected_spelling_keeps_its_place_and_its_result(run, begin, old, new):
    matches = begin(pupils=[*PUPILS[1:4], old])
    number = next(number for number in matches if old in matches[number])
    before = state(run, "--winner", f"{number}={old}")
    write_list("class.txt", [new, *PUPILS[1:4]])
    assert remade(run) == [BRACKET.name] and printed_text(BRACKET.name).count(new) == 2
    assert repr(state(run)["matches"]) == repr(before["matches"]).replace(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Ada Okafor", "Eze Okafor"),
        ("Sam Keller", "Sam Bright"),
        ("Ben", "Bea"),
        ("Ella", "Bella"),
        ("Jack Brown", "Zack Brown"),
        ("Amy Jones", "Amy James"),
    ],
)
def test_a_name_that_is_somewhat_alike_is_asked_about(run, begin, old, new):
    begin(pupils=[*PUPILS[2:5], old])
    write_list("class.txt", [new, *PUPILS[2:5]])
    before, asked = snapshot(), run("update")
    assert (
        asked.code == 2
        and f'--renamed "{old}={new}"'.replace('"', "") in asked.err.replace('"', "")
        and snapshot() == before
    )
    shutil.copytree(OUTPUT, "other")
    assert remade(run, "--renamed", f"{old}={new}") and old not in printed_text(BRACKET.name)
    assert remade(run, "other", "--left", old) and state(run, "other")["withdrawn"] == [old]


def test_a_namesake_who_leaves_is_asked_about_and_the_other_keeps_their_place(run, begin):
    matches = begin(pupils=["Sam", "Sam", *PUPILS[:2]])
    number = next(number for number in matches if "Sam (2)" in matches[number])
    state(run, "--winner", f"{number}=Sam (2)")
    write_list("class.txt", ["Sam", *PUPILS[:2]])
    assert run("update").code == 2
    assert remade(run, "--left", "Sam (1)", "--renamed", "Sam (2)=Sam") and winners(run)[number] == "Sam"


def test_someone_who_is_too_late_is_named_and_stops_nothing(run, begin):
    matches = begin(pupils=PUPILS[:4])
    state(run, "--winner", f"1={matches[1][0]}", "--winner", f"2={matches[2][0]}")
    write_list("class.txt", PUPILS[:5])
    result = run("update")
    assert result.code == 0 and "too late for Edmé Lusk" in result.err and len(state(run)["matches"]) == 3


def test_another_class_in_the_same_file_gets_a_fresh_draw_unless_there_are_results(run, begin):
    begin(pupils=PUPILS[:3])
    write_list("class.txt", PUPILS[3:])
    assert "the draw has changed" in run("update").out and "Abel" not in printed_text(BRACKET.name)
    state(run, "--winner", f"1={sides(state(run)['matches'][0])[0]}")
    before = state(run)
    write_list("class.txt", PUPILS[:3])
    assert "left as it is" in run("update").err and state(run) == before


@pytest.fixture
def released(run, tmp_path):
    """A folder of the first release, whose record holds a seed and no draw. Gives each bracket's matches."""
    with_inputs(tmp_path)
    OUTPUT.mkdir()
    shutil.copy(RELEASED / "records" / "brackets.toml", OUTPUT / RECORD_NAME)
    made = (each for each in stored("folders")["brackets"]["json"] if "seed" in each and "matches" in each)
    return {each["files"][0]: each["matches"] for each in made}


def test_every_bracket_of_the_first_release_takes_results(run, released):
    assert len(released) >= 4
    for bracket, matches in released.items():
        assert state(run, bracket)["matches"] == matches
        winner = sides(matches[0])[1]
        assert state(run, bracket, "--winner", f"1={winner}")["matches"][0]["winner"] == winner


def test_such_a_bracket_is_refused_if_its_list_has_changed_but_update_can_add_one_name(run, released):
    bracket, matches = next(iter(released.items()))
    path = next(
        each.options.attendance.file for each in read_record(OUTPUT) if each.names[0] == Path(bracket).name
    )
    path.write_text(path.read_text(encoding="utf-8") + "Quilla Vance\n", encoding="utf-8")
    refused = run("results", bracket)
    assert refused.code == 2 and "its class list has changed" in refused.err
    assert run("update").code == 0
    now = state(run, bracket)["matches"]
    assert matches[0] in now and any("Quilla Vance" in sides(match) for match in now)


def test_a_pupil_who_was_renamed_by_hand_is_still_followed_on_the_list(run, begin):
    begin()
    state(run, "--rename", "Abel=Ace", "--rename", "Bea=Bumble", "--rename", "Cato=Cat Rey")
    write_list("class.txt", ["Abel Tarne", "Cat Rey", *PUPILS[3:]])
    assert run("update").code == 0
    tournament = read_record(OUTPUT)[0].options.tournament
    assert sorted(tournament.staying) == ["Abel Tarne", "Cat Rey", *PUPILS[3:]] and tournament.withdrawn == {
        "Bumble"
    }


def test_a_corrected_winner_keeps_only_a_score_that_suits(run, begin):
    one, other = begin()[1]
    state(run, "--winner", f"1={other}", "--score", "1=7-4")
    assert state(run, "--winner", f"1={one}")["matches"][0]["score"] == [7, 4]
    corrected = run("results", "--winner", f"1={other}", "--json")
    assert "score" not in corrected.json["matches"][0] and "7-4, did not suit" in corrected.err


def test_a_name_is_typed_on_any_keyboard_and_never_taken_for_part_of_another(run, begin):
    matches = begin("--format", "round-robin", pupils=["Łucja", "Reuben", "Ben"])
    number = next(number for number in matches if "Ben" not in matches[number])
    assert "is neither" in run("results", "--winner", f"{number}=Ben").err
    state(run, "--winner", f"{number}=lucja")
    assert winners(run) == {number: "Łucja"}


def test_a_tournament_under_way_can_be_printed_another_way(run, begin):
    matches = begin("hockey", pupils=PUPILS[:3])
    state(run, "--winner", f"1={matches[1][0]}", "--certificates")
    files = state(run, "--scoresheets", "--date", "Day two", "--paper", "Letter")["files"]
    assert [Path(each).stem.split("_")[1] for each in files] == ["bracket", "scoresheets", "certificates"]
    assert all("Day two" in printed_text(Path(each).name) for each in files)
    assert winners(run) == {1: matches[1][0]} and remade(run) == []


def test_an_earlier_printing_takes_no_results(run, begin):
    matches = begin()
    state(run, "--winner", f"1={matches[1][0]}")
    (earlier,) = OUTPUT.glob("previous/*/*.pdf")
    result = run("results", earlier, "--winner", f"2={matches[2][0]}")
    assert result.code == 2 and "earlier printing" in result.err


def test_results_outlast_a_lost_list_and_being_forgotten(run, begin):
    matches = begin()
    state(run, "--winner", f"1={matches[1][0]}")
    Path("class.txt").unlink()
    assert remade(run) == []
    kept = re.search(r"can go on, as (.+)\.", run("update", "--forget", BRACKET.name).err)[1]
    state(run, kept, "--winner", f"2={matches[2][0]}")
    assert list(winners(run, kept)) == [1, 2]


def test_someone_renamed_by_hand_is_known_by_their_listed_name_after_leaving(run, begin):
    begin()
    state(run, "--rename", "Abel=Abe T")
    assert "Abe T is in the tournament already" in run("results", "--add", "Abel Tarn").err
    for _ in range(2):
        write_list("class.txt", PUPILS[1:])
        assert "Abe T has withdrawn" in run("update").err
        write_list("class.txt", PUPILS)
        assert "Abe T is back" in run("update").err
    assert len(state(run)["matches"]) == len(PUPILS) - 1 and remade(run) == []


def test_adding_a_misspelling_of_someone_who_is_away_is_asked_about(run, begin):
    begin()
    state(run, "--withdraw", "Abel")
    assert "Did you mean Abel Tarn" in run("results", "--add", "Abel Tarne").err
    assert "Abel Tarne Wick plays" in run("results", "--add", "Abel Tarne Wick").err
    assert "Warning: Bea Quill is in it too" in run("results", "--add", "Bea Quil").err


def test_every_walkover_is_announced(run, begin):
    one, other = begin()[1]
    said = run("results", "--withdraw", one, "--withdraw", other, "--add", one).err
    assert f"Match 1 is a walkover to {one}, since {other} has withdrawn" in said


def test_the_winner_of_the_consolation_draw_is_announced(run, begin):
    matches = begin("--format", "consolation", pupils=PUPILS[:4])
    found = state(run, "--winner", f"1={matches[1][0]}", "--winner", f"2={matches[2][0]}")
    loser = matches[1][1]
    number = next(each["number"] for each in found["matches"][2:] if loser in str(each["sides"]))
    assert f"{loser} wins the consolation draw" in run("results", "--winner", f"{number}={loser}").err


def test_an_absentee_who_was_added_is_followed_like_anyone_else(run, begin):
    begin("--absent", "Abel", "--absent", "Gus")
    state(run, "--add", "Abel")
    assert remade(run) == [] and run("update", "--check").code == 0
    write_list("class.txt", PUPILS[1:])
    assert "Abel Tarn has withdrawn" in run("update").err
    write_list("class.txt", PUPILS)
    assert "Abel Tarn is back, and plays" in run("update").err
    write_list("class.txt", ["Abel Tarne", *PUPILS[1:]])
    assert remade(run) == [BRACKET.name] and "Gus" not in printed_text(BRACKET.name)


def test_a_name_given_by_hand_can_reach_the_list_before_the_old_one_leaves_it(run, begin):
    begin()
    state(run, "--rename", "Abel=Zephyr")
    before = state(run)["matches"]
    for pupils in ([*PUPILS, "Zephyr"], [*PUPILS[1:], "Zephyr"]):
        write_list("class.txt", pupils)
        assert run("update").code == 0 and state(run)["matches"] == before
