"""The score sheet of a pool game: a log for the pair, and a card and a fold-up blind for each of them."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.blocks import (
    Block,
    Blocks,
    CutLine,
    Document,
    Field,
    Fields,
    Heading,
    Keep,
    PageBreak,
    Part,
    Space,
    Text,
    chunks,
    spaced,
)
from printkit.documents.scoresheet.pairing import Pairing
from printkit.documents.scoresheet.pool_kit import PoolKit
from printkit.documents.scoresheet.pool_log import PoolLog
from printkit.documents.scoresheet.sides import side_letters
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.pool_length import length_panel, pool_masthead
from printkit.documents.shared.pool_moves import move_strips
from printkit.documents.shared.pool_rules import bullets, play_rulings, rule_steps, series_rule
from printkit.rules.game import PoolGame, Series
from printkit.rules.pace import usual_attacks

_HALF_SIDE_LINES = 11  # in each of a log's three cards
_MOST_ATTACKS_FOR_HALF_SIDE = 12  # on average. About one match in ten lasts 2.5 times as long as that


def pool_scoresheet(
    edition: Edition, game: PoolGame, pairings: Sequence[Pairing], in_tournament: bool, compact: bool
) -> Document:
    """In a tournament the players keep their cards and blinds, so a match needs only its log."""
    series = game.series
    if in_tournament and series and series.is_dual:
        series = None  # each match of the dual has a sheet to itself
    if compact:
        parts = _compact_parts(edition, game, series, pairings, in_tournament)
    else:
        parts = _full_parts(edition, game, series, pairings, in_tournament)
    # Cards and blinds are cut out, and so are logs that share a side but go to different pairs.
    single_sided = in_tournament and _fits_half_a_side(edition, game) if compact else not in_tournament
    duplex = len(parts) > 1 and not single_sided
    document = edition.document(edition.say("scoresheet.handout_title"), parts, duplex=duplex)
    return replace(document, single_sided=single_sided)


def _full_parts(
    edition: Edition, game: PoolGame, series: Series | None, pairings: Sequence[Pairing], log_only: bool
) -> list[Part]:
    log, kit = PoolLog(edition, game, series, "own_kit" if log_only else "kit"), PoolKit(edition, game)
    parts = {}  # copies share one
    for pairing in dict.fromkeys(pairings):
        logs = log.layouts(_top(edition, game, pairing))
        kits = [()] if log_only else kit.layouts(pairing.names)
        layouts = tuple((*one_log, *one_kit) for one_kit in kits for one_log in logs)
        parts[pairing] = Part(layouts, edition.footer(), pairing.title, last_page_fill=0)
    return [parts[pairing] for pairing in pairings]


def _compact_parts(
    edition: Edition, game: PoolGame, series: Series | None, pairings: Sequence[Pairing], in_tournament: bool
) -> list[Part]:
    """A pair has the rules on one side and logs on the other. A tournament has one rules page."""
    log, rules = PoolLog(edition, game, series, "book"), (*_rules_side(edition, game), PageBreak())

    def part(together: Sequence[Pairing], before: Blocks) -> Part:
        if _fits_half_a_side(edition, game):
            layouts = _shared_side(edition, log, together, CutLine() if in_tournament else Space(6))
        else:
            layouts = log.layouts(_top(edition, game, together[0]))
        return Part(tuple((*before, *side) for side in layouts), edition.footer(), together[0].title)

    to_a_side = 2 if _fits_half_a_side(edition, game) else 1
    if in_tournament:
        return [part(some, () if index else rules) for index, some in enumerate(chunks(pairings, to_a_side))]
    parts = {pairing: part([pairing] * to_a_side, rules) for pairing in dict.fromkeys(pairings)}
    return [parts[pairing] for pairing in pairings]


def _fits_half_a_side(edition: Edition, game: PoolGame) -> bool:
    if edition.large or edition.young or game.series:
        return False
    return usual_attacks(game) <= _MOST_ATTACKS_FOR_HALF_SIDE


def _shared_side(edition: Edition, log: PoolLog, pairings: Sequence[Pairing], between: Block) -> list[Blocks]:
    """Each half is whole by itself. Long names cost it a line or two."""
    say, letters = edition.say, side_letters(edition.say)
    winner = Field("", lead=say("pool.winner"), choices=letters)
    layouts: list[Blocks] = []
    for lines in range(_HALF_SIDE_LINES + 1, _HALF_SIDE_LINES - 3, -1):
        halves = [
            (
                _half_heading(edition, pairing),
                Fields((*_name_fields(edition, pairing, length=30), winner)),
                Text(say("pool.short_log_how", more_room=log.more_room), "table"),
                Space(1),
                log.cards(lines),
            )
            for pairing in pairings
        ]
        layouts.append((Keep(tuple(block for half in halves for block in (between, *half))[1:]),))
    return layouts


def _half_heading(edition: Edition, pairing: Pairing) -> Heading:
    """It stands in for a masthead, which would cost each log three lines."""
    parts = [pairing.title or edition.game.flavour.title, edition.look.label, edition.look.date]
    return Heading(" · ".join(filter(None, parts)), edition.emblem)


def _rules_side(edition: Edition, game: PoolGame) -> Blocks:
    say, gap = edition.say, Space(3, 3)
    return (
        pool_masthead(edition, game, say("pool.rules_handout_title")),
        Space(2.5, 2),
        Text(say("pool.need"), lead=say("pool.need_lead")),
        *length_panel(edition, game),
        gap,
        *spaced(rule_steps(edition, game), 1, 3),
        *series_rule(edition),
        gap,
        *move_strips(edition, game),
        gap,
        Heading(say("pool.rulings_heading"), "whistle-outline"),
        *bullets(play_rulings(edition)),
    )


def _top(edition: Edition, game: PoolGame, pairing: Pairing) -> Blocks:
    handout_title = pairing.title or edition.say("scoresheet.handout_title")
    masthead = pool_masthead(edition, game, handout_title)
    return (masthead, Space(1.5, 1), Fields(_name_fields(edition, pairing)))


def _name_fields(edition: Edition, pairing: Pairing, length: float = 50) -> tuple[Field, ...]:
    say = edition.say
    return tuple(
        Field(hint or say("pool.name"), name, length, ring=letter)
        for letter, name, hint in zip(side_letters(say), pairing.names, pairing.hints, strict=True)
    )
