"""The top of a tournament's pages: who and how long, the date, and how to fill them in."""

from dataclasses import replace

from printkit.blocks import Blocks, Columns, Item, Masthead, Space, Text
from printkit.documents.bracket.contest import Contest
from printkit.documents.shared.pairing_rules import round_minutes

_DISC_WEIGHT = 7  # a step's share of the width goes by its letters, and its disc counts as so many


def full_head(contest: Contest, handout_title: str, steps: list[str]) -> Blocks:
    """The masthead, then numbered steps side by side, and then any notes. A finished sheet needs neither."""
    if contest.progress.is_over:
        return (_masthead(contest, handout_title), Space(1, 2))
    columns = tuple((Item(str(number), (Text(step),), disc=True),) for number, step in enumerate(steps, 1))
    weights = tuple(len(step) + _DISC_WEIGHT for step in steps)
    notes = _notes(contest)
    return (
        _masthead(contest, handout_title),
        Space(3, 4),
        Columns(columns, weights, gutter=2),
        *((Space(1, 1), Text(notes)) if notes else ()),
    )


def slim_head(contest: Contest, handout_title: str, steps: list[str]) -> Blocks:
    """Says all that the full head does, in less height."""
    if contest.progress.is_over:
        return (replace(_masthead(contest, handout_title), slim=True),)
    how = Text(" ".join(filter(None, [*steps, _notes(contest)])), "table")
    return (replace(_masthead(contest, handout_title), slim=True), Space(1), how)


def running_head(contest: Contest) -> Blocks:
    """For each page after the first."""
    masthead = contest.edition.head(contest.title, contest.say(f"bracket.{contest.tournament.format}"))
    return (replace(masthead, slim=True), Space(2))


def marking_steps(contest: Contest, can_be_drawn: bool) -> list[str]:
    """How to fill in a match."""
    tick = contest.say("bracket.tick_unless_drawn" if can_be_drawn else "bracket.tick")
    return [contest.say("bracket.write_scores"), tick] if contest.rules.has_scores else [tick]


def pairing_note(contest: Contest) -> str:
    """How two entrants share out the sides, or how many matches they play. Most games need neither."""
    if contest.rules.sides:
        return contest.say("bracket.flip_to_pick", sides=contest.rules.sides)
    best_of = contest.rules.best_of
    return contest.say("bracket.best_of", count=best_of) if best_of else ""


def _masthead(contest: Contest, handout_title: str) -> Masthead:
    """With a line for the date, unless one was given."""
    masthead = contest.edition.head(contest.title, handout_title, _summary(contest))
    if contest.edition.look.date:
        return masthead
    occasion = (*masthead.occasion, contest.say("bracket.date"))
    return replace(masthead, occasion=occasion, occasion_blank=True)


def _summary(contest: Contest) -> str:
    """The seed is left to the footer, so that this fits one line."""
    say, tournament = contest.say, contest.tournament
    rounds, each = tournament.rounds, round_minutes(contest.edition)
    entrants = say("bracket.entrants", count=len(tournament.took_part))
    if contest.progress.is_over:
        return f"{entrants} · {say('bracket.finished')}"
    if tournament.results:
        left = max(1, rounds - contest.progress.round + 1)
        so_far = say("bracket.so_far", results=len(tournament.results), minutes=left * each)
        return f"{entrants} · {so_far}"
    key = "bracket.one_round" if rounds == 1 else "bracket.several_rounds"
    return f"{entrants} · {say(key, rounds=rounds, each=each, minutes=rounds * each)}"


def _notes(contest: Contest) -> str:
    say, sentences = contest.say, [pairing_note(contest)]
    if say.has(about_format := f"bracket.about_{contest.tournament.format}"):
        sentences.insert(0, say(about_format))
    if contest.edition.game and contest.rules.can_be_drawn and contest.has_knockout:
        sentences.append(say("bracket.replay_with_same_sides" if contest.rules.sides else "bracket.replay"))
    return " ".join(filter(None, sentences))
