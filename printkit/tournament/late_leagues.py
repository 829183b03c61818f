"""A latecomer's place in a round robin or a group: a match against each member, fitted into the rounds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from printkit.tournament.matches import Entrant, Match, Tournament, names_in
from printkit.tournament.matching import cheapest_pairs
from printkit.tournament.progress import Progress


def smallest_group(tournament: Tournament, name: str) -> str | None:
    """Of two as small, one that is still playing. A group with someone to keep apart from comes last.

    A group is closed once it has finished and someone has left it, or a walkover rests on its places.
    """
    progress, withdrawn = Progress(tournament), tournament.withdrawn
    gone_on = {
        each
        for number, result in tournament.results.items()
        if not tournament.match(number).is_in_league
        for each in result.names
    }
    gone_on |= {each.name for each in tournament.departures if each.keeps_place}

    def drawback(group: str) -> tuple[bool, int, bool]:
        members = [each for each in tournament.groups[group] if each not in withdrawn]
        is_apart = any(tournament.are_apart(name, member) for member in members)
        return is_apart, len(members), progress.is_finished(group)

    is_open = (group for group, members in tournament.groups.items() if gone_on.isdisjoint(members))
    return min(is_open, key=drawback, default=None)


def with_league_matches(tournament: Tournament, name: str, members: Sequence[str], group: str) -> Tournament:
    """The round that is under way stays as it is. Later matches move only if that saves a round.

    Whoever has withdrawn gives the latecomer a walkover, as they gave the rest.
    """
    own = [match for match in tournament.matches if match.branch == "group" and match.group == group]
    undecided = [match for match in own if match.number not in tournament.results]
    now = min((match.round for match in undecided), default=max(match.round for match in own))
    new = [Match(0, now, (Entrant(member), Entrant(name)), "group", group) for member in members]
    later = [match for match in undecided if match.round > now]
    in_gaps = _fitted(new, own, now)
    reshuffled = _fitted([*later, *new], [match for match in own if match not in later], now)
    fitted = min(in_gaps, reshuffled, key=lambda matches: max(each.round for each in (*later, *matches)))
    numbers = count(len(tournament.matches) + 1)
    numbered = (match if match.number else replace(match, number=next(numbers)) for match in fitted)
    return _with_knockout_after_groups(tournament.with_matches(*numbered))


def _fitted(matches: Sequence[Match], fixed: Sequence[Match], start: int) -> list[Match]:
    """In order of their new rounds. Those with most still to play go first, since they set the length."""
    numbers = {
        name: number for number, name in enumerate(sorted({*(n for m in matches for n in names_in(m))}))
    }
    waiting = {}
    for match in matches:
        one, other = sorted(numbers[name] for name in names_in(match))
        waiting[one, other] = match
    fitted: list[Match] = []
    for round in count(start):
        if not waiting:
            break
        busy = {numbers.get(name) for match in fixed if match.round == round for name in names_in(match)}
        to_play = Counter(person for pair in waiting for person in pair)
        free = (pair for pair in waiting if busy.isdisjoint(pair))
        costs = {(one, other): -to_play[one] - to_play[other] for one, other in free}
        fitted += [replace(waiting.pop(pair), round=round) for pair in cheapest_pairs(costs)]
    return fitted


def _with_knockout_after_groups(tournament: Tournament) -> Tournament:
    knockout = [match for match in tournament.matches if not match.is_in_league]
    groups_end = max(match.round for match in tournament.matches if match.is_in_league)
    delay = max([0, *(groups_end + 1 - match.round for match in knockout)])
    return tournament.with_matches(*(replace(match, round=match.round + delay) for match in knockout))
