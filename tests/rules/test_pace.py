"""The time allowed for a game with a pot is near that of seeded play."""

from random import Random
from statistics import mean

import pytest

from printkit.definitions.loading import load
from printkit.rules.pace import usual_pot_rolls
from printkit.rules.pot_play import play_alone, sensible_hold


def rolls_in_a_match(game, random):
    players = [
        play_alone(game, sensible_hold(game), lambda faces: random.randint(1, faces)) for _ in range(2)
    ]
    return sum(len(turn.rolls) for turns in zip(*players, strict=False) for turn in turns)


@pytest.mark.parametrize(
    ("variations", "settings"),
    [([], []), (["two-dice"], []), (["five-turns"], []), ([], ["chart.pig.loses=all", "match.target=80"])],
)
def test_the_usual_rolls_are_within_a_half_of_seeded_play(variations, settings):
    game, random = load("pig", variations, settings).game, Random(1)
    played = mean(rolls_in_a_match(game, random) for _ in range(60))
    assert played / 1.5 < usual_pot_rolls(game) < played * 1.5
