"""Two sets of rules side by side, as plain tables for the terminal."""

from collections.abc import Collection, Iterable

from printkit.blocks import Block, Blocks, Cell, Space, Text, listing
from printkit.documents.whats_new.shifts import Shift
from printkit.wording.changes import Change
from printkit.wording.voice import Voice


def comparison(say: Voice, rules: Iterable[Change], odds: Collection[Shift]) -> Blocks:
    """The rules and the odds, before and after, with the odds that stay the same too."""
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
    rows = [[shift.label, *shift.shown(say)] for shift in odds]
    headings = ["", say("changes.before"), say("changes.after")]
    table = listing(headings, rows, (3, 1, 1), numbers_from=1, style="body")
    if any(shift.moved for shift in odds):
        return (table,)
    return (Text(say("changes.same_odds")), Space(1), table)
