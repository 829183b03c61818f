"""The words of a chart game's dice chart: its numbered rules, its rulings and its tips."""

from typing import NamedTuple

from printkit.blocks import Blocks, Columns, Heading, Item, Panel, Space, Text, spaced
from printkit.documents.chart.parts import SECTION_GAP
from printkit.documents.shared.edition import Edition
from printkit.rules.game import ChartedGame, ChartGame

_BETWEEN_PANELS = 4  # millimetres
_NARROWEST_PANEL = 0.45  # of the width of the one beside it


def how_to_play(edition: Edition, game: ChartedGame) -> Blocks:
    """The numbered rules, after the meaning of the game's word for the opponent if they use it."""
    say = edition.say
    heading: Blocks = (Heading(say("chart.rules_heading"), "format-list-numbered"),)
    if isinstance(game, ChartGame) and game.flavour.words.opponent and (game.block or game.tallies):
        heading += (Text(say("chart.opponent_is")), Space(1, 1))
    return (*heading, *edition.numbered_rules(edition.listed_rules))


def dropped_rules(edition: Edition) -> Blocks:
    """Names what the game's base has and this version lacks."""
    titles = [change.title for change in edition.changes.values() if not change.after]
    if not titles:
        return ()
    return (Space(1.5), Text(edition.say("chart.dropped", titles=titles), "table"))


class Aside(NamedTuple):
    """A few sentences under a title, to go in a panel."""

    title: str
    icon: str
    sentences: tuple[str, ...]


def rulings_aside(edition: Edition) -> Aside:
    """Those that follow from the rules, and the game's own."""
    rulings = tuple(rule.text for rule in edition.rules if rule.place == "ruling")
    return Aside(edition.say("chart.rulings_heading"), "whistle-outline", rulings)


def tips_aside(edition: Edition) -> Aside:
    """The game's own."""
    return Aside(edition.say("chart.tips_heading"), "lightbulb-on-outline", tuple(edition.game.flavour.tips))


def panels(*asides: Aside) -> Blocks:
    """Side by side after a gap, each as wide as its share of the words. One with no words is left out."""
    present = [aside for aside in asides if aside.sentences]
    if not present:
        return ()
    lengths = [sum(map(len, aside.sentences)) for aside in present]
    weights = tuple(max(length, max(lengths) * _NARROWEST_PANEL) for length in lengths)
    columns = tuple(
        (Panel(_bullets(sentences), title=title, icon=icon),) for title, icon, sentences in present
    )
    return (SECTION_GAP, Columns(columns, weights, gutter=_BETWEEN_PANELS))


def _bullets(sentences: tuple[str, ...]) -> Blocks:
    """A list, unless there is only one."""
    if len(sentences) == 1:
        return (Text(sentences[0]),)
    return spaced((Item("•", (Text(sentence),)) for sentence in sentences), 0.6, 0)
