"""What a pool game asks of a class in time and dice, and a variation that asks less."""

from typing import NamedTuple

from printkit.blocks import Blocks, Masthead, Panel, Space, Text
from printkit.documents.shared.edition import Edition
from printkit.problems import InputError
from printkit.rules.game import PoolGame
from printkit.rules.pace import match_minutes, may_never_end

_LONG_MINUTES = 20  # from here on, a lesson has no time for a match and its maths


class Shorter(NamedTuple):
    """A variation whose matches are not long."""

    name: str
    dice: int
    minutes: int


def dice_for_a_pair(game: PoolGame) -> int:
    """Each side has its pool and a red die."""
    return 2 * (game.pool + 1)


def pool_masthead(edition: Edition, game: PoolGame, handout_title: str) -> Masthead:
    """Under the title are the players, the dice, the time and, but for the young, any variations."""
    say, variations = edition.say, edition.variations
    key = "pool.summary_of_series" if game.series else "pool.summary"
    if may_never_end(game):
        key = "pool.summary_if_endless"
    summary = say(key, dice_needed=dice_for_a_pair(game), minutes=match_minutes(game))
    if variations and not edition.young:
        key = "pool.with_variation" if len(variations) == 1 else "pool.with_variations"
        summary = say(key, summary=summary, variations=variations)
    return edition.head(game.flavour.title, handout_title, summary)


def length_warning(edition: Edition, game: PoolGame) -> str:
    """Empty, unless matches are long."""
    if may_never_end(game):
        return edition.say("pool.endless")
    minutes = match_minutes(game)
    if minutes < _LONG_MINUTES:
        return ""
    return edition.say("pool.long", minutes=minutes, dice_needed=dice_for_a_pair(game))


def length_panel(edition: Edition, game: PoolGame) -> Blocks:
    """The warning and any shorter variation, after a gap. Nothing, unless matches are long."""
    warning = length_warning(edition, game)
    if not warning:
        return ()
    if shorter := shorter_variation(edition):
        warning = f"{warning} {edition.say('pool.shorter', shorter=shorter)}"
    return (Space(2.5, 1), Panel((Text(warning, "table"),), tinted=True, icon="clock-outline"))


def shorter_variation(edition: Edition) -> Shorter | None:
    """Only the likeliest is timed, as timing takes a while: the one in which a first pin most often wins."""
    games = {}
    for name in edition.definition.stack.variations:
        try:
            game = edition.definition.with_another_variation(name).game
        except InputError:
            continue  # it does not go with the rules in force
        if isinstance(game, PoolGame):
            games[name] = game
    if not games:
        return None
    name, game = min(games.items(), key=lambda named: _staying_power(named[1]))
    minutes = match_minutes(game)
    return Shorter(name, dice_for_a_pair(game), minutes) if minutes < _LONG_MINUTES else None


def _staying_power(game: PoolGame) -> tuple[object, ...]:
    first_pin_wins = (1 - game.dice.chance(game.kick_out_on)) ** game.pool
    return -first_pin_wins, game.pool
