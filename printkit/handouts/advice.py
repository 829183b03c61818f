"""What a teacher would want to know about a tournament before printing it."""

from printkit.problems import Option, mention
from printkit.tournament.matches import Entrant, Tournament
from printkit.wording.language import Language

_LESSON_MINUTES = 50
_FEWEST_TO_SUGGEST_GROUPS = 8
_LARGEST_SHORT_ROUND_ROBIN = 5


def tournament_advice(tournament: Tournament, round_minutes: int, language: Language) -> tuple[str, ...]:
    advice: list[str] = []
    groups, entrants = Option("format", "groups"), len(tournament.entrants)
    if (minutes := round_minutes * tournament.rounds) > _LESSON_MINUTES:
        remedy = "Spread it over several, or choose a shorter game."
        if tournament.format == "round-robin" and entrants > _LARGEST_SHORT_ROUND_ROBIN:
            remedy = mention("{} is much shorter.", groups)
        warning = "Warning: {} will take about {} minutes, which is more than one lesson. {}"
        advice.append(mention(warning, language.counted(tournament.rounds, "round"), minutes, remedy))
    if tournament.format == "knockout" and entrants >= _FEWEST_TO_SUGGEST_GROUPS:
        openers = [
            each for each in tournament.matches if all(isinstance(side, Entrant) for side in each.sides)
        ]
        tip = (
            "In a knockout, {} or more are out after one match. "
            "With {}, nearly everyone plays for three rounds."
        )
        advice.append(mention(tip, len(openers), groups))
    if tournament.left_over:
        advice.append(f"Left over from the full teams, to referee: {language.listed(tournament.left_over)}.")
    return tuple(advice)
