"""A step of a lesson in words, with each answer beside the place that it goes in.

An activity's book, templates/lessons/NAME.toml, has either a `title` and `steps`, which make it a worked
example, or `text`. It may have `working` for the guide, a `hint` for support, `key_words`, an `answer`
where no place holds one, a `remark` to go with it, `varies` if it rests on the class's rolls, and a `reply`.
Its `plan`, `ask` and `hear` take the place of those that the guide has for its phase.
At level 1, a phrase whose name ends in `_young` replaces its namesake.

Each entry of a reply is a `task`, which is a sentence, or a place with an `answer`. A place may have a
`label`, and has a `shape`, `choices` or `lines`. With support, it shows its `starter` or its `denominator`.
Each entry starts a lettered part, unless it `follows` the last. A place that `opens` the task comes before
its figure. `when` and `unless` name a value of the
activity or of its LessonContext, which says whether the entry is there at all.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from printkit.blocks import Blocks, Field
from printkit.lessons.activity import Activity, LessonContext
from printkit.questions.catalog import kind_named
from printkit.questions.kind import Answer, Place, Question

Phase = Literal["predict", "do", "example", "practice", "explain", "challenge", "deeper", "exit"]

_LENGTHS = {"line": 30, "box": 18, "fraction": 18}  # millimetres
_LONGEST_IN_A_BOX = 11  # letters
_EQUAL_FRACTIONS = re.compile(r"\d+/\d+ = \d+/\d+")


@dataclass(frozen=True)
class AnswerPlace:
    """A place to answer in, and what belongs there."""

    field: Field
    lines: int  # to explain on, counting its own
    answer: str


@dataclass(frozen=True)
class Task:
    """One numbered thing for pupils to do, or a worked example, which has only a title and steps."""

    phase: Phase
    kind: str
    title: str = ""
    prompt: str = ""
    opening_blanks: tuple[AnswerPlace, ...] = ()  # to fill before any part is begun
    parts: tuple[tuple[str, str], ...] = ()  # the letter and words of each that is done on the figure
    hint: str = ""
    figure: Blocks = ()
    solved: Blocks = ()
    figure_share: float = 1
    blanks: tuple[AnswerPlace, ...] = ()
    room: float = 0  # millimetres to work in
    answer: str = ""  # the whole of it, in plain words
    unplaced_answer: str = ""  # whatever no blank and no figure shows
    answer_varies: bool = False  # with the class's own rolls, so no slide can give it
    working: str = ""
    slip: str = ""
    plan: str = ""  # what happens in the room
    ask: str = ""  # for the teacher to say
    hear: str = ""  # what pupils will say or do
    steps: tuple[str, ...] = ()
    key_words: tuple[str, ...] = ()
    board: tuple[Blocks, ...] = ()  # the layouts of a slide on which the class pools what it finds
    question: Question | None = None  # if it is one of a worksheet's kinds

    @property
    def wording(self) -> str:
        """Every sentence and label that a pupil reads, outside the figure."""
        labels = (blank.field.label for blank in (*self.opening_blanks, *self.blanks))
        parts = (words for _, words in self.parts)
        return " ".join([self.title, *self.steps, self.prompt, *parts, self.hint, *labels])

    def as_question(self) -> Question:
        """As a worksheet reports it. An activity carries a mark for each of its parts."""
        if self.question:
            return self.question
        labels = [blank.field.label for blank in self.blanks]
        letters = {letter for letter, _ in self.parts} | {blank.field.lead for blank in self.blanks}
        return Question(
            kind=self.kind,
            title=self.title,
            marks=max(1, len(letters - {""})),
            prompt=self.prompt,
            opening_places=tuple(Place(blank.field, blank.lines) for blank in self.opening_blanks),
            tasks=self.parts,
            places=tuple(Place(blank.field, blank.lines) for blank in self.blanks),
            key_words=self.key_words,
            text=" ".join(filter(None, [self.prompt, *(words for _, words in self.parts), *labels])),
            answer=self.answer,
            answers=(Answer("", self.answer, self.answer),),
            working=self.working or self.answer,
            accept="",
            slip="",
            class_results=(),
            figure=self.figure,
            solved=self.solved,
            solution=None,
        )


def activity_task(phase: Phase, name: str, activity: Activity, lesson: LessonContext) -> Task:
    """The activity in the words of its book."""
    say, values = lesson.say, {**lesson.values, **activity.values}

    def phrase(key: str, missing: Any = "") -> Any:
        young_key = f"lessons/{name}.{key}_young"
        found = young_key if lesson.is_young and say.has(young_key) else f"lessons/{name}.{key}"
        return say.filled(found, **values) if say.has(found) else missing

    if steps := phrase("steps"):
        return Task(phase, name, phrase("title"), steps=tuple(steps), ask=phrase("ask"), hear=phrase("hear"))
    entries = list(_lettered([each for each in phrase("reply", []) if _applies(each, values)], lesson))
    places = [(_blank(letter, entry, lesson), entry) for letter, entry in entries if "task" not in entry]
    opening = tuple(blank for blank, entry in places if entry.get("opens"))
    blanks = tuple(blank for blank, entry in places if not entry.get("opens"))
    return Task(
        phase,
        name,
        prompt=phrase("text"),
        opening_blanks=opening,
        parts=tuple((letter, entry["task"]) for letter, entry in entries if "task" in entry),
        hint=phrase("hint") if lesson.is_support else "",
        figure=activity.figure,
        solved=activity.solved,
        figure_share=activity.figure_share,
        blanks=blanks,
        room=activity.room,
        answer="; ".join(blank.answer for blank, _ in places) or phrase("answer") or phrase("working"),
        unplaced_answer=phrase("remark"),
        board=activity.board,
        plan=phrase("plan"),
        ask=phrase("ask"),
        hear=phrase("hear"),
        answer_varies=bool(phrase("varies")),
        working=phrase("working"),
        key_words=tuple(filter(None, phrase("key_words", []))),
    )


def question_task(phase: Phase, question: Question, lesson: LessonContext) -> Task:
    """A worksheet's question, as a step of a lesson."""
    kind, hints = kind_named(question.kind), lesson.say.filled("lesson.hints")
    blanks, unplaced = _placed(question)
    return Task(
        phase,
        question.kind,
        prompt=question.prompt,
        opening_blanks=blanks[: len(question.opening_places)],
        parts=question.tasks,
        hint=hints.get(question.kind, hints.get(kind.topic, "")) if lesson.is_support else "",
        figure=question.figure,
        solved=question.solved,
        figure_share=kind.figure_share,
        blanks=blanks[len(question.opening_places) :],
        room=kind.room,
        answer=question.answer,
        unplaced_answer="; ".join(f"{each.letter} {each.text}".strip() for each in unplaced),
        working=question.working,
        slip=question.slip,
        hear=lesson.say("lesson.slip", slip=question.slip),
        key_words=question.key_words,
        question=question,
    )


