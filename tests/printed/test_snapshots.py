"""The built-in handouts are as they were when last reviewed.

tests/snapshots/ has each one's words, and drawing/ inside it a digest of each page's shapes and type.
After a change that is meant, rewrite them and read the difference before you commit it:

    PRINTKIT_SNAPSHOTS=write pytest tests/printed/test_snapshots.py
"""

import re
import shlex
import tomllib
from pathlib import Path

import pytest

from tests.printed.cases import (
    BASKETBALL_PLUS,
    BIG_LEAGUE,
    CLASS_SET,
    LONG_TIEBREAK,
    NAMED_BLINDS,
    POOL_REMATCH,
    WRESTLING_PLUS,
)
from tests.printed.handouts import OWN_GAMES, PUPILS, finished, made
from tests.printed.reading.snapshot import drawing_on_pages, words_on_pages
from tests.support.commands import run_in
from tests.support.games import EVERY_VARIATION, GAMES
from tests.support.snapshots import assert_as_reviewed

SNAPSHOTS = Path(__file__).parents[1] / "snapshots"
TABLE_RULE = re.compile(r" ?[─-]{3}[─+ -]*")
LEVELS = (1, 2, 3, 4)
CLASS_SIZES = {"consolation": 10, "double": 6, "round-robin": 5, "groups": 13, "dual": 22}


def changed(game, settings):
    """The game with --set before each of the settings, which are quoted as for a shell."""
    return " ".join([game, *(f"--set {shlex.quote(setting)}" for setting in shlex.split(settings))])


def worksheet(game, level, kinds):
    topics = " ".join(f"--topic {kind}" for kind in kinds.split())
    return f"worksheet {game} --level {level} --seed 5 {topics}"


CHOICE_OF_OPENER = changed("tug.toml", "'match.starts=second chooses'")
LATE_CHOICE = changed(
    "tug.toml", """match.periods=2 match.rolls_per_period=1 'match.starts=["first", "second chooses"]'"""
)
# A game, a level, and the kinds of question that have a rare wording there.
RARER_QUESTIONS = {
    "marbles-1": ("questions/marbles.toml --questions 3", 1, "more_likely certain_or_impossible"),
    "thumbs-1": ("thumbs.toml --questions 1", 1, "pool_spot_counters"),
    "quoits-2": ("questions/quoits.toml --questions 1", 2, "outcome_grid"),
    "pillows-2": ("questions/pillows.toml --questions 1", 2, "pool_fatigue"),
    "darts-2": ("darts.toml --questions 3", 2, "list_ways order_on_scale chance_fraction"),
    "rounders-2": ("questions/rounders.toml --questions 3", 2, "claim_equal_results chance_fraction"),
    "wrestling-2": ("wrestling --questions 6", 2, "count_ways"),
    "basketball-3": ("basketball --questions 1", 3, "class_results"),
    "tug-3": ("tug.toml --set match.rolls_per_period=1 --questions 1", 3, "class_results"),
    "darts-3": ("darts.toml --set chart.bullseye.name=Double-bullseye --questions 8", 3, "two_roll_tree"),
    "pool-wrestling-3": ("pool-wrestling --questions 4", 3, "either_event"),
    "tug-2": ("tug.toml --questions 2 --versions 2", 2, "experiment_commonest claim_hard_face"),
    "conkers-3": (
        "questions/conkers.toml -v guard --questions 4",
        3,
        "two_stages class_results either_event",
    ),
    "quoits-3": (
        "questions/quoits.toml -v mercy --questions 2 --versions 2",
        3,
        "class_results two_roll_tree",
    ),
    "conkers-4": ("questions/conkers.toml --questions 2", 4, "expected_points claim_one_face"),
    "marbles-4": ("questions/marbles.toml --questions 1", 4, "make_it_fair"),
    "quoits-4": ("questions/quoits.toml --questions 1", 4, "expected_points"),
    "wrestling-4": ("wrestling --set chart.takedown.again=false --questions 1", 4, "sudden_death"),
}

