"""Choosing a worksheet's questions: one sequence of kinds, and a case of each for every version."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from printkit.blocks import Block, Blocks, Field, Fields, Lines, Room, Space
from printkit.keyed import shuffled
from printkit.odds.solver import Solver
from printkit.problems import refusal, suggest
from printkit.questions.events import Event
from printkit.questions.kind import Case, Kind, Question, all_kinds
from printkit.rules.game import Game
from printkit.wording.language import Language
from printkit.wording.phrases import read_book
from printkit.wording.voice import Voice

MINUTES = 25
_MOST_CASES = 80
_RETRIES = 4
_OPTIONAL = ("brief", "accept", "slip", "reply", "pool")


@dataclass(frozen=True)
class Version:
    label: str
    pupil: str | None
    questions: tuple[Question, ...]


class WorksheetPlan:
    """Sets sheets for one game and level. The kinds chosen never depend on the seed."""

    def __init__(
        self,
        game: Game,
        language: Language,
        solver: Solver,
        level: int,
        count: int | None = None,
        topics: Sequence[str] = (),
    ) -> None:
        self.level, self._say = level, Voice(game, language)
        suited = {
            name: kind
            for name, kind in all_kinds().items()
            if kind.level == level and isinstance(game, kind.games)
        }
        self._cases = {
            name: cases
            for name, kind in suited.items()
            if (cases := list(islice(kind.cases(game), _MOST_CASES)))
        }
        self._made: dict[tuple[str, str], Question] = {}
        self._plan = self._planned(self._wanted(topics), count)

    @property
    def kinds(self) -> dict[str, Kind]:
        return {name: all_kinds()[name] for name, _ in self._plan}

    @property
    def minutes(self) -> int:
        return sum(all_kinds()[name].minutes for name, _ in self._plan)

    def curriculum(self, country: Literal["us", "england"]) -> list[str]:
        """The codes, in order, of the country's curriculum that the sheet's questions cover."""
        return sorted(
            {code for name in self.kinds for code in read_book(f"questions/{name}").get(country, ())}
        )

    def version(self, seed: int, label: str, pupil: str | None = None) -> Version:
        """Keyed by the pupil where there is one, so that an absence leaves the others' sheets alone."""
        tries = (self._chosen(seed, pupil or label, retry) for retry in range(_RETRIES))
        chosen = next(filter(None, tries), self._plan)
        return Version(label, pupil, tuple(self._question(name, case) for name, case in chosen))

    def _wanted(self, topics: Sequence[str]) -> list[str]:
        """By priority. A topic may also be the name of one kind."""
        names = sorted(self._cases, key=lambda name: all_kinds()[name].priority)
        on_offer = sorted({all_kinds()[name].topic for name in names})
        asked = [topic.strip().casefold().replace("-", "_") for topic in topics]
        for topic, typed in zip(asked, topics, strict=True):
            if topic not in (*on_offer, *names):
                raise refusal(
                    f'This game has no topic "{typed}" at level {self.level}.', suggest(topic, on_offer)
                )
        if not names:
            raise refusal(f"No level {self.level} question suits this game.", "Try another --level.")
        return [name for name in names if not asked or name in asked or all_kinds()[name].topic in asked]

    def _planned(self, names: list[str], count: int | None) -> list[tuple[str, Case]]:
        """Takes each kind once before any twice. Its cases also prove that the sheet can be filled."""
        plan: list[tuple[str, Case]] = []
        sheet, minutes = _Sheet(), 0
        for turn in range(_MOST_CASES if count else 2):
            for name in names:
                takes = all_kinds()[name].minutes
                has_room = len(plan) < count if count else minutes + takes <= MINUTES + 2 - 6 * turn
                if has_room and (case := sheet.take(name, self._cases[name])):
                    plan.append((name, case))
                    minutes += takes
        if count and len(plan) < count:
            what = f"There are only {len(plan)} different questions for this game at level {self.level}."
            raise refusal(what, f"Ask for --questions {len(plan)} or fewer.")
        return sorted(plan, key=lambda item: list(self._cases).index(item[0]))

    def _chosen(self, *key: object) -> list[tuple[str, Case]] | None:
        sheet, chosen = _Sheet(), []
        orders = {
            name: shuffled(self._cases[name], *key, name, label=lambda case: case.label)
            for name in self.kinds
        }
        for name, _ in self._plan:
            if not (case := sheet.take(name, orders[name])):
                return None
            chosen.append((name, case))
        return chosen

    def _question(self, name: str, case: Case) -> Question:
        if (name, case.label) not in self._made:
            self._made[name, case.label] = worded(name, case, self._say)
        return self._made[name, case.label]


class _Sheet:
    """What the questions taken so far ask, show and are about."""

    def __init__(self) -> None:
        self._taken: set[tuple[str, str]] = set()
        self._asks: set[str] = set()
        self._shows: set[str] = set()
        self._events: set[str] = set()

    def take(self, name: str, cases: list[Case]) -> Case | None:
        fair = (
            case
            for case in cases
            if (name, case.label) not in self._taken
            and case.asks.isdisjoint(self._shows)
            and case.shows.isdisjoint(self._asks)
            and case.asks.isdisjoint(self._asks)
        )
        first = fresh = next(fair, None)
        while fresh and not self._events.isdisjoint(_events_in(fresh)):
            fresh = next(fair, None)
        if case := fresh or first:
            self._taken.add((name, case.label))
            self._asks |= case.asks
            self._shows |= case.shows
            self._events |= _events_in(case)
        return case


def _events_in(case: Case) -> set[str]:
    return {value.id for value in case.values.values() if isinstance(value, Event)}


def worded(name: str, case: Case, say: Voice) -> Question:
    kind, book = all_kinds()[name], f"questions/{name}"
    phrases = read_book(book)

    def word(key: str) -> str:
        return "" if key in _OPTIONAL and key not in phrases else say(f"{book}.{key}", **case.values)

    figure, solved = (
        kind.figure(case.values, say, filled) if kind.figure else () for filled in (False, True)
    )
    return Question(
        kind=name,
        title=word("title"),
        marks=kind.marks,
        prompt=word("text"),
        text=" ".join([word("text"), *re.findall(r"(?:^|\| )([^|\[]+\?)", word("reply"))]),
        pool=word("pool"),
        class_results=tuple(word("pool").split(" | ")) if word("pool") else (),
        answer=word("answer"),
        brief=word("brief") or word("answer"),
        working=word("working"),
        accept=word("accept"),
        slip=word("slip"),
        figure=(*([Space(1.5), *figure] if figure else []), *_room_to_answer(kind, word)),
        solved=solved if solved != figure else (),
        values=case.values,
    )


def _room_to_answer(kind: Kind, word: Callable[[str], str]) -> Blocks:
    """A reply is lines and tick boxes: "Who? [Ida / Tam] | By how many?"."""
    fields = []
    for part in filter(None, word("reply").split(" | ")):
        label, _, choices = part.removesuffix("]").partition("[")
        fields.append(
            Field(label.strip(), length=24, choices=tuple(filter(None, choices.split(" / "))), grows=False)
        )
    blocks: list[Block] = [Room(kind.room, 1.5 * kind.room)] if kind.room else []
    if fields:
        blocks.append(Fields(tuple(fields), 8 if kind.lines else 10))
    return (*blocks, *([Lines(kind.lines)] if kind.lines else []))
