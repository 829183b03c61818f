from itertools import combinations
from random import Random

import pytest

from printkit.definitions.catalog import built_in_games
from printkit.definitions.loading import check, load
from printkit.files import NamedBytes
from printkit.problems import InputError
from printkit.rules.schedule import Race
from printkit.wording.english import ENGLISH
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
        load(path, *more).game.schedule.rolls_per_period
        for more in ([], [["ten-rolls"]], [["ten-rolls"], ["match.rolls_per_period=2"]])
    ]
    assert counts == [7, 10, 2]


def test_a_new_length_drops_what_no_longer_applies():
    assert load("basketball", [], ["match.target=21"]).game.schedule == Race(target=21)


def test_false_removes():
    assert load("basketball", ["defence"], ["block=false"]).game == load("basketball").game


@pytest.mark.parametrize("name", GAMES)
def test_the_order_of_variations_never_matters(name):
    clashing = [{"eight-rolls", "ten-rolls"}, {"blue-green", "green-red"}, {"to-50", "five-turns"}]
    for pair in combinations(load(name).stack.variations, 2):
        if set(pair) not in clashing:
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
            assert rulebook(defined("\n".join(mutated)).game, ENGLISH)
        except InputError as error:
            assert all(problem.what and problem.remedy and problem.where for problem in error.problems)
            refused += 1
    assert 30 < refused < 150


@pytest.mark.parametrize(
    ("text", "remarks"),
    [
        (SMALL, []),
        (HOUSE, ["It changes no rule yet"]),
        (HOUSE + "chart.escape.out = true", ["It changes no rule yet", "out = true does nothing"]),
        (
            SMALL + '[follow_ups.spare]\ndice = "d6"\nchart.any.on = "rest"',
            ["A follow-up roll is never made"],
        ),
        (
            SMALL + "[variations]\nlong.match.periods = 4\nshort.match.periods = 2",
            ['"long" and "short" cannot be used together: they disagree about match.periods'],
        ),
        (
            HOUSE + "match.target = 9\nvariations.eight-rolls = false\nvariations.ten-rolls = false",
            ['The inherited variation "choice" does not fit'],
        ),
    ],
    ids=["plain", "unchanged", "idle out", "idle follow-up", "clash", "misfit"],
)
def test_check_remarks_on_what_may_surprise(text, remarks):
    _, made = check(NamedBytes("game.toml", text.encode()))
    assert len(made) == len(remarks)
    assert all(remark.startswith(start) for remark, start in zip(made, remarks, strict=True))
