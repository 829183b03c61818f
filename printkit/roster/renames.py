"""Telling a corrected spelling from one pupil who has left and another who has joined.

A name that is almost the same is followed. One that is quite different is someone else's. Between the two,
the user is asked, since a wrong guess would give one child another's results.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from printkit.roster.attendance import pupils_meant
from printkit.roster.edits import AbsenteeInDoubt, Answers, ListEdit, new_names, unnumbered, who_is_it_now
from printkit.roster.names import folded

# Shares of their letters that two spellings have in common.
_ALMOST_THE_SAME = 0.75
_ONE_SLIP_IN_THREE = 0.66  # enough, where the rest of the name is the same
_SOMEWHAT_ALIKE = 0.6
_LONG_WORD = 7  # letters


@dataclass
class Renames:
    new_names: dict[str, str] = field(default_factory=dict)
    answers_used: set[str] = field(default_factory=set)


def find_renames(gone: list[str], new: Sequence[str], edit: ListEdit, answers: Answers) -> Renames:
    """Which of the names that have gone from a list are now which of its new ones."""
    found, unsettled = Renames(), []
    for pupil in gone:
        if answered := new_names(pupil, gone, _unclaimed(new, found), answers):
            answer, found.new_names[pupil] = next(iter(answered.items()))
            found.answers_used.add(answer)
        elif left := [typed for typed in answers.left if pupils_meant(gone, typed) == [pupil]]:
            found.answers_used.update(left)
        else:
            unsettled.append(pupil)
    found.new_names |= sure_renames(unsettled, _unclaimed(new, found))
    questions = []
    for pupil in (each for each in unsettled if each not in found.new_names):
        if candidates := _those(_are_alike, pupil, _unclaimed(new, found)):
            what = (
                f'"{pupil}" is in a draw, and the list has changed so that it is not clear who that is now.'
            )
            questions.append(who_is_it_now(pupil, candidates, edit, what=what, answer_with="renamed"))
    if questions:
        raise AbsenteeInDoubt(*questions, answers_used=found.answers_used)
    return found


def sure_renames(gone: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """The pairs that are almost the same, and not so with any other."""
    found = {}
    for pupil in gone:
        alike = _those(_are_almost_the_same, pupil, new)
        if len(alike) == 1 and _those(_are_almost_the_same, alike[0], gone) == [pupil]:
            found[pupil] = alike[0]
    return found


def is_misspelling(typed: str, name: str) -> bool:
    """Whether they are almost the same, and neither is just the other with a word more."""
    return len(folded(typed).split()) == len(folded(name).split()) and _are_almost_the_same(typed, name)


def _unclaimed(new: Sequence[str], found: Renames) -> list[str]:
    return [name for name in new if name not in found.new_names.values()]


def _those(test: Callable[[str, str], bool], name: str, others: Sequence[str]) -> list[str]:
    return [other for other in others if test(name, other)]


def _are_almost_the_same(one: str, other: str) -> bool:
    """As "Jon Tarn" and "John Tarn" are, and "Zoe" and "Zoe Marsh". Namesakes never are."""
    if one != unnumbered(one) or other != unnumbered(other) or not _have_same_figures(one, other):
        return False
    ours, theirs = folded(one).split(), folded(other).split()
    if not (ours and theirs):
        return False
    if "".join(ours) == "".join(theirs) or set(ours) <= set(theirs) or set(theirs) <= set(ours):
        return True
    least = _ALMOST_THE_SAME if set(ours).isdisjoint(theirs) else _ONE_SLIP_IN_THREE
    return len(ours) == len(theirs) and all(
        _is_slip(*words, least) for words in zip(ours, theirs, strict=True)
    )


def _is_slip(one: str, other: str, least: float) -> bool:
    """With another first letter, a short word is another name: Ella is not Bella, nor Jack Zack."""
    is_long = min(len(one), len(other)) >= _LONG_WORD
    return (one[0] == other[0] or is_long) and _likeness(one, other) >= least


def _are_alike(one: str, other: str) -> bool:
    ours, theirs = folded(unnumbered(one)), folded(unnumbered(other))
    shares_a_word = not set(ours.split()).isdisjoint(theirs.split())
    return _have_same_figures(ours, theirs) and (shares_a_word or _likeness(ours, theirs) >= _SOMEWHAT_ALIKE)


def _have_same_figures(one: str, other: str) -> bool:
    """ "Table 1" is no slip for "Table 11"."""
    return re.findall(r"\d+", one) == re.findall(r"\d+", other)


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other).ratio()
