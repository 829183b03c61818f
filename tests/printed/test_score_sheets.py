"""A score sheet has a place for everything that a pair must write down, and all that they must know."""

import re
from collections import Counter
from functools import cache

import pytest

from printkit import load
from printkit.keyed import Roller
from printkit.rules.play import play
from tests.printed.cases import BASKETBALL_PLUS, CHART_GAMES, UNTIMED, WRESTLING_PLUS
from tests.printed.game_files import BUILT_IN_GAMES, game_file
from tests.printed.handouts import OWN_GAMES, PUPILS, handout, made
from tests.printed.reading.numbers import totals_in
from tests.printed.reading.page import words_of
from tests.printed.reading.score_cards import cards_in, stretches_in
from tests.support.pages import page_texts

RACES = [game for game in CHART_GAMES if "target" in game_file(game).match]
BUILT_IN = [game for game in CHART_GAMES if (BUILT_IN_GAMES / f"{game}.toml").exists()]
MM = 72 / 25.4


def sheet(typed):
    return handout(f"scoresheet {typed}")


def first_match(typed):
    """Its periods, and its tiebreak if it has one."""
    first, *rest = stretches_in(sheet(typed))
    stretches = [first]
    for stretch in rest:
        if (stretch.title, stretch.note) == (first.title, first.note):
            break
        stretches.append(stretch)
    if stretches[-1].is_tiebreak:
        return stretches[:-1], stretches[-1]
    return stretches, None


def ticked_words(printed, opening):
    """The choices that follow the first passage to open so: each passage with a tick box before it."""
    page = printed.page_with(opening)
    start = next(index for index, each in enumerate(page.passages) if each.words.startswith(opening))
    choices = []
    for passage in page.passages[start + 1 :]:
        if not any(tick.holds((passage.box.left - 9, passage.box.middle[1])) for tick in page.ticks):
            return choices
        choices.append(passage.words)
    return choices


@pytest.mark.parametrize("typed", [game for game in UNTIMED if game not in RACES])
def test_every_roll_or_turn_has_a_line(typed):
    game = game_file(typed)
    lines, stretches = game.match.get("rolls_per_period") or game.match["turns_per_side"], len(game.openers)
    if "outs" in game.match:
        stretches *= 2
    elif "turns_per_side" in game.match and any(row.opponent_points for row in game.every_row):
        lines *= 2  # either side can score on a turn, so the turns cannot share a line
    periods, tiebreak = first_match(typed)
    assert [len(period.lines) for period in periods] == [lines] * stretches
    assert len(tiebreak.lines) >= 3 if "tiebreak" in game.match else tiebreak is None


@pytest.mark.parametrize(("variation", "lines"), [("eight-rolls", 8), ("ten-rolls", 10)])
def test_the_lines_follow_a_variation(variation, lines):
    assert [len(period.lines) for period in first_match(f"wrestling -v {variation}")[0]] == [lines] * 3


@cache
def matches_played(source, *settings, count):
    game = load(source, settings=settings).game
    return [list(play(game, Roller("room", number))) for number in range(count)]


@pytest.mark.parametrize(
    ("name", "settings", "count"),
    [
        ("table-tennis", (), 400),
        ("long-deuce.toml", (), 400),
        ("table-tennis", ("match.win_by=4", "chart.let.on=7-10"), 300),
        ("table-tennis", ("match.target=200",), 60),
    ],
)
def test_a_race_has_room_for_19_matches_in_20_and_not_twice_that(name, settings, count):
    (race,), _ = first_match(" --set ".join([name, *settings]))
    source = str(OWN_GAMES / name) if name.endswith(".toml") else name
    lengths = sorted(map(len, matches_played(source, *settings, count=count)))
    needed = lengths[count * 19 // 20 - 1]
    assert needed <= len(race.lines) < 2 * needed


@pytest.mark.parametrize("settings", [(), ("chart.shot.on=10", "chart.turnover.on=3-9", "match.periods=1")])
def test_a_tiebreak_has_room_for_19_matches_in_20(settings):
    _, tiebreak = first_match(" --set ".join(["hockey", *settings]))
    matches = matches_played("hockey", *settings, count=400)
    turns = [
        sum(roll.before.in_tiebreak and not roll.before.extra_rolls for roll in each) for each in matches
    ]
    assert max(turns) > 4
    assert sum(count > len(tiebreak.lines) for count in turns) <= len(matches) / 20


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("basketball -v shot-clock", 3 * 60 / 11 / 2), ("sprint.toml", 3 * 60 / 20)],
)
def test_a_timed_period_has_lines_to_spare(typed, expected):
    periods, _ = first_match(typed)
    assert len(periods) == len(game_file(typed).openers)
    assert all(1.3 * expected < len(period.lines) < 2.2 * expected for period in periods)
    assert "on a timer" in sheet(typed).text


