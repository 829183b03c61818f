"""The maths side of the dice chart, held to plain enumeration."""

import json
import re
from collections import Counter
from fractions import Fraction

import pytest

from tests.printed import plain_odds
from tests.printed.cases import CHART_GAMES, TIMED, UNTIMED, WITH_USUAL_SCORES, games_with
from tests.printed.game_files import chance_of, count_and_faces, game_file, totals_of, ways_of
from tests.printed.handouts import handout
from tests.printed.reading.numbers import found, is_one_in_of, is_percent_of, rounds_to
from tests.printed.reading.page import words_of
from tests.printed.reading.pictures import dice_on, graph_with, icon_in, icon_left_of, picture_words
from tests.support.games import FIXTURES

REFERENCE = json.loads((FIXTURES / "reference-odds.json").read_text(encoding="utf-8"))
ENDING_LABELS = {
    "instant": "By a pin|By “Bullseye”",
    "lead": "By a technical fall|By a lead of 5",
    "points": "On (points|goals|runs)|In the race to (8|11)",
    "tiebreak": "In (sudden victory|overtime|the tiebreak)",
    "draw": "Draw",
}
POSSIBLE = 1e-10
BAR_ERROR = 0.05  # in percent


def score_or_win(game):
    return "score or win" if any(row.wins for row in game.every_row) else "score"


def maths(typed):
    return handout(f"chart {typed}").page_with("The maths")


def table_under(page, heading):
    (title,) = (row[0].words for row in page.rows if re.fullmatch(heading, row[0].words))
    return [words_of(row) for row in page.table_after(title)]


def assert_chances(lines, expected):
    """Each line has a label that fits the next pattern, and that pattern's chance in two forms."""
    expected = {label: chance for label, chance in expected.items() if chance > POSSIBLE}
    for (label, percent, one_in), (pattern, chance) in zip(lines, expected.items(), strict=True):
        assert re.fullmatch(pattern, label)
        assert is_percent_of(chance, percent), (label, chance)
        assert is_one_in_of(chance, one_in), (label, chance)


@pytest.mark.parametrize("typed", [game for game in UNTIMED if game in REFERENCE])
def test_the_enumeration_itself_agrees_with_the_reference(typed):
    odds, wins = plain_odds.match_odds(game_file(typed)), REFERENCE[typed]["wins"]
    assert odds.wins(0) == pytest.approx(Fraction(wins["first"]), abs=1e-9)
    assert odds.ending("tiebreak") == pytest.approx(
        Fraction(REFERENCE[typed]["endings"]["tiebreak"]), abs=1e-9
    )


def key_lines(page):
    """Each result's name in the key beside the grid, and the words that count its squares."""
    if "Squares" not in page.text:
        return []
    return [
        (row[-2], row[-1].words)
        for row in page.rows
        if re.fullmatch(r"\d+ in \d+", row[-1].words) and len(row) == 2
    ]


def key_to_the_grid(page, game):
    """The result that each letter or picture stands for."""
    key = dict(re.findall(r"\b([A-Z]\d?): ([^.]+)\.", page.text))
    for name, _ in key_lines(page):
        if name.words in (row.name for row in game.rows):
            key[icon_left_of(page, name)] = name.words
        else:
            letter, key[letter] = name.words.split(" ", 1)
    return key


@pytest.mark.parametrize("typed", [game for game in CHART_GAMES if game_file(game).table["dice"][0] == "2"])
def test_the_grid_has_every_outcome_and_shades_those_that_score(typed):
    game, page = game_file(typed), maths(typed)
    _, faces = count_and_faces(game.table["dice"])
    key = key_to_the_grid(page, game)
    assert f"All {faces**2} ways" in page.text
    assert f"A shaded one can {score_or_win(game)} for whoever rolls it" in page.text
    assert [len(row) for row in page.cell_rows] == [faces + 1] * (faces + 1)
    for first, row in enumerate(page.cell_rows[1:], 1):
        for second, cell in enumerate(row[1:], 1):
            total, _, letter = cell.words.partition(" ")
            assert int(total) == first + second
            assert key[letter or icon_in(page, cell.box)] == game.row_for(first + second).name
            assert cell.is_shaded == game.can_score(first + second)


