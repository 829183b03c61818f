"""Carrying a class's attendance over to its list as it has since been edited.

An absent pupil is followed only where there is no doubt who they are. Otherwise the user is asked,
since a wrong guess would put an absent child in the draw, or leave a present one out.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from printkit.keyed import digest
from printkit.problems import InputError, Option, Problem, mention, nearest, refusal
from printkit.roster.attendance import Attendance, labelled, pupils_meant
from printkit.roster.names import folded

_CLASS_DIGITS = 16
_PUPIL_DIGITS = 10
_MOST_NAMED = 6
_NUMBERED = re.compile(r"(.*) \(\d+\)")


@dataclass(frozen=True)
class Fingerprint:
    """Enough of a class list to see later how it changed, without holding its names."""

    present: str  # one digest of all who were present, in any order
    pupils: tuple[str, ...] | None  # a digest of each, in the list's order; a format 1 record has none
    needs: str = ""  # one digest of all the needs in its column, if there are any

    @classmethod
    def of(cls, attendance: Attendance) -> "Fingerprint":
        needs = [" ".join([pupil, *own.words]) for pupil, own in attendance.needs]
        pupils = tuple(map(_pupil_digest, attendance.pupils))
        return cls(_class_digest(attendance.present), pupils, _class_digest(needs) if needs else "")

    def is_same_class(self, other: "Fingerprint") -> bool:
        """Whether most of the pupils are the same."""
        if self.pupils is None or other.pupils is None:
            return self.present == other.present
        return 2 * self.count_shared(other) > max(len(self.pupils), len(other.pupils))

    def count_shared(self, other: "Fingerprint") -> int:
        """How many pupils are known to be in both."""
        return len(set(self.pupils or ()) & set(other.pupils or ()))


@dataclass(frozen=True)
class Answers:
    """What the user says of pupils who can no longer be found. Names are as typed."""

    absent: tuple[str, ...] = ()  # each is "OLD=NEW": what a pupil was called, and is called now
    left: tuple[str, ...] = ()  # what they were called, if they have left the class
    renamed: tuple[
        str, ...
    ] = ()  # as `absent`, for a pupil with needs or in a draw. Either settles both doubts

    def __post_init__(self) -> None:
        # With two pupils in doubt, a new name alone could be given to the wrong one.
        for option, who, answers in (
            ("absent", "absent pupil", self.absent),
            ("renamed", "pupil", self.renamed),
        ):
            for answer in answers:
                if "=" not in answer:
                    what = mention("{} does not say which {} that is.", Option(option, answer), who)
                    remedy = mention("Give both names, as in {}.", Option(option, f"OLD NAME={answer}"))
                    raise refusal(what, remedy)


@dataclass(frozen=True, kw_only=True)
class AbsenteeQuestion(Problem):
    """Who an absent pupil, or one with needs, now is. A front end can offer the candidates."""

    pupil: str
    candidates: tuple[str, ...]


class AbsenteeInDoubt(InputError):
    """The user must say who an absent pupil, or one with needs, now is."""

    def __init__(self, *questions: Problem, answers_used: set[str]) -> None:
        super().__init__(*questions)
        self.answers_used = answers_used  # on other pupils of the same class


@dataclass
class CarriedOver:
    attendance: Attendance
    notes: list[str] = field(default_factory=list)
    answers_used: set[str] = field(default_factory=set)


def carry_over(earlier: Attendance, seen: Fingerprint, names: Sequence[str], answers: Answers) -> CarriedOver:
    """The attendance for `names`, with the same pupils absent. `seen` is the list as it was."""
    edit = ListEdit(labelled(names), earlier.file, earlier.absent, seen)
    result, absent, doubtful = CarriedOver(earlier), [], []
    for pupil in earlier.absent:
        if edit.namesakes_changed(pupil):
            doubtful.append(pupil)
        elif pupil in edit.pupils:
            absent.append(pupil)
            if not edit.was_listed(pupil):
                result.notes.append(f"{pupil} is back on the list, and stays left out as absent.")
        elif respelt := edit.respellings.get(pupil):
            absent.append(respelt)
            result.notes.append(_followed(pupil, respelt, edit))
        elif edit.may_be_renamed(pupil):
            doubtful.append(pupil)
        else:
            # They have been taken off the list. If that was only for a while, they are still absent.
            absent.append(pupil)
    absent += _answered(doubtful, edit, answers, result)
    result.attendance = _in_earlier_order(
        replace(earlier, pupils=tuple(edit.pupils), absent=tuple(absent)), seen
    )
    return result


class ListEdit:
    """How a list differs from the one that was fingerprinted."""

    def __init__(
        self, pupils: list[str], file: Path | None, followed: Sequence[str], seen: Fingerprint
    ) -> None:
        """`followed` are the pupils to be found again, under the labels that they had."""
        self.pupils, self.file = pupils, file
        self.file_name = file.name if file else "the list"
        self._order, self._present = seen.pupils or (), seen.present
        self._listed = None if seen.pupils is None else set(seen.pupils)
        self._in_place_of = dict(zip(seen.pupils or (), pupils, strict=False))  # by each pupil's digest
        others = [pupil for pupil in pupils if pupil not in followed]
        missing = [pupil for pupil in followed if pupil not in pupils]
        if self._listed is not None:
            newcomers = [pupil for pupil in others if not self.was_listed(pupil)]
            self.respellings = _respellings(missing, newcomers)
        else:
            # With only the whole class's digest, a guess stands if it gives that digest back.
            guessed = {} if _class_digest(others) == seen.present else _respellings(missing, others)
            is_proved = (
                _class_digest([each for each in others if each not in guessed.values()]) == seen.present
            )
            self.respellings, newcomers = (guessed, []) if is_proved else ({}, others)
        # Those who may be new to the list, or may be a followed pupil under another name.
        self.strangers = [pupil for pupil in newcomers if pupil not in self.respellings.values()]

    @property
    def is_reordered(self) -> bool:
        """Whether those who were on the list before now stand in another order."""
        staying = [_pupil_digest(pupil) for pupil in self.pupils if self.was_listed(pupil)]
        return staying != list(filter(set(staying).__contains__, self._order))

    def was_listed(self, pupil: str) -> bool:
        return self._listed is None or _pupil_digest(pupil) in self._listed

    def was_all_present(self, attendance: Attendance) -> bool:
        """Whether just these pupils were present when the list was fingerprinted."""
        return _class_digest(attendance.present) == self._present

    def namesakes(self, pupil: str) -> list[str]:
        return [
            other for other in self.pupils if unnumbered(other).casefold() == unnumbered(pupil).casefold()
        ]

    def namesakes_changed(self, pupil: str) -> bool:
        """Namesakes are known only by their order, so one more or fewer puts each in doubt."""
        if not _NUMBERED.fullmatch(pupil) or not (namesakes := self.namesakes(pupil)):
            return False
        one_more = f"{unnumbered(pupil)} ({len(namesakes) + 1})"
        one_has_gone = self._listed is not None and self.was_listed(one_more)
        return one_has_gone or any(each in self.strangers or self._was_lengthened(each) for each in namesakes)

    def _was_lengthened(self, pupil: str) -> bool:
        """As when one Sam becomes Sam T. If a new Sam joins too, the number of Sams does not show it."""
        successor = self._in_place_of.get(_pupil_digest(pupil), "")
        return successor in self.strangers and folded(successor).startswith(folded(unnumbered(pupil)))

    def may_be_renamed(self, pupil: str) -> bool:
        """Any newcomer could be a pupil who has just gone. One who went earlier takes a likeness too."""
        if self.was_listed(pupil):
            return bool(self.strangers)
        words = set(folded(pupil).split())
        shares_a_word = any(words.intersection(folded(stranger).split()) for stranger in self.strangers)
        return shares_a_word or nearest(pupil, self.strangers) is not None

    def candidates(self, pupil: str) -> list[str]:
        """Those on the list who might be this pupil."""
        return list(dict.fromkeys([*self.namesakes(pupil), *self.strangers]))


def _respellings(missing: list[str], newcomers: list[str]) -> dict[str, str]:
    """Pairs that differ only in capitals, accents, punctuation or word order, and from no one else so."""

    def words(name: str) -> list[str]:
        return sorted(folded(name).split())

    found = {}
    for pupil in missing:
        alike = [newcomer for newcomer in newcomers if words(newcomer) == words(pupil)]
        if len(alike) == 1 and [words(other) for other in missing].count(words(pupil)) == 1:
            found[pupil] = alike[0]
    return found


def _answered(doubtful: list[str], edit: ListEdit, answers: Answers, result: CarriedOver) -> list[str]:
    """Who the user says the doubtful pupils now are. Asks about any that the answers do not settle."""
    found: list[str] = []
    questions = []
    for pupil in doubtful:
        candidates = [each for each in edit.candidates(pupil) if each not in found]
        # A new name comes first: a pupil of the same name may have left another class.
        if renamed := new_names(pupil, doubtful, candidates, answers):
            answer, new_name = next(iter(renamed.items()))
            found.append(new_name)
            result.answers_used.add(answer)
            result.notes.append(_followed(pupil, new_name, edit))
        elif gone := [typed for typed in answers.left if pupils_meant(doubtful, typed) == [pupil]]:
            result.answers_used.update(gone)
            result.notes.append(f"{pupil} is no longer in {edit.file_name}, and has left the class.")
        else:
            what = f'"{pupil}" was absent, and the list has changed so that it is not clear who that is now.'
            questions.append(who_is_it_now(pupil, candidates, edit, what=what, answer_with="absent"))
    if questions:
        raise AbsenteeInDoubt(*questions, answers_used=result.answers_used)
    return found


def new_names(pupil: str, doubtful: list[str], candidates: list[str], answers: Answers) -> dict[str, str]:
    """Each answer that is about this pupil and names one of the candidates, with that candidate."""
    found = {}
    for answer in (*answers.absent, *answers.renamed):
        old, _, new = (part.strip() for part in answer.partition("="))
        if pupils_meant(doubtful, old) == [pupil] and len(meant := pupils_meant(candidates, new)) == 1:
            found[answer] = meant[0]
    return found


def _followed(pupil: str, new_name: str, edit: ListEdit) -> str:
    return f"{pupil} was absent, and is now {new_name} in {edit.file_name}, who stays left out."


def who_is_it_now(
    pupil: str, candidates: list[str], edit: ListEdit, *, what: str, answer_with: str
) -> Problem:
    """Asks after a pupil whom an edit left in doubt. The option `answer_with` takes their new name."""
    if 0 < len(candidates) <= _MOST_NAMED:
        what += f" It could be: {'; '.join(candidates)}."
    likeliest = candidates[0] if len(candidates) == 1 else nearest(pupil, candidates) or "NEW NAME"
    remedy = mention(
        "If they are still on the list, run update again with their new name, as in {}. "
        "If they have left the class, add {} instead.",
        Option(answer_with, f"{pupil}={likeliest}"),
        Option("left", pupil),
    )
    return AbsenteeQuestion(what, remedy, str(edit.file), pupil=pupil, candidates=tuple(candidates))


def _in_earlier_order(attendance: Attendance, seen: Fingerprint) -> Attendance:
    """Sorting a list changes no handout, so the same pupils keep the order that they were printed in."""
    if seen.pupils is None or _class_digest(attendance.present) != seen.present:
        return attendance
    places = {pupil: place for place, pupil in enumerate(seen.pupils)}
    pupils = sorted(attendance.pupils, key=lambda pupil: places.get(_pupil_digest(pupil), len(places)))
    return replace(attendance, pupils=tuple(pupils))


def unnumbered(pupil: str) -> str:
    found = _NUMBERED.fullmatch(pupil)
    return found[1] if found else pupil


def _class_digest(present: Sequence[str]) -> str:
    return digest(*sorted(present))[:_CLASS_DIGITS]


def _pupil_digest(pupil: str) -> str:
    return digest("pupil", pupil)[:_PUPIL_DIGITS]
