"""The game's own events that cover several totals, and so leave something to count or to split."""

from collections.abc import Iterator
from itertools import combinations

from printkit.questions.context import Context
from printkit.questions.events import Event, is_countable, ways_working

_ENOUGH = 2  # with fewer, most of a class would have the same question
_MOST_PAIRS = 15


def broad_events(context: Context) -> list[Event]:
    """A game that is short of them has its narrow results joined in pairs, or else asks about any event."""
    own = [event for event in context.events if event.from_rules]
    broad = [event for event in own if not _is_narrow(event)]
    if len(broad) < _ENOUGH:
        broad += list(_pairs([event for event in own if _is_narrow(event)], context))[:_MOST_PAIRS]
    return broad or list(context.events)


def _is_narrow(event: Event) -> bool:
    """A contest's one value stands for many different rolls."""
    return len(event.totals) == 1 and event.dice.read != "contest"


def _pairs(narrow: list[Event], context: Context) -> Iterator[Event]:
    say = context.say
    for one, other in combinations(narrow, 2):
        joined = one.joined(other)
        if is_countable(joined.dice) and not one.shared_ways(other) and joined.chance < 1:
            yield Event(
                joined.dice,
                joined.totals,
                joined.part,
                id=f"{one.id} or {other.id}",
                name=say("diagrams.either", one=one.name, other=other.name),
                label=say("diagrams.either", one=one.label, other=other.label),
                working=ways_working(joined, say),
                from_rules=True,
                is_open_ended=True,
            )
