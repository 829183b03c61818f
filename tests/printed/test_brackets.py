"""A bracket on paper is the draw in its JSON, which tests/released/ holds to the first release."""

import io
import re
from collections import Counter

import pdfplumber
import pytest

from tests.printed.draws import blank, bracket, matches_of, pairings_of, wording_of
from tests.printed.handouts import PUPILS, handout, made
from tests.printed.reading.cards import arrows_on, cards_on, endings_on, line_off_sheet, source_of, target_of
from tests.printed.reading.numbers import found
from tests.printed.reading.page import words_of

KNOCKOUTS = [
    bracket(2),
    bracket(11, "--third-place"),
    bracket(21),  # on one page, with the semi-finals between their feeders
    bracket(27),  # on two pages that join
    bracket(32, "--paper tabloid --third-place"),
    bracket(36),  # in sections
    bracket(7, "--large-print"),
]
GROUPS, ROUND_ROBIN, DUAL = (
    bracket(13, "--format groups"),
    bracket(5, "--format round-robin"),
    bracket(22, "--format dual"),
)
TREES = [*KNOCKOUTS, bracket(10, "--format consolation"), bracket(6, "--format double"), GROUPS]


def pairings_on_cards(pages):
    """Who plays in each match, going by the words in each slot and the arrow that points at it."""
    pairings, off_sheet = [], None
    for page in pages:
        arrivals = {}
        for arrow in arrows_on(page):
            if target := target_of(arrow, page):
                assert target not in arrivals
                arrivals[target] = f"Winner of {(source_of(arrow, page) or off_sheet[0]).number}"
        for card in cards_on(page):
            sides = [
                " ".join(filter(None, [slot.hint, slot.name, arrivals.get((card, index))]))
                for index, slot in enumerate(card.slots)
            ]
            pairings.append((card.number, sides))
        off_sheet = line_off_sheet(page)
    return pairings


@pytest.mark.parametrize("line", [*TREES, ROUND_ROBIN, bracket(14, "--format round-robin")])
def test_every_match_is_printed_once_with_its_number_and_its_sides_in_order(line):
    assert sorted(pairings_on_cards(handout(line).pages)) == list(pairings_of(line).items())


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
        if "winner_of" in side and "if_needed" not in match
    }
    labels = []
    for page in handout(line).pages:
        for number, box in endings_on(page).items():
            if number in onward:
                assert page.words_in(box) == f"On to game {onward[number]}"
            else:
                labels.append(page.words_in(box))
    # Both the final and its rematch can make a champion.
    second = ["Consolation winner"] if "consolation" in line else ["Champion"] if "double" in line else []
    assert labels == ["Champion", *second]


@pytest.mark.parametrize("line", TREES)
def test_a_column_is_headed_by_its_round(line):
    matches = matches_of(line)
    last = max(match["round"] for match in matches.values())
    stages = {"Final": last, "Third place": last, "Semi-final": last - 1, "Quarter-final": last - 2}
    if "double" in line:
        stages = {"Final": last - 1, "If both have one loss": last}
    if "consolation" in line:
        stages = {}
    checked = 0
    for page in handout(line).pages:
        for card in cards_on(page):
            over = [each for each in cards_on(page) if each.heading and each.box.left == card.box.left]
            heading = min(
                (each for each in over if each.box.top >= card.box.top), key=lambda each: each.box.top
            ).heading
            numbered = re.fullmatch(r"Round (\d+)", heading)
            if played_in := int(numbered[1]) if numbered else stages.get(heading):
                assert matches[card.number]["round"] == played_in, card
                checked += 1
    assert checked


@pytest.mark.parametrize("line", [bracket(11, "--third-place"), bracket(21)])
def test_a_screen_reader_takes_the_matches_in_order_of_number(line):
    def descriptions(elements):
        for element in elements:
            yield element.get("alt_text", "")
            yield from descriptions(element.get("children", ()))

    with pdfplumber.open(io.BytesIO(handout(line).pdf)) as pdf:
        said = [
            re.match(r"Game (\d+), .*?: (.*?) against (.*?)\.", each)
            for each in descriptions(pdf.structure_tree)
        ]
    assert [(int(each[1]), [each[2], each[3]]) for each in said if each] == list(pairings_of(line).items())


