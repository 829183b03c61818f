"""What a change of rules changes: the rules in words, and the odds."""

from collections.abc import Collection, Iterable
from fractions import Fraction

from printkit.blocks import Bars, Block, Blocks, Cell, Document, Graph, Part, Space, Text, listing
from printkit.documents.shared.edition import Edition
from printkit.documents.whats_new.shifts import Shift, shifts
from printkit.odds.solver import TooMuchWork
from printkit.rules.code import rules_code
from printkit.rules.game import Game
from printkit.wording.changes import Change, changes
from printkit.wording.voice import Voice

__all__ = ["Shift", "comparison", "shifts", "whats_new_document"]

_GRAPH_HEIGHT = 45


def whats_new_document(edition: Edition, old: Game) -> Document:
    """How the edition's rules and odds differ from the old game's."""
    say = edition.say
    try:
        odds = list(shifts(edition, old).values())
    except TooMuchWork:
        odds = []  # the class still needs the rules of a game too long to solve
    body = (
        edition.masthead(say("changes.handout_title"), say("changes.subtitle", code=rules_code(old))),
        Space(4, 3),
        *comparison(say, changes(old, edition.game, edition.language), odds),
        *_graph(say, odds),
    )
    return edition.document(say("changes.handout_title"), [Part((body,), edition.footer())])


def comparison(say: Voice, rules: Iterable[Change], odds: Collection[Shift]) -> Blocks:
    """The rules and the odds, before and after, for the page and for the terminal."""
    return (
        Text(say("changes.rules_heading"), "heading"),
        _rule_changes(say, rules),
        Space(5, 5),
        Text(say("changes.odds_heading"), "heading"),
        *_odds_changes(say, odds),
    )


def _rule_changes(say: Voice, rules: Iterable[Change]) -> Block:
    rows: list[list[Cell | str]] = [
        [
            Cell(change.title, "strong"),
            change.before or say("changes.added"),
            change.after or say("changes.removed"),
        ]
        for change in rules
    ]
    if not rows:
        return Text(say("changes.same_rules"))
    headings = [say("changes.rule"), say("changes.before"), say("changes.after")]
    return listing(headings, rows, (0.55, 1, 1), style="body", give=4)


def _odds_changes(say: Voice, odds: Collection[Shift]) -> Blocks:
    if not odds:
        return (Text(say("changes.no_odds")),)
    unknown = say("changes.unknown")
    rows = [
        [shift.label, *(each.shown(say) if each else unknown for each in (shift.before, shift.after))]
        for shift in odds
    ]
    headings = ["", say("changes.before"), say("changes.after")]
    table = listing(headings, rows, (3, 1, 1), numbers_from=1, style="body")
    if any(shift.moved for shift in odds):
        return (table,)
    return (Text(say("changes.same_odds")), Space(1), table)


def _graph(say: Voice, odds: list[Shift]) -> Blocks:
    """A pair of bars for each chance that is known under both sets of rules."""
    labels, before, after = [], [], []
    for shift in odds:
        if shift.before and shift.after and shift.before.is_chance:
            labels.append(shift.label)
            before.append(shift.before.value)
            after.append(shift.after.value)
    if not labels:
        return ()
    series = (
        _bars(say, say("changes.before"), before, hatched=False),
        _bars(say, say("changes.after"), after, hatched=True),
    )
    return (Space(4, 4), Graph(tuple(labels), series, _GRAPH_HEIGHT, sideways=True))


def _bars(say: Voice, name: str, chances: list[Fraction], hatched: bool) -> Bars:
    captions = tuple(map(say.language.short_percent, chances))
    return Bars(tuple(map(float, chances)), captions, name, tuple(hatched for _ in chances))
