"""The phrase books in templates/: TOML tables of Jinja sentences."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printkit.files import read_bytes
from printkit.limits import DEFINITION_BYTES
from printkit.plaintext import decode
from printkit.problems import InputError, refusal
from printkit.wording.language import Language
from printkit.wording.plain_phrases import plain_phrase

if TYPE_CHECKING:
    from jinja2 import Environment, Template

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the templates inside the package; a checkout has them one folder up.
FOLDER = _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent / "templates"

_SPACES = re.compile("[ \n]+")


def filled(language: Language, key: str, values: Mapping[str, Any]) -> Any:
    """Fills in "book.name": a phrase, or an array or table of them.

    Text from a game or a class list only ever arrives as a value, so it is never read as a template.
    """
    path, name = _place_of(language, key)
    book = read_book(path)
    if name not in book:
        raise _broken(path, f'The phrase "{name}" is missing.')
    try:
        return _fill(language, book[name], values)
    except InputError:
        raise  # from another phrase that this one uses, which has named itself
    except Exception as error:  # a phrase is a small program, and a slip in one can raise anything
        raise _broken(path, f'The phrase "{name}" is broken ({error}).') from error


def has_phrase(language: Language, key: str) -> bool:
    """Whether the book has "book.name"."""
    path, name = _place_of(language, key)
    return name in read_book(path)


@cache
def read_book(path: Path) -> dict[str, Any]:
    """A file's phrases as they are written."""
    try:
        return tomllib.loads(decode(read_bytes(path, DEFINITION_BYTES), str(path)))
    except tomllib.TOMLDecodeError as error:
        raise _broken(path, f"It cannot be read ({error}).") from None


def _place_of(language: Language, key: str) -> tuple[Path, str]:
    book, _, name = key.rpartition(".")
    return _book_path(FOLDER, language.templates, book), name


@cache  # joining paths takes longer than filling in most phrases
def _book_path(root: Path, templates: Path, book: str) -> Path:
    return root / templates / f"{book}.toml"


def _fill(language: Language, source: Any, values: Mapping[str, Any]) -> Any:
    if isinstance(source, list):
        return [_fill(language, item, values) for item in source]
    if isinstance(source, dict):
        return {name: _fill(language, item, values) for name, item in source.items()}
    if not isinstance(source, str):
        return source
    fill = plain_phrase(language, source) or _compiled(language, source).render
    # A phrase may be laid out over several lines, but it is printed as running text.
    return _SPACES.sub(" ", fill(values)).strip()


@cache
def _compiled(language: Language, source: str) -> "Template":
    return _jinja_for(language).from_string(source)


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