def _applies(entry: Mapping[str, Any], values: Mapping[str, object]) -> bool:
    is_wanted = "when" not in entry or values[entry["when"]]
    return bool(is_wanted and not ("unless" in entry and values[entry["unless"]]))


def _lettered(entries: list[dict[str, Any]], lesson: LessonContext) -> Iterator[tuple[str, dict[str, Any]]]:
    has_parts = sum(not entry.get("follows") for entry in entries) > 1
    letters = iter(lesson.say.filled("lesson.part_letters"))
    for entry in entries:
        yield (next(letters) if has_parts and not entry.get("follows") else ""), entry


def _blank(letter: str, entry: Mapping[str, Any], lesson: LessonContext) -> AnswerPlace:
    shape, choices = entry.get("shape", "line"), tuple(entry.get("choices", ()))
    starter, denominator = (
        entry.get(key, "") if lesson.is_support else "" for key in ("starter", "denominator")
    )
    field = Field(
        lesson.say.stacked(f"{entry.get('label', '')} {starter}".strip()),
        length=_LENGTHS[shape],
        choices=choices,
        grows=shape == "line" and not choices,
        shape=shape,
        lead=letter,
        denominator=denominator,
    )
    return AnswerPlace(field, entry.get("lines", 0), entry["answer"])


def _placed(question: Question) -> tuple[tuple[AnswerPlace, ...], list[Answer]]:
    """Puts each part's answer in the first of its places that can hold it. Gives too those that none can."""
    places = (*question.opening_places, *question.places)
    unplaced = {answer.letter: answer for answer in question.answers}
    letter = question.tasks[-1][0] if question.tasks else ""
    blanks = []
    for place in places:
        letter = place.field.lead or letter
        answer = unplaced.get(letter)
        written = place.filled or (_written(answer) if answer and _can_hold(place, answer.text) else "")
        if written:
            unplaced.pop(letter, None)
        blanks.append(AnswerPlace(place.field, place.lines, written))
    if question.solved:
        done_on_figure = {letter for letter, _ in question.tasks} if places else {*unplaced}
        unplaced = {letter: answer for letter, answer in unplaced.items() if letter not in done_on_figure}
    return tuple(blanks), list(unplaced.values())


def _written(answer: Answer) -> str:
    """A fraction as pupils will count it, and in its lowest terms."""
    return answer.brief if _EQUAL_FRACTIONS.fullmatch(answer.brief) else answer.text


def _can_hold(place: Place, answer: str) -> bool:
    if place.field.choices:
        return answer in place.field.choices
    return place.field.shape == "line" or (len(answer) <= _LONGEST_IN_A_BOX and " " not in answer)