EXTRA_ROLLS = (
    "basketball -v short --set chart.free-throw.again=true --set match.win_by_lead=9"
    " --set 'match.tiebreak=first score'"
)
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
    "wrestling_block_chart": "chart wrestling --set block.dice=1d6 --set block.on=6",
    "avalanche_split-row_chart": "chart avalanche.toml --set chart.summit.on=29-41 --set chart.stuck.on=rest",
    "basketball_chart_young": "chart basketball --young",
    "cricket_two-innings_chart_young": "chart cricket -v two-innings --young",
    "wrestling_choice_chart_young": "chart wrestling -v choice --young --large-print",
    "hockey_chart_large-print": "chart hockey --large-print --paper letter",
    "hockey_worksheet_named": CLASS_SET,
    "hockey_scoresheet_large-print": "scoresheet hockey --large-print",
    "bracket_large-print": "bracket hockey --names 7.txt --seed 5 --large-print",
    "bracket_scoresheets": "bracket hockey --names 5.txt --seed 5 --third-place --scoresheets",
    # These reach the sentences and layouts that no built-in game needs.
    **{f"{path.stem}_chart": f"chart {path.name}" for path in sorted(OWN_GAMES.glob("*.toml"))},
    **{
        f"{name}_scoresheet": f"scoresheet {name}.toml" for name in ("rounders", "sprint", "stoolball", "tug")
    },
    "tumblers_scoresheet_large-print": f"{NAMED_BLINDS} --large-print",
    "hockey_long-tiebreak_scoresheet": LONG_TIEBREAK,
    "basketball_narrow_scoresheet": "scoresheet basketball --set match.turns_per_side=20",
    **{
        f"{game}_scoresheet_young": f"scoresheet {game} --young"
        for game in ("wrestling", "hockey", "table-tennis")
    },
    **{f"{game}_compact": f"scoresheet {game} --compact" for game in ("wrestling", "cricket")},
    "basketball_short_scoresheet_young": "scoresheet basketball -v short --young --colour --label 2C",
    "basketball_series_compact": "scoresheet basketball -v short -v best-of-three --compact",
    "basketball_shot-clock_scoresheet": (
        'scoresheet basketball -v shot-clock --set \'match.starts=["first", "second chooses"]\''
    ),
    "rounders_timed_scoresheet_young": (
        "scoresheet rounders.toml --young --set match.period_minutes=1 --set 'words.out=out'"
        " --set 'match.starts=[\"second chooses\"]'"
    ),
    "table-tennis_no-own-points_young": (
        "scoresheet table-tennis --young --set chart.smash.points=0 --set chart.ace.points=0"
    ),
    "wrestling_one-period_scoresheet": "scoresheet wrestling --set match.periods=1",
    "wrestling_ruling_scoresheet": "scoresheet wrestling --set 'rulings=[\"The defender adds up.\"]'",
    "rolls-with-follow-up_scoresheet": (
        "scoresheet wrestling --set chart.escape.then=bridge"
        ' --set \'follow_ups.bridge={dice="1d4", chart={hold={on="1-4"}}}\''
    ),
    "basketball_extra-rolls_scoresheet": f"scoresheet {EXTRA_ROLLS}",
    "basketball_extra-rolls_scoresheet_young": f"scoresheet {EXTRA_ROLLS} -v fouls --young",
    "wrestling_choice_scoresheet": "scoresheet wrestling -v choice",
    "tug_choice_scoresheet": f"scoresheet {CHOICE_OF_OPENER}",
    "basketball_dropped-row_chart": "chart basketball -v three-point",
    "bracket_round-robin_large-print": BIG_LEAGUE,
    "bracket_pool_scoresheets": POOL_REMATCH,
    "pool-wrestling_chart_young": "chart pool-wrestling --young",
    "pool-wrestling_classroom_scoresheet_young": "scoresheet pool-wrestling -v classroom --young",
    "pool-wrestling_classroom_compact": "scoresheet pool-wrestling -v classroom -v six-only --compact",
    "pool-wrestling_heavy-hits_compact": "scoresheet pool-wrestling -v heavy-hits --compact",
    "thumbs_scoresheet": "scoresheet thumbs.toml",
    "bracket_many-groups": "bracket --blank 36 --format groups",
    "bracket_mixed-rounds": "bracket hockey --blank 7 --format consolation",
    "bracket_best-of": "bracket hockey --blank 3 --format round-robin --set series.best_of=3",
    "bracket_early-rounds": "bracket cricket --blank 11 --format groups --large-print",
    "bracket_small_double": "bracket hockey --blank 3 --format double",
    "bracket_big_round-robin": "bracket hockey --names 17.txt --seed 5 --format round-robin",
    "bracket_pool_groups": "bracket pool-wrestling --blank 6 --format groups",
    "bracket_groups_scoresheets": "bracket hockey --blank 6 --format groups --scoresheets --compact",
    "bracket_level_dual": "bracket cricket --blank 10 --format dual",
    "wrestling_tech-fall_whats-new": "diff wrestling -v tech-fall --pdf",
    "basketball_whats-new": "diff basketball -v three-point --pdf",
    "bracket_blank_dual": "bracket tug.toml --blank 6 --format dual",
    "wrestling_timer_whats-new": "diff wrestling --set match.period_minutes=2 --pdf",
    **{
        f"questions_{name}": worksheet(game, level, kinds)
        for name, (game, level, kinds) in RARER_QUESTIONS.items()
    },
    "teams": "pick --names 23.txt --teams 5 --seed 5 --pdf",
    "picked": "pick --names 23.txt --count 4 --seed 5 --pdf",
    "wrestling_whats-new": "diff wrestling -v near-fall -v tech-fall --pdf",
    "pool-wrestling_whats-new": "diff pool-wrestling -v six-only -v heavy-hits --pdf",
}
IN_THE_TERMINAL = {
    **{f"{game}_games": f"games {game}" for game in GAMES},
    **{f"{game}_check": f"check {game}" for game in GAMES},
    "wrestling_pack": "pack wrestling --names 4.txt --seed 5 --questions 1 --scoresheets",
    "sprint_check": "check sprint.toml",
    "stoolball_check": "check stoolball.toml",
    "tumblers_odds": "odds tumblers.toml",
    "pillows_odds": "odds pillows.toml",
    "tug_choice_odds": f"odds {CHOICE_OF_OPENER} --set chart.pull.opponent_points=9",
    "tug_late-choice_odds": f"odds {LATE_CHOICE} --set chart.stumble.opponent_points=6",
    "hockey_choice_odds": "odds hockey --set match.periods=1 --set 'match.starts=second chooses'",
    "same_diff": "diff cricket cricket",
    "added_diff": "diff wrestling -v tech-fall",
    "dropped_diff": "diff basketball -v three-point",
    "renamed_diff": "diff tug.toml --set chart.hold.name=Stand --set match.win_by_lead=4",
    "long-pool_advice": "scoresheet pool-wrestling",
    "young_advice": "scoresheet basketball --young",
    "long-for-young_advice": "scoresheet table-tennis --young --set match.target=50",
    "level-1_advice": "pack thumbs.toml --level 1 --seed 5 --questions 1",
    "long-knockout_advice": "bracket basketball --blank 16",
    "copies_advice": "scoresheet thumbs.toml --copies 2",
    "knockout_advice": "bracket hockey --blank 9 --large-print",
    "league_advice": "bracket basketball --blank 6 --format round-robin",
    "dual_advice": "bracket tug.toml --names 7.txt --seed 5 --format dual",
}
VARIATIONS = {
    f"{game}_{variation}_rules": f"{game} -v {variation}" for game, variation in EVERY_VARIATION if variation
}
FOLLOW_UP = "follow_ups.luck.dice=1d4 follow_ups.luck.chart.good.on=1 follow_ups.luck.chart.good.points=1"
FOLLOW_UP += " follow_ups.luck.chart.bad.on=rest"
RARER_RULES = {
    "timed-innings": changed("cricket", "match.period_minutes=3 chart.appeal.then=false"),
    "endless-outs": changed("cricket", "match.outs=18"),
    "one-roll": changed(CHOICE_OF_OPENER, "match.rolls_per_period=1"),
    "repeating-order": changed("wrestling", "match.periods=8 match.rolls_per_period=1"),
    "early-choice": changed(
        "wrestling", """match.periods=2 'match.starts=["second chooses", "first"]' words.tiebreak=penalties"""
    ),
    "shared-race": changed(
        "table-tennis",
        "match.win_by=1 match.win_by_lead=6 chart.ace.opponent_points=1 block.dice=1d6 block.on=6",
    ),
    "race-with-follow-up": changed("darts.toml", f"chart.single.then=luck {FOLLOW_UP}"),
    "lead-after-a-turn": changed(
        "basketball", "match.win_by_lead=9 chart.basket.again=true series.team_size=4"
    ),
    "again-after-a-follow-up": changed(
        "hockey", "chart.shot.again=true chart.shot.points=1 chart.tip-in.again=true"
    ),
    "keep-after-a-follow-up": changed(
        "sprint.toml", f"chart.dash.then=luck chart.jog.then=luck chart.jog.again=true {FOLLOW_UP}"
    ),
}
# Each file in commands/ has more: a snapshot's name and its command, under [handouts] or [terminal].
# Under [rules], it gives just the game and its changes.
for _path in sorted(Path(__file__).with_name("commands").glob("*.toml")):
    _more = tomllib.loads(_path.read_text(encoding="utf-8"))
    HANDOUTS |= _more.get("handouts", {})
    IN_THE_TERMINAL |= _more.get("terminal", {})
    RARER_RULES |= _more.get("rules", {})
