"""What every page has: a size, a footer and a number."""

import pytest

from tests.printed.handouts import handout, made
from tests.support.released import stored

CODES = stored("rules-codes")
A4, LETTER = (595, 842), (612, 792)


@pytest.mark.parametrize(
    ("line", "footer"),
    [
        ("chart hockey", f"Dice Hockey · Rules {CODES['hockey']}"),
        ("scoresheet pool-wrestling", f"Wrestling with Dice · Rules {CODES['pool-wrestling']}"),
        ("chart wrestling -v choice", f"Dice Wrestling · choice · Rules {CODES['wrestling -v choice']}"),
        ("bracket hockey --names 36.txt --seed 5", "Dice Hockey · Seed 5"),
        ("bracket cricket --blank 4", "Dice Cricket"),
        ("pick --names 23.txt --teams 5 --seed 5 --pdf", "printkit · Seed 5"),
    ],
)
def test_each_page_has_the_footer_and_its_number(line, footer):
    pages = handout(line).pages
    expected = [[footer, f"Page {number} of {len(pages)}"] for number in range(1, len(pages) + 1)]
    assert [page.footer for page in pages] == expected


def test_a_worksheet_and_its_key_carry_the_code_and_seed():
    for printed in made("worksheet hockey --level 2 --seed 5").handouts:
        assert all(f"Rules {CODES['hockey']} · Seed 5" in page.footer[0] for page in printed.pages)


def test_a_fresh_seed_is_the_one_that_is_printed():
    drawn = made("bracket --names 4.txt")
    assert drawn.handouts[0].pages[0].footer[0].endswith(f"Seed {drawn.json['seed']}")
    assert drawn.handouts[0].text == handout(f"bracket --names 4.txt --seed {drawn.json['seed']}").text


def test_each_copy_is_numbered_alone_and_starts_on_a_fresh_sheet():
    pages = handout("scoresheet tug.toml --copies 2").pages
    assert [page.footer[-1] for page in pages] == [f"Page {number} of 4" for number in range(1, 5)] * 2
    assert "This side is spare." in pages[3].text


@pytest.mark.parametrize(
    ("line", "size"),
    [
        ("chart hockey", A4),
        ("chart hockey --large-print --paper letter", LETTER),
        ("bracket cricket --blank 4", A4[::-1]),
    ],
)
def test_the_paper(line, size):
    assert {tuple(map(round, page.size)) for page in handout(line).pages} == {size}


def test_large_print_has_nothing_under_14_points():
    pages = handout("chart hockey --large-print --paper letter").pages
    texts = [text for page in pages for ink in (page.ink, *page.ink.graphs) for text in ink.texts]
    assert min(text.size for text in texts) >= 14


def test_each_game_has_its_own_emblem():
    def emblem(name):
        return next(
            shape for shape in handout(f"scoresheet {name}").pages[0].ink.shapes if shape.outline is None
        )

    names = ("hockey", "cricket", "table-tennis", "wrestling", "tug.toml")
    assert len({len(emblem(name).points) for name in names}) == len(names)


def test_the_variations_in_force_are_named_at_the_top():
    page = handout("chart wrestling -v near-fall -v tech-fall -v team-dual").pages[0]
    assert "Played with the near-fall, tech-fall and team-dual variations." in " ".join(
        each.words for each in page.passages[:3]
    )
