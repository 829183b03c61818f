"""A chart game's rules as numbered steps, and the notes that go with them."""

from collections.abc import Iterable, Sequence

from printkit.blocks import Block, Blocks, Item, Panel, Text, spaced
from printkit.documents.shared.edition import Edition
from printkit.rules.game import ChartGame
from printkit.wording.playing import PlayingRules, Point


def playing_steps(edition: Edition, game: ChartGame) -> Blocks:
    """Every rule but the chart, as a list down the page, for a page that has no score lines to go by."""
    rules = PlayingRules(game, edition.language, edition.young)
    steps = filter(None, [rules.toss(with_openers=True), rules.length(), rules.roll(), rules.win()])
    blocks: list[Block] = [*numbered([(as_text(step),) for step in steps])]
    if others := notes(rules.others(length_is_a_step=True)):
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
