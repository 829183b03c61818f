"""The API takes what the command line takes, and paths. For anything else it raises InputError."""

from dataclasses import fields, replace
from pathlib import Path

import pytest

import printkit
from printkit import InputError, NamedBytes, Pupils, Request
from tests.support.folders import OUTPUT, write_list
from tests.support.games import CLASS

PUPILS = Pupils(CLASS[:4])
ODD_VALUES = [
    1.5,
    True,
    -1,
    10**5000,
    "",
    "Al",
    "a\x00b",
    "x" * 5000,
    b"\xff",
    None,
    [None],
    {"a": 1},
    object(),
]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def contents(request):
    return [(file.name, file.content) for file in printkit.render_handouts(request).files]


@pytest.mark.parametrize(
    ("loose", "strict"),
    [
        (Request("Scoresheet", "Hockey", paper="A4"), Request("scoresheet", "hockey")),
        (Request("scoresheet", "hockey", paper=" Letter"), Request("scoresheet", "hockey", paper="letter")),
        (Request("scoresheet", "hockey", players="Al"), Request("scoresheet", "hockey", players=("Al",))),
        (
            Request("scoresheet", Path("hockey"), "shootout", ["match.periods=2"], copies="2"),
            Request("scoresheet", "hockey", ("shootout",), ("match.periods=2",), copies=2),
        ),
        (
            Request(
                "bracket", pupils=Pupils(CLASS[:7], absent="ada"), seed="7", format="Groups", third_place=0
            ),
            Request("bracket", pupils=Pupils(tuple(CLASS[1:7])), seed=7, format="groups"),
        ),
    ],
)
def test_loose_values_mean_what_they_would_on_the_command_line(loose, strict):
    (file,) = printkit.make_handouts([loose]).files
    assert [(file.path.name, file.path.read_bytes())] == contents(strict)
    assert printkit.update_folder().unchanged == [file.path]


@pytest.mark.parametrize(
    ("changes", "option"),
    [
        ({"seed": 1.5}, "seed"),
        ({"seed": True}, "seed"),
        ({"paper": "a5"}, "paper"),
        ({"handout": "poster"}, "handout"),
        ({"format": "ladder"}, "format"),
        ({"large_print": "no"}, "large_print"),
        ({"level": 5}, "level"),
        ({"topics": [3]}, "topics"),
        ({"pupils": ["Ada", "Ben"]}, "pupils"),
        ({"pupils": Pupils(["Ada", ""])}, "names"),
        ({"pupils": Pupils(["Ada", "Ben"], absent=["Zed"])}, "absent"),
        ({"pupils": Pupils("class.txt")}, "names"),
        ({"game": None}, "game"),
    ],
)
def test_a_problem_names_its_option_as_a_program_would(changes, option):
    with pytest.raises(InputError) as raised:
        printkit.make_handouts([replace(Request("worksheet", "hockey"), **changes)])
    (problem,) = raised.value.problems
    assert problem.option == option and problem.remedy and "--" not in str(problem)
    assert not OUTPUT.exists()


@pytest.mark.parametrize("field", [each.name for each in fields(Request)])
def test_any_value_is_refused_or_gives_a_folder_that_still_updates(field):
    requests = {
        "scoresheet": ("game", "variations", "settings", "paper", "large_print", "font", "copies", "players"),
        "worksheet": ("level", "questions", "versions", "topics", "homework"),
        "lesson": ("part", "need"),
        "compare": ("counts", "endings"),
        "picked": ("handout", "seed", "pupils", "count", "teams", "team_size"),
        "bracket": (
            "format",
            "blank",
            "third_place",
            "rounds",
            "apart",
            "scoresheets",
            "compact",
            "label",
            "date",
            "colour",
            "language",
        ),
        "chart": ("young",),
        "whats-new": ("old_game", "old_rules"),
    }
    (handout,) = (handout for handout, names in requests.items() if field in names)
    request = Request(handout, "table-tennis", pupils=PUPILS if handout != "worksheet" else None, questions=1)
    if handout == "compare":
        request = replace(request, counts="2=3, 3=4")
    refused = 0
    for value in ODD_VALUES:
        try:
            printkit.make_handouts([replace(request, **{field: value})])
        except InputError as error:
            assert "reinstall" not in str(error)
            refused += 1
        else:
            assert not printkit.update_folder().files
    assert refused > len(ODD_VALUES) / 2


@pytest.mark.parametrize(
    "call",
    [
        lambda value: printkit.load(value),
        lambda value: printkit.load("hockey", [value]),
        lambda value: printkit.load("hockey", settings=[value]),
        lambda value: printkit.odds_report(value),
        lambda value: printkit.read_names(value if value != b"\xff" else b""),
        lambda value: printkit.read_names(b"Name,Mark\nAda,1", [value]),
        lambda value: printkit.make_handouts([value]),
        lambda value: printkit.update_folder(value),
        lambda value: printkit.render_handouts(Request("chart", NamedBytes(value, value))),
        lambda value: Pupils.of(value),
    ],
    ids=range(10),
)
def test_the_other_functions_refuse_what_they_cannot_use(call):
    for value in ODD_VALUES:
        with pytest.raises(InputError):
            call(value)


@pytest.mark.parametrize("folder", [None, 3, "a\x00b", "x" * 5000], ids=range(4))
def test_a_folder_that_cannot_be_one_is_refused(folder):
    with pytest.raises(InputError):
        printkit.make_handouts([Request("bracket", blank=2)], folder)


def test_paths_are_taken_as_text_or_as_paths():
    Path("house.toml").write_text('extends = "hockey"')
    write_list("class.txt", CLASS[:4])
    for kind in (str, Path):
        pupils = Pupils.of(printkit.read_names(kind("class.txt"), columns=1), kind("class.txt"))
        made = printkit.make_handouts(Request("bracket", kind("house.toml"), pupils=pupils), kind("out"))
        assert printkit.update_folder(kind("out"), forget=made.files[0].path).unchanged == []
    assert Pupils(file="class.txt", absent="Ada").present == CLASS[1:4]


def test_a_list_is_read_again_from_the_columns_that_it_was_read_from():
    write_list("class.csv", ["Name,Known to us as", "Adaeze Okafor,Ada", "Benedikt Lindqvist,Ben"])
    pupils = Pupils.of(printkit.read_names("class.csv", "Known to us as"), "class.csv")
    printkit.make_handouts([Request("bracket", pupils=pupils)])
    assert printkit.update_folder().files == []
