"""Planning a worksheet: one sequence of kinds, and a case of each for every version."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from printkit.odds.solver import Solver
from printkit.problems import Option, mention, refusal, suggest
from printkit.questions.catalog import kind_named, kinds_at
from printkit.questions.choosing import (
    FEWEST_QUESTIONS,
    CasesByKind,
    Choice,
    Selection,
    fill_the_count,
    fill_the_time,
    is_thin,
    total_minutes,
)
from printkit.questions.context import Context, Original
from printkit.questions.curriculum import Coverage, coverage
from printkit.questions.dealing import Dealer
from printkit.questions.events import is_plain
from printkit.questions.kind import Case, Kind, Priority, Question
from printkit.questions.phrasing import word_question
from printkit.rules.game import ChartedGame, Game
from printkit.rules.in_play import dice_to_make
from printkit.wording.language import Language

_MINUTES_FOR_THE_WIDER_FORMAT, _MINUTES_FOR_ODD_DICE = 2, 3
_MOST_ON_ONE_CHANCE = 2  # questions


@dataclass(frozen=True)
class Version:
    """One sheet's questions. Every version of a plan has the same kinds, in the same order."""

    label: str
    pupil: str | None
    questions: tuple[Question, ...]
    homework: bool = False

    @property
    def marks(self) -> int:
        return sum(question.marks for question in self.questions)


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
        original: Original | None = None,
        *,
        homework: bool = False,
    ) -> None:
        """Without a count, it fills the usual time. A topic may also be the name of one kind.

        Homework leaves out the kinds that need dice, a partner or the class's results.
        """
        self.level = level
        self.homework = homework
        self._game = game
        self._context = Context.of(game, language, solver, original)
        self._cases: dict[str, Sequence[Case[Any]]] = {}
        # These cases prove that the sheet can be filled.
        self._choices = self._planned(count, topics)
        self._dealers: dict[int, Dealer] = {}
        self._worded: dict[tuple[str, str], Question] = {}

    @property
    def kinds(self) -> dict[str, Kind[Any, Any]]:
        """The kinds on the sheet, by name and in order."""
        return {choice.kind: kind_named(choice.kind) for choice in self._choices}

    @property
    def minutes(self) -> int:
        """How long the sheet takes a pupil."""
        return total_minutes(self._choices)

    @property
    def coverage(self) -> tuple[Coverage, ...]:
        """What the sheet covers in each country, and which of its questions go beyond its age."""
        names = [choice.kind for choice in self._choices]
        return coverage(names, self.level, self._game, self._context.say, numbered=True)

    def curriculum(self, country: str) -> list[str]:
        """The codes, in order, of the country's curriculum that the sheet's questions cover."""
        return [code for each in self.coverage if each.country == country for code in each.codes]

    def version(self, seed: int, label: str, pupil: str | None = None) -> Version:
        """Keyed by the pupil where there is one, so that an absence leaves the others' sheets alone."""
        if seed not in self._dealers:
            self._dealers[seed] = Dealer(self._choices, self._cases, seed)
        choices = self._dealers[seed].choices_for(pupil or label)
        return Version(label, pupil, tuple(self._question(choice) for choice in choices), self.homework)

    def _planned(self, count: int | None, topics: Sequence[str]) -> list[Choice]:
        """Chosen by priority, then put back in the level's sequence."""
        kinds = kinds_at(self.level)
        names = sorted(kinds, key=lambda name: kinds[name].priority)
        if topics:
            named, in_passing = _on_topics(list(self._with_cases(names)), topics, self.level, self.homework)
            # A kind that serves a topic only in passing is there to save a count from repeats.
            names = named + in_passing if count or not named else named
        else:
            names = [name for name in names if kinds[name].comes_unasked(self._game)]
        if self.homework:
            names = [name for name in names if not kinds[name].needs_class]
        reading = _reading_minutes(self._game)
        if count:
            choices = fill_the_count(self._with_cases(names), count)
        elif topics:
            choices = fill_the_time(self._with_cases(names), reading)
        else:
            if not is_plain(self._game):
                names = self._without_harping(names)
            plain = [name for name in names if kinds[name].priority != Priority.ON_REQUEST]
            # Where homework has dropped an experiment, a new kind is better than a second of the same.
            choices = fill_the_time(self._with_cases(names if self.homework else plain), reading)
            if not is_plain(self._game) and is_thin(choices):
                # Fewer kinds suit a game of the wider format, so it may need those on request too.
                unchanged = [name for name in names if kinds[name].topic != "variation"]
                choices = fill_the_time(self._with_cases(unchanged), reading)
            if len(choices) < FEWEST_QUESTIONS:
                choices = fill_the_count(self._with_cases(names), FEWEST_QUESTIONS, choices)
            if not is_plain(self._game):
                choices = _without_twins(choices, self._game)
        _require_enough(len(choices), count, self.level)
        sequence = list(kinds)
        return sorted(choices, key=lambda choice: sequence.index(choice.kind))

    def _without_harping(self, names: Sequence[str]) -> list[str]:
        """A game with just one chance to ask about gets only a few of the kinds that would rest on it."""
        if len({event.fact for event in self._context.events}) > 1:
            return list(names)
        on_it = [name for name, cases in self._with_cases(names).items() if cases[0].about]
        selection = Selection()
        kept = [name for name in on_it if selection.add(name, self._cases[name])][:_MOST_ON_ONE_CHANCE]
        return [name for name in names if name in kept or name not in on_it]

    def _is_needless(self, kind: Kind[Any, Any]) -> bool:
        """Whether it is a stopgap for a topic that has other kinds."""
        if not kind.is_stopgap:
            return False
        others = kinds_at(self.level).items()
        return bool(
            self._with_cases(
                name for name, each in others if each.topic == kind.topic and not each.is_stopgap
            )
        )

    def _with_cases(self, names: Iterable[str]) -> CasesByKind:
        """Those of these kinds that suit the game. Cases take time, so they are found once, on demand."""
        found = {}
        for name in names:
            if name not in self._cases:
                kind = kind_named(name)
                self._cases[name] = (
                    [] if self._is_needless(kind) else kind.cases_for(self._game, self._context)
                )
            if self._cases[name]:
                found[name] = self._cases[name]
        return found

    def _question(self, choice: Choice) -> Question:
        """Versions that share a case share one Question, so it is worded and laid out once."""
        key = (choice.kind, choice.case.label)
        if key not in self._worded:
            self._worded[key] = word_question(choice.kind, choice.case, self._game, self._context.say)
        return self._worded[key]


