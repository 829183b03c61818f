"""The games whose pages are read back, as they are typed on the command line."""

from tests.printed.game_files import game_file

BASKETBALL_PLUS = "basketball -v fouls -v defence -v two-halves -v best-of-three"
WRESTLING_PLUS = "wrestling -v near-fall -v tech-fall -v team-dual"
CHART_GAMES = [
    "basketball",
    "cricket",
    "hockey",
    "table-tennis",
    "wrestling",
    BASKETBALL_PLUS,
    WRESTLING_PLUS,
    "basketball -v shot-clock",
    "darts.toml",
    "rounders.toml",
    "sprint.toml",
    "tug.toml",
    "volley.toml",
]
POOL_GAMES = ["pool-wrestling", "pillows.toml"]
TIMED = [game for game in CHART_GAMES if "period_minutes" in game_file(game).match]
UNTIMED = [game for game in CHART_GAMES if game not in TIMED]
# Both sides always have all their turns.
WITH_USUAL_SCORES = [game for game in UNTIMED if "turns_per_side" in game_file(game).match]


def games_with(key):
    return [game for game in CHART_GAMES if key in game_file(game).table]
