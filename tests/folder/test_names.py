"""Two handouts that want one file name."""

from pathlib import Path

import pytest

import printkit
from printkit import Pupils, Request
from tests.support.folders import OUTPUT, pdf_names, printed_seed, printed_text, remade, write_list
from tests.support.games import CLASS

BRACKET = "bracket_knockout.pdf"


@pytest.fixture(autouse=True)
def classes(run):
    write_list("7a.txt", CLASS[:4])
    write_list("7b.txt", CLASS[4:8])


def game_file(path, points):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(f'extends = "wrestling"\nchart.takedown.points = {points}')


def test_a_second_class_leaves_the_first_its_bracket_worksheet_and_key(run):
    run("pack", "wrestling", "--names", "7a.txt", "--seed", 1)
    result = run("pack", "wrestling", "--names", "7b.txt", "--seed", 2)
    assert "wrestling_bracket_knockout.pdf is for another class list" in result.err
    assert "now wrestling_bracket_knockout_7a.pdf" in result.err and "replaces" not in result.err
    for name in ("bracket_knockout", "worksheet_level-3", "key_level-3"):
        assert (printed_seed(f"wrestling_{name}.pdf"), printed_seed(f"wrestling_{name}_7a.pdf")) == (2, 1)
    assert len(pdf_names()) == 8 and not (OUTPUT / "previous").exists() and remade(run) == []
    write_list("7a.txt", [*CLASS[:4], "Orla Quill"])
    assert remade(run) == ["wrestling_bracket_knockout_7a.pdf"]
    assert "Orla" in printed_text("wrestling_bracket_knockout_7a.pdf")
    # A worksheet for no class in particular replaces only the one with the usual name.
    run("worksheet", "wrestling", "--seed", 3)
    assert printed_seed("wrestling_key_level-3_7a.pdf") == 1 and len(pdf_names()) == 8


def test_a_packs_worksheet_stays_with_its_class_after_its_bracket_is_drawn_again(run):
    pack = ["pack", "cricket", "--questions", 1, "--names"]
    run(*pack, "7a.txt", "--seed", 1)
    run("bracket", "cricket", "--names", "7a.txt", "--absent", "Ada", "--seed", 9)
    run(*pack, "7b.txt", "--seed", 2)
    assert printed_seed("cricket_key_level-3_7a.pdf") == 1
    # With one seed the two classes share a worksheet, until either gets another.
    run(*pack, "7a.txt", "--seed", 2)
    assert [name for name in pdf_names() if "key" in name] == ["cricket_key_level-3.pdf"]
    run(*pack, "7a.txt", "--seed", 3)
    assert printed_seed("cricket_key_level-3_7b.pdf") == 2 and remade(run) == []


def test_a_class_whose_list_has_gone_is_not_pushed_out_by_another(run):
    run("bracket", "--names", "7a.txt")
    Path("7a.txt").unlink()
    run("bracket", "--names", "7b.txt")
    assert pdf_names() == [BRACKET, "bracket_knockout_7a.pdf"]


def test_drawing_a_class_again_replaces_its_own_bracket_under_whichever_name(run):
    for seed, name in enumerate(["7a.txt", "7b.txt", "./7a.txt", "7b.txt", "7b.txt"]):
        made = run("bracket", "--names", name, "--seed", seed, "--json").json
        assert made["files"] == [str(OUTPUT / BRACKET)]
        assert ("renamed" in made) == (0 < seed < 4)
    assert {name: printed_seed(name) for name in pdf_names()} == {BRACKET: 4, "bracket_knockout_7a.pdf": 2}
    assert len(list(OUTPUT.glob("previous/*/*.pdf"))) == 3


@pytest.mark.parametrize(
    ("first", "second", "ending"),
    [
        ("worksheet hockey --topic claims", "worksheet hockey --topic combined", "claims"),
        ("worksheet hockey", "worksheet hockey --topic claims", "all-topics"),
        ("worksheet hockey --names 7a.txt", "worksheet hockey --names 7b.txt", "7a"),
        ("scoresheet autumn/house.toml", "scoresheet spring/house.toml", "from-autumn"),
        ("scoresheet hockey", "scoresheet ./hockey.toml", "built-in"),
        ("scoresheet hockey --player Ada --player Ben", "scoresheet hockey --player Cy", "Ada-Ben"),
        ("pick --names 7a.txt --teams 2 --pdf", "pick --names 7b.txt --teams 2 --pdf", "7a"),
        ("bracket --names autumn/7a.txt", "bracket --names 7a.txt", "from-autumn"),
        ("bracket --names both.csv --column 1", "bracket --names both.csv --column 2", "both-1"),
        ("bracket hockey --names 7a.txt --scoresheets", "bracket hockey --names 7b.txt", "7a"),
        ("diff cricket hockey --pdf", "diff basketball hockey --pdf", "from-cricket"),
    ],
)
def test_the_earlier_handout_is_renamed_after_what_sets_it_apart(run, first, second, ending):
    for points, path in enumerate(["autumn/house.toml", "spring/house.toml", "hockey.toml"], 3):
        game_file(path, points)
    write_list("autumn/7a.txt", CLASS[8:12])
    write_list("both.csv", [f"{one},{other}" for one, other in zip(CLASS[:4], CLASS[4:8], strict=True)])
    earlier = {Path(path): Path(path).read_bytes() for path in run(*first.split(), "--json").json["files"]}
    later = run(*second.split(), "--json").json
    assert Path(later["files"][0]) == next(iter(earlier))
    for path, content in earlier.items():
        renamed = path.with_stem(f"{path.stem}_{ending}")
        assert renamed.read_bytes() == content and {"from": path.name, "to": renamed.name} in later["renamed"]
        renamed.unlink()
        assert remade(run) == [renamed.name] and renamed.read_bytes() == content


