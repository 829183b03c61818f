"""What is wrong with the user's input, and what to do about it.

The core never spells an option itself: the command line says --third-place where a program says
third_place. A sentence that needs one is made with `mention`, and each front end words it with `worded`.
The same goes for a game's keys, which the app's form knows by other names.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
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


@dataclass(frozen=True)
class TypedTerm:
    """Words that make sense only to someone who types them, such as the key match.periods."""

    typed: str
    key: tuple[str, ...] = ()  # the key or the row that they stand for, if any
    value: str | bool | None = None  # what they set it to, if they do
    plainly: str = ""  # what to say in their place, if they stand for no key

    @classmethod
    def of(cls, *key: str) -> "TypedTerm":
        """A key, by its whole path."""
        return cls(".".join(key), key)

    def __str__(self) -> str:
        return self.typed


class Message(str):
    """A sentence that mentions options or a file's terms. As a plain string, it suits a Python program.

    Joining it to other text makes a plain string, so put a message into another with `mention`.
    """

    template: str
    values: tuple[object, ...]


def mention(template: str, *values: object) -> Message:
    """Fills each {} of the template. Users' text goes in as a value, so it is never read as a template."""
    message = Message(template.format(*values))
    message.template, message.values = template, values
    return message


def any_of(keys: Iterable[str]) -> Message:
    """Some dotted keys of a game, joined by "or"."""
    terms = [TypedTerm.of(*key.split(".")) for key in keys]
    return mention(" or ".join("{}" for _ in terms), *terms)


def worded(
    text: str, name_option: Callable[[Option], str], name_term: Callable[[TypedTerm], str] = str
) -> str:
    """The text, with any options and terms named in a front end's own way."""
    if not isinstance(text, Message):
        return text
    values = list(text.values)
    for index, value in enumerate(values):
        if isinstance(value, Option):
            values[index] = name_option(value)
        elif isinstance(value, TypedTerm):
            values[index] = name_term(value)
        elif isinstance(value, Message):
            values[index] = worded(value, name_option, name_term)
    return text.template.format(*values)


def options_in(values: Iterable[object]) -> Iterable[Option]:
    """Each option that some messages mention, in order."""
    for value in values:
        if isinstance(value, Option):
            yield value
        elif isinstance(value, Message):
            yield from options_in(value.values)


@dataclass(frozen=True)
class Problem:
    """One thing that the user can mend."""

    what: str
    remedy: str
    where: str = ""  # a file, and perhaps a line
    option: str = ""  # the option that it concerns; by default, the first that it mentions
    key: tuple[str, ...] = field(default=(), compare=False)  # the key of a game that it concerns

    def __post_init__(self) -> None:
        if not self.option:
            mentioned = [option.name for option in options_in((self.where, self.what, self.remedy))]
            object.__setattr__(self, "option", mentioned[0] if mentioned else "")

    def worded(self, name_option: Callable[[Option], str]) -> "Problem":
        """The same problem, with its options named in a front end's own way."""
        what, remedy, where = (worded(text, name_option) for text in (self.what, self.remedy, self.where))
        return replace(self, what=what, remedy=remedy, where=where)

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
