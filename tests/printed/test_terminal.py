"""What odds, check, games, diff and pick show in the terminal."""

import re
import tomllib

import pytest

from printkit.definitions.catalog import built_in_games
from tests.printed import plain_odds
from tests.printed.game_files import game_file, ways_of
from tests.printed.handouts import made, terminal
from tests.printed.reading.numbers import found, is_percent_of, rounds_to, totals_in
from tests.support.games import GAMES


def shown(line):
    return " ".join(terminal(line).split())


@pytest.mark.parametrize("typed", ["wrestling", "cricket", "tug.toml"])
def test_odds_gives_each_rows_chance_and_who_wins(typed):
    game, text = game_file(typed), shown(f"odds {typed}")
    for row in game.every_row:
        ways, outcomes, fraction, percent = found(rf"\d {row.name} .*? # in # (\S+) #", text)
        assert (int(ways), fraction) == (row.chance * int(outcomes), str(row.chance))
        assert int(outcomes) == ways_of(game.table["dice"]).total()
        assert is_percent_of(row.chance, percent)
    for side, label in enumerate(["Toss winner wins", "Toss loser wins"]):
        assert is_percent_of(plain_odds.match_odds(game).wins(side), *found(f"{label} #", text))


def test_odds_gives_a_pool_games_checks():
    first_table = terminal("odds pillows.toml").partition("counter a big move")[0]
    lines = [line.split() for line in first_table.splitlines() if "%" in line]
    assert [line[0] for line in lines] == [*"12345678"]
    for held, *percents in lines:
        chances = [1 - (missing / 6) ** int(held) for missing in (5, 4, 3, 2, 1, 3)]
        assert all(is_percent_of(*pair) for pair in zip(chances, percents, strict=True))


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("darts.toml", "Yes. It favours whoever wins it."),
        ("tug.toml", "Yes. It favours whoever loses it."),
        ("rounders.toml", "No. The match is exactly even."),
    ],
)
def test_check_says_whether_a_game_is_fair(typed, verdict):
    odds, text = plain_odds.match_odds(game_file(typed)), shown(f"check {typed}")
    assert verdict in text
    first, second = found("toss winner wins # of matches, and the loser #", text)
    assert is_percent_of(odds.wins(0), first)
    assert is_percent_of(odds.wins(1), second)
    assert is_percent_of(odds.ending("points"), *found("(?:on points|in the race to 8 points) #", text))
    assert ("There are no draws." in text) == (not odds.ending("draw"))


def test_check_gives_usual_scores_length_and_what_a_variation_changes():
    typed = "basketball -v three-point"
    scores, text = plain_odds.scores(game_file(typed)), shown(f"check {typed}")
    mean, *usual = found("averages #, and scores # to #", text)
    assert rounds_to(plain_odds.mean(scores), mean)
    assert tuple(map(int, usual)) == plain_odds.middle_80(scores)
    assert "A game takes about 15 minutes." in text
    assert "What it changes: Three-pointer: On 2, 3, 11 or 12: score 3 points. Free throw: dropped." in text


def test_games_lists_each_game_with_its_variations():
    for name in GAMES:
        table = tomllib.loads(built_in_games()[name].read_text(encoding="utf-8"))
        listed = f"{name} {table['title']}. {table['summary']} Variations: {', '.join(table['variations'])}"
        assert listed in shown("games")


@pytest.mark.parametrize("typed", ["wrestling", "cricket", "volley.toml"])
def test_games_gives_each_rows_totals(typed):
    for row in game_file(typed).every_row:
        (totals,) = found(rf"{row.name}(?: \([^)]*\))?: On ([^:]+):", shown(f"games {typed}"))
        assert totals_in(totals) == list(row.totals)


def test_games_says_what_each_variation_brings():
    text = shown("games wrestling")
    assert "tech-fall Technical fall: A lead of 10 points or more wins at once." in text
    assert "eight-rolls Length: Play three periods of eight rolls" in text


def test_diff_has_before_and_then_now():
    line, games = "diff wrestling -v eight-rolls", ["wrestling", "wrestling -v eight-rolls"]
    assert re.findall(r"\b(six|eight)\b", shown(line)) == ["six", "eight"]
    assert shown(line).count("Before Now") == 2
    for typed, percent in zip(games, found("By a pin # #", shown(line)), strict=True):
        assert is_percent_of(plain_odds.match_odds(game_file(typed)).ending("instant"), percent)
    (change,) = made(line).json["rules"]
    assert "six" in change["before"]
    assert "eight" in change["after"]


def test_pick_shows_the_draw_in_its_json():
    line = "pick --names 7.txt --seed 5"
    assert terminal(f"{line} --count 3").splitlines() == made(f"{line} --count 3").json["picked"]
    first, second = made(f"{line} --teams 2").json["teams"]
    assert shown(f"{line} --teams 2") == " ".join(["Team A", *first, "Team B", *second])


def test_the_advice_on_printing_counts_the_pages():
    assert "3 copies, 3 pages in all. Print it once, single-sided." in shown("scoresheet hockey --copies 3")


def test_check_gives_a_usual_score_that_is_just_one_number():
    one_turn = "--set match.periods=1 --set match.starts=first --set match.turns_per_side=1"
    only_2_or_12_scores = "--set chart.basket.points=0 --set chart.free-throw.points=0"
    (share,) = found("and scores 0 in # of", shown(f"check basketball {one_turn} {only_2_or_12_scores}"))
    assert is_percent_of(34 / 36, share)
