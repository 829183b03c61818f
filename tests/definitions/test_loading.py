from itertools import combinations
from random import Random

import pytest

from printkit.definitions.catalog import built_in_games
from printkit.definitions.loading import check, load
from printkit.definitions.starter import start_game
from printkit.problems import InputError
from printkit.rules.old_match import Length
from printkit.wording.rulebook import rulebook
from tests.support.games import GAMES, defined

SMALL = """title = "Café Cup"
dice = "2d6"
[match]
rolls_per_period = 4
tiebreak = "first score"
[chart]
low = { on = "2-6" }
high = { on = "7-12", points = 1 }
"""
HOUSE = 'extends = "wrestling"\n'


def rows(definition):
    return {row.id: row.on for row in definition.game.chart.rows}


def test_a_patched_row_takes_its_totals_from_others():
    assert rows(load("wrestling", ["near-fall"]))["takedown"] == (9, 10)
    three_point = rows(load("basketball", ["three-point"]))
    assert "free-throw" not in three_point and three_point["miss"] == (4, 5, 9, 10)
    assert rows(load("basketball", [], ["chart.basket.on=7"]))["miss"] == (3, 4, 5, 6, 8, 9, 10)


def test_patches_apply_in_order(tmp_path):
    path = tmp_path / "house.toml"
    path.write_text(HOUSE + 'use = ["eight-rolls"]\nmatch.rolls_per_period = 7')
    counts = [
        load(path, *more).game.match.count
        for more in ([], [["ten-rolls"]], [["ten-rolls"], ["match.rolls_per_period=2"]])
    ]
    assert counts == [7, 10, 2]


def test_a_new_length_drops_what_no_longer_applies():
    match = load("basketball", [], ["match.target=21"]).game.match
    assert (match.length, match.periods, match.tiebreak) == (Length.TARGET, 1, None)


def test_false_removes():
    assert load("basketball", ["defence"], ["block=false"]).game == load("basketball").game


@pytest.mark.parametrize("name", GAMES)
def test_the_order_of_variations_never_matters(name):
    for pair in combinations(load(name).stack.variations, 2):
        if set(pair) != {"eight-rolls", "ten-rolls"}:
            assert load(name, pair).game == load(name, pair[::-1]).game


def test_clashing_variations_are_both_named():
    with pytest.raises(InputError, match=r'"eight-rolls" and "ten-rolls" disagree'):
        load("wrestling", ["ten-rolls", "eight-rolls"])


@pytest.mark.parametrize(
    "saved",
    [
        SMALL.encode("utf-8-sig"),
        SMALL.encode("utf-16"),
        SMALL.replace("\n", "\r\n").replace("2-6", "2 – 6").encode("cp1252"),
        SMALL.replace("2d6", "2D6").replace("first score", "First Score").encode(),
    ],
    ids=range(4),
)
def test_files_as_people_save_them(saved):
    assert defined(saved).game == defined(SMALL).game


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SMALL.replace("2-6", "2-4"), r"line \d.*No row covers"),
        (SMALL.replace("2-6", "2-7"), r"line [78].*7"),
        (SMALL.replace("7-12", "7-13"), r"line 8.*13"),
        (SMALL.replace("points", "pionts"), r'line 8.*Did you mean "points"'),
        (SMALL.replace(", points = 1", ""), r"line 5.*could never end"),
        (SMALL.replace('"2d6"', "“2d6”"), r"line 2.*curly quotes"),
        ("{\\rtf1 title}", "rich text"),
        ("format = 2\n" + SMALL, "newer printkit"),
        ('extends = "game.toml"', "game.toml, line 1.*only a built-in game"),
        ('extends = "wrestlng"', 'Did you mean "wrestling"'),
        (HOUSE + 'use = ["eight-rolls", "ten-rolls"]', "line 2.*disagree"),
        (HOUSE + "chart.takedown.points = -1", r"line 2.*-1"),
        (
            HOUSE
            + 'chart.pin.then = "a"\nfollow_ups.a = { dice = "d6", chart.x = { on = "rest", then = "a" } }',
            "circle|itself|back",
        ),
        ('extends = "cricket"\nmatch.tiebreak = "first score"', "line 2.*outs"),
        (HOUSE + "chart.pin.on = 11, 12", r"like \[11, 12\]"),
        (HOUSE + "match.rolls per period = 8", "spaces in its key"),
        (HOUSE + "Add lines of your own here.", "start it with #"),
        (HOUSE + "takedown.points = 3", 'Did you mean "chart.takedown"'),
    ],
    ids=range(18),
)
def test_a_problem_names_its_place_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        defined(text)


def test_every_problem_comes_at_once(tmp_path):
    path = tmp_path / "bad.toml"
    path.write_text(
        SMALL.replace("2-6", "2-4").replace("title", "titel") + "[variations.odd]\nmatch.periods = 0", "utf-8"
    )
    with pytest.raises(InputError) as raised:
        check(path)
    assert all(word in str(raised.value) for word in ("No row covers", "titel", "periods"))


@pytest.mark.parametrize("name", GAMES)
def test_mutations_give_a_game_or_a_clear_message(name):
    lines = built_in_games()[name].read_text(encoding="utf-8").splitlines()
    values = [
        "0",
        "-1",
        "1e9",
        "true",
        "false",
        '""',
        "[]",
        "{}",
        '"rest"',
        "[[1]]",
        "1979-05-27",
        '"9-2"',
        "nan",
        "{ a = 1 }",
    ]
    chance, refused = Random(name), 0
    for _ in range(150):
        mutated = list(lines)
        for _ in range(chance.randint(1, 3)):
            line = mutated[at := chance.randrange(len(lines))]
            cut = chance.randrange(len(line) + 1)
            swapped = f"{line.partition('=')[0]}= {chance.choice(values)}"
            inner = f"{line.rpartition('=')[0]}= {chance.choice(values)} }}"
            mutated[at] = chance.choice(
                ["", chance.choice(lines), line[:cut] + line[cut + 1 :], swapped, swapped, inner]
            )
        try:
            assert rulebook(defined("\n".join(mutated)).game)
        except InputError as error:
            assert all(problem.what and problem.remedy and problem.where for problem in error.problems)
            refused += 1
    assert 30 < refused < 150


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize("name", GAMES)
def test_a_new_file_is_the_same_game_with_the_same_variations(tmp_path, name, full):
    path = start_game(tmp_path / "mine", name, [], [], full)
    for variations in ([], *([each] for each in load(name).stack.variations)):
        assert load(path, variations).game == load(name, variations).game
    assert not any(line.startswith("[") for line in path.read_text(encoding="utf-8").splitlines())


@pytest.mark.parametrize("name", GAMES)
def test_every_line_that_a_new_file_offers_works(tmp_path, name):
    text = start_game(tmp_path / "mine.toml", name, [], []).read_text(encoding="utf-8")
    offered = [line[2:] for line in text.splitlines() if line.startswith("# ") and " = " in line]
    assert len(offered) > 5
    assert all(defined(text + line).game for line in offered)


def test_new_never_overwrites(tmp_path):
    (path := tmp_path / "mine.toml").write_text("precious")
    with pytest.raises(InputError, match="already"):
        start_game(path, "wrestling", [], [])
    assert path.read_text() == "precious"


def test_a_new_file_gives_its_own_name_as_typed(tmp_path):
    text = start_game(tmp_path / "Ada's game.toml", "hockey", [], []).read_text(encoding="utf-8")
    assert 'printkit check "Ada\'s game.toml"' in text
