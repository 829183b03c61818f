"""The pairs of dice that a contest's matches are played with, so that the whole set is tried."""

from collections import Counter
from itertools import combinations

from printkit.rules.dice import EQUAL, FIRST_HIGHER, SECOND_HIGHER, Dice, GameDie
from printkit.rules.game import SideGame
from printkit.rules.in_play import follow_ups_in_play
from printkit.wording.voice import Voice


def die_names(say: Voice, game: SideGame) -> dict[GameDie, str]:
    """What each is called as a side: "Red" or, if it has no name, "6-sided die"."""
    language = say.language
    return {
        die: language.capital(die.name or language.without_article(say.die(die)))
        for die in (*game.dice_set, *game.dice.each)
    }


def points_for_the_higher_die(game: SideGame) -> int:
    """What it scores, if that is the whole chart. Any other chart suits only its own dice, and gives 0."""
    if game.dice.read != "contest" or not game.has_two_sides:
        return 0
    if game.chart.looks_at_faces or follow_ups_in_play(game.chart):
        return 0
    scoring = {value: row for row in game.chart.rows if row.scores for value in row.on}
    if EQUAL in scoring or FIRST_HIGHER not in scoring or SECOND_HIGHER not in scoring:
        return 0
    first, second = scoring[FIRST_HIGHER], scoring[SECOND_HIGHER]
    return first.effect.points if first.side != second.side and first.effect == second.effect else 0


def dice_pairs(game: SideGame, most: int) -> list[Dice]:
    """The pair in force, and then the dice that have played least. No chance has a say in the order."""
    if not points_for_the_higher_die(game) or len(set(game.dice.each)) == 1:
        return []
    pairs = [game.dice]
    others = (
        Dice(each, "contest") for each in combinations(game.dice_set, 2) if set(each) != set(game.dice.each)
    )
    left = [pair for pair in others if pair.values != (EQUAL,)]  # which would never finish
    while left and len(pairs) < most:
        played = Counter(die for pair in pairs for die in pair.each)
        pairs.append(min(left, key=lambda pair: sum(played[die] for die in pair.each)))
        left.remove(pairs[-1])
    return pairs
