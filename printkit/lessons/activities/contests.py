"""The three lessons on a set of odd dice: try each pairing, count its ways, and use what they show."""

from collections.abc import Iterable

from printkit.blocks import (
    Blocks,
    Cell,
    Columns,
    Space,
    Table,
    Text,
    batches,
    label_cell,
    spaced,
    table_row,
)
from printkit.keyed import shuffled
from printkit.lessons.activity import ONE_DIE, Activity, LessonContext, MakeActivity
from printkit.lessons.standings import contest_values, wins_among
from printkit.lessons.tables import (
    BOARD_ROW_HEIGHT,
    HeadedRow,
    across,
    answers,
    figures,
    wide_grid,
    writing_height,
)
from printkit.odds.contests import Contest, best_die
from printkit.odds.trials import usual_counts
from printkit.questions.figures import CROSS
from printkit.rules.dice import Dice, GameDie

_ROLLS_OF_A_PAIRING = 12
_PICKING_ROLLS = 10
_EXAMPLE_CARDS = Contest.between(GameDie((3, 4, 8)), GameDie((2, 5, 6)))
_CARDS_EACH = 3
_CARDS_IN_A_CIRCLE = ((2, 4, 9), (1, 6, 8), (3, 5, 7))
_BEATS_AN_ORDINARY_DIE = GameDie((0, 0, 5, 5, 5, 6))  # with as many spots
_GRIDS_ABREAST = 3
_GRID_GUTTER, _SMALL_SQUARE = 4, 7  # millimetres. A square is only marked, and not written in


def pick_a_die(lesson: LessonContext) -> Activity:
    best, none = best_die(lesson.study.contest_dice), lesson.say("lessons/pick_a_die.none")
    return Activity(contest_values(lesson) | {"right": lesson.say.die_label(best) if best else none})


def try_the_pairings(lesson: LessonContext) -> Activity:
    contests, rolls = lesson.study.contests, lesson.pairs * _ROLLS_OF_A_PAIRING
    words = lesson.say.filled("lessons/try_the_pairings.headings")

    def table(columns: list[str], cells: Iterable[tuple[list[Cell], list[Cell]]], height: float) -> Blocks:
        """A row for each pairing. Each of its dice has a name, and then these columns."""
        top = [label_cell(words[column]) for column in ("die", *columns)]
        rows = [table_row(*top, label_cell(""), *top)]
        for each, (first, second) in zip(contests, cells, strict=True):
            names = [label_cell(lesson.say.die_label(die)) for die in (each.first, each.second)]
            rows.append(
                table_row(names[0], *first, label_cell(words["against"]), names[1], *second, height=height)
            )
        weights = (0, *(2 if column == "tally" else 1 for column in columns))
        return (Table(tuple(rows), (*weights, 0, *weights), headed=True),)

    def blank(columns: list[str], height: float) -> Blocks:
        empty = answers(columns, solved=False)
        return table(columns, [(empty, empty)] * len(contests), height)

    def usual(contest: Contest) -> list[Cell]:
        ends = usual_counts(contest.chance, rolls)
        return answers([lesson.say("lesson_units/shared.usual", ends=ends)], solved=True)

    solved = table(["class"], [(usual(each), usual(_reversed(each))) for each in contests], 0)
    figure = blank(["tally", "class"], writing_height(lesson) + 2)
    values = {"rolls": _ROLLS_OF_A_PAIRING, "pooled": rolls, "can_tie": any(each.equal for each in contests)}
    return Activity(values, figure, solved, board=(blank(["class"], BOARD_ROW_HEIGHT),))


def _reversed(contest: Contest) -> Contest:
    return Contest.between(contest.second, contest.first)


def pairing_share(lesson: LessonContext) -> Activity:
    first = lesson.study.contests[0]
    return Activity(
        {"pair": first, "rolls": _ROLLS_OF_A_PAIRING, "pooled": lesson.pairs * _ROLLS_OF_A_PAIRING}
    )


def what_beat_what(lesson: LessonContext) -> Activity:
    return Activity(contest_values(lesson))


def count_the_spots(lesson: LessonContext) -> Activity:
    dice = lesson.study.contest_dice
    spots = [sum(die.faces) for die in dice]

    def table(solved: bool) -> Blocks:
        line = HeadedRow(
            lesson.say("lessons/count_the_spots.row"), answers(spots, solved), writing_height(lesson)
        )
        return across(_dice_headings(lesson, "lesson_units/contest.die_heading"), line)

    return Activity({"spots": spots}, table(False), table(True))


def _dice_headings(lesson: LessonContext, heading_key: str) -> HeadedRow:
    labels = [label_cell(lesson.say.die_label(die)) for die in lesson.study.contest_dice]
    return HeadedRow(lesson.say(heading_key), labels)


def cards_example(lesson: LessonContext) -> Activity:
    return _cards(_EXAMPLE_CARDS)


def count_the_cards(lesson: LessonContext) -> Activity:
    return _dealt_cards(lesson, "practice")


def exit_cards(lesson: LessonContext) -> Activity:
    return _dealt_cards(lesson, "exit")


