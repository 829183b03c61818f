"""Editing games through the form."""

import re
from copy import deepcopy
from typing import get_args

import pytest
import tomli_w

from printkit.app.game_form import fields, form_of
from printkit.checked import Malformed
from printkit.definitions.build import game_kind
from printkit.definitions.keys import KeyTable, NamedTables
from printkit.definitions.loading import load
from printkit.definitions.schema import KindName
from printkit.definitions.starter import start_game
from printkit.problems import InputError
from tests.app.editing import rules_of, setting
from tests.support.games import EVERY_VARIATION, GAMES, PLAIN_GAMES, random_definition

LAID_OUT = """title = "Mine"
dice = "1d6"

[match]
target = 9

# About a hit,
# in two lines.
[chart.hit]
on = 6
points = 1

# About a miss.
[chart.miss]
on = "rest"
"""
BY_HAND = """\
# Written on a wet Tuesday.
Title = "Pillow Darts"   # keep it short
DICE = "2D6"

[match]   # a race
Target = "30"

# The rows, from best to worst.
[chart.Big_Hit]
on = [2, 12]  # rare
points = 10

[chart.miss]
on = "Rest"

[block]
dice = "d6"
on = 6

# Only for the last week of term.
[variations.quick]
match.target = 15
"""


def patterns(key, path=()):
    if isinstance(key, NamedTables):
        yield from patterns(key.each, (*path, "*"))
    elif isinstance(key, KeyTable):
        for name, inner in key.keys.items():
            yield from patterns(inner, (*path, name))
    else:
        yield ".".join(path).removeprefix("follow_ups.*.") if "chart" in path else ".".join(path)


def test_every_key_of_the_format_has_a_field():
    keys = {pattern for kind in get_args(KindName) for pattern in patterns(game_kind(kind).keys)}
    assert keys | {"match.tiebreak.turns_per_side", "dice_set"} == {
        key for key, field in fields().items() if field["control"] != "group"
    }


@pytest.mark.parametrize(("game", "variation"), EVERY_VARIATION)
def test_a_built_in_game_saves_as_a_file_with_the_same_rules(ask, edit, folder, game, variation):
    variations = [variation] if variation else []
    wanted = load(game, variations).game
    saved = ask("save_game", **edit(game, setting(title=wanted.flavour.title), variations=variations))
    assert load(folder / "games" / saved["game"]).game == wanted


def test_a_new_rule_is_one_plain_line_and_the_odds_are_the_command_lines(ask, edit, folder, run):
    row = {"name": "Near fall", "on": "11", "points": "3", "again": True, "opponent_points": ""}
    asked = edit("wrestling", setting(chart__takedown__on="9-10", **{"chart__new 1f": row}))
    figures = {label: pair for label, *pair in ask("odds_of_edit", **asked)["figures"]}
    assert figures["By a pin"] == ["39.8%", "39.8%"] and figures["Minutes for a match"] == ["5", "5"]
    before, after = figures["Toss winner wins"]
    assert before == "51.4%" and after != before
    assert f"The toss winner wins {after}" in run("check", "wrestling", "-v", "near-fall").out
    assert ask("save_game", **asked)["game"] == "dice-wrestling-our-rules.toml"
    assert (folder / "games/dice-wrestling-our-rules.toml").read_text().splitlines()[2:] == [
        'extends = "wrestling"',
        'title = "Dice Wrestling: our rules"',
        'chart.takedown.on = "9-10"',
        "chart.near-fall = {on = 11, points = 3, again = true}",
    ]


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_a_file_keeps_its_notes_its_spellings_and_its_variations(ask, edit, folder, encoding, line_end):
    file = folder / "games/darts.toml"
    file.write_bytes(BY_HAND.replace("\n", line_end).encode(encoding))
    ask("save_game", **edit("darts.toml", setting(title="Dárts", chart__Big_Hit__on="2, 3", block=None)))
    expected = (
        BY_HAND.replace("Pillow Darts", "Dárts")
        .replace("[2, 12]", '"2, 3"')
        .replace('[block]\ndice = "d6"\non = 6\n\n', "")
    )
    assert [line for line in file.read_bytes().decode().split(line_end) if line] == [
        line for line in expected.split("\n") if line
    ]


