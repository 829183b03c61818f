"""A bracket on paper is the draw in its JSON, which tests/released/ holds to the first release."""

import re
from collections import Counter

import pytest

from tests.printed.handouts import PUPILS, handout, made
from tests.printed.reading.cards import cards_on, joined_cards
from tests.printed.reading.numbers import found
from tests.printed.reading.page import words_of


def bracket(count, options=""):
    return f"bracket hockey --names {count}.txt --seed 5 {options}".strip()


KNOCKOUTS = [
    bracket(2),
    bracket(11, "--third-place"),
    bracket(27),  # from both sides of the page, with byes
    bracket(36),  # in sections
    bracket(7, "--large-print"),
]
GROUPS, ROUND_ROBIN, DUAL = (
    bracket(13, "--format groups"),
    bracket(5, "--format round-robin"),
    bracket(22, "--format dual"),
)
TREES = [*KNOCKOUTS, bracket(10, "--format consolation"), bracket(6, "--format double"), GROUPS]


def wording_of(side):
    if "name" in side:
        return side["name"]
    if "winner_of" in side:
        return f"Winner of {side['winner_of']}"
    if "loser_of" in side:
        return f"Loser of {side['loser_of']}"
    return f"{['1st', '2nd'][side['place'] - 1]} in group {side['group']}"


def matches_of(line):
    return {match["number"]: match for match in made(line).json["matches"]}


def pairings_of(line):
    return {number: [*map(wording_of, match["sides"])] for number, match in matches_of(line).items()}


def pairings_on_cards(page):
    """Who plays in each match, going by the words on its card and the lines that lead to it."""
    leading_to = {}
    for pair in joined_cards(page):
        if not any(is_for_a_winner(card) for card in pair):
            earlier, later = sorted(pair, key=lambda card: card.number or 0)
            leading_to.setdefault(later, []).append(earlier)
    pairings = []
    for card in cards_on(page):
        if card.number:
            feeders = sorted(leading_to.get(card, ()), key=lambda each: (-each.box.top, each.box.left))
            arrivals = [
                f"Winner of {each.number}" if each.number else re.sub("Bye", "", each.slots[0]).strip()
                for each in feeders
            ]
            assert len(arrivals) == card.slots.count(""), card
            pairings.append((card.number, sorted([*filter(None, card.slots), *arrivals])))
    return pairings


def is_for_a_winner(card):
    return card.number is None and card.slots == ("",)


def pairings_in_tables(page):
    """A fixture is a number, then two names with an empty box for the score after each."""
    return [
        (int(number.words), sorted([one.words, other.words]))
        for row in page.cell_rows
        for number, one, score, other in zip(row, row[1:], row[2:], row[3:], strict=False)
        if number.words.isdigit() and one.words in PUPILS and not score.words and other.words in PUPILS
    ]


@pytest.mark.parametrize("line", [*TREES, ROUND_ROBIN, DUAL])
def test_every_match_is_printed_once_with_its_number_and_sides(line):
    pages = handout(line).pages
    printed = [pairing for page in pages for pairing in (*pairings_on_cards(page), *pairings_in_tables(page))]
    assert sorted(printed) == [(number, sorted(sides)) for number, sides in pairings_of(line).items()]


@pytest.mark.parametrize("line", KNOCKOUTS)
def test_everybody_is_in_a_knockout_once(line):
    count, text = int(found(r"#\.txt", line)[0]), handout(line).text
    assert Counter(name for name in PUPILS for _ in range(text.count(name))) == Counter(PUPILS[:count])


@pytest.mark.parametrize("line", TREES)
def test_a_winners_box_says_where_the_winner_goes(line):
    onward = {
        side["winner_of"]: number
        for number, match in matches_of(line).items()
        for side in match["sides"]
        if "winner_of" in side
    }
    labels = []
    for page in handout(line).pages:
        for pair in joined_cards(page):
            box, card = sorted(pair, key=is_for_a_winner, reverse=True)
            if is_for_a_winner(box) and card.number in onward:
                assert box.label == f"On to game {onward[card.number]}"
            elif is_for_a_winner(box):
                labels.append(box.label)
    assert labels == (["Champion", "Consolation winner"] if "consolation" in line else ["Champion"])


