"""Pairs of pupils to keep apart, from their names as typed."""

from collections.abc import Sequence
from itertools import combinations

from printkit import limits
from printkit.problems import Option, mention, refusal
from printkit.roster.attendance import Attendance, one_pupil

_JOINER = "+"
_EXAMPLE = Option("apart", "Ada+Ben")


def split_names(typed: str) -> list[str]:
    """From "Ada+Ben"."""
    return [name.strip() for name in typed.split(_JOINER)]


def pairs_apart(attendance: Attendance | None, sets: Sequence[Sequence[str]]) -> tuple[tuple[str, str], ...]:
    """Every two pupils of each set of names. Absent pupils count, since they may yet join."""
    if not sets:
        return ()
    if attendance is None:
        what = mention("{} names pupils, and there is no class list.", Option("apart"))
        raise refusal(what, mention("Add {}.", Option("pupils")))
    pairs: dict[frozenset[str], tuple[str, str]] = {}
    for names in sets:
        typed = Option("apart", _JOINER.join(names))
        if len(names) < 2 or not all(names):
            what = mention("{} needs two names.", typed)
            raise refusal(what, mention("Join them with a plus sign, as in {}.", _EXAMPLE))
        remedy = mention("Spell each name as in the list, as in {}.", _EXAMPLE)
        pupils = []
        for index, name in enumerate(names):
            others = "".join(_JOINER + each for each in (*names[:index], *names[index + 1 :]))
            pupils.append(one_pupil(attendance.pupils, name, "apart", others, remedy))
        if len(set(pupils)) < len(pupils):
            raise refusal(mention("{} names one pupil twice.", typed), "Give two different pupils.")
        for pair in combinations(pupils, 2):
            pairs.setdefault(frozenset(pair), pair)
            if len(pairs) > limits.PAIRS_APART:
                what = mention("{} takes {} pairs at most.", Option("apart"), limits.PAIRS_APART)
                raise refusal(what, "Give fewer names.")
    return tuple(pairs.values())
