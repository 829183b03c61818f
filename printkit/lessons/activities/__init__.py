"""The steps that only lessons have. Each is a function named after its book in templates/lessons."""

from printkit.lessons.activities import (
    banking,
    contests,
    counting,
    designing,
    explaining,
    judging,
    mending,
    playing,
    risks,
    sides,
    trying,
    two_tries,
)
from printkit.lessons.activity import MakeActivity

# Those written for the unit on totals. The other units borrow some of them.
TOTALS_MODULES = (playing, explaining, two_tries, judging, designing)
_OTHER_MODULES = (trying, counting, sides, mending, banking, risks, contests)

ACTIVITIES: dict[str, MakeActivity] = {
    make.__name__: make for module in (*TOTALS_MODULES, *_OTHER_MODULES) for make in module.ACTIVITIES
}
