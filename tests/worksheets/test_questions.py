"""Every kind of question, in each of its wordings, worked from the printed page."""

import pytest
import tomli_w

from printkit.questions.catalog import kinds_at
from tests.questions.asking import PLAIN_KINDS
from tests.support.games import random_table
from tests.worksheets.judging.marking import JUDGING_KINDS
from tests.worksheets.marking import ORACLES, check
from tests.worksheets.printing import OWN_GAMES, ROOT, Game, Printed, print_worksheets

CONKERS, DARTS, MARBLES, PILLOWS, QUOITS, ROUNDERS, SKITTLES = (
    OWN_GAMES / f"{name}.toml"
    for name in ("conkers", "darts", "marbles", "pillows", "quoits", "rounders", "skittles")
)
FOUR_DICE = OWN_GAMES / "four-dice.toml"
AT_EVERY_LEVEL = [
    Game("basketball", ("three-point", "defence")),
    Game("cricket"),
    Game("hockey"),
    Game("pool-wrestling"),
    Game("table-tennis"),
    Game("wrestling", ("near-fall",)),
    *map(Game, (CONKERS, DARTS, PILLOWS, QUOITS, SKITTLES, ROUNDERS)),
]
# For the rarer wordings: a game, and the one kind of question to set on it.
FOR_ONE_KIND = [
    (Game(MARBLES), "more_likely"),
    *((Game(FOUR_DICE), kind) for kind in ("chance_fraction", "two_roll_tree")),
    (Game(CONKERS, ("guard",)), "two_stages"),
    (Game(QUOITS, ("mercy",)), "class_results"),
    (Game(SKITTLES), "claim_three_totals"),
    (Game(CONKERS, ("guard",)), "repeated_rounds"),
    (Game("hockey", ("hot-goalie", "shootout")), "repeated_rounds"),
    (Game(MARBLES), "expected_points"),
    (Game(MARBLES, ("uphill",)), "expected_points"),
    (Game(MARBLES), "make_it_fair"),
    (Game(MARBLES), "sudden_death"),
]
SEED = 11  # for those; with it, a claim about three totals is true
QUESTIONS = 20  # enough for every kind that suits a game, and most of them twice

# Each fork in a kind's wording, by words that only that branch prints. If one is no longer reached,
# add a game above that reaches it.
WORDINGS = {
    "bar_chart": ["in each quarter", "in some rolls"],
    "certain_or_impossible": ["and add them", "one die. Tick"],
    "look_up": ["each roll", "each total", "first letter", "two letters"],
    "more_likely": ["bigger numbers", "not how many more", "(a) A", "(a) B"],
    "pool_spot_counters": ["an equal die", "the higher dice"],
    "score_run": ["Block;", ", then Goal", "Giving every score", "Adding the dice"],
    "tally_rolls": ["Escape:", "1s:"],
    "who_leads": ["(a) Ida", "(a) Tam"],
    "chance_fraction": [
        "A roll of",
        "A total of",
        "Totals",
        "The sheet gives",
        "(the one on",
        "a scoring result",
        "Use the ways out of 100.",
    ],
    "claim_order": [
        "twice as likely",
        "just as likely",
        "is one way",
        "two orders",
        "Ida is right",
        "Ida is wrong",
    ],
    "claim_equal_totals": ["all luck", "Tam is right", "Tam is wrong"],
    "claim_equal_results": ["so the chance", "Tam is right", "trusting his reason"],
    "claim_hard_face": ["a number under", "Ida is right", "Ida is wrong"],
    "relative_frequency": ["(c) Ida’s", "(c) Tam’s"],
    "count_ways": ["Leaving out a number", "counting totals", "Counting a double"],
    "experiment_commonest": ["No number is likelier", "is likeliest", "are likeliest"],
    "order_on_scale": ["Mark the chance", "Compare their chances"],
    "pool_fatigue": ["from leaving out", "from counting"],
    "claim_due": ["It is due", "no more likely"],
    "claim_three_totals": ["Tam is right:", "Tam is wrong:"],
    "class_results": ["end with a pin", "wins at once", "big lead", "are drawn", "go to", "whoever starts"],
    "either_event": ["either a ", "either A or B"],
    "three_forms": ["counting totals", "not multiplying"],
    "two_roll_tree": ["exactly once", "at least once", "Take the probability"],
    "two_stages": ["is not stopped", "then gives"],
    "conditional": ["a roll of", "a total of"],
    "expected_points": ["and from", "roller by", "other player by", "neither gains", "has chance"],
    "independence": ["an even number", "shows a 6", "Independent:", "Not independent:"],
    "make_it_fair": ["a new game", "What should", "need not be", "the change", "Forgetting"],
    "repeated_rounds": ["odd-numbered", "even-numbered", "after round", "after turn", "after roll"],
    "sudden_death": ["she wins", "Tam wins", "or wins at once", "ahead settles"],
    "variation_effect": ["Up by", "Down by", "expected gain", "expected points"],
}


def test_every_kind_of_question_has_an_oracle():
    kinds = [path.stem for path in (ROOT / "templates" / "questions").glob("*.toml")]
    elsewhere = {*JUDGING_KINDS, "changed_roll"}  # which test_unusual_games.py works
    assert sorted(kinds) == sorted(kind for oracles in (*ORACLES.values(), elsewhere) for kind in oracles)
    assert set(WORDINGS) <= set(kinds)


@pytest.mark.parametrize("level", ORACLES)
def test_a_pupil_reaches_the_keys_answer_to_every_kind_of_question(run, level, monkeypatch):
    # Kinds on request have tests of their own, and each new one would crowd out some wording here.
    plain = {name: kind for name, kind in kinds_at(level).items() if name in PLAIN_KINDS}
    monkeypatch.setattr("printkit.questions.sheets.kinds_at", lambda level: plain)
    said = dict.fromkeys(plain, "")
    sets = [(game, "--questions", QUESTIONS, "--seed", seed) for seed, game in enumerate(AT_EVERY_LEVEL)]
    sets += [(game, "--topic", kind, "--seed", SEED) for game, kind in FOR_ONE_KIND if kind in said]
    for game, *options in sets:
        printed = print_worksheets(run, game, level, *options, "--versions", 2)
        check(printed)
        for kind, words in _on_the_key(printed):
            said[kind] += words
    assert not [kind for kind in said if not said[kind]], "These kinds were never set."
    missed = [(kind, words) for kind in said for words in WORDINGS.get(kind, []) if words not in said[kind]]
    assert not missed, "These wordings were never reached."


def _on_the_key(printed: Printed) -> list[tuple[str, str]]:
    kinds = [question["kind"] for question in printed.report["versions"][0]["questions"]]
    return [
        (kind, f"{each.question} {each.answer} {each.working} {each.slip} ")
        for kind, each in zip(kinds, printed.key.answers, strict=True)
    ]


@pytest.mark.parametrize("start", [0, 100, 200, 300])
def test_a_pupil_reaches_the_keys_answers_in_a_random_game(run, tmp_path, start):
    path = tmp_path / "random.toml"
    # A few random games could never end, and are refused.
    for seed in range(start, start + 100):
        path.write_text(tomli_w.dumps(random_table(seed)), encoding="utf-8")
        if run("check", path).code == 0:
            break
    for level in ORACLES:
        check(print_worksheets(run, Game(path), level, "--seed", seed))