@pytest.mark.parametrize("line", [bracket(4), bracket(16, "--large-print"), GROUPS, ROUND_ROBIN, DUAL])
def test_the_date_is_printed_or_has_a_line(line):
    assert "Date" in words_of(handout(line).pages[0].passages)
    dated = handout(f"{line} --date '3 May' --label 8B").pages[0]
    assert "8B · 3 May" in dated.text
    assert "Date" not in dated.text


def test_a_double_elimination_says_when_the_last_match_is_needed():
    *_, final, rematch = matches_of(bracket(6, "--format double")).values()
    unbeaten = final["sides"][0]["winner_of"]
    assert (
        f"If the winner of game {unbeaten} wins the final, they are champion at once. "
        f"If they lose it, play game {rematch['number']}: its winner is champion."
    ) in handout(bracket(6, "--format double")).text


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
    summary = r"# entrants · about # minutes \(# rounds, # minutes each\).* Seed #"
    expected = (found(r"#\.txt", line)[0], minutes, rounds, minutes_a_round, 5)
    assert found(summary, handout(line).text) == tuple(map(str, expected))
    assert (f"about {minutes} minutes, which is more than one lesson" in made(line).messages) == (
        minutes > 50
    )


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        (bracket(6, "--format double"), "It takes two losses to go out."),
        (bracket(10, "--format consolation"), "Everyone plays at least twice."),
        (
            bracket(4, "--set series.best_of=3"),
            "Each pairing is the best of three: your score is how many you won.",
        ),
        ("bracket cricket --blank 4", "Replay a drawn knockout match with a new toss"),
        (GROUPS, "The top two go through."),
        (GROUPS, "Rank by wins. If level, go by Diff. (all your goals minus all those scored against you)"),
        (ROUND_ROBIN, "write W for a win or L for a loss"),
        ("bracket cricket --blank 3 --format round-robin", "W for a win, D for a draw or L for a loss"),
        ("bracket cricket --blank 3 --format round-robin", "Rank by wins, counting a draw as half."),
    ],
)
def test_a_bracket_says_how_it_is_run(line, sentence):
    assert sentence in handout(line).text


def cut_outs(line):
    """Each dashed border, with its page."""
    return [
        (page, shape.box)
        for page in handout(line).pages
        for shape in page.ink.shapes
        if shape.is_dashed and shape.is_curved
    ]


@pytest.mark.parametrize("line", [GROUPS, bracket(31, "--format groups --paper a3")])
def test_each_group_has_a_card_to_cut_out_with_all_that_its_table_needs(line):
    groups, matches = made(line).json["groups"], matches_of(line)
    for (page, border), (group, members) in zip(cut_outs(line), groups.items(), strict=True):
        words = page.words_in(border)
        assert words.startswith(f"Group {group} Dice Hockey · seed 5")
        assert re.findall(r"Round (\d)", words) == [*"123"]
        assert "Tick the winner." in words and "Rank by wins." in words
        own = [number for number, match in matches.items() if match["sides"][0].get("name") in members]
        assert [card.number for card in cards_on(page) if border.holds(card.exit)] == own
        assert [
            row[0].words for row in page.cell_rows if len(row) > 1 and border.holds(row[0].box.middle)
        ] == [
            "Name",
            *members,
        ]
        onward = {
            side["place"]: str(number)
            for number, match in matches.items()
            for side in match["sides"]
            if side.get("group") == group
        }
        printed = re.findall(r"(\d)(?:st|nd) place (?:goes on )?to game (\d+)", words)
        assert {int(place): number for place, number in printed} == onward


