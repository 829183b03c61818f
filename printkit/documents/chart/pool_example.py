"""A few attacks of a pool game, played out under the rules in force."""

from collections.abc import Iterator

from printkit.blocks import dice_in_text
from printkit.rules.game import POOL_DIE, Move, PoolGame
from printkit.wording.voice import Voice

_CLEAREST_BIG_MOVE = 3  # dice


def example_sentences(game: PoolGame, say: Voice) -> Iterator[str]:
    """A move that is countered, one that lands, any red-die roll after it, and a kick-out."""
    countered = next((move for move in game.moves if _can_be_countered_by_one_die(game, move)), None)
    if countered:
        counter = max(game.counters_to(countered.needs[0]))
        played, counter_played = _pictured(*countered.needs), _pictured(counter)
        yield say("pool.example_countered", move=countered, played=played, counter=counter_played)
    landed = max(game.moves, key=lambda move: (len(move.needs) == _CLEAREST_BIG_MOVE, len(move.needs)))
    size = len(landed.needs)
    key = "pool.example_big_move" if size > 1 else "pool.example_lands"
    yield say(key, move=landed, played=_pictured(*landed.needs), ones=_pictured(*[1] * size))
    held = game.pool
    if tiring := game.tiring_faces(size):
        yield say("pool.example_fatigue", red=_pictured(max(tiring)), size=size)
        held -= 1
    if held:
        misses = [face for face in POOL_DIE.totals if face not in game.kick_out_on]
        rolls = [*misses[: min(1, held - 1)], game.kick_out_on[0]]
        key = "pool.example_is_pin" if landed.pins else "pool.example_pin"
        yield say(key, rolls=say.language.in_sequence(map(_pictured, rolls)))


def _pictured(*faces: int) -> str:
    return dice_in_text(faces, alternate=False)


def _can_be_countered_by_one_die(game: PoolGame, move: Move) -> bool:
    return len(move.needs) == 1 and bool(game.counters_to(move.needs[0]))
