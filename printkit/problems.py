"""What is wrong with the user's input, and what to do about it.

The core never spells an option itself: the command line says --third-place where a program says
third_place. A sentence that needs one is made with `mention`, and each front end words it with `worded`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches

_LONGEST_COMPARED = 100  # difflib is slow on long text, and no known word is longer


@dataclass(frozen=True)
class Option:
    """An option of a job, by its field's name in `Request` or `Pupils`, with a value to show if any."""

    name: str
    value: str | int | tuple[str | int, ...] | None = None

    def __str__(self) -> str:
        """As a Python program would give it."""
        return self.name if self.value is None else f"{self.name}={self.value!r}"


class Message(str):
    """A sentence that mentions options. As a plain string, it names them as a Python program would.

    Joining it to other text makes a plain string, so put a message into another with `mention`.
    """

    template: str
    values: tuple[object, ...]


def mention(template: str, *values: object) -> Message:
    """Fills each {} of the template. Users' text goes in as a value, so it is never read as a template."""
    message = Message(template.format(*values))
    message.template, message.values = template, values
    return message


def worded(text: str, name_option: Callable[[Option], str]) -> str:
    """The text, with any options named in a front end's own way."""
    if not isinstance(text, Message):
        return text
    values = list(text.values)
    for index, value in enumerate(values):
        if isinstance(value, Option):
            values[index] = name_option(value)
        elif isinstance(value, Message):
            values[index] = worded(value, name_option)
    return text.template.format(*values)


def _options_in(values: Iterable[object]) -> Iterable[Option]:
    for value in values:
        if isinstance(value, Option):
            yield value
        elif isinstance(value, Message):
            yield from _options_in(value.values)


@dataclass(frozen=True)
class Problem:
    """One thing that the user can mend."""

    what: str
    remedy: str
    where: str = ""  # a file, and perhaps a line
    option: str = ""  # the option that it concerns; by default, the first that it mentions

    def __post_init__(self) -> None:
        if not self.option:
            mentioned = [option.name for option in _options_in((self.where, self.what, self.remedy))]
            object.__setattr__(self, "option", mentioned[0] if mentioned else "")

    def worded(self, name_option: Callable[[Option], str]) -> "Problem":
        """The same problem, with its options named in a front end's own way."""
        what, remedy, where = (worded(text, name_option) for text in (self.what, self.remedy, self.where))
        return Problem(what, remedy, where, self.option)

    def __str__(self) -> str:
        message = f"{self.what} {self.remedy}"
        return f"{self.where}: {message}" if self.where else message


class InputError(Exception):
    """One or more problems that the user can mend."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        super().__init__("\n".join(map(str, self.problems)))


def refusal(what: str, remedy: str, where: str = "", option: str = "") -> InputError:
    """An error with one problem, ready to raise."""
    return InputError(Problem(what, remedy, where, option))


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is probably a slip for."""
    by_folded = {name.casefold(): name for name in known}
    matches = get_close_matches(word.casefold()[:_LONGEST_COMPARED], by_folded, n=1)
    return by_folded[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A remedy for an unknown word: the nearest known one, or else all of them."""
    choices = list(known)
    if close := nearest(word, choices):
        return f'Did you mean "{close}"?'
    if choices:
        return f"Choose from: {', '.join(choices)}."
    return "There are none to choose from, so remove it."
