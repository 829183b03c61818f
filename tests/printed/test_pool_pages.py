"""The pages of a pool game, held to its file, to counting and to simulated play."""

from fractions import Fraction

import pytest

from printkit import load
from printkit.rules.pool_play import HABITS, PoolPlay
from tests.printed.cases import POOL_GAMES
from tests.printed.game_files import game_file, name_of
from tests.printed.handouts import finished, handout, made, terminal
from tests.printed.plain_odds import chance_of_holding
from tests.printed.reading.numbers import found, is_percent_of, totals_in
from tests.printed.reading.page import words_of
from tests.printed.reading.pictures import Graph, dice_beside, dice_on

CLASSROOM = "pool-wrestling -v classroom"
every_game = pytest.mark.parametrize("typed", [*POOL_GAMES, CLASSROOM])
FACES = range(1, 7)
MILLIMETRE = 72 / 25.4
IN_EVERY_POOL_GAME = [
    "Take turns, one attack each",
    "play the hidden die that it needs",
    "may stop the move with a lower hidden die",
    "then reroll it or leave it on your table",
    "To stop it, play a hidden 1 for each of its dice.",
    "The attacker rerolls the move’s dice, landed or not.",
    "pick one hidden die to give the attacker. They reroll it and keep it.",
    "Only a move called a pin can win.",
    "No move to play? Reroll all your dice as your turn.",
    "An equal die does not counter",
    "With no hidden dice, you give nothing and cannot kick out.",
]


def tiring_faces(typed, dice_played):
    on_equal = game_file(typed).table["pool"]["fatigue"] == "lower or equal"
    return [face for face in FACES if face < dice_played or (on_equal and face == dice_played)]


def needs_by_name(typed):
    return {
        name_of(key, move).lower(): move["needs"] for key, move in game_file(typed).table["moves"].items()
    }


def log_lines(page):
    return [row for row in page.cell_rows if "A B" in words_of(row)]


def faces_in(page, box):
    return [die.face for die in dice_on(page) if box.holds(die.box.middle)]


@every_game
def test_each_graph_has_labelled_axes_and_true_bars(typed):
    pool = game_file(typed).table["pool"]
    dice = pool["dice"]
    chances = [
        ("Dice in your blind", lambda held: chance_of_holding(held, [tuple(pool["kick_out_on"])])),
        ("The die that you play", lambda face: chance_of_holding(dice, [range(1, face)])),
        ("Dice in the move", lambda size: chance_of_holding(dice, [(1,)] * size)),
        ("Dice in your blind", lambda held: chance_of_holding(held, [(6,)])),
    ]
    graphs = map(Graph, handout(f"chart {typed}").pages[1].ink.graphs)
    for graph, (title, chance_at) in zip(graphs, chances, strict=True):
        assert {title, "Chance (%)", "100"} <= set(graph.words)
        bars = {int(graph.words_under(bar)): bar for bar in graph.upright_bars}
        assert len(bars) >= 5
        for label, bar in bars.items():
            assert is_percent_of(chance_at(label), graph.words_over(bar)), (title, label)
            assert graph.reading_of(bar) == pytest.approx(100 * chance_at(label), abs=0.1)
        hatched = [label for label, bar in bars.items() if bar.is_hatched]
        assert hatched == ([dice] if title == "Dice in your blind" else [])


@every_game
def test_the_sentences_over_the_graphs(typed):
    pool, text = game_file(typed).table["pool"], handout(f"chart {typed}").pages[1].text
    dice, miss = pool["dice"], Fraction(6 - len(pool["kick_out_on"]), 6)
    assert f"Each die fails with chance {miss}," in text
    for pattern, chance in [
        (r"\S, or #", 1 - miss**dice),
        ("they can stop #", chance_of_holding(dice, [(1,)])),
        ("they hold #", chance_of_holding(dice, [(1,), (1,)])),
        ("a given face is there #", chance_of_holding(dice, [(4,)])),
    ]:
        assert is_percent_of(chance, *found(pattern, text))


@every_game
def test_the_chance_of_losing_a_die(typed):
    text = handout(f"chart {typed}").pages[1].text
    for played in FACES:
        count = len(tiring_faces(typed, played))
        (percent,) = found(f" {played} {count} in 6 {Fraction(count, 6)} #", text)
        assert is_percent_of(count / 6, percent)


