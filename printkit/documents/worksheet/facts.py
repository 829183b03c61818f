"""What a worksheet tells pupils about the game: the facts that its questions need, and no answers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import assert_never

from printkit.blocks import (
    LARGE_PRINT_SCALE,
    WRITING_HEIGHT,
    Blocks,
    Cell,
    Columns,
    Panel,
    Space,
    Table,
    Text,
    dice_in_text,
    label_cell,
    spaced,
    table_row,
)
from printkit.documents.shared.chart_tables import (
    ChartLine,
    charts_in_play,
    line_label,
    play_chart,
    small_charts,
)
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.young import is_pictured, strips_of
from printkit.documents.worksheet.aids import key_words_panel
from printkit.documents.worksheet.lanes import has_many_lanes, lanes_chart
from printkit.limits import YOUNG_LEVEL
from printkit.questions.catalog import kind_named
from printkit.questions.events import is_countable, is_plain
from printkit.questions.kind import Need, Question
from printkit.questions.rounding import rounded_game
from printkit.questions.row_names import die_names
from printkit.rules.chart import Chart
from printkit.rules.game import ChartedGame, ChartGame, PoolGame, PotGame, SideGame
from printkit.rules.in_play import can_roll_again, dice_to_make, faces_decide
from printkit.wording.effects import can_score_on_others_roll, to_the_player
from printkit.wording.rolls import claim_label
from printkit.wording.schedules import order_of_rows
from printkit.wording.side_and_pot_rules import side_rules
from printkit.wording.voice import Voice

_PAGE_WIDTH = 180  # millimetres, roughly, for sharing it with a grid
_PROBABILITY_LEVEL = 3  # before which a question may ask whether faces are equally likely
_BIG_MOVE_LEVEL = 4  # the first with counters to big moves
_GAP = Space(2, 1)


class Facts:
    """What goes above the questions, in fuller and briefer forms."""

    def __init__(
        self, edition: Edition, level: int, questions: Sequence[Question], are_all: bool = False
    ) -> None:
        """If these `are_all` that the sheet asks, it can do without exact ways that none of them uses."""
        self._are_all = are_all
        self._edition, self._level, self._questions = edition, level, questions
        self._needs: set[Need] = {need for each in questions for need in kind_named(each.kind).needs}

    def blocks(
        self, grid: Table | None = None, is_brief: bool = False, with_key_words: bool = True
    ) -> Blocks:
        """A grid of outcomes has the words beside it, since a chart needs the whole width."""
        edition, game = self._edition, self._edition.game
        panel = key_words_panel(edition, self._questions, is_narrow=bool(grid)) if with_key_words else None
        key_words: Blocks = (_GAP, panel) if panel else ()
        match game:
            case ChartGame() | SideGame() | PotGame() if edition.young:
                return (*_young_opening(edition.say, game), *self._young_chart(game, is_brief), *key_words)
            case ChartGame() | SideGame() | PotGame():
                words = Text(" ".join(self._sentences(game, is_brief)))
                if has_many_lanes(game):
                    charts = lanes_chart(edition, game)
                else:
                    charts = small_charts(edition, game, "follow-ups" in self._needs)
                if grid is None:
                    return (words, _GAP, *charts, *key_words)
                if edition.large:
                    share = grid.widest * LARGE_PRINT_SCALE / _PAGE_WIDTH
                    aids = Columns(((grid,), key_words[1:]), (share, 1 - share), gutter=4, stays_abreast=True)
                    return (words, _GAP, *charts, _GAP, aids)
                widths = (_PAGE_WIDTH - grid.widest, grid.widest)
                return (Columns(((words, *key_words), (grid,)), widths, gutter=4), _GAP, *charts)
            case PoolGame():
                return (_pool_facts(edition.say, game, self._level), *key_words)
            case _:
                assert_never(game)

    def _young_chart(self, game: ChartedGame, is_brief: bool) -> Blocks:
        """It has a title, since the questions send a child to it."""
        edition = self._edition
        follow_ups = charts_in_play(game)[1:] if "follow-ups" in self._needs else []
        if has_many_lanes(game):
            first, *rest = (each for each in lanes_chart(edition, game) if isinstance(each, Table))
        elif not is_pictured(game) and is_brief and not is_plain(game):
            across = small_charts(edition, game, with_follow_ups=bool(follow_ups))
            first, *rest = (each for each in across if isinstance(each, Table))
        elif not is_pictured(game):
            first, *rest = (each for each in play_chart(edition, game) if isinstance(each, Table))
            rest = rest if follow_ups else []
        else:
            first, *rest = strips_of(edition, game, game.chart, with_names=True, with_icons=not is_brief)
            for chart in follow_ups:
                if is_brief:
                    rest.append(_in_one_line(edition, game, chart))
                else:
                    rest += strips_of(edition, game, chart, with_names=True)
        return spaced([replace(first, title=edition.say("worksheet.chart_title")), *rest], 1.5, 1)

    def _sentences(self, game: ChartedGame, is_brief: bool) -> Iterator[str]:
        say = self._edition.say
        yield from _dice(say, game)
        if not is_countable(game.dice):
            yield from self._ways(game)
        elif self._level >= _PROBABILITY_LEVEL:
            yield say("worksheet.fair")
        yield from _play(say, game, is_brief)
        if "roles" in self._needs and can_score_on_others_roll(game):
            yield say("worksheet.both_roles" if game.flavour.words.opponent else "worksheet.roles")
        if "points" in self._needs:
            if "follow-ups" in self._needs and (follow_ups := charts_in_play(game)[1:]):
                yield say("worksheet.follow_up_points", roll_names=list(map(say.roll_name, follow_ups)))
            if things := [say(f"worksheet.{name}") for name in _pointless(game)]:
                yield say(
                    "worksheet.no_points" if is_plain(game) else "worksheet.count_no_points", things=things
                )
        if isinstance(game, ChartGame) and game.block:
            yield say("worksheet.ignore_block")

    def _ways(self, game: ChartedGame) -> Iterator[str]:
        say, questions = self._edition.say, self._questions
        stand_in = rounded_game(game) if any(each.has_rounded_ways for each in questions) else None
        uses_exact = any(
            kind_named(each.kind).ways != "unused" and not each.has_rounded_ways for each in questions
        )
        if stand_in is None or uses_exact or not self._are_all:
            yield say("worksheet.given_ways", clauses=_ways_of_each_row(game, say))
        if stand_in:
            clauses = _ways_of_each_row(stand_in, say)
            yield say("worksheet.rounded_ways", outcomes=stand_in.dice.outcomes, clauses=clauses)


def _young_opening(say: Voice, game: ChartedGame) -> Blocks:
    """A plain game needs no words beside its chart."""
    if is_plain(game):
        return ()
    sentences = list(_dice(say, game))
    if game.dice.read == "contest" and len(set(game.dice.each)) > 1:
        sentences.append(say("worksheet.pictured_first", first=say.die(game.dice.each[0])))
    return (Text(" ".join([*sentences, *_play(say, game, is_brief=True)])), _GAP)


def _dice(say: Voice, game: ChartedGame) -> Iterator[str]:
    """Which are rolled, how they are read, and the faces of any that are not ordinary."""
    dice = game.dice
    if dice.count == 1 or (dice.are_plain and not faces_decide(game)):
        yield say("worksheet.roll_of_" + {1: "one_die", 2: "two_dice"}.get(dice.count, "more_dice"))
    else:
        is_pair = dice.count == 2 and die_names(dice, say)[0] == say("events.white_die")
        yield say("worksheet.roll_of_other_dice", is_pair=is_pair)
    for die in dice_to_make(game):
        yield say("rolls.faces_of_a_die", die=say.die(die), faces=die.faces)


def _play(say: Voice, game: ChartedGame, is_brief: bool) -> Iterator[str]:
    """What the chart leaves unsaid: which row a roll belongs to, and how sides or a pot work."""
    yield from order_of_rows(say, game)
    match game:
        case ChartGame():
            pass
        case SideGame():
            if has_many_lanes(game):
                yield say("worksheet.lanes")
            # No answer rests on these.
            if not is_brief:
                yield say("worksheet.whoever_rolls")
                yield side_rules(say, game)["length"][0]
        case PotGame():
            yield say("worksheet.pot_in_brief" if is_brief else "worksheet.pot")
        case _:
            assert_never(game)


def _pointless(game: ChartedGame) -> Iterator[str]:
    """The phrases for what a roll can bring that is worth no points."""
    if isinstance(game, ChartGame):
        if can_roll_again(game):
            yield "rolling_again"
        if game.can_win_at_once:
            yield "winning_at_once"


def _in_one_line(edition: Edition, game: ChartedGame, chart: Chart) -> Table:
    """A follow-up's name, then each result with its totals."""
    say = edition.say
    results = [
        Cell(
            to_the_player(say, game, row),
            "note",
            "centre",
            say(
                "worksheet.follow_up_result",
                row=row,
                totals=line_label(edition, chart, ChartLine(row.on, row)),
            ),
        )
        for row in chart.rows
    ]
    name = label_cell(edition.language.capital(say.roll_name(chart)))
    return Table((table_row(name, *results, height=WRITING_HEIGHT),), (0, *[1] * len(results)))


def _ways_of_each_row(game: ChartedGame, say: Voice) -> list[str]:
    """Rows that share a name are told apart by their totals."""
    rows_named = Counter(row.name for row in game.chart.rows)
    return [
        say(
            "worksheet.row_ways",
            row=row,
            totals=claim_label(say, game.chart, row) if rows_named[row.name] > 1 else None,
            ways=row.ways,
        )
        for row in game.chart.rows
        if row.ways
    ]


def _pool_facts(say: Voice, game: PoolGame, level: int) -> Panel:
    rules = say.filled(
        "worksheet.young_pool_facts" if level == YOUNG_LEVEL else "worksheet.pool_facts",
        kick_outs=[dice_in_text([face]) for face in game.kick_out_on],
        with_big_moves=level >= _BIG_MOVE_LEVEL,
        any_move_tires=bool(game.tiring_faces(dice_played=1)),
    )
    return Panel(spaced((Text(rule["text"], lead=rule["lead"]) for rule in rules), 0.5, 0))