@pytest.mark.parametrize(
    "again", ["--seed 2", "--paper letter", "--absent Ada", "--questions 2", "--topic Claims --topic claims"]
)
def test_the_same_handout_made_again_replaces_it(run, again):
    command = ["worksheet", "hockey", "--names", "7a.txt", "--topic", "claims", "--seed", 1]
    run(*command)
    assert "renamed" not in run(*command, *again.split(), "--json").json and len(pdf_names()) == 2


def test_a_list_that_has_moved_is_followed_by_making_the_handout_again(run):
    run("bracket", "--names", "7a.txt")
    Path("7a.txt").rename("year-7a.txt")
    run("bracket", "--names", "year-7a.txt")
    assert pdf_names() == [BRACKET] and remade(run) == []


def test_classes_with_no_file_are_told_apart_by_their_pupils():
    for names in (CLASS[:6], CLASS[:5], CLASS[10:14]):
        printkit.make_handouts([Request("bracket", pupils=Pupils(names))])
    assert pdf_names() == [BRACKET, "bracket_knockout_class-of-5.pdf"]


def test_renaming_keeps_annotations_and_takes_no_name_that_is_in_use(run):
    run("bracket", "--names", "7a.txt")
    (OUTPUT / BRACKET).write_bytes(annotated := (OUTPUT / BRACKET).read_bytes() + b"% my notes")
    (foreign := OUTPUT / "Bracket_Knockout_7A.pdf").write_bytes(b"someone else's")
    run("bracket", "--names", "7b.txt")
    assert (OUTPUT / "bracket_knockout_7a-2.pdf").read_bytes() == annotated
    assert foreign.read_bytes() == b"someone else's"


def test_no_two_names_differ_only_in_case(run):
    game_file("autumn/House.toml", 3)
    game_file("spring/house.toml", 4)
    run("scoresheet", "autumn/House.toml")
    run("scoresheet", "spring/house.toml")
    assert pdf_names() == ["House_scoresheet_from-autumn.pdf", "house_scoresheet.pdf"]


def test_two_games_with_one_stem_each_get_their_own_whats_new(run):
    for points in (3, 5, 7):
        game_file("autumn/house.toml", points)
        game_file("spring/house.toml", points + 1)
        if points == 3:
            run("scoresheet", "autumn/house.toml")
            run("scoresheet", "spring/house.toml")
        else:
            assert len(remade(run)) == 4 == len(pdf_names()) and remade(run) == []
            assert f"scores {points}" in printed_text("house_whats-new_from-autumn.pdf")
            assert f"scores {points + 1}" in printed_text("house_whats-new.pdf")


def test_requests_made_together_lose_nothing():
    classes = [Pupils.of(printkit.read_names(name), name) for name in ("7a.txt", "7b.txt")]
    requests = [
        *(Request("bracket", pupils=pupils, seed=1) for pupils in classes),
        *(Request("scoresheet", "hockey", paper=paper) for paper in ("a4", "letter", "letter")),
        *(Request("picked", pupils=classes[0], seed=seed) for seed in (1, 2)),
    ]
    files = printkit.make_handouts(requests).files
    assert [file.path.name for file in files] == [
        "bracket_knockout_7a.pdf",
        BRACKET,
        "hockey_scoresheet_a4.pdf",
        "hockey_scoresheet.pdf",
        "hockey_scoresheet.pdf",
        "picked_seed-1.pdf",
        "picked.pdf",
    ]
    for request, file in zip(requests, files, strict=True):
        assert file.path.read_bytes() == printkit.render_handouts(request).files[0].content
    assert len(printkit.update_folder().unchanged) == 6
    assert printkit.make_handouts(requests).kept == {} and len(pdf_names()) == 6


@pytest.mark.parametrize("repeated", ["--names 7a.txt --names 7b.txt", "--names 7b.txt --seed=1 --seed 2"])
def test_an_option_given_twice_gets_a_warning(run, repeated):
    result = run("pick", *repeated.split(), "--absent", CLASS[4], "--absent", CLASS[5])
    flag, last = repeated.split()[-2:]
    assert f"Warning: {flag} was given 2 times, and only the last is used: {last}." in result.err
    assert result.err.count("Warning") == 1 and result.out.strip() in CLASS[6:8]