@pytest.mark.parametrize("line", TREES)
def test_a_column_is_headed_by_its_round(line):
    matches = matches_of(line)
    last = max(match["round"] for match in matches.values())
    stages = {"Final": last, "Third place": last, "Semi-final": last - 1, "Quarter-final": last - 2}
    if "double" in line:
        stages = {"Final": last - 1, "If both have one loss": last}
    if "consolation" in line:
        stages = {}
    labelled = [card for page in handout(line).pages for card in cards_on(page) if card.number]
    checked = 0
    for card in labelled:
        numbered = re.fullmatch(r"Round (\d+)", card.label)
        if played_in := int(numbered[1]) if numbered else stages.get(card.label):
            assert matches[card.number]["round"] == played_in, card
            checked += 1
    assert checked


@pytest.mark.parametrize(
    ("line", "minutes_a_round"),
    [
        # A game of hockey is 30 rolls of 15 seconds.
        *((line, 8) for line in (*TREES[1:], ROUND_ROBIN)),
        (bracket(4, "--set series.best_of=3"), 24),
        ("bracket --names 4.txt --seed 5", 5),
    ],
)
def test_the_summary_counts_entrants_rounds_and_minutes(line, minutes_a_round):
    rounds = max(match["round"] for match in matches_of(line).values() if "if_needed" not in match)
    minutes = rounds * minutes_a_round
    summary = "# entrants, drawn with seed #. # rounds at # minutes each: allow about # minutes"
    expected = (found(r"#\.txt", line)[0], 5, rounds, minutes_a_round, minutes)
    assert found(summary, handout(line).text) == tuple(map(str, expected))
    assert (f"about {minutes} minutes, which is more than one lesson" in made(line).messages) == (
        minutes > 50
    )


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        (bracket(6, "--format double"), "It takes two losses to go out."),
        (bracket(10, "--format consolation"), "Everyone plays at least twice."),
        (bracket(4, "--set series.best_of=3"), "Each pairing is the best of three."),
        ("bracket cricket --blank 4", "Replay a drawn knockout match with a new toss"),
        (GROUPS, "The top two in each group go through."),
        (GROUPS, "Rank by wins. If level, go by goals scored minus goals conceded, then flip a coin."),
        (ROUND_ROBIN, "write W for a win or L for a loss"),
        ("bracket cricket --blank 3 --format round-robin", "W for a win, D for a draw or L for a loss"),
        ("bracket cricket --blank 3 --format round-robin", "Rank by wins, counting a draw as half."),
    ],
)
def test_a_bracket_says_how_it_is_run(line, sentence):
    assert sentence in handout(line).text


def test_each_group_has_its_own_members_in_its_table():
    printed = {}
    for page in handout(GROUPS).pages:
        titles = [each for each in page.passages if re.fullmatch("Group [A-Z]", each.words)]
        for row in page.cell_rows:
            if row[0].words in PUPILS:
                title = [each for each in titles if each.box.bottom > row[0].box.top][-1]
                printed.setdefault(title.words[-1], []).append(row[0].words)
    assert printed == made(GROUPS).json["groups"]


def test_a_round_robin_lists_each_round_with_whoever_rests():
    matches, text = matches_of(ROUND_ROBIN).values(), handout(ROUND_ROBIN).text.partition("Results")[0]
    rounds = re.split(r"Round \d+ Resting: ", text)[1:]
    assert re.findall(r"Round (\d+) Resting", text) == [*"12345"]
    for number, words in enumerate(rounds, 1):
        playing = {side["name"] for match in matches if match["round"] == number for side in match["sides"]}
        (resting,) = set(PUPILS[:5]) - playing
        assert words.startswith(resting)
        assert all(name in words for name in playing)