RULES = VARIATIONS | {f"{name}_rules": typed for name, typed in RARER_RULES.items()}


def assert_snapshot(name, lines):
    assert_as_reviewed(SNAPSHOTS / f"{name}.txt", lines)


def account_of(name, of_pages):
    line = HANDOUTS[name]
    lines = [f"$ printkit {line}"]
    for file, printed in zip(made(line).json["files"], made(line).handouts, strict=True):
        lines += [f"== {Path(file).name}", *of_pages(printed)]
    return lines


def shown_by(line, done):
    """Without the rules under tables' headings, which differ from one console to another."""
    lines = (done.out + done.err).replace("\\", "/").splitlines()
    return [f"$ printkit {line}", *(each.rstrip() for each in lines if not TABLE_RULE.fullmatch(each))]


@pytest.mark.parametrize("name", HANDOUTS)
def test_the_words(name):
    assert_snapshot(name, account_of(name, words_on_pages))


@pytest.mark.parametrize("name", HANDOUTS)
def test_the_drawing(name):
    assert_snapshot(f"drawing/{name}", account_of(name, drawing_on_pages))


@pytest.mark.parametrize("name", IN_THE_TERMINAL)
def test_the_terminal(name):
    line = IN_THE_TERMINAL[name]
    assert_snapshot(name, shown_by(line, finished(line)))


