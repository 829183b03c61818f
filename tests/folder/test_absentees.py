"""An absent pupil stays out when the class list is edited, and nobody else is left out in their place."""

import re

import pytest

from tests.support.folders import OUTPUT, printed_text, remade, snapshot, write_list

OTHERS = ["Ada Okafor", "Ben Lindqvist", "Dev Raman"]


@pytest.fixture(params=["with a digest of each pupil", "with one digest of the class, as format 1 has"])
def drawn(run, request):
    """Prints the names of a class, less an absentee, and then edits its list."""

    def drawn(before, absent, after):
        write_list("class.txt", [*OTHERS, *before])
        assert run("pick", "--names", "class.txt", "--absent", absent, "--teams", 1, "--pdf").code == 0
        if "format 1" in request.param:
            record = OUTPUT / "printkit-record.toml"
            text, count = re.subn(r'(?m)^pupils = "[0-9a-f ]+"\n', "", record.read_text(encoding="utf-8"))
            assert count == 1
            record.write_text(text, encoding="utf-8")
        write_list("class.txt", [*after, *OTHERS])

    return drawn


@pytest.mark.parametrize(
    ("before", "after"),
    [("Zoe", "Zoë"), ("zoe oneil", "Zoe Oneil"), ("Marsh Zoe", "Zoe Marsh"), ("Zoe Ann", "Zoe-Ann")],
)
def test_a_corrected_spelling_is_followed(run, drawn, before, after):
    drawn([before], before, [after])
    result = run("update")
    assert result.out == "Everything is up to date.\n" and f"is now {after}" in result.err
    # The record has learnt the spelling, so a later arrival raises no doubt.
    write_list("class.txt", [*OTHERS, after, "Orla Quill"])
    assert remade(run) == ["teams.pdf"]
    assert "Orla" in printed_text("teams.pdf") and after not in printed_text("teams.pdf")


@pytest.mark.parametrize(
    ("before", "absent", "after"),
    [
        (["Zoe"], "Zoe", ["Zoey"]),
        (["Zoe"], "Zoe", ["Zoe Marsh"]),
        (["Zoe"], "Zoe", ["Orla Quill"]),
        (["Zoe"], "Zoe", ["Zoë", "Zoé"]),
        (["Sam"], "Sam", ["Sam", "Sam"]),
        (["Sam", "Sam"], "Sam (2)", ["Sam"]),
        (["Sam", "Sam"], "Sam (1)", ["Sam", "Sam", "Sam"]),
        (["Sam", "Sam", "Sam"], "Sam (1)", ["Sam", "Sam"]),
    ],
)
def test_any_doubt_stops_the_update_with_a_question(run, drawn, before, absent, after):
    drawn(before, absent, after)
    untouched = snapshot()
    for more in ([], ["--check"]):
        result = run("update", *more)
        assert result.code == 2 and f'"{absent}" was absent' in result.err
        assert "--absent" in result.err and "--left" in result.err and snapshot() == untouched
        assert "--forget" not in result.err


def test_the_answer_that_she_has_a_new_name(run, drawn):
    drawn(["Zoe"], "Zoe", ["Zoey Marsh", "Orla Quill"])
    assert remade(run, "--absent", "zoe = zoey") == ["teams.pdf"] and remade(run) == []
    assert "Orla" in printed_text("teams.pdf") and "Zoey" not in printed_text("teams.pdf")


def test_the_answer_that_she_has_left(run, drawn):
    drawn(["Zoe"], "Zoe", ["Zoey Marsh"])
    assert remade(run, "--left", "Zoe") == ["teams.pdf"] and remade(run) == []
    assert "Zoey" in printed_text("teams.pdf")


def test_the_answer_of_which_namesake_is_absent(run, drawn):
    drawn(["Sam", "Sam"], "Sam (1)", ["Sam", "Sam", "Sam"])
    assert remade(run, "--absent", "Sam (1)=Sam (3)") == ["teams.pdf"]
    assert sorted(re.findall(r"Sam \(\d\)", printed_text("teams.pdf"))) == ["Sam (1)", "Sam (2)"]


