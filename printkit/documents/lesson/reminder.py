"""The rules that head a pupil's sheet, in every unit but that on totals."""

from printkit.blocks import Blocks, Text, spaced
from printkit.documents.shared.chart_tables import small_charts
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.own_dice import own_dice_table
from printkit.documents.shared.young import is_pictured, picture_strip
from printkit.lessons.study import Study
from printkit.lessons.tables import shared_first_word
from printkit.rules.claims import Rank
from printkit.rules.game import ChartedGame
from printkit.rules.in_play import dice_to_make, needs_order


def rules_reminder(edition: Edition, game: ChartedGame, study: Study) -> Blocks:
    """What a pupil's sheet needs to be worked from: any odd dice, how to read a roll, and the chart."""
    say = edition.say
    dice = study.contest_dice or tuple(die for die in dice_to_make(game) if die in game.dice.each)
    faces = [say("rolls.faces_of_a_die", die=say.die(die), faces=die.faces) for die in dice]
    if study.unit == "contest":
        is_whole_set = set(dice) == set(dice_to_make(game))
        return (is_whole_set and own_dice_table(edition, game)) or (Text(" ".join(faces), "table"),)
    sentences = [*faces]
    if game.dice.count > 1:
        sentences.append(say("lesson_units/shared.how_to_roll"))
    if needs_order(game.chart):
        sentences.append(say("rolls.first_that_fits"))
    if any(row.side and row.scores_roll and 0 in row.on for row in game.chart.rows):
        sentences.append(say("lesson_units/sides.zero_counts"))
    if study.unit == "pot":
        sentences.append(say("lesson_units/pot.what_is_safe"))
    if _sides_are_numbered(game, study):
        return (Text(" ".join([*sentences, say("lesson_units/lanes.by_number")])),)
    words = [Text(" ".join(sentences), "table")] if sentences else []
    if edition.young and is_pictured(game) and study.unit != "lanes":
        return spaced([*words, *picture_strip(edition, game, with_names=study.unit == "results")], 1, 0)
    return spaced([*words, *small_charts(edition, game, with_follow_ups=study.unit == "pot")], 1, 0)


def _sides_are_numbered(game: ChartedGame, study: Study) -> bool:
    """Whether each row just moves the side that has its number, which one sentence can say."""
    word = shared_first_word(study) if study.unit == "lanes" else ""
    return bool(word) and all(
        row.claim.rank is Rank.VALUES and [f"{word} {number}" for number in row.claim.numbers] == [row.side]
        for row in game.chart.rows
    )
