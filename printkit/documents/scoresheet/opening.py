"""What a score sheet says above its lines: the title, the steps, the chart and other rules."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from printkit.blocks import Block, Blocks, Columns, Fields, Masthead, Space, spaced
from printkit.documents.scoresheet.sides import toss_field
from printkit.documents.shared.chart_tables import play_chart, small_charts
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.steps import as_text, notes, numbered
from printkit.documents.shared.young import picture_strip, pictured_example
from printkit.rules.game import ChartedGame, ChartGame
from printkit.rules.in_play import follow_ups_in_play
from printkit.rules.pace import match_minutes
from printkit.wording.playing import PlayingRules, Point
from printkit.wording.voice import Voice

GAP = Space(2, 3.5)

# The steps' widths, in millimetres. The first must hold the toss's tick boxes on one line.
_STEPS_WIDTH = 177
_TOSS_WIDTH, _YOUNG_TOSS_WIDTH, _WIDTH_WITHOUT_TOSS = 46, 80, 40
_NARROWEST_STEP, _NARROWEST_YOUNG_STEP = 46, 40


class Opening:
    """The masthead and the chart. It builds each once, since every copy shares them."""

    def __init__(
        self, edition: Edition, game: ChartedGame, say: Voice, adds_up: bool, needs: str = ""
    ) -> None:
        """`adds_up` is for a sheet with boxes only for the running score, and none for a roll's own points.

        `needs` names the phrase for who plays, if that is not two of the game's own sides.
        """
        self._edition, self._game, self._adds_up, self._needs = edition, game, adds_up, needs
        self.say = say

    def masthead(self, title: str = "", slim: bool = False) -> Masthead:
        """Under the game's title go what it takes, and any variations."""
        edition, say = self._edition, self.say
        game, parts = self._game, []
        if not edition.young:
            kind = (
                "needs" if not game.series else "needs_in_dual" if game.series.is_dual else "needs_in_series"
            )
            parts.append(say(f"scoresheet.{self._needs or kind}", minutes=match_minutes(game)))
            if game.schedule.period_minutes:
                parts.append(say("scoresheet.needs_timer"))
        elif not game.dice.are_plain and isinstance(game, ChartGame):
            parts.append(say("scoresheet.young_needs"))  # which their steps leave to the example
        if edition.variations:
            variations = say("scoresheet.variations", variations=edition.variations)
            is_plain = isinstance(game, ChartGame) and game.is_plain
            parts.append(variations if is_plain else variations.replace(" ", "\N{NO-BREAK SPACE}", 1))
        subtitle = " · ".join(parts)
        head = edition.head(self._game.flavour.title, title or say("scoresheet.handout_title"), subtitle)
        return replace(head, slim=slim)

    @cached_property
    def roomy_chart(self) -> Blocks:
        """Down the page or, for the young, in pictures after an example."""
        if self._edition.young:
            example: Block = pictured_example(self._edition, self._game, adds_up=self._adds_up)
            return (example, GAP, *self.low_chart)
        return play_chart(self._edition, self._game)

    @cached_property
    def low_chart(self) -> Blocks:
        """Across the page."""
        if self._edition.young:
            return picture_strip(self._edition, self._game)
        return small_charts(self._edition, self._game)

    @cached_property
    def running_head(self) -> Blocks:
        """So that the chart is on every side that has lines."""
        edition, chart = self._edition, self.low_chart
        if edition.young and edition.large:
            chart = small_charts(edition, self._game)  # the pictures would leave no room
        elif edition.young and follow_ups_in_play(self._game.chart):
            return (*chart, Space(2, 1))  # and so would a masthead over several strips
        return (replace(self.masthead(slim=True), subtitle=""), Space(2), *chart, Space(3, 1))


class ChartOpening(Opening):
    """A chart game's, with its steps and its other rules."""

    def __init__(self, edition: Edition, game: ChartGame, has_toss: bool, adds_up: bool) -> None:
        """`has_toss` puts the toss's tick boxes in the first step, for a sheet of just one match."""
        self._rules, self._has_toss = PlayingRules(game, edition.language, edition.young), has_toss
        super().__init__(edition, game, self._rules.say, adds_up)

    @cached_property
    def steps(self) -> Columns:
        """Side by side, each as wide as its words need."""
        rules, young = self._rules, self._edition.young
        points = [rules.toss(with_openers=False), rules.roll(), rules.win()]
        if young:
            points = [Point(point.opening) for point in points]  # the rest is among the other rules
        steps: list[Blocks] = [(as_text(point),) for point in points]
        first_width = _WIDTH_WITHOUT_TOSS
        if self._has_toss and young:
            steps[0] = (
                Fields((replace(toss_field(self.say), label="", lead=self.say("scoresheet.young_toss")),), 0),
            )
            first_width = _YOUNG_TOSS_WIDTH
        elif self._has_toss:
            steps[0] += (Fields((toss_field(self.say),), 0),)
            first_width = _TOSS_WIDTH
        rest, (roll, win) = _STEPS_WIDTH - first_width, map(letters_in, points[1:])
        least = _NARROWEST_YOUNG_STEP if young else _NARROWEST_STEP
        last_width = min(max(rest * win / (roll + win), least), rest - least)
        weights = (first_width, rest - last_width, last_width)
        return Columns(tuple((item,) for item in numbered(steps)), weights, gutter=3 if young else 4)

    def other_rules(self, with_level: bool = True) -> Blocks:
        """With a gap before them, if there are any. The rule for level scores may have a place elsewhere."""
        rules = self._rules
        points = [point for point in rules.others() if with_level or point != rules.level()]
        if self._edition.young and (rest_of_steps := f"{rules.roll().text} {rules.win().text}".strip()):
            points.insert(0, Point("", rest_of_steps))
        return notes_after_a_gap(points)

    @property
    def level_rule(self) -> Blocks:
        """With a gap after it, to go beside a tiebreak's card."""
        level = self._rules.level()
        return (as_text(level), Space(2)) if level else ()


def notes_after_a_gap(points: Iterable[Point]) -> Blocks:
    """Nothing, if there are none."""
    blocks = spaced(notes(points), 0.5, 0.7)
    return (Space(1.5, 1.5), *blocks) if blocks else ()


def letters_in(point: Point) -> int:
    """A measure of the width that a step needs."""
    return len(point.opening) + len(point.text)
