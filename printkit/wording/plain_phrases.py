"""Fills in the simplest phrases without Jinja, which takes about a millisecond to compile each one.

A plain phrase has only fields made of names, attributes, calls and the language's own filters, such as
{{ side.n(count)|cap }}. Python's grammar reads these just as Jinja's does. Anything else is left to Jinja.
"""

import ast
import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from printkit.wording.language import Language

Values = Mapping[str, Any]
Reader = Callable[[Values], Any]

_FIELD = re.compile(r"\{\{ ([\w.|(),' ]+) \}\}")
_OTHER_JINJA = re.compile(r"\{[{%#]")
_JINJA_NAMES = ("true", "false", "none", "range", "dict")


class _NotPlainError(Exception):
    """The phrase needs Jinja."""


@cache
def plain_phrase(language: Language, source: str) -> Callable[[Values], str] | None:
    """A function that gives the text that Jinja would, or None if the phrase is not plain."""
    pieces = _FIELD.split(source)
    texts, fields = pieces[::2], pieces[1::2]
    if any(_OTHER_JINJA.search(text) for text in texts):
        return None
    try:
        readers = [_reader(language, ast.parse(field, mode="eval").body) for field in fields]
    except (SyntaxError, _NotPlainError):
        return None

    def fill(values: Values) -> str:
        parts = [texts[0]]
        for read, text in zip(readers, texts[1:], strict=True):
            parts += [str(read(values)), text]
        return "".join(parts)

    return fill


def _reader(language: Language, node: ast.expr) -> Reader:
    """A function from a phrase's values to the value of one part of a field."""
    match node:
        case ast.Name(name) if name not in _JINJA_NAMES:
            return lambda values: _named(values, name)
        case ast.Constant(int() | str() as constant):
            return lambda _: constant
        case ast.Attribute(owner, name) if not name.startswith("_"):  # Jinja's sandbox refuses those
            read_owner = _reader(language, owner)
            return lambda values: _attribute(read_owner(values), name)
        case ast.Call(function, arguments, []):
            return _call(language, _reader(language, function), arguments)
        case ast.BinOp(subject, ast.BitOr(), ast.Name(name)) if name in language.filters:
            return _call(language, lambda _: language.filters[name], [subject])
        case ast.BinOp(subject, ast.BitOr(), ast.Call(ast.Name(name), more, [])) if name in language.filters:
            return _call(language, lambda _: language.filters[name], [subject, *more])
        case _:
            raise _NotPlainError


def _call(language: Language, read_function: Reader, arguments: list[ast.expr]) -> Reader:
    readers = [_reader(language, argument) for argument in arguments]
    return lambda values: read_function(values)(*[read(values) for read in readers])


def _named(values: Values, name: str) -> Any:
    if name not in values:
        raise NameError(f"'{name}' is undefined")
    return values[name]


def _attribute(owner: Any, name: str) -> Any:
    """As in Jinja, a dot also looks in a table."""
    if isinstance(owner, Mapping) and not hasattr(owner, name):
        return _named(owner, name)
    return getattr(owner, name)
