"""What is wrong with the user's input, and what to do about it."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Problem:
    what: str
    remedy: str
    where: str = ""

    def __str__(self) -> str:
        message = f"{self.what} {self.remedy}"
        return f"{self.where}: {message}" if self.where else message


class InputError(Exception):
    """One or more problems that the user can mend."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        super().__init__("\n".join(map(str, self.problems)))


def refusal(what: str, remedy: str, where: str = "") -> InputError:
    return InputError(Problem(what, remedy, where))


def nearest(word: str, known: Iterable[str]) -> str | None:
    by_folded = {name.casefold(): name for name in known}
    matches = get_close_matches(word.casefold()[:100], by_folded, n=1)
    return by_folded[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A remedy for an unknown word: the nearest known one, or else all of them."""
    choices = list(known)
    if close := nearest(word, choices):
        return f'Did you mean "{close}"?'
    return (
        f"Choose from: {', '.join(choices)}." if choices else "There are none to choose from, so remove it."
    )
