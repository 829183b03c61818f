"""The foot of a match: who won, how, and by what score."""

from dataclasses import replace

from printkit.blocks import (
    YOUNG_WRITING_HEIGHT,
    Block,
    Blocks,
    Cell,
    Field,
    Fields,
    Lines,
    Panel,
    Space,
    Table,
    spaced,
    table_row,
)
from printkit.documents.scoresheet.sides import side_letters
from printkit.rules.game import ChartGame
from printkit.wording.voice import Voice

TROPHY = "trophy-outline"
_SCORE_BOX = 11  # millimetres
_YOUNG_TROPHY_SIZE = 12


def result_line(game: ChartGame, say: Voice, young: bool) -> Fields:
    """All of it side by side. The young just write a name."""
    if young:
        return Fields((Field("", lead=say("scoresheet.winner_is"), icon=TROPHY), *_draw(game, say)), 11)
    return Fields((_winner(game, say), *_how(game, say), *score_fields(say, "score")))


def result_panel(game: ChartGame, say: Voice, young: bool) -> Block:
    """The same on several lines, to stand beside a card."""
    if young:
        trophy = Cell(say("scoresheet.winner_is"), "strong", "centre", icon=TROPHY, upright=True)
        heading = Table((table_row(trophy),), (1,), "none", die_size=_YOUNG_TROPHY_SIZE)
        name = Lines(1, YOUNG_WRITING_HEIGHT)
        return Panel((heading, Space(0, 6), name, Fields(_draw(game, say))))
    return Panel((Space(0, 3), *result_lines(game, say, give=5), Space(0, 3)))


def result_lines(game: ChartGame, say: Voice, give: float = 1) -> Blocks:
    """One under another. Each gap may grow by `give`."""
    rows = [(_winner(game, say),), _how(game, say), score_fields(say, "final_score")]
    return spaced((Fields(row, 7) for row in rows if row), 1, give)


def _winner(game: ChartGame, say: Voice) -> Field:
    choices = (*side_letters(say), say("scoresheet.draw")) if game.can_be_drawn else side_letters(say)
    return Field("", lead=say("scoresheet.winner"), icon=TROPHY, choices=choices)


def _draw(game: ChartGame, say: Voice) -> tuple[Field, ...]:
    return (Field("", choices=(say("scoresheet.draw"),)),) if game.can_be_drawn else ()


def _how(game: ChartGame, say: Voice) -> tuple[Field, ...]:
    """Nothing, where there is only one way to win."""
    ways = []
    if game.can_win_at_once:
        row, *others = game.winning_rows
        ways.append(say("scoresheet.by_winning_roll") if others else say.named(row))
    if game.schedule.win_by_lead:
        ways.append(say("scoresheet.by_named_lead" if game.flavour.words.lead else "scoresheet.by_lead"))
    ways.append(say("scoresheet.by_full_time" if game.schedule.tiebreak else "scoresheet.by_points"))
    if game.schedule.tiebreak:
        ways.append(say("scoresheet.by_tiebreak"))
    return (Field(say("scoresheet.how"), choices=tuple(ways)),) if len(ways) > 1 else ()


def score_fields(say: Voice, label: str, names: tuple[str, ...] = ()) -> tuple[Field, ...]:
    """A box for each of two sides, which go by their letters unless they have names."""
    first, second = names or side_letters(say)
    box = Field(second, length=_SCORE_BOX, shape="box")
    return (replace(box, label=say(f"scoresheet.{label}", letter=first), keeps_with_next=True), box)
