"""A score sheet has a line for every go, and no more boxes than the limit."""

import shlex

import pytest
import tomli_w

from printkit import InputError, Request, limits
from printkit.keyed import Roller
from printkit.rules.game import ChartGame
from printkit.rules.play import play
from printkit.rules.schedule import Race
from tests.printed.handouts import handout
from tests.printed.reading.score_cards import stretches_in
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
    printed = handout(f"scoresheet {shlex.quote(str(path))}")
    periods = [each for each in stretches_in(printed) if not each.is_tiebreak]
    goes_in_a_line = 2 if "A gets" in periods[0].cards[0].headings else 1
    in_a_period = match.get("rolls_per_period") or 2 * match["turns_per_side"]
    room = goes_in_a_line * sum(len(period.lines) for period in periods)
    assert room == match["periods"] * in_a_period
    starts = [roll.before for roll in play(definition.game, Roller(1))]
    assert sum(not state.in_tiebreak and not state.extra_rolls for state in starts) <= room


TEN_TALLIES = [f"tallies.t{n}={{on=2, limit={20 if n == 3 else 19}, players=20}}" for n in range(10)]


@pytest.mark.parametrize(
    ("game", "settings", "boxes", "remedy"),
    [
        # 6 periods of 1,000 rolls.
        (
            "wrestling",
            ["match.periods=6", "match.rolls_per_period=1000", 'match.tiebreak="none"'],
            6 * 1000,
            "match.rolls_per_period or match.periods",
        ),
        # A match is within the limit, but not 21 of them, with their table of wins.
        (
            "cricket",
            ["match.turns_per_side=300", "series.best_of=21"],
            21 * 300 + 22,
            "series.best_of or match.turns_per_side",
        ),
        (
            "cricket",
            ["match.turns_per_side=300", "series.team_size=20"],
            20 * 300 + 21,
            "series.team_size or match.turns_per_side",
        ),
        # No shorter series would do.
        (
            "cricket",
            ["match.periods=6", "match.turns_per_side=1000", "series.best_of=3"],
            3 * 6 * 1000 + 4,
            "match.turns_per_side or match.periods",
        ),
        # Both sides score, so each turn of each side has a line.
        (
            "hockey",
            ["match.turns_per_side=900", 'match.tiebreak="none"'],
            3 * 1800,
            "match.turns_per_side or match.periods",
        ),
        # Both sides score, so each innings has its own lines.
        (
            "cricket",
            ["match.periods=3", "match.turns_per_side=900", "chart.dot-ball.opponent_points=1"],
            3 * 2 * 900,
            "match.turns_per_side or match.periods",
        ),
        (
            "hockey",
            ["match.tiebreak={turns_per_side=1000}", "series.best_of=3"],
            3 * (3 * 10 + 2000) + 4,
            "series.best_of or match.tiebreak.turns_per_side",
        ),
        (
            "cricket",
            TEN_TALLIES,
            18 + 2 * 20 + 2 * 20 * (9 * 19 + 20),
            "tallies.t3.limit or tallies.t3.players",
        ),
        (
            "cricket",
            ["match.turns_per_side=220", "team_players=20", "series.team_size=20"],
            20 * (220 + 2 * 20) + 21,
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


def test_lines_that_are_only_a_guess_are_cut_down_to_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "SCORE_BOXES", 120)
    text = text_of(pdfs(Request("scoresheet", "table-tennis", ("best-of-three",), ("match.target=500",)))[0])
    assert 120 <= text.count("A B") < 160 and "No room?" in text


def test_a_sheet_at_the_limit_is_printed(monkeypatch):
    request = Request("scoresheet", "cricket", settings=("series.best_of=3",))
    boxes = 3 * 18 + 4
    monkeypatch.setattr(limits, "SCORE_BOXES", boxes)
    assert text_of(pdfs(request)[0]).count("Winner A B") == 3
    monkeypatch.setattr(limits, "SCORE_BOXES", boxes - 1)
    with pytest.raises(InputError, match=r"series\.best_of"):
        pdfs(request)


def test_a_dual_in_a_tournament_counts_one_match_to_a_sheet(monkeypatch):
    monkeypatch.setattr(limits, "SCORE_BOXES", 18)
    request = Request(
        "bracket", "cricket", settings=("series.team_size=3",), blank=6, format="dual", scoresheets=True
    )
    assert len(page_texts(pdfs(request)[1])) == 3