def topics_at(
    game: Game, language: Language, solver: Solver, level: int, original: Original | None = None
) -> list[str]:
    """Those that a worksheet for this game can keep to."""
    context = Context.of(game, language, solver, original)
    suited = [kind for kind in kinds_at(level).values() if kind.cases_for(game, context)]
    _require_enough(len(suited), None, level)
    return sorted({topic for kind in suited for topic in kind.topics})


def _without_twins(choices: Iterable[Choice], game: Game) -> list[Choice]:
    """A short sheet is better than a question set twice. Another pair of a set's dice is a new question."""
    kept: list[Choice] = []
    for choice in choices:
        has_new_dice = (
            game.dice.read == "contest" and kind_named(choice.kind).topic == "strategy" and choice.case.asks
        )
        if has_new_dice or all(each.kind != choice.kind for each in kept):
            kept.append(choice)
    return kept


def _reading_minutes(game: Game) -> int:
    """For what a sheet says above its questions, beyond a plain game's chart."""
    if is_plain(game) or not isinstance(game, ChartedGame):
        return 0
    return _MINUTES_FOR_ODD_DICE if dice_to_make(game) else _MINUTES_FOR_THE_WIDER_FORMAT


def _on_topics(
    names: Sequence[str], topics: Sequence[str], level: int, homework: bool
) -> tuple[list[str], list[str]]:
    """The kinds that the topics name, and those that serve one only in passing."""
    wanted: set[str] = set()
    in_passing: set[str] = set()
    for typed in topics:
        topic = typed.strip().casefold().replace("-", "_")
        named = [name for name in names if topic in (name, *kind_named(name).topics)]
        if not named:
            what = f'This game has no topic "{typed}" at level {level}.'
            known = sorted({each for name in names for each in kind_named(name).topics})
            raise refusal(what, suggest(topic, known), option="topics")
        if homework and all(kind_named(name).needs_class for name in named):
            what = (
                f'At level {level}, "{typed}" needs dice, a partner or the class, so it cannot be homework.'
            )
            raise refusal(what, "Choose another topic, or set it in class.", option="topics")
        for name in named:
            (in_passing if topic in kind_named(name).other_topics else wanted).add(name)
    return [name for name in names if name in wanted], [name for name in names if name in in_passing - wanted]


def _require_enough(found: int, count: int | None, level: int) -> None:
    if not found:
        raise refusal(
            f"No level {level} question suits this game.", mention("Try another {}.", Option("level"))
        )
    if count and found < count:
        what = f"There are only {found} different questions for this game at level {level}."
        if found == 1:
            what = f"There is only one such question for this game at level {level}."
        raise refusal(what, mention("Ask for {} or fewer.", Option("questions", found)))
