"""The dice chart of a pool game: one side to play from, and one of maths."""

from dataclasses import replace

from printkit.blocks import Blocks, Document, Heading, PageBreak, Panel, Part, Space, Text, spaced
from printkit.documents.chart.equipment import pool_equipment
from printkit.documents.chart.how_to_play import Aside, panels
from printkit.documents.chart.parts import running_head
from printkit.documents.chart.pool_example import example_sentences
from printkit.documents.chart.pool_graphs import pool_maths
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.pool_length import length_panel, pool_masthead
from printkit.documents.shared.pool_moves import move_strips
from printkit.documents.shared.pool_rules import bullets, play_rulings, rule_steps, series_rule
from printkit.rules.game import PoolGame
from printkit.wording.rulebook import TRADITION_RULING

_GAP = Space(2.5, 3)


def pool_chart_document(edition: Edition, game: PoolGame) -> Document:
    """The young have one side, and no maths."""
    handout_title = edition.say("chart.handout_title")
    top = (pool_masthead(edition, game, handout_title), Space(2, 2), pool_equipment(edition, game))
    head = running_head(edition) if edition.large else ()
    if edition.young:
        part = Part(_young_layouts(edition, game, top), edition.footer(), most_pages=1, running_head=head)
    else:
        part = Part(_layouts(edition, game, top), edition.footer(), most_pages=2, running_head=head)
    return edition.document(handout_title, [part])


def _layouts(edition: Edition, game: PoolGame, top: Blocks) -> tuple[Blocks, ...]:
    """What need not be read to play moves overleaf, or is left out, sooner than make a third side."""
    say = edition.say
    warning, play = length_panel(edition, game), _rules_and_moves(edition, game)
    example = _example(edition, list(example_sentences(game, say)))
    rulings = panels(Aside(say("chart.rulings_heading"), "whistle-outline", tuple(play_rulings(edition))))
    tradition = [rule.text for rule in edition.rules if rule.key == TRADITION_RULING]
    remarks = bullets([*game.flavour.tips, *_dropped_rules(edition), *tradition], "table")
    notes = (_GAP, Heading(say("pool.notes_heading"), "star-outline"), *remarks)
    maths_head = replace(edition.masthead(say("pool.maths_handout_title")), subtitle="", slim=True)
    new_side: Blocks = (PageBreak(),) if edition.large else (PageBreak(), maths_head, Space(2, 2))
    overleaf = (*new_side, *pool_maths(edition, game), *notes)
    return (
        (*top, *warning, *play, *example, *rulings, *overleaf),
        (*top, *play, *example, *rulings, *overleaf, *warning),
        (*top, *warning, *play, *rulings, *overleaf),
        (*top, *warning, *play, *overleaf, *rulings),
        (*top, *warning, *play, *example, *rulings, *overleaf),
    )


def _young_layouts(edition: Edition, game: PoolGame, top: Blocks) -> tuple[Blocks, ...]:
    play = (*top, *_rules_and_moves(edition, game), _GAP, *spaced(map(Text, play_rulings(edition))))
    return ((*play, *_example(edition, [next(example_sentences(game, edition.say))])), play)


def _rules_and_moves(edition: Edition, game: PoolGame) -> Blocks:
    mark_changes = not edition.young
    return (
        _GAP,
        Heading(edition.say("pool.rules_heading"), "format-list-numbered"),
        *spaced(rule_steps(edition, game, mark_changes), 1.4, 2),
        *series_rule(edition, mark_changes),
        _GAP,
        *move_strips(edition, game, mark_changes=mark_changes),
    )


def _example(edition: Edition, sentences: list[str]) -> Blocks:
    first, *rest = sentences
    story = (Text(first, lead=edition.say("pool.example_lead")), *map(Text, rest))
    return (_GAP, Panel(story, tinted=True, icon="lightbulb-on-outline"))


def _dropped_rules(edition: Edition) -> list[str]:
    titles = [change.title for change in edition.changes.values() if not change.after]
    return [edition.say("chart.dropped", titles=titles)] if titles else []
