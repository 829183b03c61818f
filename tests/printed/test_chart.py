"""The side of the dice chart that pupils play from, held to the game's file."""

import re
from fractions import Fraction
from itertools import pairwise
from math import dist

import pytest

from tests.printed.cases import CHART_GAMES
from tests.printed.game_files import count_and_faces, game_file, ways_of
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
    words, roller = words.lower(), game.words["roller"]
    opponent = game.words.get("opponent", f"other {game.words['side']}")
    own = re.search(rf"(?:{roller} scores|^score) (\d+)", words)
    given = re.search(rf"{opponent} scores (\d+)", words)
    return {
        "points": int(own[1]) if own else 0,
        "opponent_points": int(given[1]) if given else 0,
        "again": bool(re.search("keeps? the dic?e|rolls? again", words)),
        "wins": f"{roller} wins at once" in words,
        "out": bool(re.search(f"you are out|{roller} is out|lose a wicket", words)),
        "then": words.startswith("make the"),
        "nothing": words == "no score",
    }


def effect_of(row):
    effect = {key: getattr(row, key) for key in ("points", "opponent_points", "again", "wins", "out")}
    effect["then"] = bool(row.then)
    return effect | {"nothing": not any(effect.values())}


@pytest.mark.parametrize("options", [*CHART_GAMES, "hockey --large-print --paper letter"])
def test_each_row_has_its_totals_effect_and_chance(options):
    game = game_file(options.partition(" --")[0])
    lines = [words_of(row) for _, row in chart_lines(handout(f"chart {options}"))]
    assert sorted(without_mark(line[-5]) for line in lines) == sorted(row.name for row in game.every_row)
    rows = {row.name: row for row in game.every_row}
    for totals, *_, name, effect, ways, fraction, percent in lines:
        row = rows[without_mark(name)]
        assert totals_in(totals) == list(row.totals)
        assert effect_read_from(effect, game) == effect_of(row)
        assert Fraction(ways.replace(" in ", "/")) == row.chance
        assert fraction == str(row.chance)
        assert is_percent_of(row.chance, percent)
        if row in game.rows:
            assert ways.endswith(f" in {ways_of(game.table['dice']).total()}")


@pytest.mark.parametrize("typed", CHART_GAMES)
def test_the_columns_are_headed_by_what_they_hold(typed):
    page = handout(f"chart {typed}").pages[0]
    headings = words_of(page.rows_after("The chart")[0])
    assert headings[0] == ("Roll" if game_file(typed).table["dice"].startswith("1d") else "Total")
    assert headings[-5:] == ["Result", "What happens", "Ways", "Fraction", "Chance"]


@pytest.mark.parametrize("typed", CHART_GAMES)
def test_the_small_chart_on_a_score_sheet_says_the_same(typed):
    game, rows = game_file(typed), handout(f"scoresheet {typed}").pages[0].cell_rows
    printed = {}
    for heads, effects in pairwise(rows):
        if re.match(r"[\d–, ]+: ", heads[0].words):
            for head, effect in zip(heads, effects, strict=True):
                totals, name = head.words.split(": ")
                printed[without_mark(name)] = (totals_in(totals), effect_read_from(effect.words, game))
    assert printed == {row.name: (list(row.totals), effect_of(row)) for row in game.every_row}


@pytest.mark.parametrize(
    ("typed", "row", "heading"),
    [
        ("cricket", "Make the umpire’s roll", "Umpire’s roll, with one die"),
        ("volley.toml", "Make the line call roll", "Line call roll, with one 4-sided die"),
    ],
)
def test_a_follow_up_is_called_for_by_the_name_that_heads_it(typed, row, heading):
    for command in ("chart", "scoresheet"):
        text = handout(f"{command} {typed}").text
        assert text.index(row) < text.index(heading)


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
    dice = [die for die in dice_on(page) if die.box.top < corner.top + 2 * corner.height]
    along = sorted((die for die in dice if die.box.left > corner.left), key=lambda die: die.box.left)
    down = sorted((die for die in dice if die.box.left < corner.left), key=lambda die: -die.box.top)
    assert [(die.face, die.is_dark) for die in along] == [(face, True) for face in range(1, 7)]
    assert [(die.face, die.is_dark) for die in down] == [(face, False) for face in range(1, 7)]
    for die in dice:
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


# The other two charts have no room for an example.
@pytest.mark.parametrize("typed", [game for game in CHART_GAMES if game != "cricket" and "dual" not in game])
def test_the_worked_example_is_played_by_the_rules(typed):
    game, page = game_file(typed), handout(f"chart {typed}").pages[0]
    headings, *lines = page.table_after("An example")
    names, referee = words_of(headings)[-2:], Referee(game)
    assert len(lines) >= 3
    for line in lines:
        who, *_, result, first, second = words_of(line)
        assert who == names[referee.roller]
        faces = [die.face for die in dice_beside(page, line[0])]
        rows = []
        if faces:
            rows = [game.row_for(sum(faces))]
            rolled, _, then = result.partition(", then ")
            assert rolled == f"{sum(faces)}: {rows[0].name}"
            assert bool(then) == bool(rows[0].then)
            rows += [row for row in game.follow_ups.get(rows[0].then, ()) if row.name.lower() == then]
        else:
            assert game.block_chance
            assert result == "Block: no roll"
        referee.play(rows)
        assert [int(first), int(second)] == referee.scores


@pytest.mark.parametrize("typed", ["hockey", "wrestling", "tug.toml"])
def test_a_games_own_words_are_printed(typed):
    table, printed = game_file(typed).table, handout(f"chart {typed}")
    assert all(words_of(page.rows[0])[0] == table["title"] for page in printed.pages)
    for words in (table.get("summary", ""), *table.get("tips", ()), *table.get("rulings", ())):
        assert words in printed.text
