"""Change one row's points so that a roll favours no one."""

from collections.abc import Iterator
from fractions import Fraction

from printkit.odds.match import expected_points
from printkit.questions.events import is_countable
from printkit.questions.kind import Case, Kind, Values, case
from printkit.questions.points import has_plain_points
from printkit.rules.game import ChartGame

_MOST_SENSIBLE = 10


def cases(game: ChartGame) -> Iterator[Case]:
    if not has_plain_points(game) or not all(is_countable(chart.dice) for chart in game.chart.follow_ups):
        return
    own, given = expected_points(game)
    # Where only the roller scores, the other side is offered a fixed number instead of rolling.
    offers = [0] if given else sorted({max(1, int(own)), int(own) + 1})
    found = []
    for offer in offers:
        for line in game.chart.rows[:10]:
            effect, chance = line.effect, game.chart.chance(line)
            sign, worth = (-1, effect.opponent_points) if effect.opponent_points else (1, effect.points)
            needed = worth - sign * (own - given - offer) / chance
            if (
                worth
                and not line.then
                and not (effect.points and effect.opponent_points)
                and 0 <= needed != worth
            ):
                gaps: Values = {"own": own, "given": given or Fraction(offer), "offer": offer}
                found.append(
                    case(
                        line.id,
                        offer,
                        asks=["fair"],
                        row=line,
                        chance=chance,
                        worth=worth,
                        needed=needed,
                        **gaps,
                    )
                )
    whole = [each for each in found if each.values["needed"].denominator == 1]
    yield from [each for each in whole if each.values["needed"] <= _MOST_SENSIBLE] or whole or found


KIND = Kind(
    level=4, place=80, topic="expectation", marks=3, minutes=4, cases=cases, room=16, games=(ChartGame,)
)