@every_game
def test_the_terminal_has_every_check_for_every_size_of_blind(typed):
    table = game_file(typed).table
    big_moves = [move["needs"] for move in table["moves"].values() if move["needs"][1:]]
    columns = [
        [*([range(1, face)] for face in FACES[1:]), [tuple(table["pool"]["kick_out_on"])]],
        [[(1,)] * size for size in FACES[1:]],
        [[(6,)], *([(face,) for face in needs] for needs in big_moves)],
    ]
    lines = [line.split() for line in terminal(f"odds {typed}").splitlines() if line.strip()[:1].isdigit()]
    expected = [(held, each) for each in columns for held in range(1, 2 * table["pool"]["dice"] + 1)]
    for line, (held, wanted) in zip((line for line in lines if "%" in line[-1]), expected, strict=True):
        assert int(line[0]) == held
        for shown, dice in zip(line[1:], wanted, strict=True):
            assert is_percent_of(chance_of_holding(held, dice), shown)


@every_game
@pytest.mark.parametrize("command", ["chart", "scoresheet", "scoresheet --young", "scoresheet --compact"])
def test_each_move_is_pictured_with_the_dice_that_it_needs(typed, command):
    page = handout(f"{command} {typed}").page_with("Moves: play one")
    cells = {cell.words.removesuffix(" (changed)"): cell for cell in page.cells}
    for key, move in game_file(typed).table["moves"].items():
        name = name_of(key, move) + (" (a pin)" if move.get("pins") and key != "pin" else "")
        assert faces_in(page, cells[name].box) == move["needs"]


@every_game
def test_the_example_is_played_by_the_rules(typed):
    page, moves = handout(f"chart {typed}").pages[0], needs_by_name(typed)

    def pictured(words):
        passage = next(passage for passage in page.passages if words in passage.words)
        return [die.face for die in dice_beside(page, passage)]

    played, counter = pictured("Ida plays")
    assert moves[found(r"for her ([\w ]+)\.", page.text)[0]] == [played]
    assert counter < played
    big_move = moves[found(r"from the table: his ([\w ]+)\.", page.text)[0]]
    assert pictured("Tam plays") == [*big_move, *[1] * len(big_move)]
    assert pictured(f"The move had {len(big_move)} dice")[0] in tiring_faces(typed, len(big_move))
    *misses, last = pictured("and kicks out")
    kick_out_on = game_file(typed).table["pool"]["kick_out_on"]
    assert last in kick_out_on
    assert not set(misses) & set(kick_out_on)


@every_game
@pytest.mark.parametrize("command", ["chart", "scoresheet", "scoresheet --compact"])
def test_the_rules_follow_the_file(typed, command):
    pool, text = game_file(typed).table["pool"], handout(f"{command} {typed}").text
    assert f"Roll {pool['dice']} dice behind it" in text
    assert f"· {2 * pool['dice'] + 2} dice ·" in text
    assert [sentence for sentence in IN_EVERY_POOL_GAME if sentence not in text] == []
    assert text.index("blind") == text.index("blind is a screen that hides your dice")
    comparison = "no more than" if pool["fatigue"] == "lower or equal" else "lower than"
    moves = "any move" if tiring_faces(typed, 1) else "a big move"
    assert f"When {moves} lands on you, roll your red die. If it is {comparison} the number of dice" in text
    assert totals_in(*found("At the first (.{1,12}) you kick out", text)) == pool["kick_out_on"]


@every_game
def test_the_young_have_the_same_rules_in_pictures_and_no_maths(typed):
    pool, (page,) = game_file(typed).table["pool"], handout(f"chart {typed} --young").pages
    assert f"Roll {pool['dice']} dice behind your screen" in page.text
    assert ("Did a big move land on you?" in page.text) == (not tiring_faces(typed, 1))
    assert ("Same or less" in page.text) == (pool["fatigue"] == "lower or equal")
    pin, moves = (
        next(each.box for each in page.passages if each.words.startswith(words))
        for words in ("Pin.", "Moves:")
    )
    assert [die.face for die in dice_on(page) if moves.top < die.box.middle[1] < pin.top] == pool[
        "kick_out_on"
    ]
    assert "%" not in page.text
    assert "blind" not in page.text


@every_game
@pytest.mark.parametrize("look", ["", "--paper letter", "--young --paper letter"])
def test_each_player_has_a_page_with_a_blind_a_card_and_room_for_real_dice(typed, look):
    printed = handout(f"scoresheet {typed} --player Al --player Bo {look}")
    assert b"/Duplex /Simplex" in printed.pdf
    log, *own_pages = printed.pages
    assert "A Name Al B Name Bo" in log.text
    for page, owner in zip(own_pages, ["A Name Al", "B Name Bo"], strict=True):
        assert owner in page.text
        assert "Cut it off. Fold" in page.text
        mat = page.cell_rows[-1]
        assert len(mat) == 6 + 1
        assert all(min(cell.box.width, cell.box.height) > 19.9 * MILLIMETRE for cell in mat)


