"""What a teacher would want to know about a tournament before printing it."""

from printkit.problems import Option, mention
from printkit.tournament.matches import Entrant, Tournament
from printkit.wording.voice import Voice

_LESSON_MINUTES = 50
_FEWEST_TO_SUGGEST_GROUPS = 8
_LARGEST_SHORT_ROUND_ROBIN = 5


def tournament_advice(tournament: Tournament, round_minutes: int, say: Voice) -> tuple[str, ...]:
    advice: list[str] = []
    groups, entrants = Option("format", "groups"), len(tournament.entrants)
    if (minutes := round_minutes * tournament.rounds) > _LESSON_MINUTES:
        warning = say("printing.too_long", rounds=tournament.rounds, minutes=minutes)
        if tournament.format == "round-robin" and entrants > _LARGEST_SHORT_ROUND_ROBIN:
            advice.append(mention("{} {} is much shorter.", warning, groups))
        else:
            advice.append(f"{warning} Spread it over several, or choose a shorter game.")
    if tournament.format == "knockout" and entrants >= _FEWEST_TO_SUGGEST_GROUPS:
        out = sum(all(isinstance(side, Entrant) for side in match.sides) for match in tournament.matches)
        early_exits = say("printing.early_exits", out=out)
        advice.append(mention("{} With {}, nearly everyone plays for three rounds.", early_exits, groups))
    if names := tournament.left_over:
        advice.append(say("printing.referees", names=names, several=len(names) > 1))
    return tuple(advice)
