"""A match as a card, which looks the same in a tree, a group and a round robin."""

from collections.abc import Sequence
from itertools import groupby

from printkit.blocks import Blocks, Bracket, Card, Slot, Space, Text, batches
from printkit.documents.bracket.contest import Contest, hint_for
from printkit.tournament.matches import Entrant, Match, Side, WinnerOf

_MOST_CARDS_IN_A_LIST = 6
# The most letters that a word of a name can have and still fit the narrowest card or table.
_LONGEST_SHORT_WORD = 18
_LONGEST_SHORT_WORD_IN_LARGE_PRINT = 12


def match_card(contest: Contest, match: Match, stage: str, feeders: Sequence[Card] = ()) -> Card:
    """A side that no feeder supplies has its name, or else a hint."""
    say, feeder_of = contest.say, {WinnerOf(feeder.number): feeder for feeder in feeders}

    def slot(side: Side) -> Slot:
        if isinstance(side, WinnerOf) and side in feeder_of:
            return Slot(feeder=feeder_of[side])
        # In a league, a name is written once, beside a number in the standings.
        if isinstance(side, Entrant) and contest.is_blank and match.branch == "group":
            return Slot(contest.name_in_league(side.name))
        return Slot(contest.printed_name(side), hint_for(say, side))

    one, other = (side.name if isinstance(side, Entrant) else hint_for(say, side) for side in match.sides)
    description = say("bracket.card", number=match.number, stage=stage, one=one, other=other)
    next_match = contest.next_match(WinnerOf(match.number))
    goes_on = next_match and not contest.tournament.match(next_match).if_needed
    onward = say("bracket.onward", number=next_match) if goes_on else ""
    slots = (slot(match.sides[0]), slot(match.sides[1]))
    return Card(match.number, stage, slots, onward, f"{description} {onward}".strip())


def box_headings(contest: Contest) -> tuple[str, str]:
    """Over a card's scores, if it has any, and over its ticks."""
    return contest.say("bracket.score") if contest.rules.has_scores else "", contest.say("bracket.won")


def names_need_room(contest: Contest, names: Sequence[str]) -> bool:
    """Whether one is printed with a word that a narrow column would break."""
    longest = max(len(word) for name in names for word in name.replace("-", "- ").split())
    return not contest.is_blank and longest > (
        _LONGEST_SHORT_WORD_IN_LARGE_PRINT if contest.large else _LONGEST_SHORT_WORD
    )


def round_lists(contest: Contest, matches: Sequence[Match], members: Sequence[str]) -> list[Blocks]:
    """Each round of a league as a column of cards, over whoever rests. A long round takes several."""
    say, lists = contest.say, []
    for number, in_round in groupby(matches, lambda match: match.round):
        playing = list(in_round)
        cards = [match_card(contest, match, say("bracket.round", number=number)) for match in playing]
        columns: list[Blocks] = [
            (Bracket(tuple(batch), box_headings(contest)),) for batch in batches(cards, _MOST_CARDS_IN_A_LIST)
        ]
        busy = {side for match in playing for side in match.sides}
        for name in members:
            if Entrant(name) not in busy:
                columns[-1] += (
                    Space(1),
                    Text(contest.name_in_league(name), "table", lead=say("bracket.resting")),
                )
        lists += columns
    return lists
