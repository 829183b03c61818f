"""Wording a case with its kind's phrase book, templates/questions/KIND.toml.

A book must have `title`, `text`, `answer`, `working` and `slip`. It may have `brief` and `accept`, and:

- `reply`, the answer lines: an array of tables. Each has a `label`, or `choices` to tick, or both.
  `is_question = true` marks a label that asks something more, which the key then repeats.
- `class_results`, for an experiment: an array of the row headings under which a class pools its results.
- `us` and `england`: arrays of curriculum codes.

Its phrases see the fields of the case's solution, `one_die`, and all that a `Voice` supplies.
"""

from typing import Any

from printkit.blocks import Block, Blocks, Field, Fields, Lines, Room, Space
from printkit.questions.catalog import kind_named
from printkit.questions.kind import Case, Kind, Question
from printkit.rules.game import Game
from printkit.wording.voice import Voice

# In millimetres.
_GAP_ABOVE_FIGURE = 1.5
_ANSWER_LINE_LENGTH = 24
_REPLY_HEIGHT = 10
_REPLY_HEIGHT_ABOVE_LINES = 8  # less, since the lines to explain on bring room of their own

_ROOM_GIVE = 1.5  # room to work in may grow by this many times its height, on a page with space


def word_question(kind_name: str, case: Case[Any], game: Game, say: Voice) -> Question:
    """The case as the sheet and its key print it."""
    kind, book = kind_named(kind_name), _book(kind_name)
    values = {"one_die": game.dice.count == 1, **vars(case.solution)}

    def required(key: str) -> str:
        return say(f"{book}.{key}", **values)

    def optional(key: str) -> str:
        return required(key) if say.has(f"{book}.{key}") else ""

    def array(key: str) -> list[Any]:
        return _optional_array(f"{book}.{key}", say, values)

    prompt, answer, reply = required("text"), required("answer"), array(case.reply_key)
    further_questions = [line["label"] for line in reply if line.get("is_question")]
    blank, solved = _figures(kind, case, say)
    return Question(
        kind=kind_name,
        title=required("title"),
        marks=kind.marks,
        prompt=prompt,
        text=" ".join([prompt, *further_questions]),
        answer=answer,
        brief=optional("brief") or answer,
        working=required("working"),
        accept=optional("accept"),
        slip=required("slip"),
        class_results=tuple(array("class_results")),
        figure=(*blank, *_room_to_answer(kind, reply)),
        solved=solved,
        solution=case.solution,
    )


def curriculum_codes(kind_name: str, country: str, say: Voice) -> list[str]:
    """The parts of the country's curriculum that a kind covers."""
    return _optional_array(f"{_book(kind_name)}.{country}", say, {})


def _book(kind_name: str) -> str:
    return f"questions/{kind_name}"


def _optional_array(key: str, say: Voice, values: dict[str, Any]) -> list[Any]:
    return list(say.filled(key, **values)) if say.has(key) else []


def _figures(kind: Kind[Any, Any], case: Case[Any], say: Voice) -> tuple[Blocks, Blocks]:
    """For the sheet, and for the key, which leaves out a figure that has nothing to fill in."""
    if kind.figure is None:
        return (), ()
    blank, solved = kind.figure(case.solution, say, False), kind.figure(case.solution, say, True)
    on_sheet = (Space(_GAP_ABOVE_FIGURE), *blank) if blank else ()
    return on_sheet, (solved if solved != blank else ())


def _room_to_answer(kind: Kind[Any, Any], reply: list[dict[str, Any]]) -> Blocks:
    blocks: list[Block] = []
    if kind.room:
        blocks.append(Room(kind.room, _ROOM_GIVE * kind.room))
    if reply:
        height = _REPLY_HEIGHT_ABOVE_LINES if kind.lines else _REPLY_HEIGHT
        blocks.append(Fields(tuple(_answer_line(line) for line in reply), height))
    if kind.lines:
        blocks.append(Lines(kind.lines))
    return tuple(blocks)


def _answer_line(line: dict[str, Any]) -> Field:
    choices = tuple(line.get("choices", ()))
    return Field(line.get("label", ""), length=_ANSWER_LINE_LENGTH, choices=choices, grows=False)
