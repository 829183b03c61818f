"""Finding rules under which play could never stop."""

from printkit.rules.game import FIRST, ChartGame
from printkit.rules.play import race_turn_after
from printkit.rules.schedule import Race, Rounds, extra_rolls_in_a_turn


def tiebreak_can_end(game: ChartGame) -> bool:
    """Whether some run of rolls settles the tiebreak. True if there is none."""
    tiebreak = game.schedule.tiebreak
    if tiebreak is None or game.can_win_at_once:
        return True
    gains = _some_turn_gains(game)
    # Equal turns cancel out unless two turns can differ; a first score needs only one gain.
    return len(gains) > 1 if isinstance(tiebreak, Rounds) else gains != {0}


def race_can_end(game: ChartGame) -> bool:
    """Whether some run of rolls opens a lead that wins the race. True if the game is no race."""
    race = game.schedule
    if not isinstance(race, Race) or game.can_win_at_once:
        return True
    needed = min(race.win_by, race.win_by_lead or race.win_by)
    # Search every position that play can reach: the lead, who rolls, and the rolls spent of their turn.
    waiting = [(0, FIRST, 0)]
    seen = set(waiting)
    while waiting:
        lead, roller, used = waiting.pop()
        for effect in game.attempts:
            gain = effect.gain if effect else 0
            reached = (
                lead + (gain if roller == FIRST else -gain),
                *race_turn_after(race, roller, used, effect),
            )
            if abs(reached[0]) >= needed:
                return True
            if reached not in seen:
                seen.add(reached)
                waiting.append(reached)
    return False


def _some_turn_gains(game: ChartGame) -> set[int]:
    """The least and greatest gain that one turn can make."""
    gains = {effect.gain for effect in game.chart.effects}
    for _ in range(extra_rolls_in_a_turn(game.schedule)):
        gains = {
            effect.gain + (later if effect.again else 0)
            for effect in game.chart.effects
            for later in (min(gains), max(gains))
        }
    if game.block_chance:
        gains = {0} if game.block_chance == 1 else gains | {0}
    return {min(gains), max(gains)}