def test_the_wall_keeps_a_list_of_the_groups_and_loses_nothing_to_the_scissors():
    wall, *others = handout(GROUPS).pages
    rows = {row[0].words: words_of(row[1:]) for row in wall.rows if re.fullmatch("Group [A-Z]", row[0].words)}
    assert rows == {f"Group {group}": names for group, names in made(GROUPS).json["groups"].items()}
    assert {page for page, _ in cut_outs(GROUPS)} == set(others)


def test_a_round_robin_lists_each_round_with_whoever_rests():
    (page,), matches = handout(ROUND_ROBIN).pages, matches_of(ROUND_ROBIN)
    rounds = re.findall(r"Round (\d) (.*?) Resting: (\w+ \w+)", page.text)
    assert [number for number, _, _ in rounds] == [*"12345"]
    for number, words, resting in rounds:
        in_round = (match for match in matches.values() if match["round"] == int(number))
        playing = {side["name"] for match in in_round for side in match["sides"]}
        assert {name for name in PUPILS if name in words} == playing
        assert {resting} == set(PUPILS[:5]) - playing


@pytest.mark.parametrize("count", [5, 14])
def test_a_round_robins_grid_has_a_box_for_each_opponent_and_shades_a_pupil_against_themselves(count):
    boxes, numbers = {}, {}
    for row in (
        row for page in handout(bracket(count, "--format round-robin")).pages for row in page.cell_rows
    ):
        if row[0].words == "No.":
            headings = words_of(row[2:])
        elif row[1].words in PUPILS:
            numbers[row[1].words] = row[0].words
            boxes.setdefault(row[1].words, []).extend(zip(headings, row[2:], strict=True))
    assert sorted(boxes) == PUPILS[:count]
    for name, own in boxes.items():
        assert [heading for heading, _ in own] == [*map(str, range(1, count + 1)), "Wins", "Diff.", "Place"]
        assert [heading for heading, cell in own if cell.is_shaded] == [numbers[name]]


def test_a_big_round_robin_gives_each_pupil_their_opponent_in_each_round():
    line = bracket(17, "--format round-robin")
    names, printed, rounds = {}, {}, []
    for row in (words_of(row) for page in handout(line).pages for row in page.cell_rows):
        if row[0] == "No.":
            rounds = [int(each.split()[1]) for each in row[2:] if each.startswith("Round")]
        elif row[1] in PUPILS:
            names[row[0]] = row[1]
            printed |= {
                (each, row[1]): words for each, words in zip(rounds, filter(None, row[2:]), strict=True)
            }
    expected = {(each, name): "Rest" for each in range(1, 18) for name in PUPILS[:17]}
    for match in matches_of(line).values():
        one, other = (side["name"] for side in match["sides"])
        expected |= {(match["round"], one): other, (match["round"], other): one}
    assert {key: names.get(words, words) for key, words in printed.items()} == expected


@pytest.mark.parametrize("format", ["knockout", "groups", "round-robin", "dual"])
def test_a_game_with_no_score_has_no_place_for_one(format):
    text = handout(f"bracket pool-wrestling --blank 10 --format {format}").text
    assert "Won" in text
    assert not re.search(r"[Ss]core|Diff\.", text)


@pytest.mark.parametrize("line", [blank(6, "--format round-robin"), blank(7, "--format groups")])
def test_a_blank_league_says_to_take_a_number(line):
    assert "Write your name by a number." in handout(line).text


def test_a_group_matchs_score_sheet_names_its_group():
    line = bracket(6, "--format groups --scoresheets")
    _, sheets = made(line).handouts
    group_of = {name: group for group, names in made(line).json["groups"].items() for name in names}
    for page, (number, match) in zip(sheets.pages, matches_of(line).items(), strict=True):
        group = group_of.get(match["sides"][0].get("name"))
        opening = f"Group {group}, game" if group else "Game"
        assert f"{opening} {number}, round {match['round']}" in page.text


