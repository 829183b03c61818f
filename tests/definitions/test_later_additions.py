"""Pictures, colours and variations came after users had stored their games, and change none of them."""

import tomllib

import pytest

from printkit import InputError
from printkit.definitions.catalog import built_in_games, first_released_variations
from printkit.definitions.loading import check, load, rebuilt
from printkit.definitions.starter import start_game
from printkit.files import NamedBytes
from printkit.rules.code import rules_code
from printkit.rules.comparison import differences
from printkit.rules.game import ChartGame
from tests.support.released import stored

NEWER = [
    (game, name)
    for game in built_in_games()
    for name in load(game).stack.variations
    if name not in first_released_variations(game)
]


def own(text, *variations, settings=()):
    return load(NamedBytes("own.toml", text.encode()), variations, settings)


def icons(game):
    return {row.id: row.icon for chart in (game.chart, *game.chart.follow_ups) for row in chart.rows}


def test_the_list_of_first_released_variations_is_what_that_release_listed():
    listed = {game["name"]: game["variations"] for game in stored("commands")["games"]["games"]}
    assert {game: first_released_variations(game) for game in listed} == listed
    assert ("basketball", "short") in NEWER


@pytest.mark.parametrize(("game", "name"), NEWER)
def test_a_users_variation_replaces_a_newer_built_in_one_whole(game, name):
    text = f'extends = "{game}"\n[variations.first]\nminutes = 7\n[variations.{name.title()}]\ntitle = "Ours"'
    definition = own(text, name, "first")
    assert definition.table == load(game, settings=["title=Ours", "minutes=7"]).table
    assert definition.chosen == ("first", name.title())  # its spelling and order are in file names
    always = own(f'extends = "{game}"\nuse = "{name}"\n[variations.{name}]\ntitle = "Ours"')
    assert always.table == load(game, settings=["title=Ours"]).table


def test_a_users_variation_still_adds_to_a_released_one_and_to_their_own(tmp_path):
    halves = own(
        'extends = "basketball"\n[variations.two-halves]\nmatch.turns_per_side = 7', "two-halves"
    ).game
    assert (halves.schedule.periods, halves.schedule.turns_per_side) == (2, 7)
    (tmp_path / "a.toml").write_text(
        'extends = "basketball"\nvariations.short.match.periods = 3', encoding="utf-8"
    )
    (tmp_path / "b.toml").write_text('extends = "a"\nvariations.short.title = "B"', encoding="utf-8")
    game = load(tmp_path / "b.toml", ["short"]).game
    assert (game.flavour.title, game.schedule.periods, game.schedule.turns_per_side) == ("B", 3, 10)


def test_short_is_two_halves_of_five_and_is_inherited():
    game = own('extends = "basketball"\ntitle = "Ours"', "short").game
    assert (game.schedule.periods, game.schedule.turns_per_side, game.flavour.words.period) == (2, 5, "half")


def test_a_newer_variation_that_does_not_suit_a_game_draws_no_remark():
    text = b'extends = "basketball"\n[variations.long]\nmatch.turns_per_side = 12'
    assert not [remark for remark in check(NamedBytes("own.toml", text))[1] if "short" in remark]


def test_pictures_and_colours_are_no_rules():
    plain = load("hockey")
    settings = [
        "emblem=Horse Variant",
        "color=Purple",
        "chart.shot.icon=mdi-soccer",
        "follow_ups.save.chart.goal.icon=star",
    ]
    changed = load("hockey", settings=settings)
    game = rebuilt(changed.table)
    assert (game.flavour.emblem, game.flavour.colour) == ("horse-variant", "purple")
    assert (icons(game)["shot"], icons(game)["goal"]) == ("soccer", "star")
    assert rules_code(game) == rules_code(plain.game) and differences(plain.game, game) == []


def test_their_keys_are_still_names_that_a_row_can_have():
    rows = ["icon", "emblem", "colour", "color"]
    chart = "\n".join(
        f"chart.{name} = {{ on = {face}, points = {face} }}" for face, name in enumerate(rows, 1)
    )
    game = own(
        f'title = "Own"\ndice = "d4"\nmatch.target = 9\n{chart}', settings=["chart.color.points=9"]
    ).game
    assert [(row.id, row.effect.points) for row in game.chart.rows] == list(
        zip(rows, [1, 2, 3, 9], strict=True)
    )


@pytest.mark.parametrize(
    ("change", "icon"),
    [
        ("points = 5", "basketball"),
        ('on = "6-9"', "basketball"),
        ('name = "Basket"', "basketball"),
        ('name = "Foul"', ""),
        ("points = 0", ""),
        ("icon = false", ""),
        ('name = "Foul", icon = "whistle"', "whistle"),
    ],
)
def test_a_row_keeps_an_inherited_icon_only_while_it_is_apt(change, icon):
    assert icons(own(f'extends = "basketball"\nchart.basket = {{ {change} }}').game)["basket"] == icon


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ('emblem = "basketbal"', 'Did you mean "basketball"?'),
        ('chart.shot.icon = "trofy"', 'Did you mean "trophy"?'),
        ("emblem = 7", "Material Design Icons"),
        ('emblem = ".*"', "Material Design Icons"),
        ('color = "pink"', "teal"),
    ],
)
def test_an_unknown_picture_or_colour_is_refused_at_its_line(line, remedy):
    with pytest.raises(InputError) as refused:
        own(f'extends = "hockey"\n{line}')
    (problem,) = refused.value.problems
    assert problem.where == "own.toml, line 2" and remedy in problem.remedy


@pytest.mark.parametrize("name", built_in_games())
def test_a_built_in_game_is_pictured_and_a_new_file_keeps_that(name, tmp_path):
    game = load(name).game
    if isinstance(game, ChartGame):
        assert all(icons(game).values())
    path = start_game(tmp_path / "own.toml", name, [], [], full=True)
    assert tomllib.loads(path.read_text(encoding="utf-8"))["emblem"] == game.flavour.emblem
    assert repr(load(path).game) == repr(game)
