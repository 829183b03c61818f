"""Finding rules under which play could never stop."""

from printkit.rules.game import FIRST, ChartGame
from printkit.rules.play import race_turn_after
from printkit.rules.schedule import Race


def tiebreak_can_end(game: ChartGame) -> bool:
    tiebreak = game.match.tiebreak
    if tiebreak is None or game.can_win_at_once:
        return True
    gains = _some_turn_gains(game)
    # Equal turns cancel out unless two turns can differ; a first score needs only one gain.
    return len(gains) > 1 if tiebreak.turns_per_side else gains != {0}


def race_can_end(game: ChartGame) -> bool:
    match = game.schedule
    if not isinstance(match, Race) or game.can_win_at_once:
        return True
    needed = min(match.win_by, match.win_by_lead or match.win_by)
    waiting = [(0, FIRST, 0)]
    seen = set(waiting)
    while waiting:
        lead, roller, used = waiting.pop()
        for effect in game.attempts:
            gain = effect.gain if effect else 0
            reached = (
                lead + (gain if roller == FIRST else -gain),
                *race_turn_after(match, roller, used, effect),
            )
            if abs(reached[0]) >= needed:
                return True
            if reached not in seen:
                seen.add(reached)
                waiting.append(reached)
    return False


def _some_turn_gains(game: ChartGame) -> set[int]:
    """The least and greatest gain that one turn can make."""
    extra_rolls = game.match.extra_rolls if game.match.by_turns else 0
    gains = {effect.gain for effect in game.chart.effects}
    for _ in range(extra_rolls):
        gains = {
            effect.gain + (later if effect.again else 0)
            for effect in game.chart.effects
            for later in (min(gains), max(gains))
        }
    if game.block_chance:
        gains = {0} if game.block_chance == 1 else gains | {0}
    return {min(gains), max(gains)}