def test_a_blank_league_numbers_its_entrants_alike_on_cards_and_in_the_standings():
    line = blank(7, "--format groups")
    pages = handout(line).pages
    printed = dict(pairings_on_cards(pages[1:]))
    assert printed == {
        number: [side.replace("Entrant", "No.") for side in sides]
        for number, sides in pairings_of(line).items()
        if sides[0].startswith("Entrant")
    }
    assert [row[0].words for row in pages[1].cell_rows if len(row) > 1] == ["No.", *"1234", "No.", *"567"]


def test_a_dual_has_each_pupil_under_their_team_and_the_rest_as_referees():
    draw, teams, pairings, referees = made(DUAL).json, {}, {}, []
    (page,) = handout(DUAL).pages
    for cells in page.cell_rows:
        row = words_of(cells)
        if row[0] == "No.":
            home, away = teams.setdefault(row[1][-1], []), teams.setdefault(row[4][-1], [])
        elif row[0].isdigit():
            home.append(row[1])
            away.append(row[4])
            pairings[int(row[0])] = [row[1], row[4]]
            assert [page.ticks_in(cell) for cell in cells] == [0, 0, 0, 1, 0, 0, 1]
        else:
            referees.append(row)
    assert teams == draw["teams"]
    assert pairings == pairings_of(DUAL)
    duals = ["Team A against Team B", "Team C against Team D"]
    assert referees == [list(pair) for pair in zip(draw["left_over"], duals, strict=True)]


def test_a_dual_can_be_won_by_neither_team_only_where_the_wins_can_be_level():
    assert "neither" not in handout(DUAL).text
    assert "neither" in handout(bracket(8, "--format dual --set series.team_size=4")).text
    assert "neither" in handout("bracket cricket --blank 10 --format dual").text


def test_the_teacher_is_told_who_is_left_over_and_how_many_go_out_at_once():
    assert list(found(r"Left over .*: (.*) and (.*)\.", made(DUAL).messages)) == made(DUAL).json["left_over"]
    openers = [sides for sides in pairings_of(bracket(27)).values() if set(sides) <= set(PUPILS)]
    assert f"{len(openers)} or more are out after one game" in made(bracket(27)).messages


def test_a_blank_bracket_has_its_matches_and_no_names():
    (page,) = handout("bracket cricket --blank 4").pages
    assert {card.number: [slot.name + slot.hint for slot in card.slots] for card in cards_on(page)} == {
        number: ["", ""] for number in (1, 2, 3)
    }
    assert "seed" not in page.text.lower()


def test_each_match_has_a_score_sheet_with_its_own_sides():
    line = bracket(5, "--third-place --scoresheets")
    _, sheets = made(line).handouts
    for page, (number, match) in zip(sheets.pages, matches_of(line).items(), strict=True):
        assert words_of(page.rows[0])[-1] == f"Game {number}, round {match['round']}"
        one, other = map(wording_of, match["sides"])
        assert ["A", one, "B", other] in map(words_of, page.rows)


def test_an_absent_pupil_is_not_printed():
    text = handout(bracket(5, "--absent Bea")).text
    assert [name for name in PUPILS[:5] if name not in text] == ["Bea Quill"]


def test_each_team_is_listed_under_its_letter():
    line = "pick --names 23.txt --teams 5 --seed 5 --pdf"
    (page,) = handout(line).pages
    teams = {}
    for words in words_of(page.passages):
        if words.startswith("Team "):
            members = teams[words] = []
        elif words in PUPILS:
            members.append(words)
    assert teams == {
        f"Team {letter}": team for letter, team in zip("ABCDE", made(line).json["teams"], strict=True)
    }
    assert "23 names in 5 teams, drawn with seed 5" in page.text


def test_picked_names_are_numbered_in_the_order_drawn():
    line = "pick --names 23.txt --count 4 --seed 5 --pdf"
    (page,) = handout(line).pages
    expected = [[str(number), name] for number, name in enumerate(made(line).json["picked"], 1)]
    assert [words_of(row) for row in page.rows if row[0].words.isdigit()] == expected
    assert "4 names, drawn with seed 5" in page.text
