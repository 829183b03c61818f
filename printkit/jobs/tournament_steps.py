"""What a user can tell a tournament, with names as typed, and what to say back."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import assert_never

from printkit import limits
from printkit.documents.shared.pairing_rules import PairingRules
from printkit.jobs.tournament_news import new_walkovers
from printkit.listing import listed
from printkit.plaintext import tidy
from printkit.problems import InputError, Option, mention, refusal
from printkit.roster.attendance import one_pupil, pupils_meant
from printkit.roster.names import as_on_any_keyboard, folded
from printkit.roster.renames import is_misspelling
from printkit.tournament import recording
from printkit.tournament.arrivals import Changed, with_latecomer, with_return
from printkit.tournament.departures import with_departures, with_new_names
from printkit.tournament.matches import Score, Tournament

_NUMBERED = re.compile(r"#?\s*([0-9]{1,9})\s*[=:]\s*(.+)", re.DOTALL)
_SCORE = re.compile(r"([0-9]{1,9})\s*[-‐‑‒–—−:]\s*([0-9]{1,9})")


@dataclass(frozen=True)
class Win:
    match: int
    name: str


@dataclass(frozen=True)
class Level:
    """A drawn match."""

    match: int


@dataclass(frozen=True)
class Scores:
    match: int
    score: Score


@dataclass(frozen=True)
class Undo:
    match: int


@dataclass(frozen=True)
class Add:
    name: str


@dataclass(frozen=True)
class Withdraw:
    name: str


@dataclass(frozen=True)
class Rename:
    old: str
    new: str


Step = Win | Level | Scores | Undo | Add | Withdraw | Rename


def typed_win(text: str) -> Win:
    """From "3=Ada"."""
    return Win(*_numbered("winner", text, "3=Ada"))


def typed_scores(text: str) -> Scores:
    """From "3=7-4"."""
    number, rest = _numbered("score", text, "3=7-4")
    found = _SCORE.fullmatch(unicodedata.normalize("NFKC", rest))
    if not found:
        what = mention("{} is not two whole numbers.", Option("score", text))
        raise refusal(what, mention("Give both sides' scores, as in {}.", Option("score", f"{number}=7-4")))
    return checked_scores(number, int(found[1]), int(found[2]))


def checked_scores(number: int, first: int, second: int) -> Scores:
    if not (0 <= first <= limits.SCORE and 0 <= second <= limits.SCORE):
        what = f"Match {number} cannot have a score of {first} to {second}."
        raise refusal(what, f"Give whole numbers from 0 to {limits.SCORE:,}.", option="score")
    return Scores(number, (first, second))


def typed_rename(text: str) -> Rename:
    old, equals, new = text.partition("=")
    if not equals:
        what = mention("{} does not say whose name that is.", Option("rename", text))
        raise refusal(what, mention("Give both names, as in {}.", Option("rename", f"OLD NAME={text}")))
    return Rename(old, new)


def after_steps(
    tournament: Tournament, steps: Sequence[Step], rules: PairingRules, entrant_of: Mapping[str, str]
) -> tuple[Tournament, list[str]]:
    """Takes them in order, except that a score goes with its match's result, wherever that is.

    `entrant_of` gives the name that each pupil of the class has, or would have, in the tournament.
    """
    decided = {step.match for step in steps if isinstance(step, Win | Level)}
    scores = {step.match: step.score for step in steps if isinstance(step, Scores)}
    if scores and not rules.has_scores:
        raise refusal(
            "This game has no score: there is only a winner.", mention("Leave out {}.", Option("score"))
        )
    news = []
    for step in steps:
        match step:
            case Win(number, name):
                winner = _side_meant(tournament, number, name)
                changed = _decided(tournament, number, winner, scores.get(number), rules)
            case Level(number):
                changed = _decided(tournament, number, None, scores.get(number), rules)
            case Scores(number) if number in decided:
                continue
            case Scores(number, score):
                scored = recording.with_score(tournament, number, score)
                changed = Changed(scored, _result_news(scored, number, rules))
            case Undo(number):
                changed = _undone(tournament, number)
            case Add(name):
                changed = _added(tournament, name, entrant_of)
            case Withdraw(name):
                changed = _withdrawn(tournament, name)
            case Rename(old, new):
                changed = _renamed(tournament, old, new)
            case _:
                assert_never(step)
        news.append(changed.news)
        if not isinstance(step, Rename):
            news += new_walkovers(tournament, changed.tournament)
        tournament = changed.tournament
    return tournament, news


def _numbered(option: str, text: str, example: str) -> tuple[int, str]:
    found = _NUMBERED.fullmatch(text.replace("＝", "=").strip())
    if not found:
        what = mention(
            "{} needs the number of the match, an equals sign, and then the {}.", Option(option, text), option
        )
        raise refusal(what, mention("Write it as in {}.", Option(option, example)))
    return int(found[1]), found[2]


def _side_meant(tournament: Tournament, number: int, typed: str) -> str:
    """By the whole name, by some of its words or, failing those, by how a word starts or any part of it."""
    names, part = recording.names_playing(tournament, number), as_on_any_keyboard(typed)
    meant = pupils_meant(names, tidy(typed))
    # "Ben" under the wrong number must not be taken for Reuben.
    if part and not meant and not pupils_meant(tournament.entrants, tidy(typed)):
        plain = {name: f" {as_on_any_keyboard(name)}" for name in names}
        meant = [name for name in names if f" {part}" in plain[name]] or [
            name for name in names if part in plain[name]
        ]
    if len(meant) == 1:
        return meant[0]
    fault = "could be either of them" if meant else "is neither"
    what = f'Match {number} is between {listed(names)}, and "{tidy(typed)}" {fault}.'
    remedy = mention("Give {} or {}.", *(Option("winner", f"{number}={name}") for name in names))
    raise refusal(what, remedy)


def _decided(
    tournament: Tournament, number: int, winner: str | None, score: Score | None, rules: PairingRules
) -> Changed:
    earlier, now = tournament.results.get(number), recording.with_result(tournament, number, winner, score)
    if winner is None and not rules.can_be_drawn:
        what = f"Match {number} cannot be a draw, since the rules of this game always give a winner."
        raise refusal(what, "Play on, as its score sheet says, and record who wins.")
    news = _result_news(now, number, rules)
    if earlier and earlier.winner != winner:
        news += f" It was recorded as {f'won by {earlier.winner}' if earlier.winner else 'a draw'}."
        if earlier.score and not now.results[number].score:
            news += f" Its score, {earlier.score[0]}-{earlier.score[1]}, did not suit, and is taken off."
    return Changed(now, news)


def _result_news(tournament: Tournament, number: int, rules: PairingRules) -> str:
    result = tournament.results[number]
    side = result.names.index(result.winner) if result.winner else 0
    score = f", {result.score[side]}-{result.score[1 - side]}" if result.score else ""
    verb = "beat" if result.winner else "drew with"
    news = f"Match {number}: {result.names[side]} {verb} {result.names[1 - side]}{score}."
    if result.score and result.score[side] < result.score[1 - side] and not rules.can_win_at_once:
        news += f" Warning: the winner has the lower score. Scores go in the order {listed(result.names)}."
    return news


def _undone(tournament: Tournament, number: int) -> Changed:
    now = recording.without_result(tournament, number)
    news = f"Match {number} is taken back, and is to be played."
    if len(now.matches) < len(tournament.matches):
        news += " The next round will be paired afresh once it is in."
    return Changed(now, news)


def _added(tournament: Tournament, typed: str, entrant_of: Mapping[str, str]) -> Changed:
    """Part of a name will do for someone who withdrew, or who was absent from the draw."""
    name = _checked_name("add", typed)
    if name not in tournament.entrants:
        name = entrant_of.get(name, name)
    away = [
        *sorted(tournament.withdrawn),
        *(each for each in entrant_of.values() if each not in tournament.entrants),
    ]
    if name not in away:
        _require_new(name, tournament.staying, "add")
    if pupils_meant(away, name):
        name = one_pupil(away, name, "add")
    elif here := pupils_meant(tournament.staying, name):
        raise _already_in(here[0], "add")
    elif meant := next((each for each in away if is_misspelling(name, each)), None):
        remedy = "If so, type that name. If this is someone else, give more of their name."
        raise refusal(f'Did you mean {meant}, and not "{name}"?', remedy, option="add")
    if name in tournament.withdrawn:
        return with_return(tournament, name)
    joined = with_latecomer(tournament, name)
    # Unlike someone who is away, a pupil who is playing is seldom the one meant, so this stops nothing.
    if name not in away and (alike := [each for each in tournament.staying if is_misspelling(name, each)]):
        warning = f"Warning: {alike[0]} is in it too. If they are one pupil, withdraw {name}."
        return joined._replace(news=f"{joined.news} {warning}")
    return joined


def _withdrawn(tournament: Tournament, typed: str) -> Changed:
    name = _entrant_meant(tournament.entrants, typed, "withdraw")
    if name in tournament.withdrawn:
        remedy = mention("To bring them back, use {}.", Option("add", name))
        raise refusal(f"{name} has withdrawn already.", remedy)
    return with_departures(tournament, [name])


def _renamed(tournament: Tournament, typed_old: str, typed_new: str) -> Changed:
    old, new = _entrant_meant(tournament.entrants, typed_old, "rename"), _checked_name("rename", typed_new)
    _require_new(new, [name for name in tournament.entrants if name != old], "rename")
    return Changed(with_new_names(tournament, {old: new}), f"{old} is now {new}, and keeps the same place.")


def _entrant_meant(entrants: Sequence[str], typed: str, option: str) -> str:
    return one_pupil(entrants, tidy(typed), option, remedy="Spell the name as it is on the bracket.")


def _checked_name(option: str, typed: str) -> str:
    name = tidy(typed)
    if not 0 < len(name) <= limits.NAME_LENGTH:
        raise refusal(f"A name needs 1 to {limits.NAME_LENGTH} letters.", "Type it again.", option=option)
    return name


def _require_new(name: str, entrants: Sequence[str], option: str) -> None:
    key = folded(name) or name
    if same := next((each for each in entrants if (folded(each) or each) == key), None):
        raise _already_in(same, option)


def _already_in(name: str, option: str) -> InputError:
    remedy = "If this is someone else, give more of their name, to tell the two apart."
    return refusal(f"{name} is in the tournament already.", remedy, option=option)