@pytest.mark.parametrize("typed", ["basketball", "wrestling -v near-fall", "rounders.toml"])
def test_the_key_counts_the_squares_and_one_total_is_worked(typed):
    game, page = game_file(typed), maths(typed)
    outcomes = ways_of(game.table["dice"]).total()
    counts = {re.sub(r"^[A-Z]\d? ", "", name.words): squares for name, squares in key_lines(page)}
    assert counts == {row.name: f"{row.chance * outcomes} in {outcomes}" for row in game.rows}
    (example,) = (each for each in page.ink.texts if each.words.startswith("A total of 3 fills two squares"))
    assert f"its chance is 2/{outcomes} = {Fraction(2, outcomes)}." in page.text
    pictured = [die for die in dice_on(page) if die.box.left > example.box.left - 1]
    assert [(die.face, die.is_dark) for die in pictured] == [(1, False), (2, True), (2, False), (1, True)]


def test_each_graph_has_words_for_a_screen_reader():
    game, pdf = game_file("hockey"), handout("chart hockey").pdf
    totals, scores = (words for words in picture_words(pdf) if words.startswith("A bar graph"))
    assert re.findall(r"(\d+): (\d+) ways?(, hatched)?\.", totals) == [
        (str(total), str(ways), ", hatched" if game.can_score(total) else "")
        for total, ways in sorted(ways_of("2d6").items())
    ]
    ((likeliest, chance),) = Counter(plain_odds.scores(game)).most_common(1)
    at, percent = found("One team’s score .* The tallest is at #, with #", scores)
    assert int(at) == likeliest and is_percent_of(chance, percent)


def test_colour_changes_the_bars_ink_and_nothing_that_they_say():
    plain, coloured = (graph_with(maths(typed), "Ways in") for typed in ("hockey", "hockey --colour"))
    assert coloured.upright_bars == plain.upright_bars
    outlines = [
        {shape.outline for shape in maths(typed).ink.graphs[0].shapes}
        for typed in ("hockey", "hockey --colour")
    ]
    assert outlines[0] < outlines[1]


@pytest.mark.parametrize("typed", CHART_GAMES)
def test_each_total_has_a_bar_as_tall_as_its_ways(typed):
    game, page = game_file(typed), maths(typed)
    ways = ways_of(game.table["dice"])
    graph = graph_with(page, f"Ways in {ways.total()}")
    bars = dict(zip(sorted(ways), graph.upright_bars, strict=True))
    one_way = bars[min(ways)].box.height
    assert one_way > 1
    assert f"Hatched bars can {score_or_win(game)} for whoever rolls them" in page.text
    assert sum(bool(graph.words_under(bar)) for bar in bars.values()) >= len(bars) / 2
    for total, bar in bars.items():
        assert bar.box.height == pytest.approx(ways[total] * one_way, rel=0.01)
        assert graph.words_over(bar) == str(ways[total])
        assert graph.words_under(bar) in (str(total), "")
        assert bar.is_hatched == game.can_score(total)


@pytest.mark.parametrize("typed", UNTIMED)
def test_how_matches_end(typed):
    odds, page = plain_odds.match_odds(game_file(typed)), maths(typed)
    expected = {label: odds.ending(way) for way, label in ENDING_LABELS.items()}
    if sum(chance > POSSIBLE for chance in expected.values()) > 1:
        assert_chances(table_under(page, r"How \w+ end"), expected)
    else:
        assert re.search(r"How long \w+ last", page.text) and "always" not in page.text
    (rolls,) = found("averages # rolls", page.text)
    assert rounds_to(odds.rolls, rolls)
    if odds.ending("instant"):
        first, second = found("toss winner wins at once in # of matches, and the toss loser in #", page.text)
        assert is_percent_of(odds.endings["instant", 0], first)
        assert is_percent_of(odds.endings["instant", 1], second)


