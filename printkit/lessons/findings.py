"""What a unit finds out about its game, for the plan and the slides to word."""

from typing import assert_never

from printkit.lessons.activities.banking import pot_values
from printkit.lessons.activities.two_tries import two_tries_guess
from printkit.lessons.activity import LessonContext
from printkit.lessons.standings import contest_values, side_values


def unit_values(lesson: LessonContext) -> dict[str, object]:
    """With all that any phrase of a lesson sees."""
    match unit := lesson.study.unit:
        case "totals":
            two_tries = two_tries_guess(lesson)
            own = {"two_tries": bool(two_tries), **(two_tries.values if two_tries else {})}
        case "sides" | "lanes":
            own = side_values(lesson)
        case "pot":
            own = pot_values(lesson)
        case "contest":
            own = contest_values(lesson)
        case "results":
            own = {}
        case _:
            assert_never(unit)
    return lesson.values | own
