"""Lessons worked from the pupil's pages, then held against the guide. Their words are kept as snapshots.

After a change that is meant, run `make snapshots` and read the difference.
"""

import re
from pathlib import Path

import pytest

from printkit.lessons.activities import TOTALS_MODULES
from tests.lessons.oracles import ORACLES, Asked
from tests.lessons.reading import read_sheets
from tests.support.pages import faults, page_texts
from tests.support.snapshots import assert_as_reviewed
from tests.worksheets.arithmetic import false_equations
from tests.worksheets.printing import Game

SNAPSHOTS = Path(__file__).with_name("snapshots")
HEAP, SPINNER, TRIO = (
    Game(Path(__file__).with_name("games") / f"{name}.toml") for name in ("heap", "spinner", "trio")
)
WRESTLING, POOL, CRICKET = Game("wrestling"), Game("pool-wrestling"), Game("cricket")
# A game, a part, a level and a seed. Between them they print every phrase.
LESSONS = [
    *((WRESTLING, part, level, level) for part in (1, 2, 3) for level in (1, 2, 3, 4)),
    (Game("basketball", ("three-point",)), 3, 3, 5),
    (Game("basketball", ("defence",)), 1, 2, 6),
    *((POOL, part, level, 7) for part, level in ((1, 1), (1, 3), (2, 1), (2, 2), (2, 3), (2, 4), (3, 4))),
    (CRICKET, 2, 3, 8),
    (CRICKET, 3, 2, 8),
    (SPINNER, 2, 1, 9),
    (SPINNER, 2, 3, 9),
    (SPINNER, 3, 2, 9),
    (TRIO, 1, 1, 10),
    (TRIO, 2, 2, 10),
    (TRIO, 3, 3, 10),
    *((HEAP, part, level, 11) for part, level in ((1, 2), (2, 1), (2, 3), (3, 1), (3, 2))),
]
NUMBER = re.compile(r"\d+(?:[./]\d+)?")
PUPILS = ("Abel Tarn", "Bea Quill", "Cato Reyes")
EXAMPLES = {
    "tally_example",
    "share_example",
    "ways_example",
    "fair_example",
}  # whose sums are checked as printed


def name_of(lesson):
    game, part, level, _ = lesson
    return "_".join([Path(game.source).stem, *game.variations, f"part-{part}", f"level-{level}"])


def test_every_activity_has_an_oracle_and_is_in_a_snapshot():
    assert set(ORACLES) | EXAMPLES == {
        make.__name__ for module in TOTALS_MODULES for make in module.ACTIVITIES
    }
    snapshots = {path.stem: path.read_text(encoding="utf-8") for path in SNAPSHOTS.glob("*_part-*.txt")}
    assert set(snapshots) == set(map(name_of, LESSONS))
    assert set(ORACLES) <= set(re.findall(r"^\[(\w+)\]", "".join(snapshots.values()), re.MULTILINE))


@pytest.mark.parametrize("lesson", LESSONS, ids=name_of)
def test_a_pupil_reaches_the_guides_answers(run, tmp_path, lesson):
    game, part, level, seed = lesson
    (tmp_path / "class.txt").write_text("\n".join(PUPILS), encoding="utf-8")
    options = ("--part", part, "--level", level, "--seed", seed, "--names", "class.txt", "--json")
    report = run("lesson", *game.arguments, *options, "--need", "Abel=stretch", "--need", "Bea=support").json
    copier, slides, guide = map(Path, report["files"])
    pages, (plan, *answered) = read_sheets(copier), read_sheets(guide)
    sheet, with_support = (next(each for each in pages if name in each.text) for name in PUPILS[:2])
    key, support_key = (
        next(each for each in answered if words in each.text) for words in ("with stretch", "with support")
    )
    (questions,) = (each["questions"] for each in report["versions"] if each["label"] == "A stretch")

    for reported, asked, answer in zip(questions, sheet.questions, key.questions, strict=True):
        if work := ORACLES.get(reported["kind"]):
            assert_in_order(
                work(Asked(asked, sheet.text, answer, game.rules, len(PUPILS), game.match_odds)), answer
            )
        else:  # tests/worksheets works this kind, and holds what is reported to that
            written = re.sub(r"\d(st|nd|rd|th)", "", reported["answer"])  # those are ticked on the figure
            assert set(NUMBER.findall(written)) <= set(NUMBER.findall(answer)), answer
    assert not false_equations(sheet.text.partition("Worked example")[2].partition("Practise")[0])
    assert not false_equations(" ¦ ".join(re.findall(r"Note: (.*)", "\n".join(key.questions))))
    assert notes_of(support_key) == [
        note for note, each in zip(notes_of(key), key.questions, strict=True) if each[0].isdigit()
    ]
    assert not faults(copier.read_bytes(), most_pages=2) and not faults(guide.read_bytes(), most_pages=2)

    others = [each.text for each in pages if not any(name in each.text for name in PUPILS)]
    lines = [plan.text, page_texts(guide.read_bytes())[-1], with_support.text, *dict.fromkeys(others)]
    lines += [f"[{each['kind']}] {answer}" for each, answer in zip(questions, key.questions, strict=True)]
    assert_as_reviewed(
        SNAPSHOTS / f"{name_of(lesson)}.txt",
        [*lines, *(page.partition(" Rules ")[0] for page in page_texts(slides.read_bytes()))],
    )


def notes_of(key):
    return [each.partition("Note:")[2] for each in key.questions]


def assert_in_order(phrases, text):
    assert phrases
    rest = text
    for phrase in phrases:
        found = (
            re.search(rf"(?<![\d/]){re.escape(phrase)}(?![\d/]|\.\d)", rest)
            if phrase[0].isdigit()
            else re.search(rf"{re.escape(phrase)}(?![\d/]|\.\d)", rest)
        )
        assert found, f"“{phrase}” is missing from: {text}"
        rest = rest[found.end() :]
