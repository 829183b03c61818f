"""What a teacher would want to know before printing."""

from math import ceil
from typing import assert_never

from printkit.blocks import SIDES_OF_A_SHEET
from printkit.documents.shared.edition import BaseEdition, Edition
from printkit.handouts.draft import DraftFile
from printkit.problems import InputError, Option, mention
from printkit.rules.game import ChartGame, Game, PoolGame, PotGame, SideGame
from printkit.rules.pace import match_minutes
from printkit.tournament.matches import Entrant, Tournament
from printkit.wording.voice import Voice

_LESSON_MINUTES = 50
_FEWEST_TO_SUGGEST_GROUPS = 8
_LARGEST_SHORT_ROUND_ROBIN = 5
_LONGEST_YOUNG_MINUTES = 10
_MUCH_SHORTER = 2 / 3  # of the time, or less
# Their parts are of several sorts.
_ROLES_WITHOUT_COPIES = ("lesson", "slides", "guide", "class-results-slides")
_ROLES_WITH_OWN_PARTS = ("scoresheets", "certificates")  # one for each match, or for each pupil
_OPTION_MARK = "\0"  # tidied text never has one


def how_to_print(file: DraftFile, pages: tuple[int, ...], say: Voice) -> str:
    """A file's size, who it is for, and whether to use both sides. `pages` has a count for each copy."""
    size = say(f"printing.{_size_phrase(file, pages)}", copies=len(pages), pages=sum(pages))
    return f"{size} {how_to_use(file, pages, say)}"


def how_to_use(file: DraftFile, pages: tuple[int, ...], say: Voice) -> str:
    """The same, without the size."""
    sides = say(f"printing.{_sides_phrase(file, pages)}")
    return say(f"printing.{_use_phrase(file, pages)}", sides=sides, sheets=sheets_of_paper(file, pages))


def sheets_of_paper(file: DraftFile, pages: tuple[int, ...]) -> int:
    """How many it takes, if it is printed as `how_to_print` says. Any spare sides are among its pages."""
    if file.document.slides:
        return 0
    return ceil(sum(pages) / SIDES_OF_A_SHEET) if _sides_phrase(file, pages) == "double_sided" else sum(pages)


def tournament_advice(tournament: Tournament, round_minutes: int, say: Voice) -> tuple[str, ...]:
    advice: list[str] = []
    groups, entrants = Option("format", "groups"), len(tournament.entrants)
    if (minutes := round_minutes * tournament.rounds) > _LESSON_MINUTES:
        warning = say("printing.too_long", rounds=tournament.rounds, minutes=minutes)
        if tournament.format == "round-robin" and entrants > _LARGEST_SHORT_ROUND_ROBIN:
            advice.append(mention("{} {}", warning, with_option(say, "printing.use_groups", groups)))
        else:
            advice.append(f"{warning} {say('printing.spread_out')}")
    if tournament.format == "knockout" and entrants >= _FEWEST_TO_SUGGEST_GROUPS:
        out = sum(all(isinstance(side, Entrant) for side in match.sides) for match in tournament.matches)
        advice.append(with_option(say, "printing.early_exits", groups, out=out))
    if names := tournament.left_over:
        advice.append(say("printing.referees", names=names, several=len(names) > 1))
    return tuple(advice)


def sides_advice(edition: BaseEdition) -> tuple[str, ...]:
    """Why a tournament's pairs flip a coin, which the wall must not say."""
    return (edition.say("printing.coin_for_sides"),) if isinstance(edition.game, SideGame) else ()


def surprise_advice(edition: Edition) -> tuple[str, ...]:
    """When to hand out the chart of a game that pupils are to puzzle over. The young one has no maths."""
    has_surprise = isinstance(edition.game, SideGame | PotGame) and not edition.young
    return (edition.say("printing.keep_the_surprise"),) if has_surprise else ()


def length_advice(edition: Edition) -> tuple[str, ...]:
    """Whether the game is long for those who are to play it, and what would be shorter."""
    match edition.game:
        case ChartGame() | SideGame() | PotGame():
            return _young_advice(edition)
        case PoolGame():
            return _pool_advice(edition, edition.game) or _young_advice(edition)
        case _:
            assert_never(edition.game)


def _pool_advice(edition: Edition, game: PoolGame) -> tuple[str, ...]:
    from printkit.documents.shared.pool_length import length_warning, shorter_variation

    warning = length_warning(edition, game)
    if not warning:
        return ()
    shorter = shorter_variation(edition)
    if shorter is None:
        return (warning,)
    option = Option("variations", shorter.name)
    return (
        mention("{} {}", warning, with_option(edition.say, "pool.shorter_option", option, shorter=shorter)),
    )


def _young_advice(edition: Edition) -> tuple[str, ...]:
    """The young edition never changes the rules, so a game that is long for that age is only pointed out."""
    if not edition.young or (minutes := _playing_minutes(edition.game)) <= _LONGEST_YOUNG_MINUTES:
        return ()
    say = edition.say
    warning = say("printing.long_for_young", minutes=minutes)
    lengths = _minutes_with_each_variation(edition)
    name = min(lengths, key=lambda name: lengths[name], default=None)
    if name is None or lengths[name] > minutes * _MUCH_SHORTER:
        return (f"{warning} {say('printing.no_shorter_variation')}",)
    remedy = with_option(say, "printing.shorter_variation", Option("variations", name), minutes=lengths[name])
    return (mention("{} {}", warning, remedy),)


def with_option(say: Voice, key: str, option: Option, **values: object) -> str:
    """A phrase in which {{ option }} is left for the front end to spell."""
    before, _, after = say(key, option=_OPTION_MARK, **values).partition(_OPTION_MARK)
    return mention("{}{}{}", before, option, after)


def _playing_minutes(game: Game) -> int:
    """For one pair, who play all of a best-of series but only one match of a dual."""
    series = game.series
    return match_minutes(game) * (series.matches if series and not series.is_dual else 1)


def _minutes_with_each_variation(edition: Edition) -> dict[str, int]:
    lengths = {}
    for name in edition.definition.stack.variations:
        try:
            lengths[name] = _playing_minutes(edition.definition.with_another_variation(name).game)
        except InputError:
            continue  # it does not go with the rules in force
    return lengths


def _size_phrase(file: DraftFile, pages: tuple[int, ...]) -> str:
    if file.document.slides:
        return "size_of_slides"
    if len(pages) == 1 or file.role in _ROLES_WITHOUT_COPIES:
        return "size"
    return f"size_of_{file.role}" if file.role in _ROLES_WITH_OWN_PARTS else "size_of_copies"


def _sides_phrase(file: DraftFile, pages: tuple[int, ...]) -> str:
    if file.has_cut_outs:
        return "cut_out"
    return "double_sided" if max(pages) > 1 and not file.document.single_sided else "single_sided"


def _use_phrase(file: DraftFile, pages: tuple[int, ...]) -> str:
    if file.is_spent:
        return "spent"
    if file.role == "bracket" and sum(pages) > 1:
        return "bracket_in_parts"
    has_copies = len(pages) > 1 and file.role not in (*_ROLES_WITH_OWN_PARTS, *_ROLES_WITHOUT_COPIES)
    return "copies" if has_copies else file.role