@pytest.mark.parametrize("typed", UNTIMED)
def test_who_wins_after_the_toss(typed):
    odds = plain_odds.match_odds(game_file(typed))
    expected = {".* winner wins": odds.wins(0), ".* loser wins": odds.wins(1), "Draw": odds.ending("draw")}
    assert_chances(table_under(maths(typed), r"Does the .* matter\?"), expected)


@pytest.mark.parametrize(
    ("typed", "least_edge", "most_edge", "verdict"),
    [
        ("darts.toml", 0.05, 1, "Yes. It favours whoever wins it."),
        ("wrestling", 0.001, 0.05, "Hardly. It slightly favours whoever wins it."),
        ("basketball", -1e-9, 1e-9, "No. The game is exactly even."),
        ("volley.toml -v swapped", -0.05, -0.001, "Hardly. It slightly favours whoever loses it."),
        ("tug.toml", -1, -0.05, "Yes. It favours whoever loses it."),
    ],
)
def test_the_verdict_on_the_toss(typed, least_edge, most_edge, verdict):
    odds = plain_odds.match_odds(game_file(typed))
    assert least_edge < odds.wins(0) - odds.wins(1) < most_edge
    assert verdict in maths(typed).text


def test_a_choice_of_opener_has_the_reference_odds():
    page, wins = maths("wrestling -v choice"), REFERENCE["wrestling -v choice"]["wins"]
    expected = {"Toss winner wins": Fraction(wins["first"]), "Toss loser wins": Fraction(wins["second"])}
    assert_chances(table_under(page, r"Does the toss matter\?"), expected)
    assert "In period 2, the best choice is always to roll first." in page.text


@pytest.mark.parametrize(("row", "best"), [("points", "first"), ("opponent_points", "second")])
def test_the_best_choice_is_to_roll_only_if_a_roll_helps(row, best):
    settings = f"--set match.periods=2 --set match.rolls_per_period=1 --set chart.pull.{row}=9"
    page = maths(f"tug.toml {settings} --set \"match.starts=['first', 'second chooses']\"")
    assert f"In period 2, the best choice is always to roll {best}." in page.text


@pytest.mark.parametrize("typed", CHART_GAMES)
def test_what_a_roll_is_worth(typed):
    game = game_file(typed)
    roll = plain_odds.one_roll(game).items()
    own, given = (
        sum(getattr(go, key) * chance for go, chance in roll) for key in ("points", "opponent_points")
    )
    (sentence,) = found(r"An average roll gives (.*?)\.(?: |$)", maths(typed).text)
    shares = re.findall(r"(you|the other \w+) (?:about |(\S+) ([=≈]) )?([\d.]+)", sentence)
    expected = {"you": own, f"the other {game.words['side']}": given} if given else {"you": own}
    assert [who for who, *_ in shares] == list(expected)
    for who, fraction, sign, decimal in shares:
        assert rounds_to(expected[who], decimal, places=2)
        if fraction:
            assert Fraction(fraction) == pytest.approx(expected[who])
            assert (sign == "=") == (Fraction(fraction) == Fraction(decimal))


def bars_by_value(graph):
    """Each bar under the first value that it stands for, and how many values share a bar."""
    bars = graph.upright_bars
    grouped = re.search(r"in groups of (\d+)", " ".join(graph.words))
    width = int(grouped[1]) if grouped else 1
    labels = {index: graph.words_under(bar) for index, bar in enumerate(bars)}
    (start,) = {int(label) - index * width for index, label in labels.items() if label.isdigit()}
    return {start + index * width: bar for index, bar in enumerate(bars)}, width


def assert_bars_show(graph, spread):
    bars, width = bars_by_value(graph)
    shares = {low: sum(spread[low + step] for step in range(width)) / sum(spread.values()) for low in bars}
    assert sum(shares.values()) > 0.985
    for low, bar in bars.items():
        assert graph.reading_of(bar) == pytest.approx(100 * shares[low], abs=BAR_ERROR)


