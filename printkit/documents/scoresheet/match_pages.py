"""The score sheets of a game with sides or a pot: the steps, the chart, and as many matches as fit."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import assert_never

from printkit.blocks import Block, Blocks, Columns, CutLine, Heading, Keep, Part, Space, Text, chunks, spaced
from printkit.documents.scoresheet.dice_pairs import dice_pairs, die_names, points_for_the_higher_die
from printkit.documents.scoresheet.match_boxes import SheetMatch, one_under_another
from printkit.documents.scoresheet.opening import GAP, Opening, notes_after_a_gap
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
from printkit.rules.dice import EQUAL
from printkit.rules.game import PotGame, Series, SideGame
from printkit.rules.schedule import Race
from printkit.wording.playing import Point
from printkit.wording.playing_sides_and_pots import PotRules, SideRules

_MOST_ON_A_COMPACT_SIDE, _MOST_PAIRS_OF_DICE = 6, 6
_MOST_STEPS_ABREAST = 3
_BETWEEN_STEPS = 6  # millimetres
_UNDER_MASTHEAD = Space(1, 2)
_UNDER_INSTRUCTION = Space(1.5, 1)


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
        tops = self._tops(pairing, self._opening, self._ways_to_say_the_rules)
        layouts = [*self._with_other_dice(pairing), *((*top, *body) for top in tops for body in self._bodies)]
        is_one_match = self._series is None and self._boxes.running_on
        running_on = (*tops[0], *(self._body(self._boxes.running_on) if is_one_match else self._bodies[-1]))
        footer, head = self._edition.footer(), self._running_head
        return Part((*layouts, running_on), footer, pairing.title, most_pages=1, running_head=head)

    def tournament_part(self, pairings: Sequence[Pairing]) -> Part:
        """Every match's slip, to be cut apart. The first side has the rules, and each has the chart."""
        blocks: list[Block] = [
            self._opening.masthead(slim=True),
            *self._ways_to_say_the_rules[0],
            GAP,
            *self._instructions(),
        ]
        for pairing in pairings:
            blocks += [
                CutLine(),
                Keep((*self._names(pairing), Space(1, 0.7), *self._all_to_play(pairing.title))),
            ]
        return Part(
            (tuple(blocks),), self._edition.footer(), running_head=self._running_head, last_page_fill=0
        )

    def _tops(self, pairing: Pairing, opening: Opening, ways_to_say_the_rules: list[Blocks]) -> list[Blocks]:
        """All that goes over the boxes, from the roomiest to the lowest."""
        names = self._names(pairing)
        heads: list[Blocks] = [(opening.masthead(pairing.title, slim=True),)]
        if not self._compact:
            heads.insert(0, (opening.masthead(pairing.title), _UNDER_MASTHEAD))
        return [(*head, *names, *rules) for head in heads for rules in ways_to_say_the_rules]

    def _with_other_dice(self, pairing: Pairing) -> list[Blocks]:
        """Layouts in which each match of a contest has its own two dice. More matches matter most."""
        if not self._other_dice:
            return []
        ways_to_say_the_rules, bodies = self._other_dice
        opening = Opening(self._edition, self._game, self._say, adds_up=True, needs="needs_pair_and_set")
        tops = self._tops(pairing, opening, ways_to_say_the_rules)
        return [(*top, *body) for body in bodies for top in tops]

    @cached_property
    def _other_dice(self) -> tuple[list[Blocks], list[Blocks]] | None:
        """Its rules and its bodies. The steps stand for the chart, which names only the pair in force."""
        game, rules, say = self._game, self._rules, self._say
        if (
            self._in_tournament
            or self._compact
            or not (isinstance(game, SideGame) and isinstance(rules, SideRules))
        ):
            return None
        pairs, names = dice_pairs(game, _MOST_PAIRS_OF_DICE), die_names(say, game)
        if len(pairs) <= 1:
            return None
        matches = [
            SheetMatch(self._title(number), tuple(names[die] for die in pair.each))
            for number, pair in enumerate(pairs, 1)
        ]
        steps = rules.steps_for_any_two_dice(
            points_for_the_higher_die(game), any(EQUAL in pair.values for pair in pairs)
        )
        bodies = [
            self._body(self._boxes.several(matches[:count]), say("scoresheet.own_two_dice"))
            for count in range(len(matches), 1, -1)
        ]
        return self._rules_with(steps, [()]), bodies

    def _names(self, pairing: Pairing) -> Blocks:
        first_two, others = self._letters[:A_PAIR], self._letters[A_PAIR:]
        lines = name_lines(self._say, pairing, self._series, self._compact, first_two)
        if not others:
            return (lines,)
        more = name_lines(self._say, Pairing(pairing.more_names), None, short=True, letters=others)
        return (lines, more)

    @cached_property
    def _ways_to_say_the_rules(self) -> list[Blocks]:
        return self._rules_with(self._steps, self._charts())

    def _rules_with(self, points: Sequence[Point], charts: Sequence[Blocks]) -> list[Blocks]:
        """The steps, the chart and the other rules, from the roomiest to the lowest."""
        steps = (GAP, *_numbered_steps(points, self._edition.young))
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

    def _instructions(self, last_hint: str = "") -> Blocks:
        instruction, hints = self._boxes.instruction, f"{self._boxes.hints} {last_hint}".strip()
        if self._compact:
            return (Text(hints, lead=instruction), _UNDER_INSTRUCTION)
        heading = Heading(instruction, "pencil-outline")
        return (heading, Text(hints), _UNDER_INSTRUCTION) if hints else (heading,)

    @cached_property
    def _bodies(self) -> list[Blocks]:
        """From the most matches to the fewest."""
        bodies: list[Blocks] = []
        if not (self._in_tournament or self._series):
            most = _MOST_ON_A_COMPACT_SIDE if self._compact else self._boxes.most_matches
            matches = [SheetMatch(self._title(number)) for number in range(1, most + 1)]
            swaps = isinstance(self._game, SideGame) and self._game.has_two_sides
            hint = self._say("scoresheet.swap_sides") if swaps else ""
            bodies += [self._body(self._boxes.several(matches[:count]), hint) for count in range(most, 1, -1)]
            if self._boxes.two_abreast:
                bodies.append(self._body(self._boxes.two_abreast))
        return [*bodies, self._body(self._all_to_play())]

    def _body(self, boxes: Blocks, last_hint: str = "") -> Blocks:
        first, *rest = boxes
        return (GAP, Keep((*self._instructions(last_hint), first)), *rest)

    def _title(self, number: int) -> str:
        return self._say("scoresheet.match", number=number)

    def _all_to_play(self, title: str = "") -> Blocks:
        """One match, or the whole of a series."""
        if self._series is None:
            return self._boxes.titled(title)
        heading: Blocks = (Text(title, "strong"),) if title else ()
        wins = (*heading, series_table(self._say, self._game, self._series))
        return one_under_another([wins, *self._matches_of(self._series)])

    def _matches_of(self, series: Series) -> Iterator[Blocks]:
        for number in range(1, series.matches + 1):
            first, *rest = self._boxes.titled(self._title(number))
            if series.is_dual:
                first = Keep((name_lines(self._say, Pairing(), None, short=True), Space(1.5), first))
            yield (first, *rest)

    @cached_property
    def _running_head(self) -> Blocks:
        if self._boxes.needs_chart:
            return self._opening.running_head
        return (replace(self._opening.masthead(slim=True), subtitle=""), Space(3, 1))


def _numbered_steps(steps: Sequence[Point], young: bool) -> Blocks:
    """In equal columns: in one row, or else two by two. Type for the young is too big for three abreast."""
    items = [(item,) for item in numbered([(as_text(_with_no_lone_word(step)),) for step in steps])]
    rows = chunks(items, 2 if len(items) > _MOST_STEPS_ABREAST else 1 if young else len(items))
    return spaced((Columns(tuple(row), gutter=_BETWEEN_STEPS) for row in rows), 1, 2)


def _with_no_lone_word(step: Point) -> Point:
    """Its last two words stay on one line."""
    part = "text" if step.text else "opening"
    return step._replace(**{part: "\N{NO-BREAK SPACE}".join(getattr(step, part).rsplit(" ", 1))})
