"""The side of the dice chart that pupils play from, held to the game's file."""

import re
from fractions import Fraction
from itertools import pairwise
from math import dist

import pytest

from tests.printed.cases import BASKETBALL_PLUS, BUILT_IN_CHART_GAMES, CHART_GAMES, WRESTLING_PLUS
from tests.printed.game_files import chance_of, count_and_faces, game_file, ways_of
from tests.printed.handouts import handout
from tests.printed.reading.numbers import is_percent_of, totals_in
from tests.printed.reading.page import words_of
from tests.printed.reading.pictures import dice_beside, dice_on


def without_mark(name):
    return re.sub(r" \((new|changed)\)$", "", name)


def chart_lines(printed):
    """The lines of every chart, each with its page. They are the rows that give a number of ways."""
    return [
        (page, row)
        for page in printed.pages
        for row in page.rows
        if len(row) >= 6 and re.fullmatch(r"\d+ in \d+", row[-3].words)
    ]


def effect_read_from(words, game):
    """What a reader would do on a row, in the keys of a game file."""
    words = words.lower()
    own = re.search(r"^you score (\d+)", words)
    given = re.search(rf"the other {game.words['side']} scores (\d+)", words)
    return {
        "points": int(own[1]) if own else 0,
        "opponent_points": int(given[1]) if given else 0,
        "again": "roll again" in words,
        "wins": words == "you win at once",
        "out": bool(re.search("you are out|lose a wicket", words)),
        "then": words.startswith("you go on to the"),
        "nothing": words == "no score",
    }


def effect_of(row):
    effect = {key: getattr(row, key) for key in ("points", "opponent_points", "again", "wins", "out")}
    effect["then"] = bool(row.then)
    return effect | {"nothing": not any(effect.values())}


def assert_chance(chance, ways, fraction, percent):
    assert Fraction(ways.replace(" in ", "/")) == chance
    assert fraction == str(chance)
    assert is_percent_of(chance, percent)


@pytest.mark.parametrize("typed", CHART_GAMES)
def test_every_total_comes_in_order_with_its_effect_and_chance(typed):
    game = game_file(typed)
    lines = [words_of(row) for _, row in chart_lines(handout(f"chart {typed}"))]
    charts = [(game.table["dice"], game.rows)]
    charts += [(game.table["follow_ups"][name]["dice"], rows) for name, rows in game.follow_ups.items()]
    for dice, rows in charts:
        to_come = sorted(ways_of(dice))
        while to_come:
            label, name, effect, ways, *chances = lines.pop(0)
            totals, (row,) = totals_in(label), (row for row in rows if row.name == without_mark(name))
            assert totals == to_come[: len(totals)] and set(totals) <= set(row.totals)
            assert effect_read_from(effect, game) == effect_of(row)
            assert ways.endswith(f" in {ways_of(dice).total()}")
            assert_chance(chance_of(dice, totals), ways, *chances)
            del to_come[: len(totals)]
    assert lines == []


@pytest.mark.parametrize("typed", CHART_GAMES)
def test_a_result_on_several_lines_has_its_chance_in_all(typed):
    printed = handout(f"chart {typed}")
    names = [without_mark(row[1].words) for _, row in chart_lines(printed)]
    for row in game_file(typed).every_row:
        in_all = re.search(rf"{row.name}, in all: (\d+ in \d+), or (\S+) \((\S+)\)", printed.text)
        assert bool(in_all) == (names.count(row.name) > 1)
        if in_all:
            assert_chance(row.chance, *in_all.groups())


def test_fractions_are_stacked():
    (fraction,) = (text for text in handout("chart wrestling").pages[0].ink.texts if text.words == "4/9")
    bars = [shape.box for shape in handout("chart wrestling").pages[0].ink.shapes if not shape.box.height]
    assert any(bar.width < 2 * fraction.size and fraction.box.holds(bar.middle) for bar in bars)


@pytest.mark.parametrize("typed", ["wrestling", "table-tennis"])
def test_large_print_has_the_rules_and_the_chart_on_one_side_and_the_chances_later(typed):
    game, printed = game_file(typed), handout(f"chart {typed} --large-print --paper letter")
    lines = [words_of(row) for row in printed.pages[0].table_after("The chart")]
    assert [(totals_in(totals), name, effect_read_from(effect, game)) for totals, name, effect in lines] == [
        (list(row.totals), row.name, effect_of(row)) for row in game.rows
    ]
    _, *lines = printed.page_with("The chance of each").table_after("The chance of each")
    for (_, name, *chances), row in zip(map(words_of, lines), game.rows, strict=True):
        assert name == row.name
        assert_chance(row.chance, *chances)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("typed", BUILT_IN_CHART_GAMES)