def test_the_games_own_rulings_are_on_each_card():
    printed = handout("scoresheet pillows.toml --set 'rulings=[\"No feathers.\"]'")
    assert printed.text.count("No feathers.") == 2


@pytest.fixture(scope="module")
def classroom_matches():
    game = load("pool-wrestling", ["classroom"]).game
    plays = {habits.name: PoolPlay(game, habits, seed=5) for habits in HABITS}
    return {name: [play.match(1000) for _ in range(2000)] for name, play in plays.items()}


@pytest.mark.parametrize("look", ["", "--young", "--large-print", "--young --large-print", "--compact"])
def test_nine_classroom_matches_in_ten_fit_the_log(classroom_matches, look):
    pages = handout(f"scoresheet {CLASSROOM} --paper letter {look}").pages
    lines = sum(len(log_lines(page)) for page in pages) // (2 if look == "--compact" else 1)
    for name, matches in classroom_matches.items():
        assert sum(match.attacks <= lines for match in matches) >= 0.9 * len(matches), name


def test_a_classroom_match_is_still_a_game(classroom_matches):
    for name, matches in classroom_matches.items():
        assert sum(match.attacks > 2 for match in matches) > 0.75 * len(matches), name
        if name != "direct":  # who never builds one
            assert sum(match.big_moves > 0 for match in matches) > 0.4 * len(matches), name


@pytest.mark.parametrize("look", ["", "--large-print"])
def test_the_lines_of_the_log_are_numbered_and_can_be_written_in(look):
    printed = handout(f"scoresheet pool-wrestling {look}")
    lines = [line for page in printed.pages for line in log_lines(page)]
    assert [int(line[0].words) for line in lines] == list(range(1, len(lines) + 1))
    assert len(lines) > 50
    assert all(line[0].box.height > 7.99 * MILLIMETRE for line in lines)
    assert "Out of lines? Use the back." in printed.text


@pytest.mark.parametrize("command", ["chart", "scoresheet"])
def test_a_long_game_says_so_and_points_to_a_shorter_variation(command):
    long, short = (handout(f"{command} {typed}").text for typed in ("pool-wrestling", CLASSROOM))
    (minutes,), (fewer,) = (found("dice · about # minutes", text) for text in (long, short))
    assert int(minutes) > 5 * int(fewer)
    assert f"This is a long game. A match takes 22 dice and about {minutes} minutes" in long
    assert f"The classroom variation takes 10 dice and about {fewer} minutes." in long
    assert "long game" not in short
    said = finished(f"{command} pool-wrestling")
    assert f"With --variation classroom, it takes 10 dice and about {fewer} minutes." in said.out + said.err


def test_no_variation_is_suggested_that_a_setting_would_keep_long():
    text = handout("scoresheet pool-wrestling --set minutes=45").text
    assert "about 45 minutes" in text
    assert "variation" not in text


def test_a_game_that_cannot_be_won_is_not_given_a_time():
    # Its pin needs a 4 on the table, and no move or counter can leave one there.
    for text in (handout("scoresheet pillows.toml").text, terminal("check pillows.toml")):
        assert "may take hours, or never end" in " ".join(text.split())
        assert "minutes" not in text


@pytest.mark.parametrize(("typed", "to_a_side"), [(CLASSROOM, 2), ("pool-wrestling", 1)])
def test_compact_sheets_have_the_rules_once_and_share_a_side_only_if_matches_are_short(typed, to_a_side):
    from_bracket = f"bracket {typed} --names 5.txt --seed 5 --scoresheets --compact"
    printed = made(from_bracket).handouts[1]
    assert printed.text.count("Set up.") == 1
    logs = [page.text.count("Circle who attacks") for page in printed.pages if log_lines(page)]
    assert logs == [to_a_side] * (4 // to_a_side)


@pytest.mark.parametrize(("options", "dice"), [("", 10), ("-v classroom --young", 4)])
def test_the_chart_says_what_a_pair_needs(options, dice):
    text = handout(f"chart pool-wrestling {options}").pages[0].text
    assert f"You need {dice} dice each a red die each a screen each a coin" in text
