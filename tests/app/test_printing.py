"""What the app makes is what the command line makes, and what it says is in a teacher's words."""

import re
import shlex
from pathlib import Path
from typing import get_args

import pypdfium2
import pytest

from printkit.app import words
from printkit.blocks import Paper
from printkit.handouts.draft import Role
from printkit.limits import LEVELS
from printkit.problems import InputError
from printkit.tournament.matches import Format
from tests.support.app import as_just_seen
from tests.support.games import CLASS

PAGE = {"paper": "letter", "colour": True, "label": "8B <i>", "date": "3 May", "language": "en-US"}
PAGE_FLAGS = '--paper letter --colour --label "8B <i>" --date "3 May" --language en-US'
NAMES = "--names printkit/classes/7b.txt --absent 'Dev Raman'"
SAME = [
    (
        {
            "handout": "scoresheet",
            "game": "hockey",
            "players": ["", "Zoë"],
            "copies": "2",
            "young": True,
            **PAGE,
        },
        f"scoresheet hockey --player '' --player Zoë --copies 2 --young {PAGE_FLAGS}",
    ),
    (
        {
            "handout": "chart",
            "game": "wrestling",
            "variations": ["tech-fall", "near-fall"],
            "large_print": True,
        },
        "chart wrestling -v near-fall -v tech-fall --large-print",
    ),
    (
        {
            "handout": "worksheet",
            "game": "cricket",
            "seed": "41",
            "level": "2",
            "topics": ["claims"],
            "questions": "2",
            "versions": "2",
        },
        "worksheet cricket --seed 41 --level 2 --topic claims --questions 2 --versions 2",
    ),
    (
        {"handout": "worksheet", "game": "wrestling", "seed": "5", "pupils": "7b.txt"},
        f"worksheet wrestling --seed 5 {NAMES}",
    ),
    (
        {
            "handout": "bracket",
            "game": "wrestling",
            "seed": "9",
            "pupils": "7b.txt",
            "third_place": True,
            "scoresheets": True,
            "compact": True,
        },
        f"bracket wrestling --seed 9 {NAMES} --third-place --scoresheets --compact",
    ),
    (
        {"handout": "bracket", "game": "hockey", "blank": "6", "format": "round-robin"},
        "bracket hockey --blank 6 --format round-robin",
    ),
    (
        {"handout": "pack", "game": "pool-wrestling", "seed": "3", "pupils": "7b.txt", "format": "groups"},
        f"pack pool-wrestling --seed 3 {NAMES} --format groups",
    ),
    (
        {"handout": "worksheet", "game": "wrestling", "seed": "5", "level": "2", "homework": True},
        "worksheet wrestling --seed 5 --level 2 --homework",
    ),
    (
        {
            "handout": "lesson",
            "game": "hockey",
            "seed": "2",
            "part": "3",
            "level": "2",
            "copies": "2",
            **PAGE,
        },
        f"lesson hockey --seed 2 --part 3 --level 2 --copies 2 {PAGE_FLAGS}",
    ),
    (
        {"handout": "whats-new", "game": "basketball", "variations": ["three-point"]},
        "diff basketball -v three-point --pdf",
    ),
    (
        {"handout": "draw", "pupils": "7b.txt", "seed": "8", "team_size": "3"},
        f"pick --seed 8 {NAMES} --team-size 3 --pdf",
    ),
]


@pytest.fixture
def with_class(ask):
    ask("add_class", title="7B", names=CLASS[:7])
    as_just_seen(ask, "mark_absent", name="7b.txt", pupils=["Dev Raman"], is_absent=True)


@pytest.mark.usefixtures("with_class")
@pytest.mark.parametrize(("asked", "command"), SAME, ids=[command[:24] for _, command in SAME])
def test_a_handout_is_byte_for_byte_the_command_lines(ask, session, folder, run, asked, command):
    theirs = [
        (Path(path).name, Path(path).read_bytes())
        for path in run(*shlex.split(command), "--json").json["files"]
    ]
    preview = ask("preview", **asked)
    assert [(file.name, file.content) for file in session.previews.get(preview["ticket"])] == theirs
    made = ask("make", **asked)["files"]
    assert [(file["name"], (folder / "output" / file["name"]).read_bytes()) for file in made] == theirs
    assert [file["sides"] for file in preview["files"]] == [
        len(pypdfium2.PdfDocument(pdf)) for _, pdf in theirs
    ]
    listed = [file for handout in ask("list_handouts")["handouts"] for file in handout["files"]]
    assert {file["name"]: file["title"] for file in listed} == {file["name"]: file["title"] for file in made}


