"""What a kind of question declares, and the finished questions made from it."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Set
from dataclasses import dataclass, field, replace
from enum import IntEnum
from itertools import islice
from typing import Generic, Literal, TypeVar, get_args

from printkit.blocks import Blocks, Field
from printkit.odds.solver import TooMuchWork
from printkit.questions.context import Context
from printkit.questions.events import is_plain
from printkit.questions.rounding import is_unwieldy, rounded_game
from printkit.rules.game import ChartedGame, ChartGame, Game, PoolGame, PotGame, SideGame
from printkit.rules.in_play import faces_decide
from printkit.wording.voice import Voice

GameT = TypeVar("GameT", bound=Game)
SolutionT = TypeVar("SolutionT")

# What a kind can suit. The type check holds its `cases` to the one that it names.
CHART_GAMES = (ChartGame,)
SIDE_GAMES = (SideGame,)
POT_GAMES = (PotGame,)
POOL_GAMES = (PoolGame,)
CHARTED_GAMES: tuple[type[ChartedGame], ...] = get_args(ChartedGame)
ALL_GAMES: tuple[type[Game], ...] = get_args(Game)

# What a sheet tells pupils only if a question needs it: the charts of follow-up rolls, what counts
# towards a roll's points, and the game's words for the roller and the opponent.
Need = Literal["follow-ups", "points", "roles"]

MOST_CASES = 80  # of one kind: ample variety for a class, and quick to shuffle for each pupil


@dataclass(frozen=True)
class Case(Generic[SolutionT]):
    """One way to ask a kind of question.

    A fact is a key that is never printed, such as `Event.fact`. Two cases that share one give each
    other away, unless both only show it.
    """

    solution: SolutionT
    label: str = ""  # unique within its kind; it should outlive a change of rules
    asks: Set[str] = frozenset()  # facts that the pupil must find
    shows: Set[str] = frozenset()  # facts that the question lets the pupil see
    about: Set[str] = frozenset()  # ids of its events, which a sheet avoids repeating
    reply_key: str = "reply"  # the phrase that lists its answer lines
    effort: Hashable = None  # every version of a question has a case of the same effort
    verdict: str = ""  # the box to tick, if it could be guessed: each is then right as often as the others
    sums: Set[str] = frozenset()  # its calculations, which a sheet sets twice only if it cannot help it
    stand_in: Game | None = None  # the game with rounded ways, if the case was made from that


class Priority(IntEnum):
    """Which kinds a sheet takes first."""

    SPECIAL = 0  # about a mechanic that few games have
    CORE = 1
    EXTRA = 2
    ON_REQUEST = 3  # for a topic, a count or a short sheet, so that plain sheets keep their kinds


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[GameT, SolutionT]):
    """A kind of question: the games that it suits, how to make its cases, and its place on a sheet."""

    suits: tuple[type[GameT], ...]
    # Without this, a kind that suits chart games is kept to the plain ones, and from sides and pots. So it
    # can take for granted that ordinary dice are added up, and that a total picks a row.
    any_chart: bool = False
    cases: Callable[[GameT, Context], Iterable[Case[SolutionT]]]
    figure: Callable[[SolutionT, Voice, bool], Blocks] | None = None  # the flag asks for it filled in
    place: int  # within its level's sequence
    topic: str
    other_topics: tuple[str, ...] = ()  # that it also serves, so that none is one kind over and over
    marks: int
    minutes: int
    priority: Priority = Priority.CORE
    room: float = 0  # millimetres to work in
    room_is_wide: bool = False  # for long sums, so the places to answer in go under it
    needs: tuple[Need, ...] = ()
    grid: Literal["helps", "no help", "its own"] = "helps"  # a grid of the outcomes of two dice
    figure_share: float = 1  # of the width; the places to answer in go beside a narrower figure
    # What it takes of dice with too many ways to work with (see rounding.py). "few" does without them.
    ways: Literal["exact", "rounded", "unused", "few"] = "exact"
    needs_class: bool = False  # or dice, or a partner, so that homework leaves it out
    reads_a_value: bool = False  # of several dice, so it is not for players who only look at each die
    is_stopgap: bool = False  # set only where its topic has no other kind for the game at its level
    needs_its_topic: Callable[[GameT], bool] | None = None  # games that get it only by asking for that
    scope: Callable[[GameT], Mapping[str, bool]] | None = None  # values that its curriculum codes turn on

    @property
    def topics(self) -> tuple[str, ...]:
        """All that it serves."""
        return (self.topic, *self.other_topics)

    def comes_unasked(self, game: Game) -> bool:
        """Whether a sheet for this game may have it without being asked for its topic."""
        return not (self.needs_its_topic and isinstance(game, self.suits) and self.needs_its_topic(game))

    def cases_for(self, game: Game, context: Context) -> list[Case[SolutionT]]:
        """The cases that a sheet can choose from, for any game. There may be none."""
        if not isinstance(game, self.suits) or (self.ways == "few" and is_unwieldy(game.dice)):
            return []
        if self.reads_a_value and faces_decide(game):
            return []
        if ChartGame in self.suits and not self.any_chart:
            if not is_plain(game):
                return []
            if context.old_game and not is_plain(context.old_game):
                context = replace(context, original=None)
        try:
            exact = list(islice(_to_the_point(self.cases(game, context), context), MOST_CASES))
            return (self._rounded_cases(game, context) or exact) if exact else []
        except TooMuchWork:
            return []  # a game too long to solve still gets the other kinds

    def _rounded_cases(self, game: Game, context: Context) -> list[Case[SolutionT]]:
        stand_in = rounded_game(game) if self.ways == "rounded" else None
        if not isinstance(stand_in, self.suits):
            return []
        cases = self.cases(stand_in, Context.of(stand_in, context.say.language, context.solver))
        return [replace(case, stand_in=stand_in) for case in islice(cases, MOST_CASES)]


def _to_the_point(cases: Iterable[Case[SolutionT]], context: Context) -> Iterable[Case[SolutionT]]:
    """Without those that are about nothing but asides."""
    asides = {event.id for event in context.events if event.is_aside}
    return (case for case in cases if not case.about or not case.about <= asides)


@dataclass(frozen=True)
class Place:
    """Somewhere to answer: a line, a box, a fraction or boxes to tick."""

    field: Field  # its lead is the letter of any part that it starts
    lines: int = 0  # to explain on, counting its own
    filled: str = ""  # what belongs in it, where an answer is shared among several places


@dataclass(frozen=True)
class Answer:
    """The answer to one part of a question, or to the whole of one that has no parts."""

    letter: str
    text: str
    brief: str  # to mark from, with the forms that pupils write
    by_version: str = ""  # in place of that in a class's marking table, which has no working beside it


@dataclass(frozen=True)
class Question:
    """A case in words, for the sheet and its key. A text that its kind does without is empty."""

    kind: str
    title: str
    marks: int
    prompt: str  # as it opens on the sheet, where it may picture dice
    opening_places: tuple[Place, ...]  # to answer in before any task is begun
    tasks: tuple[tuple[str, str], ...]  # the letter and words of each part that is set before the figure
    places: tuple[Place, ...]
    key_words: tuple[str, ...]  # terms in templates/key_words.toml
    text: str  # all that it asks, in plain words
    answer: str  # likewise, all that is answered
    answers: tuple[Answer, ...]
    working: str
    accept: str
    slip: str
    class_results: tuple[str, ...]  # an experiment's row headings in the table of the class's results
    figure: Blocks
    solved: Blocks  # the figure filled in, if there is anything to fill in
    solution: object = field(compare=False, repr=False)
    has_rounded_ways: bool = False  # so its sheet must give them
