"""The built-in handouts are as they were when last reviewed.

tests/snapshots/ has each one's words, and drawing/ inside it a digest of each page's shapes and type.
After a change that is meant, rewrite them and read the difference before you commit it:

    PRINTKIT_SNAPSHOTS=write pytest tests/printed/test_snapshots.py
"""

import os
from pathlib import Path

import pytest

from tests.printed.cases import BASKETBALL_PLUS, WRESTLING_PLUS
from tests.printed.handouts import OWN_GAMES, made, terminal
from tests.printed.reading.snapshot import drawing_on_pages, words_on_pages
from tests.support.games import EVERY_VARIATION, GAMES

SNAPSHOTS = Path(__file__).parents[1] / "snapshots"
LEVELS = (1, 2, 3, 4)
CLASS_SIZES = {"consolation": 10, "double": 6, "round-robin": 5, "groups": 13, "dual": 22}

HANDOUTS = {
    **{f"{game}_chart": f"chart {game}" for game in GAMES},
    **{f"{game}_scoresheet": f"scoresheet {game}" for game in GAMES},
    **{
        f"{game}_worksheet_level-{level}": f"worksheet {game} --level {level} --seed 5"
        for game in GAMES
        for level in LEVELS
    },
    **{
        f"bracket_{name}": f"bracket hockey --names {size}.txt --seed 5 --format {name}"
        for name, size in CLASS_SIZES.items()
    },
    "bracket_knockout": "bracket hockey --names 27.txt --seed 5",
    "bracket_third-place": "bracket hockey --names 11.txt --seed 5 --third-place",
    "bracket_sections": "bracket hockey --names 36.txt --seed 5",
    "bracket_blank": "bracket cricket --blank 4",
    "bracket_blank_round-robin": "bracket cricket --blank 3 --format round-robin",
    "basketball_variations_chart": f"chart {BASKETBALL_PLUS}",
    "basketball_variations_scoresheet": f"scoresheet {BASKETBALL_PLUS}",
    "basketball_shot-clock_chart": "chart basketball -v shot-clock",
    "wrestling_variations_chart": f"chart {WRESTLING_PLUS}",
    "wrestling_variations_scoresheet": f"scoresheet {WRESTLING_PLUS}",
    "wrestling_choice_chart": "chart wrestling -v choice",
    "hockey_chart_large-print": "chart hockey --large-print --paper letter",
    "hockey_worksheet_named": "worksheet hockey --names 2.txt --seed 5 --questions 3",
    "hockey_scoresheet_large-print": "scoresheet hockey --large-print",
    "bracket_large-print": "bracket hockey --names 7.txt --seed 5 --large-print",
    "bracket_scoresheets": "bracket hockey --names 5.txt --seed 5 --third-place --scoresheets",
    # These reach the sentences and layouts that no built-in game needs.
    **{f"{path.stem}_chart": f"chart {path.name}" for path in sorted(OWN_GAMES.glob("*.toml"))},
    **{f"{name}_scoresheet": f"scoresheet {name}.toml" for name in ("rounders", "sprint", "tug")},
    "teams": "pick --names 23.txt --teams 5 --seed 5 --pdf",
    "picked": "pick --names 23.txt --count 4 --seed 5 --pdf",
    "wrestling_whats-new": "diff wrestling -v near-fall -v tech-fall --pdf",
    "pool-wrestling_whats-new": "diff pool-wrestling -v six-only -v heavy-hits --pdf",
}
IN_THE_TERMINAL = {
    **{f"{game}_games": f"games {game}" for game in GAMES},
    **{f"{game}_check": f"check {game}" for game in GAMES},
    "wrestling_pack": "pack wrestling --names 4.txt --seed 5 --questions 1 --scoresheets",
}
VARIATIONS = {
    f"{game}_{variation}_rules": f"{game} -v {variation}" for game, variation in EVERY_VARIATION if variation
}


def assert_as_reviewed(name, lines):
    path, text = SNAPSHOTS / f"{name}.txt", "\n".join(lines) + "\n"
    if os.environ.get("PRINTKIT_SNAPSHOTS") == "write":
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    assert text == path.read_text(encoding="utf-8"), "If that is meant, set PRINTKIT_SNAPSHOTS=write."


def account_of(name, of_pages):
    line = HANDOUTS[name]
    lines = [f"$ printkit {line}"]
    for file, printed in zip(made(line).json["files"], made(line).handouts, strict=True):
        lines += [f"== {Path(file).name}", *of_pages(printed)]
    return lines


@pytest.mark.parametrize("name", HANDOUTS)
def test_the_words(name):
    assert_as_reviewed(name, account_of(name, words_on_pages))


@pytest.mark.parametrize("name", HANDOUTS)
def test_the_drawing(name):
    assert_as_reviewed(f"drawing/{name}", account_of(name, drawing_on_pages))


@pytest.mark.parametrize("name", IN_THE_TERMINAL)
def test_the_terminal(name):
    line = IN_THE_TERMINAL[name]
    assert_as_reviewed(name, [f"$ printkit {line}", *terminal(line).replace("\\", "/").splitlines()])


@pytest.mark.parametrize("name", VARIATIONS)
def test_the_rules_of_a_variation(name):
    line = f"games {VARIATIONS[name]}"
    assert_as_reviewed(name, [f"$ printkit {line}", *made(line).json["rules"]])


def test_no_snapshot_is_left_over():
    assert {path.stem for path in SNAPSHOTS.rglob("*.txt")} <= {*HANDOUTS, *IN_THE_TERMINAL, *VARIATIONS}
