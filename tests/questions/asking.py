"""Games to ask about, and their questions."""

from printkit.definitions.loading import load
from printkit.odds.solver import Solver
from printkit.questions.catalog import all_kinds
from printkit.questions.context import Context
from printkit.questions.kind import Priority
from printkit.questions.phrasing import word_question
from printkit.wording.english import ENGLISH

ODD_RULES = {
    "no instant win": ("wrestling", [], ["chart.pin.wins=false"]),
    "one die": ("cricket", [], []),
    "three dice": ("basketball", [], ["dice=3d6", "chart.three-pointer.on=[3,18]"]),
    "ten dice": ("basketball", [], ["dice=10d6", "chart.three-pointer.on=45-60", "chart.basket.on=33-37"]),
    "a timer": ("basketball", ["shot-clock"], []),
    "a block": ("basketball", ["defence"], []),
    "two rows": ("basketball", [], ["chart.basket.on=[2,6,7,8,11,12]"]),
}


# A kind on request, or on fairness or strategy, may need a game of its own, and then has its own tests.
# So do those on three dice or more that are not added.
PLAIN_KINDS = {
    name
    for name, kind in all_kinds().items()
    if kind.priority != Priority.ON_REQUEST and kind.topic not in ("fairness", "strategy")
} - {"on_any_die", "dice_needed"}


def game_with(name, *settings):
    return load(name, [], list(settings)).game


def context_for(game):
    return Context.of(game, ENGLISH, Solver())


def questions(game, kinds=None, which=slice(None)):
    """By kind and label. `which` picks among each kind's cases."""
    context = context_for(game)
    return {
        (name, case.label): word_question(name, case, game, context.say)
        for name in kinds or all_kinds()
        for case in all_kinds()[name].cases_for(game, context)[which]
    }
