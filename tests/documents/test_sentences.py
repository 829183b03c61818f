"""What the pages say about games that are legal but unusual."""

import pytest

from printkit import Pupils, Request, load
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.headline_odds import how_it_plays
from printkit.odds.solver import Solver
from printkit.wording.english import ENGLISH
from tests.support.pages import pdfs, text_of


def printed(handout, game, *settings, **options):
    return " ".join(map(text_of, pdfs(Request(handout, game, settings=settings, **options))))


def pool_game(folder, moves):
    path = folder / "ring.toml"
    path.write_text(
        f'kind = "pool"\ntitle = "Ring"\npool = {{ dice = 6, kick_out_on = [6] }}\n[moves]\n{moves}'
    )
    return str(path)


@pytest.mark.parametrize(
    ("name", "plural"),
    [
        ("Penalty", "Penalties"),
        ("Miss", "Misses"),
        ("Catch", "Catches"),
        ("Foul", "Fouls"),
        ("Fouls", "Fouls"),
    ],
)
def test_a_tally_is_headed_by_its_plural(name, plural):
    text = printed("scoresheet", "hockey", f'tallies.mark={{name="{name}", on=3, limit=3}}')
    assert f"Against A Against B {plural} " in text


@pytest.mark.parametrize(
    ("tiebreak", "bare"), [("the scythe round", "scythe round"), ("a shootout", "shootout")]
)
def test_a_tiebreak_loses_its_article_and_nothing_else(tiebreak, bare):
    settings = (f'words.tiebreak="{tiebreak}"', "tallies.foul={on=3, limit=3}")
    sheet = printed("scoresheet", "hockey", *settings)
    assert f"Level? {bare.capitalize()} Coin winner" in sheet
    assert f"How? full time {bare} Score" in sheet
    assert f"before any {bare}." in printed("chart", "hockey", *settings)


def test_a_lead_that_has_an_article_is_not_given_a_second():
    settings = ('words.lead="the mercy rule"', "match.win_by_lead=4")
    assert "By a mercy rule" in printed("chart", "wrestling", *settings)
    assert "How? pin mercy rule full time" in printed("scoresheet", "wrestling", *settings)


def test_names_keep_their_capitals_in_the_line_of_endings():
    definition = load("wrestling", (), ('chart.pin.name="Hail Mary"', 'words.tiebreak="the Golden Score"'))
    _, endings, *_ = how_it_plays(Edition(definition, ENGLISH, Solver()))
    assert endings.startswith("How matches end: by a Hail Mary 39.8%, on points ")
    assert ", in the Golden Score " in endings


def test_a_match_of_one_period_has_no_period_1():
    settings = ("match.periods=1", 'match.starts=["second chooses"]')
    sheet, chart = (printed(handout, "wrestling", *settings) for handout in ("scoresheet", "chart"))
    assert "The match Coin loser picks starter" in sheet
    assert "For the toss loser, the best choice is always to roll first." in chart
    assert "period 1" not in (sheet + chart).lower()


def test_outs_have_tick_boxes_only_where_a_side_can_be_out():
    assert "Stop early at 10 wickets." in printed("scoresheet", "cricket", "match.outs=10")
    never_out = (f"follow_ups.umpire.chart.{row}.out=false" for row in ("bowled", "caught"))
    assert "wicket" not in printed("scoresheet", "cricket", *never_out).lower()


def test_an_innings_has_both_scores_where_both_score():
    text = printed("scoresheet", "cricket", "chart.dot-ball.opponent_points=1", "match.turns_per_side=6")
    assert text.count("A has B has Wicket") == 2


def test_a_table_of_only_the_likeliest_scores_does_not_blame_rounding():
    text = printed("chart", "cricket", "series.team_size=12", "match.turns_per_side=1")
    assert "rounded" not in text[text.index("Most often it ends like this") :]


def test_rows_that_share_a_name_are_told_apart_where_the_ways_are_given(tmp_path):
    (path := tmp_path / "darts.toml").write_text(
        """title = "Darts"
        dice = "3d6"
        match.turns_per_side = 5
        chart.low = { name = "Wide", on = "3-5" }
        chart.hit = { on = "6-16", points = 1 }
        chart.high = { name = "Wide", on = "17-18" }"""
    )
    text = printed("worksheet", str(path), level=3, seed=1)
    assert "Wide (3–5) has 10, Hit has 202 and Wide (17, 18) has 4." in text


def test_a_pin_is_marked_unless_its_name_says_so(tmp_path):
    moves = "spinning-kick = { needs = [3], pins = true }\ncradle-pin = { needs = [2], pins = true }"
    text = printed("chart", pool_game(tmp_path, moves))
    assert "Spinning kick (a pin)" in text
    assert "Cradle pin" in text
    assert text.count("(a pin)") == 1


def test_a_pool_chart_speaks_only_of_the_sizes_of_move_that_it_has(tmp_path):
    only_big = printed("chart", pool_game(tmp_path, "cradle = { needs = [2, 3], pins = true }"))
    assert "from the table: his cradle" in only_big
    assert "Ida plays" not in only_big
    assert "Moves: play one" not in only_big
    only_small = printed("chart", pool_game(tmp_path, "cradle = { needs = [2], pins = true }"))
    assert "Moves: play one" in only_small
    assert "Big moves: play" not in only_small
    assert "red die shows" not in only_small


@pytest.mark.parametrize("game", ["wrestling", "pool-wrestling"])
def test_one_match_of_a_dual_has_no_table_of_wins(game):
    dual = "series.team_size=2"
    assert "Tick who wins" in printed("scoresheet", game, dual)
    assert "Tick who wins" not in printed("bracket", game, dual, blank=4, format="dual", scoresheets=True)


def test_a_league_of_best_of_three_pairings_has_no_draws():
    league = {"format": "round-robin", "seed": 1, "pupils": Pupils(("Ona", "Pell", "Quin"))}
    assert "D for a draw" in printed("bracket", "cricket", **league)
    assert "draw " not in printed("bracket", "cricket", "series.best_of=3", **league)


@pytest.mark.parametrize(
    ("old_setting", "new_setting", "label", "wrong"),
    [
        ("match.win_by_lead = 4", "match.win_by_lead=8", "By a big lead", "By a lead of 8"),
        ("chart.let.wins = true", "chart.ace.wins=true", "By a winning roll", "By an ace"),
        ("match.win_by_lead = 4", "match.target=5", "On points", "In the race to 5"),
    ],
)
def test_odds_under_two_rules_are_not_labelled_with_one_of_them(
    tmp_path, old_setting, new_setting, label, wrong
):
    (old := tmp_path / "old.toml").write_text(f'extends = "table-tennis"\n{old_setting}')
    text = printed("whats-new", "table-tennis", new_setting, old_game=str(old))
    assert label in text
    assert wrong not in text


@pytest.mark.parametrize(("name", "mark"), [("Error", "an error"), ("Fouls", "a mark for “Fouls”")])
def test_only_a_tally_with_a_singular_name_takes_an_article(name, mark):
    text = printed("chart", "basketball", f'tallies.mark={{name="{name}", on=3, limit=3}}')
    assert f"The chance of {mark} is 1/18 (5.6%) each possession." in text
