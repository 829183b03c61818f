"""A lesson's three documents."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from printkit.blocks import SIDES_OF_A_SHEET, Blocks, Document, Part, Space, Text, TypeSize, chunks
from printkit.documents.lesson.design_page import design_sheet
from printkit.documents.lesson.guide import answers_part, needs_part, plan_part
from printkit.documents.lesson.pair_sheet import pair_sheet
from printkit.documents.lesson.sheet import SheetPages
from printkit.documents.lesson.slides import slides_document
from printkit.documents.shared.edition import Edition
from printkit.keyed import digest
from printkit.lessons.planning import EXPLAINING, PLAYING, LessonPlan, LessonSheet
from printkit.limits import YOUNG_LEVEL
from printkit.questions.context import Context
from printkit.questions.sheets import Version
from printkit.roster.needs import Needs
from printkit.rules.code import short_code
from printkit.tournament.leagues import letters

_PAIR = 2
_SHEETS_WHEN_ENLARGED = 2
_EVEN_FILL = 0.8  # so that the tasks spread over both sides, with room to work on each


class Learner(NamedTuple):
    """Someone who gets a sheet. A plain copy has no name."""

    name: str | None
    needs: Needs
    place: int = 0  # on the whole list, so that an absence changes no one else's version


class Seat(NamedTuple):
    """Where a learner's sheet is, and which it is."""

    learner: Learner
    part: int  # its index among the copier document's parts
    version: str  # the label of one of the lesson's versions


class _Copy(NamedTuple):
    """One pupil's copy of a sheet."""

    name: str
    sheet: LessonSheet
    size: TypeSize

    @property
    def is_enlarged(self) -> bool:
        """Whether its type is bigger than its sheet was written for, so that it may need more paper."""
        return self.size.large or (self.size.young and self.sheet.level != YOUNG_LEVEL)


@dataclass(frozen=True)
class LessonFiles:
    """The documents, and who has what."""

    copier: Document
    slides: Document
    guide: Document
    versions: tuple[Version, ...]  # each different set of questions
    seats: tuple[Seat, ...]  # in the order of the register


def lesson_files(
    edition: Edition,
    part: int,
    level: int,
    seed: int,
    learners: Sequence[Learner],
    versions: int,
    pupils: int,
) -> LessonFiles:
    """One part of the unit, with so many versions spread over the learners. `pupils` pool their rolls."""
    context = Context.of(edition.game, edition.language, edition.solver, edition.original)
    plan = LessonPlan(edition.game, context, part, level, seed, pupils)
    labels = [letters(index) for index in range(versions)] if versions > 1 else [""]
    sheets = [
        plan.sheet(learner.needs.level or level, learner.needs.track, labels[learner.place % len(labels)])
        for learner in learners
    ]
    usual = plan.sheet(level, "core", labels[0])
    different = sorted(
        {id(sheet): sheet for sheet in (usual, *sheets)}.values(),
        key=lambda sheet: (sheet.level != level, sheet.level, sheet.track, labels.index(sheet.version)),
    )
    lesson = _Lesson(edition, plan, seed, different)
    copier, places = lesson.copier(learners, sheets)
    return LessonFiles(
        copier,
        slides_document(
            lesson.edition_in(TypeSize(young=level == YOUNG_LEVEL)), plan, usual, lesson.footer(usual)
        ),
        lesson.guide(learners, sheets),
        tuple(
            Version(
                _label(sheet, level),
                None,
                tuple(task.as_question() for task in sheet.tasks if not task.steps),
            )
            for sheet in different
        ),
        tuple(
            Seat(learner, place, _label(sheet, level))
            for learner, place, sheet in zip(learners, places, sheets, strict=True)
        ),
    )


def _label(sheet: LessonSheet, class_level: int) -> str:
    """For a program: "A", or such as "A support level 2". No pupil's page prints it."""
    needs = Needs(sheet.track, level=None if sheet.level == class_level else sheet.level)
    return " ".join([sheet.version or letters(0), *needs.words])


