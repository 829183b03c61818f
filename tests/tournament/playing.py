"""Playing tournaments at random, and working out afresh from their JSON where they should stand."""

from collections import Counter, defaultdict
from fractions import Fraction

from printkit.jobs.tournament_json import progress_json
from printkit.tournament.drawing import drawn_tournament
from printkit.tournament.formats import tournament_of
from printkit.tournament.progress import Progress
from printkit.tournament.recording import with_result


def names(count):
    return [f"Pupil {number}" for number in range(count)]


def drawn(format, pupils, seed=1, apart=(), **options):
    pupils = names(pupils) if isinstance(pupils, int) else pupils
    return drawn_tournament(pupils, seed, apart, lambda order: tournament_of(format, order, **options))


def seen(tournament):
    """All that a user of --json is told."""
    return progress_json(Progress(tournament))


def sides(match):
    return [side.get("name") for side in match["sides"]]


def is_decided(match):
    return "winner" in match or "drawn" in match


def won_by(tournament, *winners):
    """Each wins their next match."""
    for winner in winners:
        progress = Progress(tournament)
        match = next(each for each in progress.to_play if winner in progress.names(each))
        tournament = with_result(tournament, match.number, winner, None)
    return tournament


def after_round(tournament, chance, draws=0):
    """Everything that is ready is played."""
    progress = Progress(tournament)
    for match in progress.ready:
        is_drawn = match.is_in_league and chance.random() < draws
        winner = None if is_drawn else chance.choice(progress.names(match))
        score = (chance.randrange(4),) * 2 if is_drawn else (chance.randrange(4), chance.randrange(4))
        tournament = with_result(tournament, match.number, winner, score)
    return tournament


def played_out(tournament, chance, draws=0):
    while not Progress(tournament).is_over:
        tournament = after_round(tournament, chance, draws)
    return tournament


def wins_in(state):
    """In the matches between two names, with a bye as one once its round has begun, and a draw as half."""
    begun = {match["round"] for match in state["matches"] if is_decided(match)}
    wins = Counter(bye["name"] for bye in state.get("byes", ()) if bye["round"] in begun)
    for match in league_matches(state):
        if "winner" in match:
            wins[match["winner"]] += 1
        elif "drawn" in match:
            for name in sides(match):
                wins[name] += Fraction(1, 2)
    return wins


def league_matches(state):
    return [match for match in state["matches"] if all(list(side) == ["name"] for side in match["sides"])]


def merits(state):
    """What the sheet says to rank by: wins, and then the difference or the opponents' wins."""
    wins, second = wins_in(state), defaultdict(int)
    for match in filter(is_decided, league_matches(state)):
        for own, name in enumerate(sides(match)):
            if "byes" in state:
                second[name] += wins[sides(match)[1 - own]]
            elif "score" in match:
                second[name] += match["score"][own] - match["score"][1 - own]
    return {line["name"]: (wins[line["name"]], second[line["name"]]) for line in state["standings"]}
