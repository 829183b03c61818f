"""The differences between two games, in words. `rules/comparison.py` alone decides what differs."""

from dataclasses import dataclass, replace

from printkit.rules.comparison import Difference, RuleKey, differences, row_key
from printkit.rules.game import ChartedGame, Game, Words
from printkit.rules.in_play import follow_ups_in_play
from printkit.wording.language import Language
from printkit.wording.rulebook import Rule, follow_up_rules, rulebook
from printkit.wording.voice import Voice


@dataclass(frozen=True)
class Change:
    """A rule that is new has no `before`; one that is gone has no `after`. The two are never the same."""

    key: RuleKey  # in the new game or, if the rule is gone, in the old one
    topic: str
    title: str
    before: str
    after: str


def changes(old: Game, new: Game, language: Language) -> list[Change]:
    """One change for each difference: in the order of the old rules, and then those that were added."""
    found = differences(old, new)
    if not found:
        return []
    old_rules, new_rules = _rules_by_key(old, language), _rules_by_key(new, language)
    new_keys = {difference.old: difference.new for difference in found if difference.old}
    worded = []
    for key, was in old_rules.items():
        if key not in new_keys:
            continue
        if new_key := new_keys[key]:
            now = new_rules[new_key]
            before, after = _told_apart(old, was, new, now, language)
            worded.append(Change(now.key, now.topic, now.title, before, after))
        else:
            # Another rule may have taken over the key, and must not be marked in this one's place.
            own_key = key._replace(kind=f"former {key.kind}") if key in new_rules else key
            worded.append(Change(own_key, was.topic, was.title, was.text, ""))
    added = [rule for key, rule in new_rules.items() if Difference(None, key) in found]
    return worded + [Change(rule.key, rule.topic, rule.title, "", rule.text) for rule in added]


def _rules_by_key(game: Game, language: Language) -> dict[RuleKey, Rule]:
    return {rule.key: rule for rule in rulebook(game, language)}


def _told_apart(old: Game, was: Rule, new: Game, now: Rule, language: Language) -> tuple[str, str]:
    """A changed rule before and after, with as much more as it takes to show the change."""
    if was.name != now.name:
        say = Voice(None, language)
        return say("rules.called", rule=was), say("rules.called", rule=now)
    if was.text != now.text:
        return was.text, now.text
    # The game's own words may hide the change, as when the roller and the opponent share a name.
    old, new = _in_default_words(old), _in_default_words(new)
    was, now = _rules_by_key(old, language)[was.key], _rules_by_key(new, language)[now.key]
    if was.text != now.text:
        return was.text, now.text
    # All that is left is a row that leads to another follow-up of the same name.
    return _with_follow_ups(old, was, language), _with_follow_ups(new, now, language)


def _in_default_words(game: Game) -> Game:
    return replace(game, flavour=replace(game.flavour, words=Words()))


def _with_follow_ups(game: Game, rule: Rule, language: Language) -> str:
    """A row's rule, and then those of every follow-up that it leads to."""
    assert isinstance(game, ChartedGame), f"The words for {rule.topic} do not show what changed."
    say, sentences = Voice(game, language), [rule.text]
    for chart in (game.chart, *game.chart.follow_ups):
        for row in chart.rows:
            if row_key(chart, row) == rule.key and row.then:
                for follow_up in (row.then, *follow_ups_in_play(row.then)):
                    sentences += map(str, follow_up_rules(say, follow_up))
    return " ".join(sentences)