def test_a_pupil_who_is_taken_off_the_list_raises_no_doubt_and_takes_nobody_with_her(run, drawn):
    drawn(["Zoe", "Zoë"], "Zoe", ["Zoë"])
    assert remade(run) == [] and "Zoë" in printed_text("teams.pdf")


def test_a_pupil_who_is_put_back_on_the_list_is_still_absent(run, drawn):
    drawn(["Zoe"], "Zoe", [])
    assert remade(run) == []
    write_list("class.txt", [*OTHERS, "Zoë"])
    assert remade(run) == []


def test_an_answer_to_no_question_is_refused(run, drawn):
    drawn(["Zoe"], "Zoe", ["Zoe"])
    result = run("update", "--absent", "Zoe=Ada")
    assert result.code == 2 and "--absent Zoe=Ada fits no question" in result.err


def test_a_pupil_who_comes_back_under_a_longer_name_raises_a_doubt_where_a_stranger_does_not(run):
    write_list("class.txt", [*OTHERS, "Zoe"])
    run("pick", "--names", "class.txt", "--absent", "Zoe", "--teams", 1, "--pdf")
    for pupils, code in (([], 0), (["Orla Quill"], 0), (["Orla Quill", "Zoe Marsh"], 2)):
        write_list("class.txt", [*OTHERS, *pupils])
        assert run("update").code == code


def test_the_suggested_answers_go_each_to_their_own_pupil(run):
    write_list("class.txt", [*OTHERS, "Zoe", "Cal"])
    run("pick", "--names", "class.txt", "--absent", "Zoe", "--teams", 1, "--pdf")
    run("bracket", "--names", "class.txt", "--absent", "Cal")
    write_list("class.txt", [*OTHERS, "Zoey", "Cally"])
    asked = run("update").err
    answers = re.findall(r"--absent (\w+=\w+)", asked)
    assert answers == ["Zoe=Zoey", "Cal=Cally"] and "It could be: Zoey; Cally." in asked
    assert "Give both names" in run("update", "--absent", "Zoey").err
    assert run("update", "--absent", answers[0]).code == 2
    assert (
        "Cal was absent, and is now Cally"
        in run("update", "--absent", answers[0], "--absent", answers[1]).err
    )
    for name, present, absent in (("teams.pdf", "Cally", "Zoey"), ("bracket_knockout.pdf", "Zoey", "Cally")):
        assert present in printed_text(name) and absent not in printed_text(name)


@pytest.fixture
def two_zoes_in_doubt(run):
    for name, newcomer in (("7a.txt", "Zoey"), ("7b.txt", "Orla")):
        write_list(name, [*OTHERS, "Zoe"])
        run("bracket", "--names", name, "--absent", "Zoe")
        write_list(name, [*OTHERS, newcomer])


def test_one_zoe_leaving_does_not_bring_another_back(run, two_zoes_in_doubt):
    before = snapshot()
    result = run("update", "--left", "Zoe")
    assert result.code == 2 and "--left Zoe fits a pupil in more than one list: 7a.txt, 7b.txt." in result.err
    assert snapshot() == before
    assert len(remade(run, "--left", "Zoe", "--left", "Zoe")) == 2


@pytest.mark.parametrize("wrong", ["Zoe=Zoye", "Zoey=Zoe", "Zoe=Ada"])
def test_an_answer_that_fits_no_question_is_pointed_out(run, two_zoes_in_doubt, wrong):
    result = run("update", "--absent", "Zoe=Orla", "--absent", wrong)
    assert result.code == 2 and f"--absent {wrong} fits no question" in result.err
    assert "Zoe=Orla fits" not in result.err


def test_a_mistyped_answer_beside_a_right_one_is_to_be_checked(run, two_zoes_in_doubt):
    result = run("update", "--absent", "Zoe=Zoye", "--left", "Zoe")
    assert result.code == 2
    assert "--absent Zoe=Zoye fits no question about an absent pupil. Check its names" in result.err


def test_two_classes_each_with_an_absent_zoe(run, two_zoes_in_doubt):
    assert remade(run, "--absent", "Zoe=Zoey", "--left", "Zoe") == ["bracket_knockout.pdf"]
    assert "Orla" in printed_text("bracket_knockout.pdf")
