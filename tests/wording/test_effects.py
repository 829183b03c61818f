"""What a row is said to do, read back as a player would read it and held to what play does."""

import re
from itertools import product

import pytest

from printkit.definitions.loading import load
from printkit.rules.chart import Chart, ChartRow, Effect
from printkit.rules.claims import Claim, Rank
from printkit.rules.dice import plain_dice
from printkit.rules.game import FIRST, ChartGame, Flavour, Words
from printkit.rules.play import play
from printkit.rules.schedule import Innings, Race, Rolls, Turns
from printkit.wording.english import ENGLISH
from printkit.wording.voice import Voice

COIN = plain_dice(1, 2)
INNINGS = Innings(turns_per_side=5, outs=3)
SCHEDULES = [
    Rolls(rolls_per_period=5),
    Turns(turns_per_side=5),
    Turns(turns_per_side=5, extra_rolls=0),
    INNINGS,
    Innings(turns_per_side=5, outs=3, extra_rolls=0),
    Race(target=50),
]
OWN_WORDS = Words(roller="batter", opponent="bowler", point="run", out="wicket")
NOTHING = Effect()


def row_on(face, key, effect, then=None):
    return ChartRow(key, key.title(), Claim(Rank.VALUES, (face,)), (face,), (1,), effect, then)


def game_with(effect, then=None, schedule=INNINGS, words=OWN_WORDS, other_row=NOTHING):
    """A 1 has the effect. If it has a follow-up, a 1 there has the effect `then`."""

    def chart(first, rest, leads_to=None, name=""):
        rows = (row_on(1, "hit", first, leads_to), row_on(2, "miss", rest))
        return Chart(COIN, rows, name, name.lower())

    follow_up = None if then is None else chart(then, NOTHING, name="Check")
    return ChartGame(Flavour("Test", words=words), chart(effect, other_row, follow_up), schedule)


def every_effect(schedule):
    flags = [False, True]
    outs = flags if isinstance(schedule, Innings) else [False]
    return [Effect(*parts) for parts in product([0, 2], [0, 1], flags, flags, outs)]


def as_read(label, roller, opponent):
    """Each clause with its doer: the one named, or else the last one named. A command is to the roller."""
    doer, deeds = None, []
    for clause in re.sub(r" \(.*\)$", "", label).split(", "):
        for name, side in ((roller, "roller"), (opponent, "opponent")):
            if clause.startswith(f"{name} "):
                doer, clause = side, clause.removeprefix(f"{name} ")
        verb, _, rest = clause.removeprefix("then ").replace("you are", "be").partition(" ")
        assert verb.endswith("s") == (doer is not None), f"Commands and statements are mixed: {label}"
        deeds.append((doer or "roller", verb.removesuffix("s"), rest))
    return deeds


def outcome_as_read(say, game, follow_up_face):
    """What a player who rolls a 1, and does as the charts say, believes has happened."""
    words, row = game.flavour.words, game.chart.rows[0]
    doers = (words.roller, words.opponent or "other player")
    label = say.effect(row)
    deeds = as_read(label, *doers)
    if ("roller", "make", "the check roll") in deeds:
        deeds += as_read(say.effect(row.then.row_for(follow_up_face)), *doers)
    verbs = [verb for _, verb, _ in deeds]
    assert all(doer == "roller" for doer, verb, _ in deeds if verb != "score"), label
    if "win" in verbs:
        return "wins"
    scores = tuple(
        sum(int(rest.split()[0]) for doer, verb, rest in deeds if (doer, verb) == (side, "score"))
        for side in ("roller", "opponent")
    )
    outs = sum(verb in ("be", "i", "lose") for verb in verbs)
    more_rolls = sum(verb == "roll" for verb in verbs) or int("keep" in verbs)
    if "cannot cost a second" in label:
        outs = min(outs, 1)
    if "only once" in label:
        more_rolls = min(more_rolls, 1)
    if "ignore any “roll again”" in label or (outs and "unless the check roll costs" in label):
        more_rolls = 0
    return scores, outs, more_rolls


def outcome_in_play(game, follow_up_face):
    faces = iter([1, follow_up_face])
    state = next(play(game, lambda _: next(faces))).after
    if state.ending == "instant":
        return "wins"
    # In innings the roller stays either way, and an extra roll shows as a turn that is not used up.
    rolls_again = state.used == 0 if isinstance(game.schedule, Innings) else state.roller == FIRST
    return state.scores, state.outs, int(rolls_again)


@pytest.mark.parametrize("schedule", SCHEDULES, ids=repr)
@pytest.mark.parametrize("words", [Words(), OWN_WORDS], ids=["default words", "own words"])
@pytest.mark.parametrize("other_row", [NOTHING, Effect(opponent_points=1)], ids=["one scores", "both score"])
def test_a_player_who_follows_the_words_gets_what_play_gives(schedule, words, other_row):
    effects = every_effect(schedule)
    for effect, then in product(effects, [None, *effects]):
        game = game_with(effect, then, schedule, words, other_row)
        say = Voice(game, ENGLISH)
        for face in COIN.totals:
            assert outcome_as_read(say, game, face) == outcome_in_play(game, face), (effect, then)


def test_the_attacker_is_said_to_keep_the_dice():
    game = load("wrestling", [], ["chart.takedown.opponent_points=1"]).game
    label = ENGLISH.capital(Voice(game, ENGLISH).effect(game.chart.row_for(9)))
    assert label == "Attacker scores 2, defender scores 1, attacker keeps the dice"


@pytest.mark.parametrize(
    ("game", "label"),
    [
        (game_with(Effect(again=True), schedule=Rolls(rolls_per_period=3)), "Keep the die"),
        (game_with(Effect(again=True), schedule=Turns(turns_per_side=3, extra_rolls=0)), "No score"),
        (game_with(Effect(2, again=True), other_row=Effect(0, 1)), "Batter scores 2, rolls again"),
        (game_with(Effect(0, 1, out=True)), "Bowler scores 1, batter loses a wicket"),
        (game_with(Effect(1, out=True), words=Words()), "Score 1 point, you are out"),
        (game_with(Effect(2, wins=True), Effect(1)), "Batter wins at once"),
        (game_with(Effect(again=True), Effect(1)), "Make the check roll, then roll again"),
        (
            game_with(Effect(again=True), Effect(out=True)),
            "Make the check roll, then roll again (unless the check roll costs a wicket)",
        ),
        (
            game_with(Effect(again=True), Effect(again=True)),
            "Make the check roll, then roll again (only once, whatever the check roll says)",
        ),
        (
            game_with(Effect(out=True), Effect(out=True)),
            "Lose a wicket, make the check roll (it cannot cost a second wicket)",
        ),
        (
            game_with(Effect(out=True), Effect(again=True)),
            "Lose a wicket, make the check roll (ignore any “roll again”)",
        ),
    ],
)
def test_labels(game, label):
    assert ENGLISH.capital(Voice(game, ENGLISH).effect(game.chart.rows[0])) == label


@pytest.mark.parametrize(("effect", "label"), [(NOTHING, "No score"), (Effect(2), "Nothing more")])
def test_an_empty_follow_up_row_does_not_seem_to_cancel_a_score(effect, label):
    game = game_with(effect, Effect(1))
    say = Voice(game, ENGLISH)
    assert ENGLISH.capital(say.effect(game.chart.follow_ups[0].row_for(2))) == label
    assert ENGLISH.capital(say.effect(game.chart.row_for(2))) == "No score"
