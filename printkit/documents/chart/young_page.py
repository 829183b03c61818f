"""A chart game's dice chart for ages 6 to 8: one side, in pictures and few words, with no maths."""

from dataclasses import replace

from printkit.blocks import Blocks, Heading, Part, Space
from printkit.documents.chart.equipment import equipment
from printkit.documents.chart.examples import opening_rolls
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.steps import playing_steps
from printkit.documents.shared.young import has_only_running_scores, picture_strip, pictured_example
from printkit.rules.game import ChartedGame, ChartGame

_GAP = Space(3, 5)


def young_page(edition: Edition, game: ChartedGame) -> Part:
    """Whatever is not a rule gives way, a piece at a time, sooner than make a second side."""
    say = edition.say
    what_to_roll = say("chart.young_roll_die" if game.dice.count == 1 else "chart.young_roll_dice")
    head = edition.masthead(say("chart.handout_title"), what_to_roll)
    slim_head = replace(head, subtitle=what_to_roll, slim=True)
    need = (_GAP, equipment(edition, game))
    example: Blocks = ()
    if isinstance(game, ChartGame):
        example = (_GAP, pictured_example(edition, game, adds_up=has_only_running_scores(game)))
    steps = playing_steps(edition, game)
    rules = (_GAP, Heading(say("chart.rules_heading"), "format-list-numbered"), Space(0, 2), *steps)
    named, unnamed = (picture_strip(edition, game, with_names) for with_names in (True, False))
    chart_heading = Heading(say("chart.chart_heading"), "magnify")
    story = (_GAP, *opening_rolls(edition, game))
    layouts: tuple[Blocks, ...] = (
        (head, *need, *rules, _GAP, chart_heading, *named, *story),  # the story is an example too
        (head, *need, *example, _GAP, *named, *rules),
        (head, *example, _GAP, *named, *rules),
        (head, *example, _GAP, *unnamed, *rules),
        (slim_head, *example, _GAP, *unnamed, _GAP, *steps),
        (slim_head, _GAP, *unnamed, _GAP, *steps),
        (head, *need, *example, _GAP, *named, *rules),
    )
    return Part(layouts, edition.footer(), most_pages=1)