@pytest.mark.parametrize("typed", CHART_GAMES)
def test_each_line_shows_who_rolled_and_has_empty_boxes_for_the_score(typed):
    for stretch in stretches_in(sheet(typed)):
        for card in stretch.cards:
            if "Who?" in card.headings:
                assert {cell.words for cell in card.column("Who?")} == {"A B"}
            else:
                assert "A gets" in card.headings or stretch.note.endswith(": A B")
            scores = [each for each in card.headings if each in ("A has", "B has", "So far")]
            boxes = [cell for heading in scores for cell in card.column(heading)]
            assert boxes and all(not box.words and box.box.height >= 8 * MM - 0.1 for box in boxes)


@pytest.mark.parametrize("typed", [*(game for game in UNTIMED if game not in RACES), "wrestling -v choice"])
def test_each_period_says_who_opens_it(typed):
    game = game_file(typed)
    if "outs" in game.match:
        order = {
            "first": ["Coin winner: A B", "Coin loser: A B"],
            "second": ["Coin loser: A B", "Coin winner: A B"],
        }
        order["second chooses"] = ["Coin loser’s pick: A B", "The other: A B"]
    else:
        order = {"first": ["Coin winner starts"], "second": ["Coin loser starts"]}
        order["second chooses"] = ["Coin loser picks starter"]
    expected = [note for opener in game.openers for note in order[opener]]
    assert [period.note for period in first_match(typed)[0]] == expected


@pytest.mark.parametrize("name", ["basketball", "hockey"])
def test_the_tiebreak_names_the_side_that_is_due_to_open_it(name):
    openings = (
        next((roll for roll in match if roll.before.in_tiebreak), None)
        for match in matches_played(name, count=100)
    )
    (opener,) = {roll.before.roller for roll in openings if roll}
    assert first_match(name)[1].note == ("Coin winner starts", "Coin loser starts")[opener]


def test_each_innings_is_played_through_before_the_next_and_has_a_tick_box_on_each_line():
    innings, _ = first_match("cricket")
    assert [each.title for each in innings] == ["First team", "Second team"]
    for each in innings:
        assert [line[0].words for line in each.lines] == [str(ball) for ball in range(1, 19)]
        assert {card.page.ticks_in(cell) for card in each.cards for cell in card.column("Wicket")} == {1}


def effect_in_words(game, row):
    """The parts that a row's words must have, worked out from its file."""
    if row.wins:
        return ["win at once"]
    parts = [f"ou score {row.points} "] * bool(row.points)
    parts += [f"he other {game.words['side']} scores {row.opponent_points} "] * bool(row.opponent_points)
    return parts + ["roll again"] * row.again + ["go on to the"] * bool(row.then)


@pytest.mark.parametrize("typed", BUILT_IN)
def test_the_chart_is_in_the_order_of_the_totals_and_speaks_to_the_player(typed):
    game, (page,) = game_file(typed), sheet(typed).pages
    passages = words_of(page.passages)
    start = passages.index(next(words for words in passages if "wins" in words)) + 1
    labels = [words for words in passages[start:] if re.fullmatch(r"[\d, –]+", words)]
    in_order = sorted(total for row in game.rows for total in row.totals)
    assert totals_in(" ".join(labels))[: len(in_order)] == in_order
    for row in game.every_row:
        effect = passages[passages.index(row.name, start) + 1]
        assert all(part in effect for part in effect_in_words(game, row)), effect
    assert not re.search("attacker|defender|server|receiver|batter|%", page.text, re.IGNORECASE)


@pytest.mark.parametrize(
    "typed",
    [
        "wrestling --large-print",
        "hockey --large-print",
        "cricket --young",
        BASKETBALL_PLUS,
        "long-deuce.toml",
    ],
)
def test_the_chart_is_on_every_side_that_has_lines(typed):
    printed, game = sheet(typed), game_file(typed.split(" --")[0])
    with_lines = {card.page for card in cards_in(printed)}
    assert with_lines - {printed.pages[0]}
    expected = ["Umpire’s roll"] if "--young" in typed else [row.name for row in game.every_row]
    assert all(words in page.text for page in with_lines for words in expected)


