"""Wording a case with its kind's phrase book, templates/questions/KIND.toml.

A book must have `title`, `text`, `working` and `slip`, and an `answer` unless its reply has the answers.
It may have `brief`, which is the answer as it is marked from, and `accept`, and:

- `reply`: an array of tables, each a place to answer in or a task. See `_reply`.
- `key_words`: an array of the terms in key_words.toml that it uses. An empty one is skipped.
- `class_results`, for an experiment: an array of the row headings under which a class pools its results.
- `us` and `england`: arrays of curriculum codes, which see the kind's `scope`. An empty one is skipped.
  A code opens with its stage, as worksheet.toml lists them, so that a key can say what is beyond an age.

Its phrases see the fields of the case's solution, all that a `Voice` supplies, `one_die`, `picks_a_die`,
`reading_term` (the key word for the value read, if it has one) and `shape_for(number)`. They also see:

- `is_rough`: the ways are rounded, in a game of the wider format.
- `sides_move`: points are steps on a track. `move` and `moves` are then just that, or else "score for".

Where `pictured` is true, `text` may draw dice with `pips(face, ...)`.
"""

from fractions import Fraction
from typing import Any, NamedTuple

from printkit.blocks import Blocks, Field, dice_in_text
from printkit.questions.catalog import kind_named
from printkit.questions.events import is_plain, picks_a_die
from printkit.questions.kind import Answer, Case, Kind, Place, Question
from printkit.rules.game import Game
from printkit.wording.roll_pictures import SIGNS, has_pips
from printkit.wording.voice import Voice

_LENGTHS = {"line": 30, "box": 18, "fraction": 21}  # millimetres; a fraction may have four figures


class _Reply(NamedTuple):
    opening_places: list[Place]
    tasks: list[tuple[str, str]]
    places: list[Place]
    answers: list[Answer]


def word_question(kind_name: str, case: Case[Any], game: Game, say: Voice) -> Question:
    """The case as the sheet and its key print it."""
    if case.stand_in:
        game, say = case.stand_in, Voice(case.stand_in, say.language)
    kind, book = kind_named(kind_name), _book(kind_name)
    moves = say.word("point").casefold() in say.filled("counting.steps")
    values = {
        "one_die": game.dice.count == 1,
        "picks_a_die": picks_a_die(game.dice),
        "reading_term": say.reading() if game.dice.read in SIGNS else "",
        "is_rough": case.stand_in is not None and not is_plain(game),
        "sides_move": moves,
        "moves": say("counting.moves", sides_move=moves),
        "move": say("counting.move", sides_move=moves),
        "shape_for": _shape_for,
        "pips": _pips,
        **vars(case.solution),
    }

    def required(key: str, pictured: bool = False) -> str:
        return say(f"{book}.{key}", pictured=pictured, **values)

    def optional(key: str) -> str:
        return required(key) if say.has(f"{book}.{key}") else ""

    def array(key: str) -> list[Any]:
        return _optional_array(f"{book}.{key}", say, values)

    entries = array(case.reply_key)
    reply = _reply(entries, say)
    further = [entry[key] for entry in entries for key in ("task", "question") if key in entry]
    answer = optional("answer") or "; ".join(entry["answer"] for entry in entries if "answer" in entry)
    blank, solved = _figures(kind, case, say)
    proviso = [say("events.use_rounded_ways")] if case.stand_in else []
    return Question(
        kind=kind_name,
        title=required("title"),
        marks=kind.marks,
        prompt=" ".join([required("text", pictured=has_pips(game.dice)), *proviso]),
        opening_places=tuple(reply.opening_places),
        tasks=tuple(reply.tasks),
        places=tuple(reply.places),
        key_words=tuple(filter(None, array("key_words"))),
        text=" ".join([required("text"), *proviso, *further]),
        answer=answer,
        answers=tuple(reply.answers) or (Answer("", answer, optional("brief") or answer),),
        working=required("working"),
        accept=optional("accept"),
        slip=required("slip"),
        class_results=tuple(array("class_results")),
        figure=blank,
        solved=solved,
        solution=case.solution,
        has_rounded_ways=case.stand_in is not None,
    )


def curriculum_codes(kind_name: str, country: str, say: Voice, **scope: bool) -> list[str]:
    """The parts of the country's curriculum that a kind covers."""
    return list(filter(None, _optional_array(f"{_book(kind_name)}.{country}", say, scope)))


def _book(kind_name: str) -> str:
    return f"questions/{kind_name}"


def _optional_array(key: str, say: Voice, values: dict[str, Any]) -> list[Any]:
    return list(say.filled(key, **values)) if say.has(key) else []


def _shape_for(answer: Fraction) -> str:
    """A fraction's two boxes would mislead where the answer is whole."""
    return "box" if answer.denominator == 1 else "fraction"


def _pips(*faces: int) -> str:
    return dice_in_text(faces, alternate=False)


def _figures(kind: Kind[Any, Any], case: Case[Any], say: Voice) -> tuple[Blocks, Blocks]:
    """For the sheet, and for the key, which leaves out a figure that has nothing to fill in."""
    if kind.figure is None:
        return (), ()
    blank, solved = kind.figure(case.solution, say, False), kind.figure(case.solution, say, True)
    return blank, (solved if solved != blank else ())


def _reply(entries: list[dict[str, Any]], say: Voice) -> _Reply:
    """An entry with an `answer` or a `brief` starts a part. Parts are lettered if there are several.

    A `task` is a sentence that goes before the figure. A place goes after it, unless it is listed before
    the first task. It has a `label`, or a `question` that the key repeats, or `choices` to tick, and it
    may have a `shape`, or `lines` to explain on. If it holds only some of an answer, `filled` says which.
    A part may have a fuller brief, `by_version`, for a class's marking table.
    """
    starts_part = ["answer" in entry or "brief" in entry for entry in entries]
    letters = iter(say.filled("worksheet.part_letters") if sum(starts_part) > 1 else [""])
    reply = _Reply([], [], [], [])
    for entry, is_start in zip(entries, starts_part, strict=True):
        letter = next(letters) if is_start else ""
        if is_start:
            answer, brief = entry.get("answer"), entry.get("brief")
            reply.answers.append(
                Answer(letter, str(answer or brief), str(brief or answer), entry.get("by_version", ""))
            )
        if "task" in entry:
            if not reply.tasks:
                reply.opening_places.extend(reply.places)
                reply.places.clear()
            reply.tasks.append((letter, entry["task"]))
        if entry.keys() & {"label", "question", "choices"}:
            reply.places.append(_place(entry, "" if "task" in entry else letter))
    return reply


def _place(entry: dict[str, Any], letter: str) -> Place:
    shape, lines = entry.get("shape", "line"), entry.get("lines", 0)
    field = Field(
        entry.get("question") or entry.get("label", ""),
        length=_LENGTHS[shape],
        choices=tuple(entry.get("choices", ())),
        grows=shape == "line" and "choices" not in entry,
        shape=shape,
        lead=letter,
    )
    return Place(field, lines, entry.get("filled", ""))
