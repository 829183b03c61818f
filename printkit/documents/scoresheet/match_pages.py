"""The score sheets of a game with sides or a pot: the steps, the chart, and as many matches as fit."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import assert_never

from printkit.blocks import Block, Blocks, Columns, CutLine, Heading, Keep, Part, Space, Text, chunks, spaced
from printkit.documents.scoresheet.opening import GAP, Opening, letters_in, notes_after_a_gap
from printkit.documents.scoresheet.pairing import Pairing
from printkit.documents.scoresheet.pot_and_bank import PotAndBank
from printkit.documents.scoresheet.seats import A_PAIR, seat_letters, seats_on_a_sheet
from printkit.documents.scoresheet.side_lines import SideLines
from printkit.documents.scoresheet.sides import name_lines, series_table
from printkit.documents.scoresheet.track import Track, suits_a_track
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.own_dice import own_dice_table
from printkit.documents.shared.steps import as_text, numbered
from printkit.documents.shared.young import pictured_example
from printkit.rules.game import PotGame, Series, SideGame
from printkit.rules.schedule import Race
from printkit.wording.playing_sides_and_pots import PotRules, SideRules

_MOST_MATCHES_ON_A_SIDE, _MOST_ON_A_COMPACT_SIDE = 3, 6
_MOST_STEPS_ABREAST = 3
_TWO_BY_TWO = (1.08, 1)  # the steps on the left have more words
_DISC_WEIGHT, _MOST_STEP_WEIGHT = 22, 115  # a step's share of the width goes by its letters
_UNDER_MASTHEAD = Space(1, 2)
_UNDER_INSTRUCTION = Space(1.5, 1)
_BETWEEN_MATCHES = Space(2.5, 4)


class MatchPages:
    """Builds each part once, since every copy shares all but the names."""

    def __init__(
        self,
        edition: Edition,
        game: SideGame | PotGame,
        series: Series | None,
        in_tournament: bool = False,
        compact: bool = False,
    ) -> None:
        self._edition, self._game, self._series = edition, game, series
        self._in_tournament, self._compact = in_tournament, compact
        seats = seats_on_a_sheet(game, is_for_a_pair=in_tournament or compact or edition.young)
        self._letters = letters = seat_letters(edition.say, game, seats)
        self._rules: SideRules | PotRules
        match game:
            case SideGame():
                self._rules = rules = SideRules(game, edition.language, edition.young)
                self._steps = rules.tournament_steps() if in_tournament else rules.steps()
                if isinstance(game.schedule, Race) and suits_a_track(game, game.schedule):
                    self._boxes = Track(edition, game, game.schedule, rules.say, letters, compact).boxes()
                else:
                    self._boxes = SideLines(edition, game, rules.say, letters, compact).boxes()
            case PotGame():
                self._rules = PotRules(game, edition.language, edition.young)
                self._steps = self._rules.steps_for_a_pair() if seats == A_PAIR else self._rules.steps()
                matches = series.matches if series else 1
                self._boxes = PotAndBank(edition, game, self._rules.say, letters, matches, compact).boxes()
            case _:
                assert_never(game)
        self._say = self._rules.say
        needs = "needs_pair" if seats == A_PAIR else "needs_up_to_four"
        self._opening = Opening(edition, game, self._say, adds_up=True, needs="" if game.series else needs)

    def part(self, pairing: Pairing) -> Part:
        """The roomiest opening that leaves a match room on one side. Failing that, one that runs on."""
        names = self._names(pairing)
        full, slim = (self._opening.masthead(pairing.title, is_slim) for is_slim in (False, True))
        tops = [(slim, *names, *rules) for rules in self._ways_to_say_the_rules]
        if not self._compact:
            tops = [
                *((full, _UNDER_MASTHEAD, *names, *rules) for rules in self._ways_to_say_the_rules),
                *tops,
            ]
        layouts = [(*top, *body) for top in tops for body in self._bodies]
        running_on = (*tops[0], *self._bodies[-1])
        footer, head = self._edition.footer(), self._running_head
        return Part((*layouts, running_on), footer, pairing.title, most_pages=1, running_head=head)

    def tournament_part(self, pairings: Sequence[Pairing]) -> Part:
        """Every match's slip, to be cut apart. The first side has the rules, and each has the chart."""
        blocks: list[Block] = [
            self._opening.masthead(slim=True),
            *self._ways_to_say_the_rules[0],
            GAP,
            *self._instructions,
        ]
        for pairing in pairings:
            blocks += [
                CutLine(),
                Keep((*self._names(pairing), Space(1, 0.7), *self._all_to_play(pairing.title))),
            ]
        return Part(
            (tuple(blocks),), self._edition.footer(), running_head=self._running_head, last_page_fill=0
        )

    def _names(self, pairing: Pairing) -> Blocks:
        first_two, others = self._letters[:A_PAIR], self._letters[A_PAIR:]
        lines = name_lines(self._say, pairing, self._series, self._compact, first_two)
        if not others:
            return (lines,)
        return (lines, name_lines(self._say, Pairing(pairing.more_names), None, short=True, letters=others))

    @cached_property
    def _ways_to_say_the_rules(self) -> list[Blocks]:
        """The steps, the chart and the other rules, from the roomiest to the lowest."""
        steps, charts = (GAP, *self._numbered_steps()), self._charts()
        ways = [(*steps, *chart, *notes_after_a_gap(self._rules.notes())) for chart in charts]
        if not self._compact and (faces := own_dice_table(self._edition, self._game)):
            notes = notes_after_a_gap(self._rules.notes(with_faces=False))
            ways.insert(0, (*steps, *charts[0], GAP, *faces, *notes))
        return ways

    def _charts(self) -> list[Blocks]:
        """From the roomiest to the lowest. The young have an example, even where they need no chart."""
        opening = self._opening
        if self._boxes.needs_chart:
            low = (GAP, *opening.low_chart)
            return [low] if self._compact else [(GAP, *opening.roomy_chart), low]
        if self._edition.young and not self._compact:
            return [(GAP, pictured_example(self._edition, self._game)), ()]
        return [()]

    def _numbered_steps(self) -> Blocks:
        """In one row, each as wide as its words need, or else two by two."""
        items = [(item,) for item in numbered([(as_text(step),) for step in self._steps])]
        if len(items) > _MOST_STEPS_ABREAST:
            return spaced(
                (Columns(tuple(pair), _TWO_BY_TWO, gutter=4) for pair in chunks(items, 2)), 1.5, 1.5
            )
        weights = (min(letters_in(step) + _DISC_WEIGHT, _MOST_STEP_WEIGHT) for step in self._steps)
        return (Columns(tuple(items), tuple(weights), gutter=4),)

    @cached_property
    def _instructions(self) -> Blocks:
        instruction, hints = self._boxes.instruction, self._boxes.hints
        if self._compact:
            return (Text(hints, lead=instruction), _UNDER_INSTRUCTION)
        if not instruction:
            return ()
        heading = Heading(instruction, "pencil-outline")
        return (heading, Text(hints), _UNDER_INSTRUCTION) if hints else (heading,)

    @cached_property
    def _bodies(self) -> list[Blocks]:
        """From the most matches to the fewest."""
        choices: list[Blocks] = []
        if not (self._in_tournament or self._series):
            most = _MOST_ON_A_COMPACT_SIDE if self._compact else _MOST_MATCHES_ON_A_SIDE
            matches = [self._boxes.titled(self._say("scoresheet.match", number=n + 1)) for n in range(most)]
            choices += [_one_under_another(matches[:count]) for count in range(most, 1, -1)]
            if self._boxes.two_abreast:
                choices.append(self._boxes.two_abreast)
        choices.append(self._all_to_play())
        return [(GAP, Keep((*self._instructions, first)), *rest) for first, *rest in choices]

    def _all_to_play(self, title: str = "") -> Blocks:
        """One match, or the whole of a series."""
        if self._series is None:
            return self._boxes.titled(title)
        heading: Blocks = (Text(title, "strong"),) if title else ()
        wins = (*heading, series_table(self._say, self._game, self._series))
        return _one_under_another([wins, *self._matches_of(self._series)])

    def _matches_of(self, series: Series) -> Iterator[Blocks]:
        for number in range(1, series.matches + 1):
            first, *rest = self._boxes.titled(self._say("scoresheet.match", number=number))
            if series.is_dual:
                first = Keep((name_lines(self._say, Pairing(), None, short=True), Space(1.5), first))
            yield (first, *rest)

    @cached_property
    def _running_head(self) -> Blocks:
        if self._boxes.needs_chart:
            return self._opening.running_head
        return (replace(self._opening.masthead(slim=True), subtitle=""), Space(3, 1))


def _one_under_another(matches: Sequence[Blocks]) -> Blocks:
    return tuple(block for match in matches for block in (_BETWEEN_MATCHES, *match))[1:]
