"""Other dice and reads, rows for sides and pots: how they are typed, patched and refused."""

from fractions import Fraction

import pytest

from printkit.definitions.loading import check, load
from printkit.files import NamedBytes
from printkit.problems import InputError
from printkit.rules.code import rules_code
from tests.support.games import defined

HEAD = 'title = "Test"\nmatch.target = 5\n'
ROWS = 'chart.hit = { on = "even", points = 1 }\nchart.miss = { on = "rest" }\n'


def ways_by_row(game):
    return {row.id: row.ways for row in game.chart.rows}


def messages(name, *settings):
    with pytest.raises(InputError) as refused:
        load(name, settings=settings)
    return [f"{problem.what} {problem.remedy}" for problem in refused.value.problems]


@pytest.mark.parametrize(
    ("typed", "same_as"),
    [
        ('"D4 + d6"', "[[1, 2, 3, 4], [1, 2, 3, 4, 5, 6]]"),
        ('"d6+d6"', '"2d6"'),
        ("[[6, 5, 4, 3, 2, 1], [1, 2, 3, 4, 5, 6]]", '"2d6"'),
        ('["d4", ["0", 2]]', "[[1, 2, 3, 4], [0, 2]]"),
        ("[2, 2, 1]", "[[1, 2, 2]]"),
    ],
)
def test_two_spellings_of_the_same_dice_are_the_same_game(typed, same_as):
    one, other = (defined(f"{HEAD}dice = {dice}\n{ROWS}").game for dice in (typed, same_as))
    assert one == other
    assert rules_code(one) == rules_code(other)


@pytest.mark.parametrize(
    ("on", "ways"),
    [
        ('"Any 1"', 11),
        ('["any 1", "any 6"]', 20),
        ('"any 1, 6"', 20),
        ('"ALL 6s"', 1),
        ('"all 1-3"', 3),
        ('" Doubles "', 6),
        ('["odd", "even"]', 36),
    ],
)
def test_what_a_row_is_on_as_people_type_it(on, ways):
    game = defined(
        f'{HEAD}dice = "2d6"\nchart.hit = {{ on = {on}, points = 1 }}\nchart.miss.on = "rest"'
    ).game
    assert ways_by_row(game)["hit"] == ways


def test_precedence_does_not_depend_on_the_order_of_the_rows():
    rows = ["rest", "even", "7-8", "any 1", "doubles", "all 1"]
    text = "".join(f'chart."{on}" = {{ on = "{on}", points = 1 }}\n' for on in rows)
    game = defined(f'{HEAD}dice = "2d6"\n{text}').game
    assert list(ways_by_row(game).items()) == [
        ("all 1", 1),
        ("doubles", 5),
        ("any 1", 10),
        ("7-8", 8),
        ("even", 4),
        ("rest", 8),
    ]


@pytest.mark.parametrize("typed", ["[25, 10]", "10, 25", "[10, '25', 10]"])
def test_holds_as_people_type_them(typed):
    assert load("pig", settings=[f"match.hold_at={typed}"]).game.hold_at == (10, 25)


def test_twenty_dice_are_counted_without_being_listed():
    game = load("pig", settings=["dice=20d6", "chart.pig.on=any 1", "chart.safe.points=1"]).game
    assert game.bust_chance == 1 - Fraction(5, 6) ** 20


def test_a_patched_row_takes_rolls_only_from_its_own_rank():
    doubles = load("wrestling", settings=["chart.pair.on=doubles"])
    assert doubles.table["chart"]["stalemate"]["on"] == "6-8"
    assert ways_by_row(doubles.game) == {"pair": 6, "escape": 8, "stalemate": 14, "takedown": 8}
    evens = load(
        "odds-and-evens", settings=["chart.mine.on=even", "chart.mine.for=Me", "chart.mine.points=1"]
    )
    assert list(evens.table["chart"]) == ["odd", "mine"]
    assert evens.game.sides == ("Odds", "Me")


def test_a_range_may_span_products_that_cannot_come_up():
    game = load("difference", settings=["read=product", "chart.low.on=1-11", "chart.high.on=11-40"]).game
    assert ways_by_row(game) == {"low": 19, "high": 17}


