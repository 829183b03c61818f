import pytest

from printkit.wording.english import ENGLISH

PLURALS = {
    "rally": "rallies",
    "Penalty": "Penalties",
    "PENALTY": "PENALTIES",
    "play": "plays",
    "half": "halves",
    "Half": "Halves",
    "life": "lives",
    "foot": "feet",
    "hero": "heroes",
    "go": "goes",
    "zero": "zeros",
    "pass": "passes",
    "bonus": "bonuses",
    "match": "matches",
    "monarch": "monarchs",
    "quiz": "quizzes",
    "child": "children",
    "batsman": "batsmen",
    "human": "humans",
    "innings": "innings",
    "8-pointer": "8-pointers",
    "Free Throw": "Free Throws",
    "shot on goal": "shots on goal",
    "tip-in": "tip-ins",
    "goal [home]": "goals [home]",
    "Foul!": "Fouls!",
    "LBW": "LBWs",
    "RBI": "RBIs",
    "McFlurry": "McFlurries",
    "Fouls": "Fouls",
    "penalties": "penalties",
    "feet": "feet",
    "得分": "得分",
}
TAKE_AN = [
    "escape",
    "hour",
    "honour",
    "8-pointer",
    "80",
    "11",
    "18th",
    "LBW",
    "X-ray",
    "uninvited guest",
    "Ace",
]
TAKE_A = ["unicorn", "hero", "euro", "one-two", "12", "110", "U-turn", "FOUL", "SKY", "utility", "penalty"]


@pytest.mark.parametrize(("one", "many"), PLURALS.items())
def test_plurals(one, many):
    assert ENGLISH.plural(one) == many


def test_articles_go_by_sound():
    assert [ENGLISH.with_article(words) for words in TAKE_AN] == [f"an {words}" for words in TAKE_AN]
    assert [ENGLISH.with_article(words) for words in TAKE_A] == [f"a {words}" for words in TAKE_A]


def test_an_article_is_never_doubled():
    assert ENGLISH.with_article("the mercy rule") == "the mercy rule"
    assert ENGLISH.noun("the draw").a == "a draw"
    names = ["the shootout", "An extra end", "breathe out", "theatre", "a"]
    bare = ["shootout", "extra end", "breathe out", "theatre", "a"]
    assert [ENGLISH.without_article(name) for name in names] == bare


def test_a_game_can_give_its_own_plural():
    cactus = ENGLISH.noun("cactus / cacti")
    assert (cactus.n(1), cactus.n(2), cactus.count(3)) == ("1 cactus", "2 cacti", "three cacti")
    assert (ENGLISH.plural(cactus), ENGLISH.other(cactus).s) == ("cacti", "other cacti")


def test_a_name_loses_only_the_capital_that_starts_it():
    names = ["Free throw", "A near miss", "LBW", "Hail Mary", "X-ray"]
    assert [ENGLISH.mid_sentence(name) for name in names] == ["free throw", "a near miss", *names[2:]]


def test_a_roll_is_called_a_roll_once():
    names = ["Save", "Umpire’s roll", "Save Roll", "Roll", "Reroll", "Stroll", "The save"]
    called = ["save roll", "umpire’s roll", "Save Roll", "roll", "reroll", "stroll roll", "save roll"]
    assert [ENGLISH.roll_called(name) for name in names] == called


def test_lists_and_counts():
    assert [ENGLISH.listed("abc"[:size]) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert ENGLISH.alternatives([1, 2, 3]) == "1, 2 or 3"
    assert [ENGLISH.times(count) for count in (1, 2, 3, 11)] == ["once", "twice", "three times", "11 times"]
    assert [ENGLISH.counted(count, "die") for count in (0, 1, 2)] == ["0 dice", "1 die", "2 dice"]
