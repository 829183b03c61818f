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
    size = say(f"printing.{_size_phrase(file, pages)}", copies=len(pages), pages=sum(pages))
    sides = say(f"printing.{_sides_phrase(file, pages)}")
    return f"{size} {say(f'printing.{_use_phrase(file, pages)}', sides=sides)}"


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


def _size_phrase(file: DraftFile, pages: tuple[int, ...]) -> str:
    if len(pages) == 1:
        return "size"
    return "size_of_scoresheets" if file.role == "scoresheets" else "size_of_copies"


def _sides_phrase(file: DraftFile, pages: tuple[int, ...]) -> str:
    if file.has_cut_outs:
        return "cut_out"
    return "double_sided" if max(pages) > 1 else "single_sided"


def _use_phrase(file: DraftFile, pages: tuple[int, ...]) -> str:
    if file.role == "bracket" and sum(pages) > 1:
        return "bracket_in_parts"
    return "copies" if len(pages) > 1 and file.role != "scoresheets" else file.role
