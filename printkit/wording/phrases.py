"""The phrase books in templates/: TOML tables of Jinja sentences."""

import re
import tomllib
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printkit.files import is_file, read_bytes
from printkit.limits import DEFINITION_BYTES
from printkit.plaintext import decode
from printkit.problems import InputError, refusal
from printkit.wording.language import Language
from printkit.wording.plain_phrases import plain_phrase
from printkit.wording.swaps import Swaps, is_swap

if TYPE_CHECKING:
    from jinja2 import Environment, Template

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the templates inside the package; a checkout has them one folder up.
FOLDER = _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent / "templates"

_SWAPS_BOOK = "swaps"
_SEVERAL_SPACES = re.compile("  +")


def filled(language: Language, key: str, values: Mapping[str, Any]) -> Any:
    """Fills in "book.name": a phrase, or an array or table of them.

    Text from a game or a class list only ever arrives as a value, so it is never read as a template.
    """
    path, phrase = source_of(language, key)
    name = key.rpartition(".")[2]
    if phrase is None:
        raise _broken(path, f'The phrase "{name}" is missing.')
    try:
        return _each(phrase, lambda source: _fill(language, source, values))
    except InputError:
        raise  # from another phrase that this one uses, which has named itself
    except Exception as error:  # a phrase is a small program, and a slip in one can raise anything
        raise _broken(path, f'The phrase "{name}" is broken ({error}).') from error


def has_phrase(language: Language, key: str) -> bool:
    """Whether the book has "book.name"."""
    return source_of(language, key)[1] is not None


def source_of(language: Language, key: str) -> tuple[Path, Any]:
    """The file that "book.name" is in, and the phrase before it is filled in, or None if it is missing."""
    book, _, name = key.rpartition(".")
    path = _book_path(FOLDER, language.templates, book)
    if language.base is None or name in _book_if_any(path):
        return path, read_book(path).get(name)
    path, phrase = source_of(language.base, key)
    return path, _each(phrase, lambda source: swaps_of(language).in_phrase(key, source))


def swaps_of(language: Language) -> Swaps:
    """The words that the language swaps in the phrases of its base. It may have none."""
    return _swaps(_book_path(FOLDER, language.templates, _SWAPS_BOOK))


@cache
def read_book(path: Path) -> dict[str, Any]:
    """A file's phrases as they are written."""
    try:
        return tomllib.loads(decode(read_bytes(path, DEFINITION_BYTES), str(path)))
    except tomllib.TOMLDecodeError as error:
        raise _broken(path, f"It cannot be read ({error}).") from None


@cache
def _book_if_any(path: Path) -> dict[str, Any]:
    return read_book(path) if is_file(path) else {}


@cache
def _swaps(path: Path) -> Swaps:
    tables = _book_if_any(path)
    for keys, table in tables.items():
        if not isinstance(table, dict) or not all(map(is_swap, table.items())):
            raise _broken(
                path, f'"{keys}" should be a table of words, each with the words to take its place.'
            )
    return Swaps(tables)


@cache  # joining paths takes longer than filling in most phrases
def _book_path(root: Path, templates: Path, book: str) -> Path:
    return root / templates / f"{book}.toml"


def _each(phrase: Any, change: Callable[[str], str]) -> Any:
    """A phrase, or an array or table of them, with a change made to each."""
    if isinstance(phrase, list):
        return [_each(item, change) for item in phrase]
    if isinstance(phrase, dict):
        return {name: _each(item, change) for name, item in phrase.items()}
    return change(phrase) if isinstance(phrase, str) else phrase


def _fill(language: Language, source: str, values: Mapping[str, Any]) -> str:
    fill = plain_phrase(language, source) or _compiled(language, source).render
    # A phrase may be laid out over several lines, but it is printed as running text.
    return _SEVERAL_SPACES.sub(" ", fill(values).replace("\n", " ")).strip()


@cache
def _compiled(language: Language, source: str) -> "Template":
    template = _jinja_for(language).from_string(source)
    template.globals = dict(template.globals)  # each filling copies them, which is slow from a ChainMap
    return template


@cache
def _jinja_for(language: Language) -> "Environment":
    from jinja2 import StrictUndefined
    from jinja2.sandbox import SandboxedEnvironment

    # No autoescape: a phrase is plain text, and nothing that prints it reads markup.
    # No optimiser: most phrases are filled in once, so it costs more than it saves.
    jinja = SandboxedEnvironment(undefined=StrictUndefined, optimized=False)
    jinja.filters.update(language.filters)
    return jinja


def _broken(path: Path, what: str) -> InputError:
    return refusal(what, "Undo your last edit to it, or reinstall printkit.", str(path))
