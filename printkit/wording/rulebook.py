"""The rules in force as sentences, one for each topic, so that two games can be compared topic by topic."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from printkit.rules.comparison import RuleKey, move_key, row_key
from printkit.rules.game import ChartGame, Game, PoolGame
from printkit.wording.english import ENGLISH
from printkit.wording.language import Language
from printkit.wording.voice import Voice

_LONGEST_LISTED = 6
_POOL_TOPICS = ("blind", "attack", "counter", "table", "big_move", "fatigue", "pin")


@dataclass(frozen=True)
class Rule:
    key: RuleKey
    topic: str
    title: str
    text: str
    place: Literal["list", "table", "ruling"] = "list"

    def __str__(self) -> str:
        return f"{self.title}: {self.text}"


@dataclass(frozen=True)
class Change:
    """A rule that is new has no `before`; one that is gone has no `after`."""

    key: RuleKey
    topic: str
    title: str
    before: str
    after: str


def rulebook(game: Game, language: Language = ENGLISH) -> list[Rule]:  # TEMPORARY default
    say = Voice(game, language)
    rules = list(_pool_rules(game, say) if isinstance(game, PoolGame) else _chart_rules(game, say))
    if game.series:
        rules.append(_rule(say, "dual" if game.series.is_dual else "best_of", "series"))
    return rules + [
        Rule(RuleKey("own ruling", text), f"ruling {text}", say("rules.ruling"), text, "ruling")
        for text in game.flavour.rulings
    ]


def changes(old: Game, new: Game, language: Language = ENGLISH) -> list[Change]:  # TEMPORARY default
    """The generated rulings follow from the rules, so only a game's own ones are compared."""
    before, after = (
        {rule.topic: rule for rule in rulebook(game, language) if not rule.topic.startswith("follows ")}
        for game in (old, new)
    )
    found = []
    for topic, rule in (before | after).items():
        was, now = (rules[topic].text if topic in rules else "" for rules in (before, after))
        if was != now:
            found.append(Change(rule.key, topic, rule.title, was, now))
    return found


def _rule(say: Voice, name: str, topic: str = "", /, **values: object) -> Rule:
    topic = topic or name
    return Rule(
        RuleKey(topic),
        topic,
        say(f"rules.{topic.split()[0]}_title", **values),
        say(f"rules.{name}", **values),
    )


def _ruling(say: Voice, name: str) -> Rule:
    return Rule(
        RuleKey("ruling", name), f"follows {name}", say("rules.ruling"), say(f"rules.ruling_{name}"), "ruling"
    )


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
            yield Rule(
                RuleKey("dice", chart.id),
                f"dice {chart.name}",
                chart.name,
                say("rules.follow_up", chart=chart),
                "table",
            )
        for row in chart.rows:
            title = f"{row.name} ({say.roll_name(chart)})" if chart.name else row.name
            yield Rule(
                row_key(chart, row), f"row {chart.name}/{row.name}", title, say("rules.row", row=row), "table"
            )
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
        yield Rule(move_key(move), f"move {move.name}", move.name, say("rules.move", move=move), "table")
    yield from (_ruling(say, name) for name in ("turns", "rerolls", "lower", "kick_out"))