def test_a_row_that_a_patch_leaves_only_impossible_products_is_dropped():
    text = f'{HEAD}dice = "2d6"\nread = "product"\nchart.low.on = "1-20"\nchart.high.on = "21-36"\n'
    game = load(NamedBytes("g.toml", text.encode()), settings=["chart.top={ on = '24-36', points = 1 }"]).game
    assert ways_by_row(game) == {"low": 30, "top": 6}


def test_a_side_is_the_same_in_any_capitals():
    assert load("difference", settings=["chart.five={ on = 5, for = 'LOW', points = 1 }"]).game.sides == (
        "Low",
        "High",
    )


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("wrestling", ["chart.pin.points=-2"], "A score cannot go down. The nearest is opponent_points"),
        ("wrestling", ["chart.pin.miss_a_turn=true"], "No row can make someone miss a turn. The nearest is"),
        ("wrestling", ["chart.pin.skip-turn=true"], "No row can make someone miss a turn."),
        ("wrestling", ["chart.pin.points=miss a turn"], "No row can make someone miss a turn."),
        ("wrestling", ["chart.pin.then=Lose your next turn"], "No row can make someone miss a turn."),
        ("wrestling", ["chart.pin=miss a go"], "No row can make someone miss a turn."),
        ("pig", ["chart.pig.loses=turn"], 'The nearest is loses = "pot", which ends the turn'),
        ("pig", ["dice=2d6"], 'For that number on any one die, use "any 1".'),
        ("pig", ["chart.safe.reroll=true"], "Give the row some points, or take its numbers off the dice."),
        ("difference", ["chart.low.points=-1"], "The nearest is to give those points to another side."),
        ("wrestling", ["chart.pin.on=double 6"], 'Use "all 6", for a roll in which every die shows 6.'),
        ("odd-dice", ["dice=blue,red"], 'Name dice from the set in a list, as in ["red", "blue"].'),
        ("wrestling", ["chart.pin.go_back=3"], "There are no boards or bases. The nearest is a race"),
        ("wrestling", ["chart.pin.points=double"], 'Use points = "roll", or a row for each'),
        ("wrestling", ["chart.pin.points=total"], 'Use points = "roll".'),
        ("wrestling", ["chart.pin.opponent_points=roll"], "Only the roller, or a row's own side, can score"),
        ("wrestling", ["match.players=4"], 'give each scoring row for = "Evens"'),
        ("wrestling", ["match.bank=true"], "set match.pot = true"),
        ("wrestling", ["read=multiply"], 'Use read = "product".'),
        ("wrestling", ["dice=2d6+1"], "List the faces of each die"),
        ("wrestling", ["chart.pin.on=11+"], 'Give both ends of the range, as in "8-12".'),
        ("wrestling", ["chart.pin.on=triples"], 'Use "doubles", which means that every die shows the same.'),
        ("wrestling", ["chart.pin.on=[12, doubles]"], "One row cannot mix two sorts of thing"),
        ("wrestling", ["chart.pin.on=any 7"], 'chart.pin needs "any 7", which these dice cannot show.'),
        ("wrestling", ["chart.pin.on=equal"], 'but this is no contest. Set read = "contest".'),
        ("wrestling", ["chart.pin.reroll=true"], "is only for a row of a follow-up roll. Use again = true"),
        ("wrestling", ["chart.pin.loses=pot"], "chart.pin.loses needs a pot, and this game has none."),
        ("wrestling", ["match.hold_at=20"], "match.hold_at needs a pot"),
        ("pig", ["chart.pig.on=doubles"], '"pig" is on "doubles", but there is only one die.'),
        (
            "pig",
            ["dice=2d6", "chart.pig.on=any 1", "chart.safe.on=any 6"],
            "cover a roll that shows 1 and 6.",
        ),
        ("pig", ["chart.pig.loses=false", "chart.pig.points=1"], "No row loses the pot"),
        ("pig", ["chart.pig.points=1"], '"pig" ends the turn with nothing, so its points could never count.'),
        ("pig", ["chart.safe.points=0"], '"safe" can leave the pot as it was.'),
        ("pig", ["dice=[0, 1, 2]"], '"safe" can leave the pot as it was.'),
        ("pig", ["chart.pig.on=1-6"], "Every roll loses the pot."),
        ("difference", ["dice=3d6"], "A difference needs exactly two dice, not 3."),
        ("difference", ["chart.high.on=3-4"], "No row covers a difference of 5."),
        ("difference", ["chart.high.on=doubles"], "No row covers a difference of 3, 4 or 5."),
        ("difference", ["chart.high.for=false"], '"high" scores, but for no side.'),
        ("difference", ["chart.high.for=low"], '"Low" is the only side.'),
        ("odds-and-evens", ["dice=6d6"], "These dice can make a product of more than 10000."),
        (
            "odds-and-evens",
            ["chart.seven.on=7"],
            "2d6 cannot make. Use a product that they can make, such as 6 or 8",
        ),
        ("odds-and-evens", ["dice=[[0, 2], [2, 4]]", "chart.even.points=0"], "No roll scores for any side."),
        ("horse-race", ["chart.horse-7.points=2"], '"horse-7" must score just 1'),
        ("horse-race", ["match.rolls_per_period=20"], "A game of 12 sides must be a race."),
        ("horse-race", ["match.win_by=2"], "match.win_by is only for two sides"),
        ("odd-dice", ["dice=[red, bleu]"], 'There is no die called "bleu". Did you mean "blue"?'),
        ("odd-dice", ["chart.tie.on=7"], '"tie" is in a contest, which only says which die is higher.'),
        ("odd-dice", ["chart.first-die.points=roll"], "cannot score the roll, as a contest gives no number."),
        ("cricket", ["follow_ups.umpire.chart.all={ on = '1-6', reroll = true }"], "could never end."),
        ("cricket", ["follow_ups.umpire.chart.bowled.reroll=true"], "so its out could never count."),
    ],
)
def test_a_fault_is_named_with_its_remedy(name, settings, message):
    assert any(message in each for each in messages(name, *settings)), messages(name, *settings)


