"""An oracle for each activity, by its name."""

from tests.lessons.units.oracles import any_chart, contest, pot, sides
from tests.lessons.units.page import ORACLES

__all__ = ["ORACLES", "any_chart", "contest", "pot", "sides"]