@pytest.mark.parametrize("typed", WITH_USUAL_SCORES)
def test_usual_scores(typed):
    scores, page = plain_odds.scores(game_file(typed)), maths(typed)
    low, high = plain_odds.middle_80(scores)
    mean, *usual, share = found(r"averages #, and scores # to # (?:\(the hatched bars\) )?in # of", page.text)
    assert rounds_to(plain_odds.mean(scores), mean)
    assert usual == [str(low), str(high)]
    assert is_percent_of(sum(scores[score] for score in range(low, high + 1)), share)

    graph = graph_with(page, "One ")
    assert_bars_show(graph, scores)
    bars, width = bars_by_value(graph)
    hatched = [score for score, bar in bars.items() if bar.is_hatched]
    assert hatched == (list(range(low, high + 1)) if width == 1 else [])
    assert (f"{low} to {high} (the hatched bars)" in page.text) == bool(hatched)


@pytest.mark.parametrize("typed", [game for game in UNTIMED if game not in WITH_USUAL_SCORES])
def test_how_close_a_match_is(typed):
    gaps, page = plain_odds.match_odds(game_file(typed)).gaps, maths(typed)
    (mean,) = found("average gap is #", page.text)
    assert rounds_to(plain_odds.mean(gaps), mean)
    assert_bars_show(graph_with(page, "Gap between the scores"), gaps)


@pytest.mark.parametrize("typed", TIMED)
def test_a_timer_has_a_table_in_place_of_match_odds(typed):
    game, page = game_file(typed), maths(typed)
    headings, *lines = table_under(page, "Against the clock")
    assert "matter?" not in page.text
    assert len(lines) == 5
    for count, second, third, level in lines:
        odds, scores = plain_odds.after_so_many(game, int(count))
        assert is_percent_of(odds.ending("draw"), level)
        if "turns_per_side" in game.match:
            assert headings == ["Possessions each", "Average score", "Middle 80%", "Level"]
            assert rounds_to(plain_odds.mean(scores), second)
            assert third == "{}–{}".format(*plain_odds.middle_80(scores))
        else:
            assert headings == ["Rolls", "Opener ahead", "Other ahead", "Level"]
            assert is_percent_of(odds.wins(0), second)
            assert is_percent_of(odds.wins(1), third)


@pytest.mark.parametrize("typed", games_with("block"))
def test_how_often_a_block_works(typed):
    chance = game_file(typed).block_chance
    fraction, percent = found(r"block stops (\S+) of all \w+ \(#\)", maths(typed).text)
    assert fraction == str(chance)
    assert is_percent_of(chance, percent)
    assert "chances of the roll itself, once any block has failed" in handout(f"chart {typed}").text


@pytest.mark.parametrize("typed", games_with("tallies"))
def test_a_tally_allows_for_blocks_and_extra_rolls(typed):
    game = game_file(typed)
    ((name, tally),) = game.table["tallies"].items()
    chance = sum(chance for go, chance in plain_odds.one_go(game).items() if go.is_marked)
    sentence = rf"chance of a {name} is (?:(\S+) \()?#\)? each \w+\. Expect # against each"
    fraction, percent, expected = found(sentence, maths(typed).text)
    assert not fraction or Fraction(fraction) == pytest.approx(chance)
    assert is_percent_of(chance, percent)
    each_roll = chance_of(game.table["dice"], totals_of(tally["on"]))
    assert rounds_to(plain_odds.match_odds(game).rolls / 2 * each_roll, expected)


@pytest.mark.parametrize("typed", games_with("series"))
def test_how_a_series_ends(typed):
    page = handout(f"chart {typed}").page_with("Final score")
    (index,) = (index for index, row in enumerate(page.rows) if "Final score" in words_of(row))
    top, (_, *percents) = map(words_of, page.rows[index : index + 2])
    scores = top[top.index("Final score") + 1 :]
    expected = plain_odds.series_scores(game_file(typed))
    printed = {tuple(map(int, score.split("–"))): each for score, each in zip(scores, percents, strict=True)}
    assert printed.keys() == expected.keys()
    assert all(is_percent_of(expected[score], percent) for score, percent in printed.items())
