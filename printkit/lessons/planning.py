"""Planning one lesson of the unit: its question, and the tasks on each of its sheets."""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from printkit.keyed import shuffled
from printkit.lessons.activities import ACTIVITIES
from printkit.lessons.activities.two_tries import has_two_tries
from printkit.lessons.activity import LessonContext
from printkit.lessons.choosing import study_of
from printkit.lessons.findings import unit_values
from printkit.lessons.study import Unit
from printkit.lessons.tasks import Phase, Task, activity_task, question_task
from printkit.questions.catalog import kind_named, kinds_at
from printkit.questions.choosing import Selection
from printkit.questions.context import Context
from printkit.questions.events import Totals, is_countable
from printkit.questions.kind import Case
from printkit.questions.phrasing import word_question
from printkit.roster.needs import Track
from printkit.rules.game import Game

PLAYING, EXPLAINING, REDESIGNING = 1, 2, 3  # the parts of a unit

_SEQUENCES = Path(__file__).with_name("sequences")
_TOPIC = "topic:"
_RARE = Fraction(1, 10)


@dataclass(frozen=True)
class LessonSheet:
    """What one pupil works through. Sheets of one level and version differ only in their help and depth."""

    level: int
    track: Track
    version: str
    tasks: tuple[Task, ...]

    @property
    def numbered(self) -> list[tuple[int | None, Task]]:
        """An example has no number, and nor has what goes deeper, so every track's numbers agree."""
        numbers = iter(range(1, len(self.tasks) + 1))
        return [(None if task.phase in ("example", "deeper") else next(numbers), task) for task in self.tasks]


class LessonPlan:
    """Sets the sheets of one part, for one game and one class."""

    def __init__(self, game: Game, context: Context, part: int, level: int, seed: int, pupils: int) -> None:
        """`level` is the class's own. A pupil may have a sheet at another."""
        self.part, self._level = part, level
        self.study = study_of(game, context)
        self._game, self._context, self._seed, self._pupils = game, context, seed, pupils
        self._cases: dict[str, list[Case[Any]]] = {}
        self._sheets: dict[tuple[int, Track, str], LessonSheet] = {}

    @property
    def minutes(self) -> dict[Phase, int]:
        """For each phase that the whole class has."""
        return dict(self._sequence(self._level)["minutes"])

    def question(self, variations: Sequence[str]) -> str:
        """The one that the lesson turns on, which heads every sheet."""
        focus, other = self.study.focus, self.study.other
        is_rare = focus.chance <= _RARE and focus.ways < other.ways
        lesson = self.context_for(self._level)
        values = {"is_rare": is_rare, "two_tries": has_two_tries(lesson), "variations": variations}
        return str(lesson.phrase("lesson", f"question_{self.part}", **values))

    def findings(self, level: int) -> list[str]:
        """Its answer, and what else the class should take away."""
        lesson = self.context_for(level)
        return list(lesson.phrase("lesson_slides", f"found_{self.part}", **unit_values(lesson)))

    def can_do(self, level: int) -> str:
        """Its aim, as a pupil would say it."""
        return str(self.context_for(level).phrase("lesson", "can_do")[self.part - PLAYING])

    def context_for(self, level: int, track: Track = "core", version: str = "") -> LessonContext:
        key = (self._seed, self.part, level, version)
        return LessonContext(self._game, self._context, self.study, level, track, self._pupils, key)

    def sheet(self, level: int, track: Track, version: str) -> LessonSheet:
        """Pupils who share a sheet share one LessonSheet, so it is worded and laid out once."""
        if (level, track, version) not in self._sheets:
            tasks = tuple(self._tasks(self.context_for(level, track, version)))
            self._sheets[level, track, version] = LessonSheet(level, track, version, tasks)
        return self._sheets[level, track, version]

    def _sequence(self, level: int) -> dict[str, Any]:
        """The part's steps, with the level's own in place of those that all levels have."""
        part = _sequences(self.study.unit)[str(self.part)]
        return {**part, **part.get(str(level), {})}

    def _tasks(self, lesson: LessonContext) -> Iterator[Task]:
        sequence, selection, study = self._sequence(lesson.level), Selection(), self.study
        if self.part == EXPLAINING and study.unit == "totals":
            # No other question may ask again for the chances that the lesson is about, or give them away.
            facts = {Totals(study.dice, result.totals).fact for result in (study.focus, study.other)}
            selection.add("lesson", [Case(None, asks=facts)])
        phases: list[Phase] = list(sequence["minutes"])
        phases.insert(phases.index("exit"), "deeper")
        for phase in phases:
            if phase == "deeper" and lesson.track != "stretch":
                continue
            for step in sequence[phase]:
                tries = (
                    self._task(phase, name, lesson, selection) for name in self._names(step, lesson.level)
                )
                if task := next(filter(None, tries), None):
                    yield task

    def _task(self, phase: Phase, name: str, lesson: LessonContext, selection: Selection) -> Task | None:
        if name in ACTIVITIES:
            activity = ACTIVITIES[name](lesson)
            return activity_task(phase, name, activity, lesson) if activity else None
        cases = shuffled(self._cases_of(name), *lesson.version_key, name, label=lambda case: case.label)
        if not selection.add(name, cases):
            return None
        question = word_question(name, selection.choices[-1].case, self._game, lesson.say)
        return question_task(phase, question, lesson)

    def _cases_of(self, name: str) -> list[Case[Any]]:
        """Those about the game's own results, if any are. None, unless the sheet gives all that they need."""
        if name not in self._cases:
            study, kind = self.study, kind_named(name)
            has_the_ways = study.space != "rounded" and (
                is_countable(study.dice) or study.named_results == study.results
            )
            cases = kind.cases_for(self._game, self._context) if has_the_ways else []
            own = {event.id for event in self._context.events if event.from_rules}
            self._cases[name] = [case for case in cases if own & case.about] or cases
        return self._cases[name]

    def _names(self, step: Sequence[str | list[str]], level: int) -> Iterator[str]:
        """Of the activities and kinds to try for a step, in order."""
        for alternative in step:
            if isinstance(alternative, list):
                yield from self._names(shuffled(alternative, self._seed), level)
            elif alternative.startswith(_TOPIC):
                topic = alternative.removeprefix(_TOPIC)
                on_topic = {name: kind for name, kind in kinds_at(level).items() if kind.topic == topic}
                yield from (
                    name
                    for name, kind in on_topic.items()
                    if kind.comes_unasked(self._game) and not kind.is_stopgap
                )
            else:
                yield alternative


@cache
def _sequences(unit: Unit) -> dict[str, Any]:
    return tomllib.loads((_SEQUENCES / f"{unit}.toml").read_text(encoding="utf-8"))
