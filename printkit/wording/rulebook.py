"""The rules in force as sentences, each under the key by which `rules/comparison.py` knows it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, assert_never

from printkit.rules.chart import Chart, ChartRow
from printkit.rules.comparison import RuleKey, follow_up_key, move_key, own_ruling_key, row_key, tally_key
from printkit.rules.game import ChartedGame, ChartGame, Game, PoolGame, PotGame, Series, SideGame, Tally
from printkit.rules.in_play import follow_ups_in_play
from printkit.wording import rolls, schedules
from printkit.wording.language import Language
from printkit.wording.side_and_pot_rules import Sentences, pot_rules, side_rules
from printkit.wording.voice import Voice

# It says which of a pool game's rules were our choice. A teacher may want that, but players do not need it.
TRADITION_RULING = RuleKey("ruling", "tradition")
_TRADITIONAL_KICK_OUTS = ((5, 6), (6,))


@dataclass(frozen=True)
class Rule:
    """One rule in words."""

    key: RuleKey
    topic: str  # what scripts know it by; unlike the key, two rules may share one
    title: str
    text: str
    place: Literal["list", "table", "ruling"] = "list"  # where a handout prints it
    name: str = ""  # what the game's author called it, if it is a row, follow-up, tally or move

    def __str__(self) -> str:
        return f"{self.title}: {self.text}"


def rulebook(game: Game, language: Language) -> list[Rule]:
    """Every rule and ruling of a game, in the order that they are printed."""
    say = Voice(game, language)
    match game:
        case ChartGame():
            rules = [*_chart_game_rules(say, game), *_chart_game_rulings(say, game)]
            can_be_drawn = game.can_be_drawn
        case SideGame():
            rules, can_be_drawn = _rules_around_a_chart(say, game, side_rules(say, game)), game.can_be_drawn
        case PotGame():
            rules, can_be_drawn = _rules_around_a_chart(say, game, pot_rules(say, game)), game.can_be_drawn
        case PoolGame():
            rules = [*_pool_game_rules(say, game), *_pool_game_rulings(say, game)]
            can_be_drawn = False
        case _:
            assert_never(game)
    if game.series:
        rules.append(_series_rule(say, game.series, can_be_drawn))
    for text in game.flavour.rulings:
        rules.append(Rule(own_ruling_key(text), f"ruling {text}", say("rules.ruling"), text, "ruling"))
    return rules


def _general_rule(say: Voice, kind: str, *sentences: str) -> Rule:
    return Rule(RuleKey(kind), kind, say(f"rules.{kind}_title"), " ".join(sentences))


def _ruling(say: Voice, name: str, *sentences: str) -> Rule:
    """A ruling that follows from the rules, and so is never a change of its own."""
    text = " ".join(sentences)
    return Rule(RuleKey("ruling", name), f"follows {name}", say("rules.ruling"), text, "ruling")


def _rules_around_a_chart(say: Voice, game: ChartedGame, general: Sentences) -> list[Rule]:
    listed = (_general_rule(say, kind, *sentences) for kind, sentences in general.items())
    return [*_own_dice_rule(say, game), *listed, *_table_rules(say, game)]


def _own_dice_rule(say: Voice, game: ChartedGame) -> Iterator[Rule]:
    if sentences := rolls.how_to_make(say, game):
        yield _general_rule(say, "own_dice", *sentences)


def _chart_game_rules(say: Voice, game: ChartGame) -> Iterator[Rule]:
    yield from _own_dice_rule(say, game)
    yield _general_rule(say, "start", *schedules.start(say, game))
    if game.block:
        yield _general_rule(say, "block", *schedules.block(say, game))
    yield _general_rule(say, "roll", *schedules.roll(say, game))
    yield _general_rule(say, "length", *schedules.length(say, game))
    for tally in game.tallies:
        yield _tally_rule(say, tally)
    if game.schedule.win_by_lead:
        title = say("rules.named_lead_title" if game.flavour.words.lead else "rules.lead_title")
        yield Rule(RuleKey("lead"), "lead", title, schedules.lead(say, game))
    if winner := list(schedules.winner(say, game)):
        yield _general_rule(say, "winner", *winner)
    yield from _table_rules(say, game)


def _row_words(say: Voice, chart: Chart, row: ChartRow) -> str:
    phrase = "rules.row_of_a_contest" if chart.dice.read == "contest" and row.ways else "rules.row"
    return say(phrase, row=row, on=rolls.claim_words(say, chart, row))


def _table_rules(say: Voice, game: ChartedGame) -> Iterator[Rule]:
    for row in game.chart.rows:
        text = _row_words(say, game.chart, row)
        yield Rule(row_key(game.chart, row), f"row /{row.name}", row.name, text, "table", row.name)
    for chart in follow_ups_in_play(game.chart):
        yield from follow_up_rules(say, chart)


def follow_up_rules(say: Voice, chart: Chart) -> Iterator[Rule]:
    """A follow-up's dice, and then its rows."""
    text = say("rules.follow_up" if chart.dice.read == "total" else "rules.follow_up_to_read", chart=chart)
    yield Rule(follow_up_key(chart), f"dice {chart.name}", chart.name, text, "table", chart.name)
    for row in chart.rows:
        title, text = say("rules.follow_up_row_title", row=row, chart=chart), _row_words(say, chart, row)
        yield Rule(row_key(chart, row), f"row {chart.name}/{row.name}", title, text, "table", row.name)


