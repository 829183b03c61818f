"""Plays the pool game and its variations many times, and prints the table of lengths in docs/odds.md.

python scripts/pool_lengths.py [GAME] [--matches N]
"""

import argparse
from statistics import mean

import printkit
from printkit.rules.game import PoolGame
from printkit.rules.pace import match_minutes
from printkit.rules.pool_play import HABITS, Habits, PoolPlay

SEED = 2024
MOST_ATTACKS = 5000
SHORT_LOG = 33  # lines, in the shortest log that is printed
QUICK = 2  # attacks
HEADINGS = [
    "Rules (minutes printed)",
    "Way of playing",
    "Mean attacks",
    "Median",
    "9 in 10 within",
    f"Within {SHORT_LOG}",
    f"Within {QUICK}",
    "With a big move",
]


def figures(game: PoolGame, habits: Habits, count: int) -> list[str]:
    """One line of the table, from its third column on."""
    play = PoolPlay(game, habits, SEED)
    matches = [play.match(MOST_ATTACKS) for _ in range(count)]
    lengths = sorted(match.attacks for match in matches)
    shares = [
        mean(length <= SHORT_LOG for length in lengths),
        mean(length <= QUICK for length in lengths),
        mean(match.big_moves > 0 for match in matches),
    ]
    sizes = [round(mean(lengths)), lengths[count // 2], lengths[count * 9 // 10]]
    return [*map(str, sizes), *(f"{share:.0%}" for share in shares)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="pool-wrestling")
    parser.add_argument("--matches", type=int, default=2000, help="for each line of the table")
    arguments = parser.parse_args()
    definition = printkit.load(arguments.game)
    print(f"| {' | '.join(HEADINGS)} |\n{'|---' * len(HEADINGS)}|")
    for variation in ["", *definition.stack.variations]:
        game = definition.with_variations([variation] if variation else []).game
        if not isinstance(game, PoolGame):
            raise SystemExit(f"{arguments.game} is not a pool game.")
        rules = f"{f'`{variation}`' if variation else 'Default'} ({match_minutes(game)})"
        for habits in HABITS:
            print(f"| {' | '.join([rules, habits.name, *figures(game, habits, arguments.matches)])} |")
            rules = ""


if __name__ == "__main__":
    main()
