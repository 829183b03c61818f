"""The games whose pages are read back, as they are typed on the command line."""

from tests.printed.game_files import game_file
from tests.support.games import PLAIN_VARIATIONS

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
# Each built-in chart game as it comes, and with each of its variations.
BUILT_IN_CHART_GAMES = [
    f"{game} -v {variation}" if variation else game
    for game, variation in PLAIN_VARIATIONS
    if not game_file(game).is_pool
]
POOL_GAMES = ["pool-wrestling", "pillows.toml"]
TIMED = [game for game in CHART_GAMES if "period_minutes" in game_file(game).match]
UNTIMED = [game for game in CHART_GAMES if game not in TIMED]
# Both sides always have all their turns.
WITH_USUAL_SCORES = [game for game in UNTIMED if "turns_per_side" in game_file(game).match]

# Commands for the branches that no built-in game takes at its usual options. Several tests read each.
BIG_LEAGUE = "bracket wrestling --names 9.txt --seed 5 --format round-robin --large-print"
LONG_TIEBREAK = "scoresheet hockey --set match.tiebreak.turns_per_side=10"
NAMED_BLINDS = "scoresheet tumblers.toml --player Ada --player Ben"
POOL_REMATCH = "bracket thumbs.toml --blank 2 --format double --scoresheets"
CLASS_SET = "worksheet hockey --names 2.txt --seed 5 --questions 3"


def games_with(key):
    return [game for game in CHART_GAMES if key in game_file(game).table]
