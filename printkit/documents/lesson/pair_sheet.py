"""What a pair needs to play in lesson 1, on one sheet of paper."""

from dataclasses import replace
from typing import assert_never

from printkit.blocks import Part, Space, Text
from printkit.documents.scoresheet.chart_pages import ChartPages
from printkit.documents.scoresheet.document import Pairing, scoresheet_document
from printkit.documents.scoresheet.match_pages import MatchPages
from printkit.documents.shared.chart_tables import play_chart
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.steps import playing_steps
from printkit.lessons.study import fits_a_lesson
from printkit.rules.game import ChartedGame, ChartGame, PoolGame, PotGame, SideGame
from printkit.rules.pace import usual_rolls

_MOST_ROLLS_ON_A_SHEET = 90  # a longer game is not worth laying out


def pair_sheet(edition: Edition) -> Part:
    """The score sheet of a single match. If that would not fit, just the rules, as pupils only begin it."""
    match game := edition.game:
        case ChartGame() if usual_rolls(game) <= _MOST_ROLLS_ON_A_SHEET:
            scoresheet = ChartPages(edition, game, series=None).part(Pairing())
            return replace(scoresheet, substitute=_rules_alone(edition, game))
        case SideGame() | PotGame() if fits_a_lesson(game):
            scoresheet = MatchPages(edition, game, series=None).part(Pairing())
            return replace(scoresheet, substitute=_rules_alone(edition, game))
        case ChartGame() | SideGame() | PotGame():
            return _rules_alone(edition, game)
        case PoolGame():
            (part,) = scoresheet_document(edition, [Pairing()], compact=True).parts
            return replace(part, bookmark="")
        case _:
            assert_never(game)


def _rules_alone(edition: Edition, game: ChartedGame) -> Part:
    gap, say = Space(3, 3), edition.say
    head = edition.masthead(say("lesson.rules_title"))
    body = (
        head,
        gap,
        *playing_steps(edition, game),
        gap,
        *play_chart(edition, game),
        gap,
        Text(say("lesson.keep_score")),
    )
    return Part((body,), edition.footer())