def test_a_built_in_game_has_one_side_to_play_from_and_one_of_maths(typed, paper):
    front, back = handout(f"chart {typed} --paper {paper}").pages
    assert all(words in front.text for words in ("You need", "How to play"))
    assert "Our rulings" not in back.text
    assert all(row.name in front.text for row in game_file(typed).every_row)
    assert words_of(back.rows[0])[-1] == "The maths"


def test_a_chart_for_the_wall_is_the_same_pages_enlarged():
    usual, wall = handout("chart wrestling"), handout("chart wrestling --paper a3")
    assert wall.text == usual.text
    for small, big in zip(usual.pages[0].passages, wall.pages[0].passages, strict=True):
        assert big.box.width == pytest.approx(small.box.width * 2**0.5, rel=0.01)


@pytest.mark.parametrize("settings", ["", "--set block.dice=1d6 --set block.on=6"])
def test_the_defender_is_explained_before_being_mentioned(settings):
    text = handout(f"chart wrestling {settings}").text
    explanation = "When it is your go, the other wrestler is the defender."
    before, explained, after = text.partition(explanation)
    assert "defender" not in before
    assert bool(explained) == ("defender" in after) == bool(settings)


@pytest.mark.parametrize("typed", CHART_GAMES)
def test_the_columns_are_headed_by_what_they_hold(typed):
    page = handout(f"chart {typed}").pages[0]
    headings = words_of(page.rows_after("The chart")[0])
    assert headings[0] == ("Roll" if game_file(typed).table["dice"].startswith("1d") else "Total")
    assert headings[-5:] == ["Result", "What happens", "Ways", "Fraction", "Chance"]


def totals_for(page, name):
    """The label to the left of a result's name or, in a chart that runs across, the one over it."""
    x, y = name.box.middle
    labels = [each for each in page.passages if re.fullmatch(r"[\d–, ]+", each.words)]
    level = [each for each in labels if each.box.bottom < y < each.box.top and each.box.right < x]
    over = [each for each in labels if each.box.bottom > y]
    return totals_in(min(level or over, key=lambda each: dist(each.box.middle, (x, y))).words)


@pytest.mark.parametrize("typed", CHART_GAMES)
def test_the_chart_on_a_score_sheet_says_the_same(typed):
    game, page = game_file(typed), handout(f"scoresheet {typed}").pages[0]
    for row in game.every_row:
        lines = [
            (name, after) for name, after in pairwise(page.passages) if without_mark(name.words) == row.name
        ]
        assert [total for name, _ in lines for total in totals_for(page, name)] == list(row.totals)
        assert all(effect_read_from(effect.words, game) == effect_of(row) for _, effect in lines)


@pytest.mark.parametrize(
    ("typed", "row", "heading"),
    [
        ("cricket", "go on to the umpire’s roll", "Umpire’s roll: you roll one die"),
        ("volley.toml", "go on to the line call roll", "Line call roll: you roll one 4-sided die"),
    ],
)
def test_a_follow_up_is_called_for_by_the_name_that_heads_it(typed, row, heading):
    for command in ("chart", "scoresheet"):
        text = handout(f"{command} {typed}").text
        assert text.lower().index(row) < text.index(heading)


@pytest.mark.parametrize("typed", ["cricket", "hockey"])
def test_a_follow_ups_columns_line_up_with_the_main_charts(typed):
    texts = handout(f"chart {typed}").pages[0].ink.texts
    for heading in ("Result", "What happens", "Ways", "Fraction"):
        main, follow_up = (text.box.left for text in texts if text.words == heading)
        assert main == pytest.approx(follow_up, abs=0.2)


@pytest.mark.parametrize("typed", ["cricket", "pool-wrestling"])
def test_every_side_in_large_print_opens_with_the_title(typed):
    pages = handout(f"chart {typed} --large-print").pages
    assert len(pages) > 2 and all(page.text.startswith(game_file(typed).table["title"]) for page in pages)


def test_rows_that_a_variation_touches_are_marked():
    lines = chart_lines(handout("chart wrestling -v near-fall -v tech-fall -v team-dual"))
    marked = [row[1].words for _, row in lines if row[1].words.endswith(")")]
    assert marked == ["Takedown (changed)", "Near fall (new)"]


@pytest.mark.parametrize(("typed", "has_note"), [("tug.toml", True), ("darts.toml", False)])
def test_percents_that_miss_100_say_so(typed, has_note):
    page = handout(f"chart {typed}").pages[0]
    percents = [row[-1].words for row in page.table_after("The chart")[1:]]
    assert (sum(Fraction(percent[:-1]) for percent in percents) != 100) is has_note
    assert ("do not add up to exactly 100%" in page.text) is has_note