def test_saving_no_change_leaves_the_file_alone(ask, edit, folder):
    file = folder / "games/darts.toml"
    file.write_bytes(BY_HAND.encode("utf-16"))
    ask("save_game", **edit("darts.toml", setting()))
    assert file.read_bytes() == BY_HAND.encode("utf-16")


def test_a_rule_that_an_always_on_variation_sets_is_changed_there(ask, edit, folder):
    (folder / "games/darts.toml").write_text(f'use = ["quick"]\n{BY_HAND}')
    ask("save_game", **edit("darts.toml", setting(match__target="12")))
    assert load(folder / "games/darts.toml").game.schedule.target == 12


def random_chart_game(seed):
    """The form never changes a game's kind."""
    definition = random_definition(seed)
    return random_chart_game(seed + 2000) if "pool" in definition.table else definition


def written_in_some_style(seed, path):
    """A game file as `printkit new`, a library or a person lays one out."""
    style, built_in = seed % 4, [game for game in PLAIN_GAMES if "pool" not in game][seed % 5]
    if style < 2:
        start_game(path, built_in, [], [], full=style == 1)
    elif style == 2:
        path.write_text("# A note.\n" + tomli_w.dumps(random_chart_game(seed + 500).table))
    else:
        path.write_text(load(built_in).stack.source.text + "# A note.\n")


@pytest.mark.parametrize("seed", range(40))
def test_any_game_can_be_edited_into_any_other_and_no_note_is_lost(ask, edit, folder, seed):
    file = folder / "games/own.toml"
    written_in_some_style(seed, file)
    notes = re.findall("^#.*", file.read_text(), re.M)
    for wanted in (random_chart_game(seed), random_chart_game(seed + 1000)):
        asked = edit("own.toml", setting())
        ask("save_game", **asked | {"edited": form_of(wanted.table)})
        assert ask("check_edit", **edit("own.toml", setting()))["problems"] == []
        assert rules_of(load(file)) == rules_of(wanted)
    assert re.findall("^#.*", file.read_text(), re.M) == notes


@pytest.mark.parametrize(
    ("game", "change", "key", "said"),
    [
        (
            "wrestling",
            setting(title=" "),
            "title",
            "“Title” is missing. Add it: some text, up to 60 letters.",
        ),
        (
            "wrestling",
            setting(chart__pin__on="11-12"),
            "chart.pin.on",
            "Both “Takedown” and “Pin” cover a total of 11.",
        ),
        ("wrestling", setting(chart__pin__on="x"), "chart.pin.on", 'or a list such as "2, 12", or "odd", '),
        ("wrestling", setting(chart__pin__on=""), "chart.pin.on", "“When you roll” is missing. Add it"),
        ("wrestling", setting(chart__pin=None), "chart", 'or give one row "rest".'),
        (
            "wrestling",
            setting(dice="1d10"),
            "chart.pin.on",
            "“Pin” needs a total of 12, which these dice cannot make.",
        ),
        ("wrestling", setting(match__periods="1.5"), "match.periods", '“Periods” cannot be "1.5".'),
        ("wrestling", setting(match__rolls_per_period=""), "match", "Set one of “Rolls in a period”, "),
        ("wrestling", setting(series__best_of="4"), "series.best_of", "“Best of” cannot be 4, as"),
        ("wrestling", setting(series__best_of=""), "series", "A series needs “Best of” or"),
        ("wrestling", setting(tips="x" * 401), "tips", "up to 10 sentences, of 400 letters"),
        (
            "hockey",
            setting(match__outs="2"),
            "match.tiebreak",
            "Set “If the scores are level: It is a draw”",
        ),
        ("hockey", setting(match__tiebreak__turns_per_side=""), "match.tiebreak", "1 to 1000 turns each"),
        (
            "hockey",
            setting(follow_ups__save__chart__goal__then="save"),
            "follow_ups.save",
            "circle: “Save”, then “Save”.",
        ),
        (
            "hockey",
            setting(follow_ups__save__chart__goal__on="6"),
            "follow_ups.save.chart",
            "No row of “Save” covers",
        ),
        ("new chart", setting(chart={}), "chart", "1 to 100 rows."),
        (
            "new pool",
            setting(moves__push__pins=False, moves__tumble__pins=False),
            "moves",
            "a tick for “Is a pin”.",
        ),
        ("new pool", setting(moves__push__needs="7"), "moves.push.needs", 'such as "5, 3, 1".'),
    ],
)
def test_a_problem_is_at_its_field_in_the_forms_words_and_nothing_is_saved(
    ask, edit, folder, game, change, key, said
):
    asked = edit(game, change)
    problems = ask("check_edit", **asked)["problems"]
    assert any(".".join(each["key"]) == key and said in each["text"] for each in problems), problems
    assert not re.search(r"[_={}]|in quotes|\w\.\w{2}", " ".join(each["text"] for each in problems))
    with pytest.raises(InputError):
        ask("save_game", **asked)
    assert list((folder / "games").glob("*.toml")) == []


