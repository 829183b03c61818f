"""Elimination matches as trees of cards."""

from printkit.blocks import Card
from printkit.documents.bracket.cards import match_card
from printkit.documents.bracket.contest import Contest
from printkit.tournament.matches import Branch, Match, WinnerOf
from printkit.tournament.play_ins import is_play_in

_TREES: tuple[Branch, ...] = ("main", "consolation", "losers", "final")
NAMED_STAGES = ("final", "semi_finals", "quarter_finals")  # by depth


def trees_of(contest: Contest) -> dict[Branch, Card]:
    """The root of each tree that the tournament has, the main one first."""
    return {branch: _tree(contest, last) for branch in _TREES if (last := contest.tournament.last_in(branch))}


def extra_card(contest: Contest) -> Card | None:
    """The match that stands under the final, if there is one: for third place, or a rematch."""
    for match in contest.tournament.matches:
        if match.branch == "third" or match.if_needed:
            stage = "rematch" if match.if_needed else "third_place"
            is_needless = contest.progress.is_needless(match)
            return match_card(contest, match, contest.say(f"bracket.{'needless' if is_needless else stage}"))
    return None


def _tree(contest: Contest, last: Match) -> Card:
    def feeders(match: Match) -> list[Match]:
        sides = (side for side in match.sides if isinstance(side, WinnerOf))
        earlier = (contest.tournament.match(side.winner_of) for side in sides)
        return [each for each in earlier if each.branch == last.branch]

    def card(match: Match, depth: int) -> Card:
        return match_card(contest, match, stages[depth], [card(each, depth + 1) for each in feeders(match)])

    stages: list[str] = []
    level = [last]
    while level:
        stages.append(_stage(contest, level, depth=len(stages)))
        level = [feeder for match in level for feeder in feeders(match)]
    return card(last, 0)


def _stage(contest: Contest, matches: list[Match], depth: int) -> str:
    """The heading of a column of cards. The root's depth is 0."""
    say, first = contest.say, matches[0]
    if first.branch == "final":
        return say("bracket.final")
    has_named_stages = first.branch == "main" and contest.tournament.format != "double"
    # A round that most sides sit out is no quarter-final.
    if has_named_stages and depth < len(NAMED_STAGES) and 2 * len(matches) > 2**depth:
        return say(f"bracket.{NAMED_STAGES[depth]}")
    rounds = {match.round for match in matches}
    if first.branch == "main" and all(is_play_in(contest.tournament, match) for match in matches):
        return say("bracket.play_in")
    if len(rounds) == 1 or first.branch == "main":
        return say("bracket.round", number=min(rounds))
    return say("bracket.rounds", first=min(rounds), last=max(rounds))


def prize_of(contest: Contest, root: Card, branch: Branch) -> tuple[str, str]:
    """What a tree is played for, and who has won it. Each side of a double leads on, and so has no prize."""
    if root.onward:
        return "", ""
    if branch == "consolation":
        return contest.say("bracket.consolation_prize"), contest.progress.name_of(WinnerOf(root.number)) or ""
    return contest.say("bracket.champion"), contest.champion
