"""The top of a tournament's pages: who and how long, the date, and how to fill them in."""

from dataclasses import replace

from printkit.blocks import Blocks, Columns, Field, Fields, Item, Masthead, Space, Text
from printkit.documents.bracket.contest import Contest, round_minutes

_DATE_LINE = 20
_DISC_WEIGHT = 7  # a step's share of the width goes by its letters, and its disc counts as so many
_DATE_SHARE_OF_WIDE_PAGE = 0.16
_DATE_SHARE = 0.21


def full_head(contest: Contest, handout_title: str, steps: list[str], is_wide: bool) -> Blocks:
    """The masthead, then numbered steps in line with the date, and then any notes."""
    columns: list[Blocks] = [
        (Item(str(number), (Text(step),), disc=True),) for number, step in enumerate(steps, 1)
    ]
    weights: list[float] = [len(step) + _DISC_WEIGHT for step in steps]
    if date := _date_line(contest):
        share = _DATE_SHARE_OF_WIDE_PAGE if is_wide and not contest.large else _DATE_SHARE
        columns.append(date)
        weights.append(sum(weights) * share / (1 - share))
    notes = _notes(contest)
    return (
        _masthead(contest, handout_title, _summary(contest)),
        Space(2, 5),
        Columns(tuple(columns), tuple(weights), gutter=3),
        *((Space(1, 1), Text(notes)) if notes else ()),
    )


def slim_head(contest: Contest, handout_title: str, steps: list[str]) -> Blocks:
    """Says all that the full head does, in less height."""
    masthead = replace(_masthead(contest, handout_title, _summary(contest)), slim=True)
    how = Text(" ".join(filter(None, [*steps, _notes(contest)])), "table")
    date = _date_line(contest)
    return (
        masthead,
        Space(1),
        Columns(((how,), date), (1 - _DATE_SHARE, _DATE_SHARE), stays_abreast=True) if date else how,
    )


def running_head(contest: Contest) -> Blocks:
    """For each page after the first."""
    masthead = _masthead(contest, contest.say(f"bracket.{contest.tournament.format}"), summary="")
    return (replace(masthead, slim=True), Space(2))


def marking_steps(contest: Contest, can_be_drawn: bool) -> list[str]:
    """How to fill in a match."""
    say = contest.say
    return [say("bracket.write_scores"), say("bracket.tick_unless_drawn" if can_be_drawn else "bracket.tick")]


def best_of_note(contest: Contest) -> str:
    """Empty where a pairing is a single match."""
    best_of = contest.rules.best_of
    return contest.say("bracket.best_of", count=best_of) if best_of else ""


def _masthead(contest: Contest, handout_title: str, summary: str) -> Masthead:
    return contest.edition.head(contest.title, handout_title, summary)


def _date_line(contest: Contest) -> Blocks:
    """A date that was given is in the masthead."""
    if contest.edition.look.date:
        return ()
    return (Fields((Field(contest.say("bracket.date"), length=_DATE_LINE),), height=8),)


def _summary(contest: Contest) -> str:
    say, tournament = contest.say, contest.tournament
    rounds, each = tournament.rounds, round_minutes(contest.edition)
    length = "bracket.one_round" if rounds == 1 else "bracket.several_rounds"
    parts = [
        say("bracket.entrants", count=len(tournament.entrants)),
        say(length, rounds=rounds, each=each, minutes=rounds * each),
    ]
    if contest.seed is not None:
        parts.append(say("bracket.seed", seed=contest.seed))
    return " · ".join(parts)


def _notes(contest: Contest) -> str:
    say, sentences = contest.say, [best_of_note(contest)]
    if say.has(about_format := f"bracket.about_{contest.tournament.format}"):
        sentences.insert(0, say(about_format))
    if contest.edition.game and contest.rules.can_be_drawn and contest.has_knockout:
        sentences.append(say("bracket.replay"))
    return " ".join(filter(None, sentences))