def test_a_faulty_file_can_be_mended_in_the_form(ask, edit, folder):
    (folder / "games/darts.toml").write_text(BY_HAND.replace("points = 10", 'points = "lots"'))
    assert ask("contents")["games"][-1]["has_problem"]
    assert ask("check_edit", **edit("darts.toml", setting()))["problems"][0]["key"] == [
        "chart",
        "Big_Hit",
        "points",
    ]
    ask("save_game", **edit("darts.toml", setting(chart__Big_Hit__points="4")))
    assert ask("contents")["games"][-1]["title"] == "Pillow Darts"


def test_two_tabs_both_keep_their_edits_unless_they_are_to_one_key(ask, edit, folder):
    file = folder / "games/darts.toml"
    file.write_text(BY_HAND)
    first, second, third = (
        edit("darts.toml", change)
        for change in (setting(match__target="21"), setting(title="Ours"), setting(match__target="40"))
    )
    ask("save_game", **first)
    ask("save_game", **second)
    with pytest.raises(InputError, match="changed somewhere else"):
        ask("save_game", **third)
    assert (load(file).game.schedule.target, load(file).game.flavour.title) == (21, "Ours")
    ask("save_game", **third, overwrite=True)
    assert (load(file).game.schedule.target, load(file).game.flavour.title) == (40, "Ours")


@pytest.mark.parametrize(
    "extra",
    [{"extends": "../x"}, {"variations": {"a": {}}}, {"title": 3}, {"chart": {"a": "b"}}, {"chart.*": {}}],
)
def test_the_form_can_set_no_other_key(ask, edit, extra):
    asked = edit("wrestling", lambda form: form.update(deepcopy(extra)))
    for call in ("check_edit", "save_game"):
        with pytest.raises(Malformed):
            ask(call, **asked)


def test_a_game_that_another_extends_is_not_deleted(ask, folder):
    (folder / "games/base.toml").write_text(BY_HAND)
    (folder / "games/top.toml").write_text('extends = "base.toml"\ntitle = "On Top"')
    with pytest.raises(InputError, match='"On Top" is built on this game'):
        ask("delete_game", game="base.toml")
    for name in ("top.toml", "base.toml"):
        ask("delete_game", game=name)
    assert sorted(each["name"] for each in ask("contents")["games"]) == GAMES


def test_notes_inside_what_changes_are_kept_once_and_a_new_row_comes_last(ask, edit, folder):
    file = folder / "games/darts.toml"
    file.write_text(
        BY_HAND.replace("[2, 12]  # rare", "[\n  2,  # snake eyes\n  12,\n]")
        .replace("Big_Hit]", "Big_Hit]  # the #1")
        .replace('"30"', '30\nwin_by = 2  # as "agreed"')
    )
    notes = sorted(re.findall("#.*", file.read_text()))
    ask(
        "save_game",
        **edit(
            "darts.toml",
            setting(chart__Big_Hit__on="2", match__win_by="", chart__new={"name": "Lob", "on": "12"}),
        ),
    )
    assert sorted(re.findall("#.*", file.read_text())) == notes
    assert list(load(file).table["chart"]) == ["Big_Hit", "miss", "lob"]