@pytest.mark.parametrize("name", RULES)
def test_the_rules(name):
    line = f"games {RULES[name]}"
    assert_snapshot(name, [f"$ printkit {line}", *made(line).json["rules"]])


def test_the_reasons_that_update_gives(tmp_path):
    game, pupils, out = tmp_path / "thumbs.toml", tmp_path / "class.txt", tmp_path / "output"
    rules, lines = (OWN_GAMES / game.name).read_text(encoding="utf-8"), []

    def update_after(what):
        shown = shown_by("update", run_in(tmp_path, "update"))
        lines.extend([f"# {what}", *(re.sub(r"\d{4}-\d\d-\d\d", "DATE", line) for line in shown)])

    game.write_text(rules, encoding="utf-8")
    pupils.write_text("\n".join(PUPILS[:2]), encoding="utf-8")
    for line in ("bracket thumbs.toml", "worksheet thumbs.toml --questions 1"):
        assert run_in(tmp_path, f"{line} --names class.txt --seed 5").code == 0
    bracket, key, sheets = sorted(out.glob("*.pdf"), key=lambda path: path.stem.split("_")[1])
    key.write_bytes(sheets.read_bytes())
    sheets.write_bytes(b"")
    bracket.unlink()
    update_after("The bracket is deleted, the key is swapped and the sheets are emptied.")
    pupils.write_text("\n".join(PUPILS[:3]), encoding="utf-8")
    update_after("A pupil joins.")
    rules = rules.replace("Thumb War", "Thumbs")
    game.write_text(rules, encoding="utf-8")
    update_after("The game is renamed.")
    game.write_text(rules.replace("[6]", "[5, 6]"), encoding="utf-8")
    update_after("A rule changes.")
    pupils.write_text("\n".join(PUPILS[2:5]), encoding="utf-8")
    update_after("Another class takes the list's place.")
    assert_snapshot("update", lines)


def test_no_snapshot_is_left_over():
    names = {*HANDOUTS, *IN_THE_TERMINAL, *RULES, "update"}
    assert {path.stem for path in SNAPSHOTS.rglob("*.txt")} <= names
