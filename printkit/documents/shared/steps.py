"""A game's rules as numbered steps, and the notes that go with them."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from printkit.blocks import Block, Blocks, Item, Panel, Text, spaced
from printkit.documents.shared.edition import Edition
from printkit.rules.game import ChartedGame, ChartGame, PotGame, SideGame
from printkit.wording.playing import PlayingRules, Point
from printkit.wording.playing_sides_and_pots import PotRules, SideRules


def playing_steps(edition: Edition, game: ChartedGame) -> Blocks:
    """Every rule but the chart, as a list down the page, for a page that has no score lines to go by."""
    rules = _short_rules(edition, game)
    blocks: list[Block] = [*numbered([(as_text(step),) for step in rules.steps()])]
    if others := notes(rules.notes()):
        blocks.append(Panel(spaced(others, 1, 1), tinted=True, icon="star-outline"))
    return spaced(blocks, 1.5, 3)


def as_text(point: Point) -> Text:
    """With its opening in bold."""
    return Text(point.text, lead=point.opening)


def numbered(steps: Sequence[Blocks]) -> list[Item]:
    """Each beside a disc with its number."""
    return [Item(str(number), blocks, disc=True) for number, blocks in enumerate(steps, 1)]


def notes(points: Iterable[Point]) -> list[Block]:
    """A paragraph for each."""
    return [as_text(point) for point in points]


def _short_rules(edition: Edition, game: ChartedGame) -> PlayingRules | SideRules | PotRules:
    match game:
        case ChartGame():
            return PlayingRules(game, edition.language, edition.young)
        case SideGame():
            return SideRules(game, edition.language, edition.young)
        case PotGame():
            return PotRules(game, edition.language, edition.young)
        case _:
            assert_never(game)
