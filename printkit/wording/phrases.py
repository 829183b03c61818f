"""The phrase books in templates/: TOML tables of Jinja sentences."""

import re
import tomllib
from functools import cache, partial
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateError
from jinja2.sandbox import SandboxedEnvironment

from printkit.limits import DEFINITION_BYTES
from printkit.plaintext import decode, read_bytes
from printkit.problems import InputError, refusal
from printkit.wording import english, numbers

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the templates inside the package; a checkout has them one folder up.
FOLDER = _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent / "templates"

# No autoescape: a phrase is plain text, and nothing that prints it reads markup.
# No optimiser: most phrases are filled in once, so it costs more than it saves.
_JINJA = SandboxedEnvironment(undefined=StrictUndefined, optimized=False)
_JINJA.filters.update(
    a=english.with_article,
    bare=english.without_article,
    both=english.listed,
    cap=english.capital,
    dec=numbers.decimal,
    either=partial(english.listed, joiner="or"),
    equals=numbers.equals,
    forms=numbers.forms,
    frac=numbers.fraction,
    of=lambda number, word: english.Noun.of(word).n(number),
    one_in=numbers.one_in,
    pct=numbers.percent,
    places=partial(numbers.decimal, padded=True),
    plural=english.plural_name,
    raised=numbers.raised,
    runs=numbers.runs,
    times=lambda count: {1: "once", 2: "twice"}.get(count) or f"{numbers.in_words(count)} times",
    words=numbers.in_words,
)


def phrase(key: str, values: dict[str, Any]) -> str:
    """Fills in "book.name". Text from a game or a class list only ever arrives as a value."""
    return str(filled(key, values))


def filled(key: str, values: dict[str, Any]) -> Any:
    book, _, name = key.rpartition(".")
    try:
        return _fill(read_book(book)[name], values)
    except (KeyError, TemplateError) as error:
        raise _broken(book, f'The phrase "{name}" is missing or broken ({error}).') from error


def _fill(source: Any, values: dict[str, Any]) -> Any:
    if isinstance(source, list):
        return [_fill(item, values) for item in source]
    if isinstance(source, dict):
        return {name: _fill(item, values) for name, item in source.items()}
    if not isinstance(source, str):
        return source
    text = _compiled(source).render(values) if "{" in source else source
    return re.sub("[ \n]+", " ", text).strip()


@cache
def read_book(book: str) -> dict[str, Any]:
    path = FOLDER / f"{book}.toml"
    try:
        return tomllib.loads(decode(read_bytes(path, DEFINITION_BYTES), str(path)))
    except tomllib.TOMLDecodeError as error:
        raise _broken(book, f"It cannot be read ({error}).") from None


@cache
def _compiled(source: str) -> Template:
    return _JINJA.from_string(source)


def _broken(book: str, what: str) -> InputError:
    return refusal(what, "Undo your last edit to it, or reinstall printkit.", str(FOLDER / f"{book}.toml"))
