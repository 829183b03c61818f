"""The rules in force as sentences, one for each topic, so that two games can be compared topic by topic."""

import base64
from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from typing import Literal

from printkit.keyed import digest
from printkit.rules.chart import Chart, Row
from printkit.rules.game import ChartGame, Game, Move, PoolGame
from printkit.wording.voice import Voice

_LONGEST_LISTED = 6
_POOL_TOPICS = ("blind", "attack", "counter", "table", "big_move", "fatigue", "pin")


@dataclass(frozen=True)
class Rule:
    topic: str
    title: str
    text: str
    place: Literal["list", "table", "ruling"] = "list"

    def __str__(self) -> str:
        return f"{self.title}: {self.text}"


@dataclass(frozen=True)
class Change:
    """A rule that is new has no `before`; one that is gone has no `after`."""

    topic: str
    title: str
    before: str
    after: str


def rulebook(game: Game) -> list[Rule]:
    say = Voice(game)
    rules = list(_pool_rules(game, say) if isinstance(game, PoolGame) else _chart_rules(game, say))
    if game.series:
        rules.append(_rule(say, "dual" if game.series.is_dual else "best_of", "series"))
    return rules + [
        Rule(f"ruling {text}", say("rules.ruling"), text, "ruling") for text in game.flavour.rulings
    ]


def changes(old: Game, new: Game) -> list[Change]:
    """The generated rulings follow from the rules, so only a game's own ones are compared."""
    before, after = (
        {rule.topic: rule for rule in rulebook(game) if not rule.topic.startswith("follows ")}
        for game in (old, new)
    )
    found = []
    for topic, rule in (before | after).items():
        was, now = (rules[topic].text if topic in rules else "" for rules in (before, after))
        if was != now:
            found.append(Change(topic, rule.title, was, now))
    return found


def row_topic(chart: Chart, row: Row) -> str:
    return f"row {chart.name}/{row.name}"


def move_topic(move: Move) -> str:
    return f"move {move.name}"


def rules_code(game: Game) -> str:
    """Six characters that differ whenever the rules do."""
    whole = bytes.fromhex(digest(_settings(game), game.flavour.rulings))
    # No O or I, which would be read as digits.
    return base64.b32encode(whole).decode()[:6].translate(str.maketrans("OI", "89"))


def _settings(value: object) -> object:
    """Defaults are left out, so that a new mechanic leaves the codes of old games as they were."""
    if is_dataclass(value):
        given = [(field.name, getattr(value, field.name), field.default) for field in fields(value)]
        return [
            (name, _settings(set_to))
            for name, set_to, default in given
            if set_to != default and name not in ("flavour", "id")
        ]
    if isinstance(value, tuple):
        defaults = getattr(value, "_field_defaults", None)
        if defaults:
            return [
                (name, part) for name, part in zip(defaults, value, strict=True) if part != defaults[name]
            ]
        return [_settings(part) for part in value]
    return value.value if isinstance(value, Enum) else value


def _rule(say: Voice, name: str, topic: str = "", /, **values: object) -> Rule:
    topic = topic or name
    return Rule(topic, say(f"rules.{topic.split()[0]}_title", **values), say(f"rules.{name}", **values))


def _ruling(say: Voice, name: str) -> Rule:
    return Rule(f"follows {name}", say("rules.ruling"), say(f"rules.ruling_{name}"), "ruling")


def _chart_rules(game: ChartGame, say: Voice) -> Iterator[Rule]:
    match = game.match
    repeats = match.periods > max(_LONGEST_LISTED, len(match.starts))
    openers = match.starts if repeats else match.openers
    opens = {start: [n for n, opener in enumerate(openers, 1) if opener == start] for start in openers}
    yield _rule(say, "start", opens=opens, repeats=repeats)
    if game.block:
        yield _rule(say, "block")
    yield _rule(say, "roll")
    yield _rule(say, "race" if match.is_race else "timer" if match.period_minutes else "length", "length")
    for tally in game.tallies:
        yield _rule(say, "tally", f"tally {tally.name}", tally=tally)
    if match.win_by_lead:
        yield _rule(say, "lead")
    if not match.is_race:
        yield _rule(say, "winner")
    for chart in (game.chart, *game.chart.follow_ups):
        if chart is not game.chart:
            yield Rule(f"dice {chart.name}", chart.name, say("rules.follow_up", chart=chart), "table")
        for row in chart.rows:
            title = f"{row.name} ({say.roll_name(chart)})" if chart.name else row.name
            yield Rule(row_topic(chart, row), title, say("rules.row", row=row), "table")
    rulings = {
        "tiebreak": match.tiebreak,
        "choice": "second chooses" in match.openers,
        "lead": match.win_by_lead,
        "block": game.block and match.tiebreak,
        "tally": game.tallies,
        "innings": match.outs,
    }
    yield from (_ruling(say, name) for name, applies in rulings.items() if applies)


def _pool_rules(game: PoolGame, say: Voice) -> Iterator[Rule]:
    yield from (_rule(say, topic) for topic in _POOL_TOPICS)
    for move in game.moves:
        yield Rule(move_topic(move), move.name, say("rules.move", move=move), "table")
    yield from (_ruling(say, name) for name in ("turns", "rerolls", "lower", "kick_out"))