class _Lesson:
    """What the documents share. Whatever several pupils have is built once."""

    def __init__(self, edition: Edition, plan: LessonPlan, seed: int, sheets: Sequence[LessonSheet]) -> None:
        """The first of the sheets is the class's usual one."""
        self._edition, self._plan, self._seed, self._sheets = edition, plan, seed, sheets
        self._editions: dict[TypeSize, Edition] = {}
        self._pair_sheets: dict[TypeSize, Part] = {}
        # One code for the whole lesson, since a code of its own would mark out a sheet with support.
        tasks = [digest(task.prompt, task.figure, task.answer) for task in sheets[0].tasks]
        self._code = edition.say("worksheet.questions_code", code=short_code(tasks))

    def edition_in(self, size: TypeSize) -> Edition:
        if size not in self._editions:
            own = self._edition
            look = replace(own.look, large=size.large, young=size.young)
            self._editions[size] = Edition(own.definition, own.language, own.solver, look)
        return self._editions[size]

    def footer(self, sheet: LessonSheet | None = None) -> str:
        version = self._edition.say("lesson.version", label=sheet.version) if sheet and sheet.version else ""
        return self._edition.footer(self._seed, " · ".join(filter(None, [self._code, version])))

    def copier(
        self, learners: Sequence[Learner], sheets: Sequence[LessonSheet]
    ) -> tuple[Document, list[int]]:
        """With each learner's place among its parts. Whatever a pair shares follows its two sheets."""
        copies = [
            _Copy(learner.name or "", sheet, self._type_size(learner, sheet))
            for learner, sheet in zip(learners, sheets, strict=True)
        ]
        pupil_parts = iter(self._pupil_parts(copies))
        parts: list[Part] = []
        places: list[int] = []
        for pair in chunks(copies, _PAIR):
            places += range(len(parts), len(parts) + len(pair))
            parts += [*islice(pupil_parts, len(pair)), *self._pair_parts(pair)]
        title = self._edition.say("lesson.handout_title", part=self._plan.part)
        return replace(self._edition.document(title, parts, duplex=True), pads_single_pages=True), places

    def guide(self, learners: Sequence[Learner], sheets: Sequence[LessonSheet]) -> Document:
        edition, plan = self._edition, self._plan
        parts = [plan_part(edition, plan, self._sheets[0], self.footer())]
        for sheet in self._sheets:
            with_its_chart = self.edition_in(TypeSize(edition.large, sheet.level == YOUNG_LEVEL))
            parts.append(answers_part(with_its_chart, plan, sheet, self.footer(sheet)))
        # It goes last, so that it is never on the back of the plan, which a teacher carries about.
        listed = [
            (learner.name, learner.needs.words, sheet)
            for learner, sheet in zip(learners, sheets, strict=True)
            if learner.name and (learner.needs.words or sheet.version)
        ]
        if listed:
            parts.append(needs_part(edition, listed, self.footer()))
        return edition.document(edition.say("lesson_guide.file_title", part=plan.part), parts)

    def _type_size(self, learner: Learner, sheet: LessonSheet) -> TypeSize:
        return TypeSize(
            self._edition.large or learner.needs.large, learner.needs.young or sheet.level == YOUNG_LEVEL
        )

    def _pupil_parts(self, copies: Sequence[_Copy]) -> list[Part]:
        """Those of one level and size of type are set out alike, so that no pupil's sheet stands out."""
        pages: dict[tuple[int, TypeSize], SheetPages] = {}
        peers: dict[tuple[int, TypeSize], tuple[tuple[Blocks, ...], ...]] = {}
        for _, sheet, size in copies:
            if (id(sheet), size) not in pages:
                own = pages[id(sheet), size] = SheetPages(self.edition_in(size), self._plan, sheet, "sheet")
                peers[sheet.level, size] = (*peers.get((sheet.level, size), ()), own.layouts(""))
        return [
            Part(
                pages[id(copy.sheet), copy.size].layouts(copy.name),
                self.footer(copy.sheet),
                copy.name,
                most_pages=SIDES_OF_A_SHEET * (_SHEETS_WHEN_ENLARGED if copy.is_enlarged else 1),
                last_page_fill=_EVEN_FILL,
                # A second piece of paper must find its way back to its owner.
                running_head=(Text(copy.name, "label"), Space(1)) if copy.is_enlarged and copy.name else (),
                type_size=copy.size,
                peers=peers[copy.sheet.level, copy.size],
            )
            for copy in copies
        ]

    def _pair_parts(self, pair: Sequence[_Copy]) -> list[Part]:
        """In the bigger type of the two, so that both can read it."""
        if self._plan.part == EXPLAINING:
            return []
        size = TypeSize(any(each.size.large for each in pair), any(each.size.young for each in pair))
        if size not in self._pair_sheets:
            edition = self.edition_in(size)
            if self._plan.part == PLAYING:
                part = pair_sheet(edition)
            else:
                part = design_sheet(edition, self._plan.context_for(self._sheets[0].level))
            self._pair_sheets[size] = replace(part, type_size=size)
        return [self._pair_sheets[size]]