@pytest.mark.parametrize(
    "options", ["--large-print", "--young", "--young --large-print", "--compact --large-print"]
)
@pytest.mark.parametrize("name", BUILT_IN)
def test_big_type_on_the_smaller_paper_still_has_the_chart_beside_its_lines(name, options):
    pages = sheet(f"{name} {options} --paper letter").pages
    highest = str(max(total for row in game_file(name).rows for total in row.totals))
    for page in pages[1:]:
        assert (
            highest in page.text.partition("Coin ")[0].partition("Continued")[0].partition("Next to roll")[0]
        )


RULES_SAID = {
    "wrestling": [
        "Roll two dice and add them. Follow the chart. Then pass the dice on, unless it says “roll again”.",
        "After 3 periods, the higher score wins.",
        "Play sudden victory: carry on as if the period had not ended, until someone leads.",
        "A period is 6 rolls in all, even if the last says “roll again”.",
        "Scores carry on between periods.",
        "If someone wins at once, stop and fill in the winner.",
    ],
    WRESTLING_PLUS: [
        "A lead of 10 points or more wins at once. This does not apply in sudden victory.",
        "Form two teams of five.",
    ],
    "basketball": ["3 more possessions each", "“Has” adds up the whole game."],
    BASKETBALL_PLUS: [
        "Before every possession of yours, the other team rolls one die. On 6,",
        "When you roll 11, the other team picks one of its five players",
        "Play the best of three games, with a new toss for each.",
        "This applies in overtime too.",
    ],
    "cricket": [
        "Take 18 balls in a row. Stop early at 3 wickets. Then swap.",
        "only once per ball",
        "It is a draw.",
    ],
    "cricket -v two-innings": ["After 2 innings each,", "Wickets start from none in each innings."],
    "hockey": ["“Roll again” uses the first chart, and works only once per attack", "1 more attack each"],
    "table-tennis": [
        "Pass the dice after every two rolls, not counting any roll that says “roll again”.",
        "The first to 11 points wins. But you must lead by 2",
    ],
}


@pytest.mark.parametrize("typed", RULES_SAID)
def test_each_rule_in_force_is_stated_once(typed):
    text = sheet(typed).text
    assert [text.count(sentence) for sentence in RULES_SAID[typed]] == [1] * len(RULES_SAID[typed])


@pytest.mark.parametrize("options", ["", "--young", "--compact"])
def test_a_games_own_rulings_are_printed_and_their_words_explained(options):
    text = sheet(f"wrestling --set 'rulings=[\"The defender fetches a die that falls.\"]' {options}").text
    assert "Whoever rolls is the attacker, against the defender. Ruling. The defender fetches a die" in text


@pytest.mark.parametrize(
    ("typed", "winners", "ways"),
    [
        ("basketball", ["A", "B"], ["full time", "overtime"]),
        ("cricket", ["A", "B", "Draw"], []),
        ("table-tennis", ["A", "B"], []),
        ("darts.toml", ["A", "B"], ["bullseye", "points"]),
        ("tug.toml", ["A", "B", "Draw"], ["big lead", "points"]),
        (WRESTLING_PLUS, ["A", "B"], ["pin", "technical fall", "full time", "sudden victory"]),
    ],
)
def test_the_result_offers_just_what_can_happen(typed, winners, ways):
    assert ticked_words(sheet(typed), "Winner") == winners
    between = re.search(rf"Winner {' '.join(winners)} (.*?)(Final score|Score): A B", sheet(typed).text)[1]
    assert between.removeprefix("How? ").strip() == " ".join(ways)


def test_the_toss_can_be_ticked():
    assert ticked_words(sheet("hockey"), "Won by") == ["A", "B"]


@pytest.mark.parametrize("typed", [game for game in CHART_GAMES if "tallies" in game_file(game).table])
def test_each_player_has_a_tick_box_for_each_mark(typed):
    game = game_file(typed)
    (tally,) = game.table["tallies"].values()
    matches = max(game.table.get("series", {"alone": 1}).values())
    ticks = Counter(page.ticks_in(cell) for page in sheet(typed).pages for cell in page.cells)
    assert ticks[tally["limit"]] == 2 * tally.get("players", 1) * matches