def _tally_rule(say: Voice, tally: Tally) -> Rule:
    mark = say("rules.mark_of_many" if say.language.is_plural(tally.name) else "rules.mark", tally=tally)
    if tally.players == 1:
        phrases = ["tally_of_side"]
    else:
        phrases = ["tally_of_players", "tally_limit_of_one" if tally.limit == 1 else "tally_limit"]
    text = " ".join(say(f"rules.{phrase}", tally=tally, mark=mark) for phrase in phrases)
    return Rule(tally_key(tally), f"tally {tally.name}", tally.name, text, name=tally.name)


def _chart_game_rulings(say: Voice, game: ChartGame) -> Iterator[Rule]:
    schedule = game.schedule
    if schedule.tiebreak:
        yield _ruling(say, "tiebreak", *schedules.tiebreak_ruling(say, game))
    if "second chooses" in schedule.openers:
        yield _ruling(say, "choice", say("rules.ruling_choice"))
    if schedule.win_by_lead:
        yield _ruling(say, "lead", schedules.lead_ruling(say, game))
    if game.block and schedule.tiebreak:
        yield _ruling(say, "block", say("rules.ruling_block"))
    if game.tallies:
        puts_players_out = any(tally.players > 1 for tally in game.tallies)
        phrase = "rules.ruling_tally_of_players" if puts_players_out else "rules.ruling_tally_of_side"
        yield _ruling(say, "tally", say(phrase))
    if innings := list(schedules.innings_ruling(say, game)):
        yield _ruling(say, "innings", *innings)


def _pool_game_rules(say: Voice, game: PoolGame) -> Iterator[Rule]:
    phrases = {
        "blind": ["what_a_blind_is", "blind_with_one_die" if game.pool == 1 else "blind", "first_attack"],
        "attack": ["attack"],
        "counter": ["counter"],
        "table": ["table"],
        "big_move": ["big_move"],
        "fatigue": [
            # Nobody is asked for a roll that can do nothing.
            "fatigue_after_any_move" if game.tiring_faces(dice_played=1) else "fatigue_after_big_move",
            "fatigue_if_lower_or_equal" if game.fatigue_on_equal else "fatigue_if_lower",
            "fatigue_costs",
        ],
        "pin": ["pin"],
    }
    for kind, names in phrases.items():
        yield _general_rule(say, kind, *(say(f"rules.{name}") for name in names))
    for move in game.moves:
        text = say("rules.pinning_move" if move.pins else "rules.move", move=move)
        yield Rule(move_key(move), f"move {move.name}", move.name, text, "table", move.name)


def _pool_game_rulings(say: Voice, game: PoolGame) -> Iterator[Rule]:
    for name in ("turns", "lower", "rerolls", "empty_blind"):
        yield _ruling(say, name, say(f"rules.ruling_{name}"))
    tradition = [say("rules.ruling_tradition")]
    if game.kick_out_on in _TRADITIONAL_KICK_OUTS:
        tradition.append(say("rules.ruling_kick_out"))
    yield _ruling(say, TRADITION_RULING.id, *tradition)


def _series_rule(say: Voice, series: Series, match_can_be_drawn: bool) -> Rule:
    if series.is_dual:
        can_end_level = match_can_be_drawn or series.matches % 2 == 0
        title, phrases = "dual_title", ["dual", "dual_result_or_draw" if can_end_level else "dual_result"]
    else:
        title, phrases = "best_of_title", ["best_of", "replay"] if match_can_be_drawn else ["best_of"]
    text = " ".join(say(f"rules.{phrase}") for phrase in phrases)
    return Rule(RuleKey("series"), "series", say(f"rules.{title}"), text)