@pytest.mark.parametrize(
    ("name", "mechanic", "settings"),
    [
        (
            "difference",
            "rows that belong to a side",
            "chart.low.again=true chart.low.opponent_points=1 chart.low.wins=true block={dice='d6',on=6} "
            "match.starts=second match.turns_per_side=3 match.win_by_lead=3 series.best_of=3 match.pot=true",
        ),
        (
            "pig",
            "a pot",
            "chart.safe.again=true block={dice='d6',on=6} match.win_by=2 match.periods=2 match.tiebreak=none "
            "match.rolls_per_period=9",
        ),
    ],
)
def test_keys_that_do_not_suit_a_mechanic_get_one_message_each(name, mechanic, settings):
    for setting in settings.split():
        (message,) = messages(name, setting)
        assert (
            f"{setting.partition('=')[0].removesuffix('.best_of')} cannot be used with {mechanic}." in message
        )


def test_check_remarks_on_a_side_that_can_never_score():
    assert check("horse-race")[1] == [
        '"Horse 1" can never score: no roll belongs to it. Pupils are left to find that out.'
    ]


def test_check_remarks_on_a_row_that_others_leave_no_rolls():
    remarks = check("wrestling", settings=["chart.pair.on=doubles"])[1]
    assert '"pin" is left out, as no roll of these dice belongs to it.' in remarks


def test_check_remarks_on_a_side_that_is_named_after_another_die():
    assert check("odd-dice", ["blue-green"])[1] == []
    (remark,) = check("odd-dice", settings=["dice=[red, green]"])[1]
    assert remark.startswith('"Blue" scores when another die is higher.')


def test_check_points_an_is_it_fair_game_to_sides():
    text = f'{HEAD}dice = "d6"\nchart.mine = {{ on = "odd", points = 1 }}\nchart.other.on = "rest"\n'
    _, remarks = check(
        NamedBytes("fair.toml", f"{text}chart.yours = {{ on = 6, opponent_points = 1 }}".encode())
    )
    assert ['name that side in its "for"' in remark for remark in remarks] == [True]
    assert check(NamedBytes("fair.toml", text.encode()))[1] == []
