"""Commands for tournaments, and the draws in their JSON."""

from tests.printed.handouts import made

MM = 72 / 25.4


def bracket(count, options=""):
    return f"bracket hockey --names {count}.txt --seed 5 {options}".strip()


def blank(count, options=""):
    return f"bracket hockey --blank {count} {options}".strip()


def wording_of(side):
    if "name" in side:
        return side["name"]
    if "winner_of" in side:
        return f"Winner of {side['winner_of']}"
    if "loser_of" in side:
        return f"Loser of {side['loser_of']}"
    return f"{['1st', '2nd'][side['place'] - 1]} in group {side['group']}"


def matches_of(line):
    return {match["number"]: match for match in made(line).json["matches"]}


def pairings_of(line):
    return {number: [*map(wording_of, match["sides"])] for number, match in matches_of(line).items()}