def _dealt_cards(lesson: LessonContext, key: str) -> Activity:
    cards = shuffled(range(1, 10), *lesson.version_key, key)
    ida, tam = (GameDie(tuple(sorted(cards[start : start + _CARDS_EACH]))) for start in (0, _CARDS_EACH))
    return _cards(Contest.between(ida, tam))


def _cards(contest: Contest) -> Activity:
    beaten = [sum(own > other for other in contest.second.faces) for own in contest.first.faces]
    return Activity({"cards": contest, "beaten": beaten})


def mark_the_pairings(lesson: LessonContext) -> Activity:
    """Small grids, side by side. Older pupils have already marked the first pairing on a big one."""
    contests = lesson.study.contests[0 if lesson.is_young else 1 :]

    def grid(contest: Contest, solved: bool) -> Blocks:
        def square(white: int, black: int) -> Cell:
            mark = CROSS if solved and white > black else ""
            return Cell("", "table", "centre", lead=mark, shaded=solved and black > white)

        dice = (contest.first, contest.second)
        names = table_row(*(label_cell(lesson.say.die_label(die)) for die in dice))
        ways = answers((contest.first_higher, contest.second_higher), solved)
        return (
            *(
                Text(edge, "note")
                for edge in lesson.say.filled("lessons/mark_the_pairings.edges", pair=contest)
            ),
            wide_grid(Dice(dice, "contest"), square, "", _SMALL_SQUARE),
            Space(1),
            Table((names, table_row(*ways, height=writing_height(lesson))), (1, 1), headed=True),
        )

    def grids(solved: bool) -> Blocks:
        rows = batches([grid(each, solved) for each in contests], _GRIDS_ABREAST)
        return spaced(Columns(tuple(row), gutter=_GRID_GUTTER) for row in rows)

    return Activity(contest_values(lesson), grids(False), grids(True))


def explain_the_dice(lesson: LessonContext) -> Activity:
    return Activity(contest_values(lesson))


def pick_first_or_second(lesson: LessonContext) -> Activity:
    values = contest_values(lesson)
    better = "second" if values["is_circle"] else "first" if values["champion"] else "neither"
    return Activity(values | {"better": better})


def play_the_picker(lesson: LessonContext) -> Activity:
    say = lesson.say
    columns, height = say.filled("lessons/play_the_picker.columns"), writing_height(lesson)
    lines = (
        HeadedRow(each, answers(columns, False), height)
        for each in say.filled("lessons/play_the_picker.rows")
    )
    figure = across(HeadedRow(say("lessons/play_the_picker.corner"), list(map(label_cell, columns))), *lines)
    return Activity({"rolls": _PICKING_ROLLS}, figure)


def best_replies(lesson: LessonContext) -> Activity:
    study, say = lesson.study, lesson.say
    rows = say.filled("lessons/best_replies.rows")
    replies = [
        say.language.alternatives(
            lesson.say.die_label(winner) for winner, loser in wins_among(study) if loser == die
        )
        or rows["none"]
        for die in study.contest_dice
    ]
    titles = [label_cell(say("lessons/best_replies.title", pair=each)) for each in study.contests]
    ways = figures(say("lessons/best_replies.ways", pair=each) for each in study.contests)
    given = across(HeadedRow(rows["pairing"], titles), HeadedRow(say("lesson.ways_row"), ways))

    def table(solved: bool) -> Blocks:
        line = HeadedRow(rows["reply"], answers(replies, solved), writing_height(lesson))
        return (*given, Space(2), *across(_dice_headings(lesson, "lessons/best_replies.heading"), line))

    return Activity({"replies": replies}, table(False), table(True))


def explain_the_picking(lesson: LessonContext) -> Activity:
    return pick_first_or_second(lesson)


def design_a_die(lesson: LessonContext) -> Activity:
    (ordinary,) = ONE_DIE.each
    contest = Contest.between(_BEATS_AN_ORDINARY_DIE, ordinary)
    heading, row = lesson.say.filled("lessons/design_a_die.rows")

    def table(solved: bool) -> Blocks:
        faces = HeadedRow(row, answers(contest.first.faces, solved), writing_height(lesson))
        return across(HeadedRow(heading, list(map(label_cell, ordinary.faces))), faces)

    return Activity({"contest": contest, "spots": sum(ordinary.faces)}, table(False), table(True))


def circle_of_cards(lesson: LessonContext) -> Activity:
    first, second, _ = map(GameDie, _CARDS_IN_A_CIRCLE)
    hands = [", ".join(map(str, cards)) for cards in _CARDS_IN_A_CIRCLE]
    return Activity({"hands": hands, "contest": Contest.between(first, second)})


ACTIVITIES: tuple[MakeActivity, ...] = (
    *(pick_a_die, try_the_pairings, pairing_share, what_beat_what, count_the_spots),
    *(cards_example, mark_the_pairings, count_the_cards, explain_the_dice, exit_cards),
    *(
        pick_first_or_second,
        play_the_picker,
        best_replies,
        explain_the_picking,
        design_a_die,
        circle_of_cards,
    ),
)