def test_fouls_are_ticked_on_the_side_that_is_played_from():
    (page,) = sheet("basketball -v fouls").pages
    fouls = [cell for cell in page.cells if page.ticks_in(cell) == 5]
    assert len(fouls) == 10 and all(cell.box.height < 11 * MM for cell in fouls)


def test_fouls_on_a_second_side_leave_room_for_names_and_points():
    _, back = sheet("basketball -v fouls --paper letter").pages
    start = [words_of(row)[0] for row in back.cell_rows].index("A’s players")
    assert words_of(back.cell_rows[start]) == [
        "A’s players",
        "Points",
        "Fouls",
        "B’s players",
        "Points",
        "Fouls",
    ]
    assert back.cell_rows[start + 1][0].box.width >= 45 * MM


def test_large_print_wrestling_is_one_sheet_with_every_line_on_one_side():
    front, back = sheet("wrestling --large-print").pages
    assert "Scores carry on" in front.text
    assert all(title in back.text for title in ("Period 1", "Period 3", "Sudden victory", "Winner"))


def test_each_player_in_a_team_has_room_for_a_name():
    (page,) = sheet("basketball").pages
    rows = page.cell_rows[[words_of(row)[0] for row in page.cell_rows].index("A’s players") :]
    assert [words_of(row) for row in rows] == [
        ["A’s players", "Points", "B’s players", "Points"],
        *([number, "", number, ""] for number in "12345"),
    ]
    assert rows[1][0].box.width >= 50 * MM
    assert "Playing in teams? If not, leave this empty." in page.text


@pytest.mark.parametrize(("typed", "matches"), [("tug.toml", 3), ("volley.toml", 5)])
def test_a_series_has_room_for_every_match(typed, matches):
    printed, numbers = sheet(typed), [str(number + 1) for number in range(matches)]
    heading = next(row for row in printed.pages[0].cell_rows if row[0].words.startswith("Tick who wins"))
    assert words_of(heading[1:-1]) == numbers
    assert re.findall(r"Match (\d) ", printed.text) == numbers
    assert printed.text.count("Winner A B") == printed.text.count("Coin won by A B") == matches


@pytest.mark.parametrize(
    ("options", "lines"),
    [
        ("--player Ada --player Ben --copies 3", [["A", "Ada", "B", "Ben"]] * 3),
        ("--player Ada", [["A", "Ada", "B", "Name"]]),
    ],
)
def test_names_go_on_their_own_lines_on_every_copy(options, lines):
    pages = sheet(f"hockey {options}").pages
    assert [words_of(row) for page in pages for row in page.rows if row[0].words == "A"] == lines
    assert len(pages) == len(lines)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", BUILT_IN)
def test_compact_sheets_for_a_class_in_groups_take_at_most_28_sides(name, paper):
    result = made(
        f"bracket {name} --names 31.txt --seed 5 --format groups --scoresheets --compact --paper {paper}"
    )
    sides, matches = page_texts(result.handouts[1].pdf), result.json["matches"]
    assert len(matches) == 52 and len(sides) <= 28
    numbers = re.findall(r"(?:match|game) (\d+), round", " ".join(sides), re.IGNORECASE)
    assert list(map(int, numbers)) == [match["number"] for match in matches]
    assert " ".join(sides).count("Flip a coin.") == 1
    for side in sides:
        assert all(row.name in side for row in game_file(name).every_row)
        assert side.count("Coin won by") == side.count("Winner A B")
    assert all(pupil in " ".join(sides) for pupil in PUPILS[:31])


@pytest.mark.parametrize(
    ("name", "label", "boxes"),
    [("wrestling", "A has", 18 + 3), ("basketball", "B has", 40 + 3), ("cricket", "So far", 36)],
)
def test_a_compact_sheet_has_several_matches_with_a_box_for_every_go(name, label, boxes):
    (page,) = sheet(f"{name} --compact").pages
    matches = page.text.count("Coin won by")
    found = [
        cell for row in page.cell_rows if row[0].words == label for cell in row[1:] if not cell.is_shaded
    ]
    assert matches >= 2 and len(found) == matches * boxes
    assert min(cell.box.height for cell in found) >= 8 * MM - 0.1
