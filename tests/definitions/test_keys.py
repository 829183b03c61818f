"""What each key accepts, and the exact words and place of each refusal."""

import pytest

from printkit.definitions.loading import load, rebuilt
from printkit.problems import InputError
from printkit.rules.game import Words
from printkit.rules.schedule import FirstScore, Innings, Race, Rolls, Rounds, Turns
from tests.support.games import defined

HOUSE = 'extends = "wrestling"\n'
BARE = 'title = "Bare"\ndice = "d6"\nchart.hit = { on = 6, points = 1 }\nchart.wide-miss.on = "rest"\n'


def problems_of(make, *arguments):
    with pytest.raises(InputError) as raised:
        make(*arguments)
    return raised.value.problems


@pytest.mark.parametrize(
    ("match", "schedule"),
    [
        ("rolls_per_period = 4", Rolls(rolls_per_period=4, periods=1, starts=("first", "second"))),
        ('rolls_per_period = "4", periods = 2.0', Rolls(rolls_per_period=4, periods=2)),
        ('rolls_per_period = 4, tiebreak = "First-Score"', Rolls(rolls_per_period=4, tiebreak=FirstScore())),
        ('turns_per_side = 3, tiebreak = "none"', Turns(turns_per_side=3, extra_rolls=1, tiebreak=None)),
        ("turns_per_side = 3, tiebreak.turns_per_side = 2", Turns(turns_per_side=3, tiebreak=Rounds(2))),
        ('turns_per_side = 3, starts = "Second"', Turns(turns_per_side=3, starts=("second",))),
        ("turns_per_side = 3, outs = 2, extra_rolls = 0", Innings(turns_per_side=3, outs=2, extra_rolls=0)),
        ("target = 9, win_by_lead = 5", Race(target=9, win_by=1, rolls_per_turn=1, win_by_lead=5)),
    ],
    ids=range(8),
)
def test_match_keys_make_a_schedule(match, schedule):
    assert defined(f"{BARE}match = {{ {match} }}").game.schedule == schedule


def test_keys_that_are_left_out_take_their_defaults():
    game = defined(BARE + 'match.target = 3\ntallies.foul.on = 1\nwords.side = "crew"').game
    assert [(row.name, row.on) for row in game.chart.rows] == [("Hit", (6,)), ("Wide miss", (1, 2, 3, 4, 5))]
    assert [(tally.name, tally.limit, tally.players) for tally in game.tallies] == [("Foul", 5, 1)]
    assert (game.flavour.words, game.flavour.seconds_per_roll) == (Words(side="crew"), 12)
    pool = defined('kind = "Pool"\ntitle = "Tiny"\npool = {}\nmoves.pin = { needs = 3, pins = true }').game
    assert (pool.pool, pool.kick_out_on, pool.fatigue_on_equal) == (10, (5, 6), False)


def test_totals_that_overlap_count_once():
    game = defined(BARE.replace("on = 6", 'on = ["3 to 5", 4, "2-4, 6"]') + "match.target = 3").game
    assert [row.on for row in game.chart.rows] == [(2, 3, 4, 5, 6), (1,)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("match.periods = 101", "match.periods cannot be 101. It should be a whole number from 1 to 100."),
        ("match.periods = 2.5", "match.periods cannot be 2.5. It should be a whole number from 1 to 100."),
        ('chart.pin.wins = "maybe"', 'chart.pin.wins cannot be "maybe". It should be true or false.'),
        ("chart.pin = 3", "chart.pin cannot be 3. It should be a table of keys, such as { on = 6 }."),
        ('kind = "board"', 'kind cannot be "board". It should be "chart" or "pool".'),
        (
            'tips = ["Fine.", 2.5]',
            "tips cannot be 2.5. It should be up to 10 sentences in quotes, of 400 letters at most.",
        ),
        (
            f"tips = {[1] * 11}",
            f"tips cannot be {[1] * 11}. It should be up to 10 sentences in quotes, of 400 letters at most.",
        ),
        (
            "target = 2",
            '"target" is not a key that printkit knows. It belongs under [match], as match.target.',
        ),
        (
            'words.title = "Ours"',
            '"words.title" is not a key that printkit knows. '
            "It belongs at the top of the file, above the first [heading].",
        ),
        ("match.perods = false", '"match.perods" is not a key that printkit knows. Did you mean "periods"?'),
        ("chart.pinn = false", 'There is no "chart.pinn" to remove. Did you mean "pin"?'),
        (
            "chart.takedwn.points = 3",
            'chart.takedwn.on is missing. Did you mean "takedown" in place of "takedwn"? If not, add it: '
            'a total such as 7, a range from low to high such as "3-5", or a list such as [2, 12], '
            'or "odd", "even", "doubles", "all 1", "any 1" or "rest".',
        ),
        (
            'dice = "2d7"',
            'No row covers a total of 13 or 14. Add them to a row, or give one row on = "rest".',
        ),
        (
            "series.best_of = 4",
            "series.best_of cannot be 4, as the series could end level. Use an odd number, such as 3 or 5.",
        ),
    ],
    ids=range(14),
)
def test_a_bad_key_gets_one_message_at_its_line(line, message):
    assert [str(problem) for problem in problems_of(defined, HOUSE + line)] == [
        f"game.toml, line 2: {message}"
    ]


