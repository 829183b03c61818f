"""A match as a card, which looks the same in a tree, a group and a round robin."""

from collections.abc import Sequence
from itertools import groupby

from printkit.blocks import Blocks, Bracket, Card, Columns, Mark, Slot, Space, Text, batches, chunks
from printkit.documents.bracket.contest import Contest, hint_for
from printkit.tournament.matches import Entrant, Match, Result, WinnerOf

MOST_CARDS_IN_A_LIST = 6
_LISTS_ACROSS = 3
_LISTS_ACROSS_WALL_PAPER = 4
_MOST_NAMED_AS_RESTING = 3
# The most letters that a word of a name can have and still fit the narrowest card or table.
_LONGEST_SHORT_WORD = 18
_LONGEST_SHORT_WORD_IN_LARGE_PRINT = 12


def match_card(contest: Contest, match: Match, stage: str, feeders: Sequence[Card] = ()) -> Card:
    """A side has its name if that is known. Otherwise it has a hint, unless a feeder supplies it."""
    say, feeder_of = contest.say, {WinnerOf(feeder.number): feeder for feeder in feeders}
    names, hints = contest.printed_names(match), contest.hints(match)
    result = contest.tournament.results.get(match.number)

    def slot(index: int) -> Slot:
        side = match.sides[index]
        # In a league, a name is written once, beside a number in the standings.
        if isinstance(side, Entrant) and contest.is_blank and match.branch == "group":
            return Slot(contest.name_in_league(side.name))
        feeder = feeder_of.get(side) if isinstance(side, WinnerOf) else None
        return Slot(
            names[index],
            "" if feeder else hints[index],
            feeder,
            str(result.score[index]) if result and result.score else "",
            _mark(result, index),
        )

    next_match = contest.next_match(WinnerOf(match.number))
    goes_on = next_match and not contest.tournament.match(next_match).if_needed
    onward = say("bracket.onward", number=next_match) if goes_on else ""
    description = " ".join(filter(None, [*_spoken(contest, match, stage), onward]))
    return Card(match.number, stage, (slot(0), slot(1)), onward, description)


def _mark(result: Result | None, index: int) -> Mark:
    if result is None or result.names[index] == result.loser:
        return ""
    return "tick" if result.winner else "equals"


def _spoken(contest: Contest, match: Match, stage: str) -> list[str]:
    """What a screen reader says of a match."""
    say, names = contest.say, contest.progress.names(match)
    one, other = (name or hint_for(say, side) for name, side in zip(names, match.sides, strict=True))
    sentences = [say("bracket.card", number=match.number, stage=stage, one=one, other=other)]
    if result := contest.tournament.results.get(match.number):
        key = "walkover" if result.is_walkover else "won" if result.winner else "drawn"
        sentences.append(say(f"bracket.card_{key}", winner=result.winner))
        if result.score:
            sentences.append(say("bracket.card_score", first=result.score[0], second=result.score[1]))
    return sentences


def box_headings(contest: Contest) -> tuple[str, str]:
    """Over a card's scores, if it has any, and over its ticks."""
    return contest.say("bracket.score") if contest.rules.has_scores else "", contest.say("bracket.won")


def names_need_room(contest: Contest, names: Sequence[str]) -> bool:
    """Whether one is printed with a word that a narrow column would break."""
    longest = max(len(word) for name in names for word in name.replace("-", "- ").split())
    return not contest.is_blank and longest > (
        _LONGEST_SHORT_WORD_IN_LARGE_PRINT if contest.large else _LONGEST_SHORT_WORD
    )


def round_rows(
    contest: Contest,
    matches: Sequence[Match],
    members: Sequence[str] = (),
    most_cards: int = MOST_CARDS_IN_A_LIST,
) -> list[Columns]:
    """The columns of `round_lists`, as many side by side as leave the names their room."""
    lists = round_lists(contest, matches, members, most_cards)
    across = min(_lists_across(contest), max(len(lists), 2))
    rows = chunks(lists, across)
    return [Columns((*row, *[()] * (across - len(row))), gutter=2, stays_abreast=True) for row in rows]


def _lists_across(contest: Contest) -> int:
    """Fewer where names are long or in large print."""
    across = _LISTS_ACROSS_WALL_PAPER if contest.fills_wall_paper else _LISTS_ACROSS
    if names_need_room(contest, contest.tournament.entrants):
        across -= 1
    return max(2, across - 1) if contest.large and not contest.is_blank else across


def round_lists(
    contest: Contest,
    matches: Sequence[Match],
    members: Sequence[str],
    most_cards: int = MOST_CARDS_IN_A_LIST,
) -> list[Blocks]:
    """Each round of a league as a column of cards, over whoever rests. A long round takes several."""
    say, lists = contest.say, []
    for number, in_round in groupby(
        sorted(matches, key=lambda match: match.playing_order), lambda match: match.round
    ):
        playing = list(in_round)
        cards = [match_card(contest, match, say("bracket.round", number=number)) for match in playing]
        columns: list[Blocks] = [
            (Bracket(tuple(batch), box_headings(contest)),) for batch in batches(cards, most_cards)
        ]
        busy = {side for match in playing for side in match.sides}
        here = (name for name in members if name not in contest.tournament.withdrawn)
        resting = [contest.name_in_league(name) for name in here if Entrant(name) not in busy]
        if resting and any(match.number not in contest.tournament.results for match in playing):
            names = (
                ", ".join(resting) if len(resting) <= _MOST_NAMED_AS_RESTING else say("bracket.the_others")
            )
            columns[-1] += (Space(1), Text(names, "table", lead=say("bracket.resting")))
        lists += columns
    return lists
