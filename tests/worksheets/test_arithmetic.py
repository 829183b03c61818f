"""The check on a key's equations must itself tell true from false."""

import pytest

from tests.worksheets.arithmetic import false_equations


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("1 + 2 × 3 = 7", "1 + 2 × 3 = 9"),
        ("1 − (5/6)¹⁰ ≈ 0.838", "1 − (5/6)¹⁰ ≈ 0.839"),
        ("(1/3) ÷ (1/6) = 2", "(1/3) ÷ (1/6) = 1/2"),
        ("6/36 = 1/6 ≈ 0.167 ≈ 16.7%", "6/36 = 1/6 ≈ 0.167 ≈ 16.6%"),
        ("1/3 ≈ 0.33", "1/3 = 0.33"),
        ("0.3 × (1 − 0.3) = 0.21", "0.3 × (1 − 0.3) = 0.09"),
    ],
)
def test_only_a_false_equation_is_found(true, false):
    assert false_equations(f"So a = {true}. Then {false}.") == [false]
