"""A score sheet has a box for every go, and no more boxes than the limit."""

import pytest
import tomli_w

from printkit import InputError, Request, limits
from printkit.keyed import Roller
from printkit.rules.game import ChartGame
from printkit.rules.play import play
from printkit.rules.schedule import Race
from tests.support.games import random_definition
from tests.support.pages import page_texts, pdfs, text_of


def has_one_match_of_fixed_length(game):
    if not isinstance(game, ChartGame) or isinstance(game.schedule, Race):
        return False
    return game.schedule.period_minutes is None and game.series is None


@pytest.mark.parametrize(
    "seed", [n for n in range(40) if has_one_match_of_fixed_length(random_definition(n, 12).game)]
)
def test_a_played_match_fits_the_boxes(tmp_path, seed):
    definition = random_definition(seed, 12)
    match = definition.table["match"]
    (path := tmp_path / "game.toml").write_text(tomli_w.dumps(definition.table))
    # Large print has one match on a sheet.
    text = text_of(pdfs(Request("scoresheet", str(path), large_print=True))[0])
    is_ledger = "A has" in text
    if "rolls_per_period" in match:
        goes_in_a_column, last_box = 1, match["rolls_per_period"]
    elif is_ledger:
        goes_in_a_column, last_box = 1, match["turns_per_side"] * (1 if "outs" in match else 2)
    else:
        goes_in_a_column, last_box = 2, match["turns_per_side"]
    runs = text.count(f" {last_box} Outs Total" if "outs" in match else f" {last_box} Total")
    assert runs == match["periods"] * (2 if is_ledger and "outs" in match else 1)
    starts = [roll.before for roll in play(definition.game, Roller(1))]
    goes = sum(not state.in_tiebreak and not state.extra_rolls for state in starts)
    assert goes <= runs * last_box * goes_in_a_column


TEN_TALLIES = [f"tallies.t{n}={{on=2, limit={20 if n == 3 else 19}, players=20}}" for n in range(10)]


@pytest.mark.parametrize(
    ("game", "settings", "boxes", "remedy"),
    [
        # 6 periods of 1,000 rolls and a total.
        (
            "wrestling",
            ["match.periods=6", "match.rolls_per_period=1000", 'match.tiebreak="none"'],
            6 * 1001,
            "match.rolls_per_period or match.periods",
        ),
        # A match is within the limit, but not 21 of them, with their table of wins.
        (
            "cricket",
            ["match.turns_per_side=300", "series.best_of=21"],
            21 * 302 + 22,
            "series.best_of or match.turns_per_side",
        ),
        (
            "cricket",
            ["match.turns_per_side=300", "series.team_size=20"],
            20 * 302 + 21,
            "series.team_size or match.turns_per_side",
        ),
        # No shorter series would do.
        (
            "cricket",
            ["match.periods=6", "match.turns_per_side=1000", "series.best_of=3"],
            3 * 6 * 1002 + 4,
            "match.turns_per_side or match.periods",
        ),
        # Both sides score, so each turn of each side has a column.
        (
            "hockey",
            ["match.turns_per_side=900", 'match.tiebreak="none"'],
            3 * 1801,
            "match.turns_per_side or match.periods",
        ),
        # Both sides score, so each innings has its own run.
        (
            "cricket",
            ["match.periods=3", "match.turns_per_side=900", "chart.dot-ball.opponent_points=1"],
            3 * 2 * 902,
            "match.turns_per_side or match.periods",
        ),
        (
            "hockey",
            ["match.tiebreak={turns_per_side=1000}", "series.best_of=3"],
            3 * (3 * 11 + 2000) + 4,
            "series.best_of or match.tiebreak.turns_per_side",
        ),
        # A race has at most 300 boxes, rounded up to whole bands of 18.
        (
            "table-tennis",
            ["match.target=200", "series.best_of=21"],
            21 * 306 + 22,
            "series.best_of or match.target",
        ),
        (
            "cricket",
            ["match.period_minutes=60", "series.best_of=21"],
            21 * 302 + 22,
            "series.best_of or match.period_minutes",
        ),
        (
            "cricket",
            TEN_TALLIES,
            20 + 2 * 20 + 2 * 20 * (9 * 19 + 20),
            "tallies.t3.limit or tallies.t3.players",
        ),
        (
            "cricket",
            ["match.turns_per_side=220", "team_players=20", "series.team_size=20"],
            20 * (222 + 2 * 20) + 21,
            "series.team_size or match.turns_per_side",
        ),
    ],
)
def test_every_box_counts_towards_the_limit(game, settings, boxes, remedy):
    with pytest.raises(InputError) as raised:
        pdfs(Request("scoresheet", game, settings=tuple(settings)))
    (problem,) = raised.value.problems
    assert f"would need {boxes:,} boxes" in problem.what
    assert problem.remedy == f"Lower {remedy}."


def test_a_sheet_at_the_limit_is_printed(monkeypatch):
    request = Request("scoresheet", "cricket", settings=("series.best_of=3",))
    boxes = 3 * (18 + 2) + 4
    monkeypatch.setattr(limits, "SCORE_BOXES", boxes)
    assert text_of(pdfs(request)[0]).count("18 Wickets Total") == 3
    monkeypatch.setattr(limits, "SCORE_BOXES", boxes - 1)
    with pytest.raises(InputError, match=r"series\.best_of"):
        pdfs(request)


def test_a_dual_in_a_tournament_counts_one_match_to_a_sheet(monkeypatch):
    monkeypatch.setattr(limits, "SCORE_BOXES", 18 + 2)
    request = Request(
        "bracket", "cricket", settings=("series.team_size=3",), blank=6, format="dual", scoresheets=True
    )
    assert len(page_texts(pdfs(request)[1])) == 3