@pytest.mark.parametrize(
    "line", ["", "periods = 2", 'starts = "first"', "extra_rolls = 2", "rolls_per_turn = 2", "outs = 3"]
)
def test_no_other_key_passes_for_a_length(line):
    (problem,) = problems_of(defined, f"{BARE}[match]\n{line}")
    assert problem.what == "Nothing says how long a match is."


def test_a_misspelt_length_is_one_problem():
    (problem,) = problems_of(defined, BARE + "match.targt = 9")
    assert problem.remedy == 'Did you mean "target"?'


def test_true_is_not_the_number_one():
    (problem,) = problems_of(defined, HOUSE + "match.periods = true")
    assert problem.remedy == "It should be a whole number from 1 to 100."


@pytest.mark.parametrize(
    "setting", ["match.periods=0", "match.periods", "title={0}\0" + "{}" * 30, "a." * 20 + "a=1"]
)
def test_a_settings_problem_is_placed_at_its_option(setting):
    (problem,) = problems_of(load, "wrestling", [], [setting])
    assert problem.option == "settings"
    assert problem.worded(lambda option: f"<{option.name}: {option.value}>").where == f"<settings: {setting}>"


def test_only_a_variation_that_the_caller_chose_concerns_an_option():
    chosen = problems_of(load, "wrestling", ["near-fal", "eight-rolls", "ten-rolls"])
    assert [problem.option for problem in chosen] == ["variations", "variations"]
    (in_file,) = problems_of(defined, HOUSE + 'use = "near-fal"')
    assert (in_file.where, in_file.option) == ("game.toml, line 2", "")


def test_problems_come_in_the_order_of_their_lines_and_then_of_settings(tmp_path):
    path = tmp_path / "house.toml"
    path.write_text(HOUSE + "\n" * 7 + "match.periods = 0\nminutes = 0")
    places = [problem.where for problem in problems_of(load, path, [], ["dice=0"])]
    assert places == [f"{path}, line 9", f"{path}, line 10", "settings='dice=0'"]


def test_a_damaged_table_in_a_record_is_refused():
    definition = load("hockey")
    assert rebuilt(definition.table) == definition.game
    (problem,) = problems_of(rebuilt, definition.table | {"dice": 2})
    assert problem.what == "The record's copy of the old rules is damaged. dice cannot be 2."


ENORMOUS = {
    "number": ("minutes = " + "9" * 5000, "far too long"),
    "hexadecimal": ("chart.pin.then = 0x" + "f" * 5000, "cannot be that value"),
    "lists": ("tips = " + "[" * 5000 + "]" * 5000, "far too long"),
    "key": ("a." * 200_000 + "a = 1", "nested too deeply"),
    "key in a list": ("tips = [{" + '"a".' * 200_000 + "a = 1}]", "nested too deeply"),
    "rows": ("".join(f"chart.r{number}.on = 7\n" for number in range(1001)), "more than 1000 keys"),
    "spaces": ('dice = "' + " " * 200_000 + 'x"', "dice cannot be"),
    "quotes": ('title = "' + '\\"' * 200_000, "backslash"),
}


@pytest.mark.parametrize("name", ENORMOUS)
def test_an_enormous_value_is_refused(name):
    text, message = ENORMOUS[name]
    with pytest.raises(InputError, match=message):
        defined(HOUSE + text)


def test_variations_too_deep_to_compare_disagree():
    deep = "[" + ("{" + "a." * 40 + "a = ") * 50 + "1" + "}" * 50 + "]"
    text = f'{HOUSE}use = ["one", "two"]\nvariations.one.tips = {deep}\nvariations.two.tips = {deep}'
    with pytest.raises(InputError, match="tips"):
        defined(text)


def test_many_dots_in_text_are_not_a_deep_key():
    dotted = "a." * 200
    game = defined(f"{HOUSE}# {dotted * 5}\ntips = ['''\n{dotted}''', \"{dotted}\"]").game
    assert game.flavour.tips == (dotted, dotted)
