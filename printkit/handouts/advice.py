"""What a teacher would want to know before printing."""

from printkit.handouts.draft import DraftFile
from printkit.problems import Option, mention
from printkit.tournament.matches import Entrant, Tournament
from printkit.wording.voice import Voice

_LESSON_MINUTES = 50
_FEWEST_TO_SUGGEST_GROUPS = 8
_LARGEST_SHORT_ROUND_ROBIN = 5


def how_to_print(file: DraftFile, pages: tuple[int, ...], say: Voice) -> str:
    """A file's size, who it is for, and whether to use both sides. `pages` has a count for each copy."""
    size, how, sides = "size", str(file.role), "single_sided"
    if len(pages) > 1 and file.role == "scoresheets":
        size = "size_of_scoresheets"
    elif len(pages) > 1:
        size, how = "size_of_copies", "copies"
    if file.has_cut_outs:
        sides = "cut_out"
    elif max(pages) > 1:
        sides = "double_sided"
        if file.role == "bracket":
            how = "bracket_in_parts"
    size_text = say(f"printing.{size}", copies=len(pages), pages=sum(pages))
    return f"{size_text} {say(f'printing.{how}', sides=say(f'printing.{sides}'))}"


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