def test_a_round_robins_grid_shades_only_a_pupil_against_themselves():
    rows = [row for page in handout(ROUND_ROBIN).pages for row in page.cell_rows]
    results = [row for row in rows if len(row) == 7 and row[1].words in PUPILS]
    standings = [row[0].words for row in rows if row[0].words in PUPILS]
    assert sorted(row[1].words for row in results) == sorted(standings) == PUPILS[:5]
    for number, row in enumerate(results, 1):
        assert row[0].words == str(number)
        assert [column for column, cell in enumerate(row[2:], 1) if cell.is_shaded] == [number]


def test_a_dual_has_each_pupil_under_their_team_and_the_rest_as_referees():
    draw, teams, referees = made(DUAL).json, {}, []
    for row in (words_of(row) for page in handout(DUAL).pages for row in page.cell_rows):
        if row[0] == "No.":
            home, away = teams.setdefault(row[1][-1], []), teams.setdefault(row[3][-1], [])
        elif row[0].isdigit():
            home.append(row[1])
            away.append(row[3])
        else:
            referees.append(row)
    assert teams == draw["teams"]
    duals = ["Team A against Team B", "Team C against Team D"]
    assert referees == [list(pair) for pair in zip(draw["left_over"], duals, strict=True)]


def test_the_teacher_is_told_who_is_left_over_and_how_many_go_out_at_once():
    assert list(found(r"Left over .*: (.*) and (.*)\.", made(DUAL).messages)) == made(DUAL).json["left_over"]
    openers = [sides for sides in pairings_of(bracket(27)).values() if set(sides) <= set(PUPILS)]
    assert f"{len(openers)} or more are out after one game" in made(bracket(27)).messages


def test_a_blank_bracket_has_its_matches_and_no_names():
    (page,) = handout("bracket cricket --blank 4").pages
    assert {card.number: card.slots for card in cards_on(page) if card.number} == dict.fromkeys(
        (1, 2, 3), ("", "")
    )
    assert "seed" not in page.text.lower()


def test_each_match_has_a_score_sheet_with_its_own_sides():
    line = bracket(5, "--third-place --scoresheets")
    _, sheets = made(line).handouts
    for page, (number, match) in zip(sheets.pages, matches_of(line).items(), strict=True):
        assert words_of(page.rows[0])[-1] == f"Game {number}, round {match['round']}"
        expected = [
            f"Team {letter} {side['name']}" if "name" in side else f"Team {letter} ({wording_of(side)})"
            for letter, side in zip("AB", match["sides"], strict=True)
        ]
        assert " ".join(expected) in page.text


def test_an_absent_pupil_is_not_printed():
    text = handout(bracket(5, "--absent Bea")).text
    assert [name for name in PUPILS[:5] if name not in text] == ["Bea Quill"]


def test_each_team_is_listed_under_its_letter():
    line = "pick --names 23.txt --teams 5 --seed 5 --pdf"
    (page,) = handout(line).pages
    teams, columns = {}, {}
    for cell in page.cells:
        if cell.is_shaded:
            columns[cell.box.left] = teams.setdefault(cell.words, [])
        else:
            columns[cell.box.left].append(cell.words)
    assert teams == {
        f"Team {letter}": team for letter, team in zip("ABCDE", made(line).json["teams"], strict=True)
    }
    assert "23 names in 5 teams, drawn with seed 5." in page.text


def test_picked_names_are_numbered_in_the_order_drawn():
    line = "pick --names 23.txt --count 4 --seed 5 --pdf"
    (page,) = handout(line).pages
    expected = [f"{number} {name}" for number, name in enumerate(made(line).json["picked"], 1)]
    assert words_of(page.cells[1:]) == expected
    assert "4 names, drawn with seed 5." in page.text