@pytest.mark.parametrize(
    ("asked", "sheets", "sides"),
    [
        ({"handout": "scoresheet", "game": "wrestling", "copies": "3"}, 3, 3),
        ({"handout": "worksheet", "game": "wrestling", "seed": "1", "versions": "3"}, 3, 6),
        ({"handout": "bracket", "game": "wrestling", "blank": "31"}, 2, 2),
    ],
)
def test_paper_is_counted_as_it_will_be_printed(ask, asked, sheets, sides):
    file = ask("preview", **asked)["files"][0]
    assert (file["sheets"], file["sides"]) == (sheets, sides)


def test_variations_that_clash_are_never_both_chosen(ask):
    rules = ask("rules", game="wrestling", variations=["ten-rolls", "gone", "eight-rolls", "near-fall"])
    by_title = {each["title"]: each for each in rules["variations"]}
    assert [title for title, each in by_title.items() if each["is_chosen"]] == ["Near fall", "Ten rolls"]
    assert {title: each["clashes_with"] for title, each in by_title.items() if each["clashes_with"]} == {
        "Eight rolls": ["Ten rolls"]
    }
    assert by_title["Tech fall"]["changes"][0]["after"] == "A lead of 10 points or more wins at once."


def test_a_variation_is_offered_only_if_it_fits_and_changes_something(ask, folder):
    (folder / "games/house.toml").write_text(
        'extends = "wrestling"\nmatch.rolls_per_period = 8\ndice = "1d6"\n'
        'chart = { takedown = false, pin.on = 6, stalemate = false, reversal.on = "1-2" }'
    )
    titles = [each["title"] for each in ask("rules", game="house.toml")["variations"]]
    assert titles == ["Tech fall", "Choice", "Team dual", "Ten rolls"]


@pytest.mark.usefixtures("with_class")
@pytest.mark.parametrize(
    ("asked", "said"),
    [
        (
            {"handout": "scoresheet", "copies": "0"},
            "“Copies” cannot be 0. Give a whole number from 1 to 500.",
        ),
        ({"handout": "scoresheet", "copies": "2.5"}, "“Copies” needs a whole number."),
        ({"handout": "chart", "label": "x" * 41}, "“Class or occasion” is too long"),
        ({"handout": "worksheet", "seed": "1", "questions": "900"}, "or fewer."),
        ({"handout": "worksheet", "seed": ""}, "“Seed” is empty."),
        ({"handout": "bracket", "blank": "3", "format": "groups"}, "use a plain knockout or “Round robin”."),
        ({"handout": "bracket", "blank": ""}, "“Number of places” is empty."),
        (
            {"handout": "draw", "pupils": "7b.txt", "seed": "1", "teams": "40"},
            "Give “Number of teams” from 1 to 6.",
        ),
        ({"handout": "chart", "game": "../wrestling.toml"}, "That game is no longer here."),
        ({"handout": "bracket", "seed": "1", "pupils": "../classes/7b.txt"}, "That class is no longer here."),
    ],
)
def test_a_problem_names_the_control_and_no_flag(ask, asked, said):
    with pytest.raises(InputError) as refused:
        ask("preview", **{"game": "wrestling"} | asked)
    (problem,) = words.problems_json(refused.value.problems)
    assert said in problem["text"] and not re.search("--|_|=|/", problem["text"])


def test_newer_topics_have_a_teachers_words(ask):
    topics = ask("topics", game="wrestling", variations=["near-fall"], level="3")["topics"]
    assert [topics[each] for each in ("positions", "variation", "mistakes")] == [
        "Positions in a match",
        "The changed rule",
        "Spot the mistake",
    ]


def test_every_choice_has_its_words():
    assert set(words.ROLE_TITLES) == set(get_args(Role))
    assert set(words.FORMAT_TITLES) == set(get_args(Format))
    assert set(words.PAPER_TITLES) == set(get_args(Paper))
    assert list(words.LEVEL_AGES) == list(LEVELS)


@pytest.mark.usefixtures("with_class")
def test_the_picker_draws_what_the_command_line_draws(ask, run):
    theirs = run("pick", *shlex.split(NAMES), "--teams", 2, "--seed", 12, "--json").json["teams"]
    assert list(ask("draw_teams", pupils="7b.txt", seed="12", teams="2")["teams"].values()) == theirs
    assert not any("Dev Raman" in team for team in theirs)


@pytest.mark.usefixtures("with_class")
def test_pages_that_have_changed_since_their_preview_are_not_made(ask, folder):
    asked = {"handout": "bracket", "game": "hockey", "pupils": "7b.txt", "seed": "1"}
    digest = ask("preview", **asked)["digest"]
    as_just_seen(ask, "mark_absent", name="7b.txt", pupils=[CLASS[0]], is_absent=True)
    with pytest.raises(InputError, match="has changed since those pages were shown"):
        ask("make", **asked, digest=digest)
    assert not (folder / "output").exists()
    assert ask("make", **asked, digest=ask("preview", **asked)["digest"])["files"]
