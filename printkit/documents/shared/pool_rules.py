"""A pool game's rules and rulings as a page prints them: in full, or in few words for the young."""

from printkit.blocks import Blocks, Item, Space, Style, Text, dice_in_text, spaced
from printkit.documents.shared.edition import Edition
from printkit.rules.comparison import RuleKey
from printkit.rules.game import PoolGame
from printkit.wording.rulebook import TRADITION_RULING, Rule

_SERIES = RuleKey("series")
_ATTACK_PICTURED, _COUNTER_PICTURED = 5, 3


def rule_steps(edition: Edition, game: PoolGame, mark_changes: bool = False) -> list[Item]:
    """Each rule of a match beside its number."""
    steps = []
    for number, rule in enumerate((rule for rule in edition.listed_rules if rule.key != _SERIES), 1):
        title, text = _for_the_young(edition, game, rule) if edition.young else (rule.title, rule.text)
        lead = edition.say("pool.rule_lead", title=edition.marked(title, rule.key) if mark_changes else title)
        steps.append(Item(str(number), (Text(text, lead=lead),), disc=True))
    return steps


def play_rulings(edition: Edition) -> list[str]:
    """What settles a doubt at the table: our rulings, and then the game's own."""
    if edition.young:
        return [edition.say("pool.young_rulings"), *edition.game.flavour.rulings]
    return [rule.text for rule in edition.rules if rule.place == "ruling" and rule.key != TRADITION_RULING]


def series_rule(edition: Edition, mark_changes: bool = False) -> Blocks:
    """The rule of any series, after a gap. It is not among the numbered rules, which must fit a blind."""
    for rule in edition.rules:
        if rule.key == _SERIES:
            title = edition.marked(rule.title, rule.key) if mark_changes else rule.title
            return (Space(2, 1), Text(rule.text, lead=edition.say("pool.rule_lead", title=title)))
    return ()


def bullets(texts: list[str], style: Style = "body") -> Blocks:
    """A close list."""
    return spaced((Item("•", (Text(text, style),), style=style) for text in texts), 0.4, 0.4)


def _for_the_young(edition: Edition, game: PoolGame, rule: Rule) -> tuple[str, str]:
    """The same rule, with pictures for numbers."""
    say, kind = edition.say, rule.key.kind
    text = say(
        f"pool.young_{kind}",
        attack=dice_in_text([_ATTACK_PICTURED]),
        counter=dice_in_text([_COUNTER_PICTURED]),
        one=dice_in_text([1]),
        kick_outs=[dice_in_text([face]) for face in game.kick_out_on],
        lands=say("pool.young_any_move" if game.tiring_faces(1) else "pool.young_a_big_move"),
        compared=say("pool.young_or_equal" if game.fatigue_on_equal else "pool.young_lower"),
    )
    return say(f"pool.young_{kind}_title"), text
