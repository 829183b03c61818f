"""What some questions cover in each country's curriculum, and where they go beyond their level's age."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from printkit.questions.catalog import kind_named
from printkit.questions.phrasing import curriculum_codes
from printkit.rules.dice import Dice
from printkit.rules.game import Game
from printkit.wording.voice import Voice

_GRADE_3_DENOMINATORS = (2, 3, 4, 6, 8)  # all that Common Core's 3.NF allows
_GRADE_1_TOTAL = 20  # the most that its 1.OA adds up to


@dataclass(frozen=True)
class Coverage:
    """One country's part of a teacher's notes."""

    country: str  # a key of the questions' books, such as "us"
    lead: str  # its name in print
    codes: tuple[str, ...]
    beyond: str  # a sentence on what pupils of this age are not yet taught, or nothing
    text: str  # the codes and then that sentence, ready to print


def coverage(
    kind_names: Sequence[str], level: int, game: Game, say: Voice, numbered: bool = False
) -> tuple[Coverage, ...]:
    """For each country, with the reader's own first.

    If `numbered`, the names are a sheet's questions in order, and the sentence gives their numbers.
    """
    found = []
    for curriculum in say.filled("worksheet.curricula"):
        country = curriculum["country"]
        codes_of = {name: _codes(name, country, game, say) for name in set(kind_names)}
        codes = tuple(sorted({code for each in codes_of.values() for code in each}))
        stages = _stages_beyond([codes_of[name] for name in kind_names], country, level, say)
        beyond = say("worksheet.beyond_its_age", stages=stages, numbered=numbered) if stages else ""
        text = " ".join(filter(None, [say("worksheet.codes", codes=codes), beyond]))
        found.append(Coverage(country, curriculum["lead"], codes, beyond, text))
    return tuple(found)


def grade_3_scope(game: Game) -> Mapping[str, bool]:
    """The `scope` of a kind that writes fractions out of the dice's outcomes."""
    return {"has_grade_3_fractions": game.dice.outcomes in _GRADE_3_DENOMINATORS}


def reading_scope(dice: Dice) -> Mapping[str, bool]:
    """The `scope` of a kind that reads these dice."""
    return {
        "is_within_20": dice.values[-1] <= _GRADE_1_TOTAL,
        "multiplies": dice.read == "product",
        "compares": dice.read in ("highest", "lowest", "contest"),
    }


def _codes(name: str, country: str, game: Game, say: Voice) -> list[str]:
    scope = kind_named(name).scope
    return curriculum_codes(name, country, say, **(scope(game) if scope else {}))


def _stages_beyond(
    questions_codes: Sequence[Sequence[str]], country: str, level: int, say: Voice
) -> list[dict[str, Any]]:
    """Each later stage that is drawn on, with the numbers of the questions that do so."""
    found = []
    for stage in say.filled(f"worksheet.{country}_stages"):
        openings = tuple(stage["codes_open"])
        numbers = [
            number
            for number, codes in enumerate(questions_codes, 1)
            if any(code.startswith(openings) for code in codes)
        ]
        if numbers and level <= stage["is_beyond_level"]:
            found.append({"name": stage["name"], "numbers": numbers, "is_one": len(numbers) == 1})
    return found