@pytest.mark.parametrize("summary", ["'''It's fun'''", '"""One\n#1 of "two""""'])
def test_a_note_after_a_long_string_is_kept_and_a_hash_inside_one_is_no_note(ask, edit, folder, summary):
    file = folder / "games/mine.toml"
    file.write_text(f'extends = "hockey"\nsummary = {summary}  # keep me\ntitle = "Mine"\n')
    ask("save_game", **edit("mine.toml", setting(summary="Short.")))
    assert re.findall("#.*", file.read_text()) == ["# keep me"]
    file.write_text(f"summary = {summary}  # keep me\n{LAID_OUT}")
    ask("save_game", **edit("mine.toml", setting(summary="")))
    assert file.read_text() == f"# keep me\n{LAID_OUT}"


def test_a_new_key_does_not_part_a_heading_from_its_note(ask, edit, folder):
    file = folder / "games/mine.toml"
    file.write_text(LAID_OUT)
    ask("save_game", **edit("mine.toml", setting(match__win_by="2", chart__hit__name="Smash")))
    assert file.read_text() == LAID_OUT.replace("= 9\n", "= 9\nwin_by = 2\n").replace(
        "points = 1\n", 'points = 1\nname = "Smash"\n'
    )


def test_a_new_key_at_the_top_adds_no_gap(ask, edit, folder):
    file, text = folder / "games/mine.toml", LAID_OUT.replace("[match]", "# How long.\n[match]")
    file.write_text(text)
    ask("save_game", **edit("mine.toml", setting(minutes="4")))
    assert file.read_text() == text.replace('"1d6"\n', '"1d6"\nminutes = 4\n')


def test_a_title_that_another_game_has_is_warned_of(ask, edit, folder):
    (folder / "games/darts.toml").write_text(BY_HAND)
    assert ask("check_edit", **edit("hockey", setting(title="pillow darts")))["warnings"] == [
        'You already have a game called "pillow darts". Another title would tell them apart.'
    ]


def test_an_edit_that_would_break_a_variation_or_another_game_is_warned_of(ask, edit, folder):
    (folder / "games/darts.toml").write_text(f"{BY_HAND}[variations.huge]\nchart.big_hit.points = 99\n")
    (folder / "games/top.toml").write_text(
        'extends = "darts.toml"\ntitle = "On Top"\nchart.big_hit.points = 5'
    )
    assert ask("check_edit", **edit("darts.toml", setting(match__target="9")))["warnings"] == []
    assert ask("check_edit", **edit("darts.toml", setting(chart__Big_Hit=None, chart__miss__points="1")))[
        "warnings"
    ] == [
        'The variation "Huge" would no longer fit this game. '
        "It stays in the file, but is not offered until it fits again.",
        '"On Top" is built on this game, and would no longer work.',
    ]


def test_a_second_version_of_a_game_is_offered_another_title(ask, edit):
    for _ in range(2):
        ask("save_game", **edit("hockey", setting()))
    titles = {each["title"] for each in ask("contents")["games"] if each["is_own"]}
    assert titles == {"Dice Hockey: our rules", "Dice Hockey: our rules 2"}


@pytest.mark.parametrize("typed", ["3 to 5", "3 4  5", "3, 4 and 5", "3 or 4; 5", "3 & 4 TO 5", "3 - 5"])
def test_totals_are_read_as_a_pupil_writes_them(ask, edit, folder, typed):
    (folder / "games/mine.toml").write_text(LAID_OUT)
    ask("save_game", **edit("mine.toml", setting(chart__hit__on=typed)))
    assert [row.on for row in load(folder / "games/mine.toml").game.chart.rows] == [(3, 4, 5), (1, 2, 6)]