@pytest.mark.parametrize("typed", ["basketball", "cricket", "wrestling", "darts.toml", "rounders.toml"])
def test_the_dice_beside_a_row_make_one_of_its_totals(typed):
    count, faces = count_and_faces(game_file(typed).table["dice"])
    lines = chart_lines(handout(f"chart {typed}"))
    assert lines
    for page, row in lines:
        dice = [die.face for die in dice_beside(page, row[0])]
        assert len(dice) == count
        assert all(1 <= face <= faces for face in dice)
        assert sum(dice) in totals_in(row[0].words)


def test_every_face_has_its_pips_light_and_dark():
    # The grid is headed by 1 to 6 in dark dice along the top, and in light dice down the side.
    page = handout("chart wrestling").page_with("ways the dice can land")
    corner = page.cell_rows[0][0].box
    along = [die for die in dice_on(page) if corner.bottom < die.box.middle[1] < corner.top]
    down = [die for die in dice_on(page) if corner.left < die.box.middle[0] < corner.right]
    along.sort(key=lambda die: die.box.left)
    down.sort(key=lambda die: -die.box.top)
    assert [(die.face, die.is_dark) for die in along] == [(face, True) for face in range(1, 7)]
    assert [(die.face, die.is_dark) for die in down] == [(face, False) for face in range(1, 7)]
    for die in along + down:
        # A real die looks the same upside down.
        x, y = die.box.middle
        turned = [(2 * x - across, 2 * y - up) for across, up in die.pips]
        assert all(min(dist(pip, other) for other in turned) < 0.5 for pip in die.pips)


class Referee:
    """Follows the first few rolls of a match. Side 0 won the toss."""

    def __init__(self, game):
        self.game, self.match = game, game.match
        self.roller = ["first", "second"].index(game.openers[0])
        self.scores = [0, 0]
        self.extra_rolls = self.goes = self.outs = 0

    def play(self, rows):
        self.scores[self.roller] += sum(row.points for row in rows)
        self.scores[1 - self.roller] += sum(row.opponent_points for row in rows)
        most_extra = self.match.get("extra_rolls", 1) if "turns_per_side" in self.match else float("inf")
        if any(row.again for row in rows) and self.extra_rolls < most_extra:
            self.extra_rolls += 1
            return
        self.extra_rolls, self.goes = 0, self.goes + 1
        self.outs += any(row.out for row in rows)
        if "outs" in self.match:
            passes = self.outs == self.match["outs"] or self.goes == self.match["turns_per_side"]
        else:
            passes = self.goes == self.match.get("rolls_per_turn", 1)
        if passes:
            self.roller, self.goes, self.outs = 1 - self.roller, 0, 0


def example_cards(printed):
    """Each card's words, and the faces of its dice."""
    page = printed.page_with("An example")
    cards = []
    for opening in page.passages:
        if re.fullmatch(r"(Ida|Tam) (rolls|cannot roll)", opening.words):
            (box,) = (shape.box for shape in page.ink.shapes if shape.box.holds(opening.box.middle))
            faces = [die.face for die in dice_on(page) if box.holds(die.box.middle)]
            cards.append(([each.words for each in page.passages if box.holds(each.box.middle)], faces))
    return cards


# With so many rules, the others have no room for an example.
@pytest.mark.parametrize(
    "typed", [game for game in CHART_GAMES if game not in (BASKETBALL_PLUS, WRESTLING_PLUS, "volley.toml")]
)
def test_the_worked_example_is_played_by_the_rules(typed):
    game, cards = game_file(typed), example_cards(handout(f"chart {typed}"))
    referee = Referee(game)
    assert len(cards) >= 3
    for (who, *total, result, scores), faces in cards:
        assert who.split()[0] == ["Ida", "Tam"][referee.roller]
        rows = []
        if total:
            rolled = int(total[0].split()[-1])
            assert sum(faces) == rolled or count_and_faces(game.table["dice"])[1] > 6
            rows = [game.row_for(rolled)]
            name, _, then = result.partition(", then ")
            assert name == rows[0].name
            assert bool(then) == bool(rows[0].then)
            rows += [row for row in game.follow_ups.get(rows[0].then, ()) if row.name.lower() == then]
        else:
            assert game.block_chance
            assert who.endswith("cannot roll") and result == "Block"
        referee.play(rows)
        assert scores == "Ida {}, Tam {}".format(*referee.scores)


@pytest.mark.parametrize("typed", ["hockey", "wrestling", "tug.toml"])
def test_a_games_own_words_are_printed(typed):
    table, printed = game_file(typed).table, handout(f"chart {typed}")
    assert all(words_of(page.rows[0])[0] == table["title"] for page in printed.pages)
    for words in (table.get("summary", ""), *table.get("tips", ()), *table.get("rulings", ())):
        assert words in printed.text
