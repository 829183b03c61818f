from fractions import Fraction

from printkit.wording.english import ENGLISH
from printkit.wording.numbers import decimal, equals, exact, fraction, percents_miss_the_whole, rounded, runs


def test_a_possible_event_is_never_0_or_100_percent():
    rare = [Fraction(1, n) for n in (4, 36, 5000, 10**9)]
    assert [ENGLISH.percent(chance) for chance in rare] == ["25%", "2.8%", "0.02%", "under 0.001%"]
    assert [ENGLISH.percent(1 - chance) for chance in rare] == ["75%", "97.2%", "99.98%", "over 99.999%"]
    assert [ENGLISH.short_percent(chance) for chance in rare] == ["25%", "2.8%", "<0.1%", "<0.1%"]
    assert [ENGLISH.short_percent(1 - chance) for chance in rare] == ["75%", "97.2%", ">99.9%", ">99.9%"]
    assert (ENGLISH.percent(0), ENGLISH.short_percent(Fraction(1))) == ("0%", "100%")


def test_halves_round_away_from_zero():
    assert [rounded(Fraction(halves, 2)) for halves in (1, 5, -1, -5)] == [1, 3, -1, -3]


def test_a_decimal_keeps_a_trailing_zero_only_if_it_was_rounded_or_padded():
    numbers = [Fraction(1, 8), Fraction(1, 2), Fraction(-2, 3), Fraction(501, 1000), 3, Fraction(-1, 1000)]
    assert [decimal(number) for number in numbers] == ["0.13", "0.5", "−0.67", "0.50", "3", "0.00"]
    assert decimal(Fraction(1, 2), 3, padded=True) == "0.500"


def test_only_an_exact_decimal_gets_an_equals_sign():
    assert (equals(Fraction(1, 4)), equals(Fraction(1, 8))) == ("= 0.25", "≈ 0.13")
    assert ENGLISH.forms(Fraction(1, 4), 36) == "9/36 = 1/4 = 0.25 = 25%"
    assert ENGLISH.forms(Fraction(1, 3)) == "1/3 ≈ 0.333 ≈ 33.3%"
    assert ENGLISH.forms(Fraction(1, 7776)) == "1/7776 ≈ 0.0001 ≈ 0.01%"


def test_a_chance_in_small_whole_numbers():
    expected = {
        Fraction(0): "never",
        Fraction(1, 10**10): "almost never",
        Fraction(1, 1296): "1 in 1,296",
        Fraction(424, 10_000): "about 1 in 24",
        Fraction(41, 100): "about 2 in 5",
        Fraction(1, 2): "1 in 2",
        Fraction(9576, 10_000): "about 23 in 24",
        1 - Fraction(1, 10**10): "almost always",
        Fraction(1): "always",
    }
    assert {chance: ENGLISH.one_in(chance) for chance in expected} == expected


def test_fractions_are_exact_at_any_length():
    assert (exact(Fraction(-2, 4)), fraction(Fraction(-2, 4)), fraction(3)) == ("-1/2", "−1/2", "3")
    assert exact(Fraction(1, 10**5000)) == "1/1" + "0" * 5000


def test_printed_percents_are_seen_to_miss_the_whole():
    tiny = Fraction(1, 10**9)
    assert percents_miss_the_whole([Fraction(1, 3)] * 3)
    assert percents_miss_the_whole([tiny, 1 - tiny])
    assert not percents_miss_the_whole([Fraction(1, 3), Fraction(2, 3)])


def test_runs_of_three_or_more_are_closed_up():
    assert runs([10, 2, 3, 4, 9, 12]) == ["2–4", "9", "10", "12"]
