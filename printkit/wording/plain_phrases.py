"""Fills in the simplest phrases without Jinja, which takes about a millisecond to compile each one.

A plain phrase has only fields made of names, attributes, calls and the language's own filters, such as
{{ side.n(count)|cap }}. Python's grammar reads these just as Jinja's does. Anything else is left to Jinja.
"""

import ast
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from printkit.wording.language import Filter

_FIELD = re.compile(r"\{\{ ([\w.|(),' ]+) \}\}")
_OTHER_JINJA = re.compile(r"\{[{%#]")


def fill_plain(source: str, values: Mapping[str, Any], filters: Mapping[str, Filter]) -> str | None:
    """The text that Jinja would give, or None if the phrase must be left to Jinja."""
    parts = _parts(source)
    if parts is None:
        return None
    try:
        return "".join(
            part if isinstance(part, str) else str(_value(part, values, filters)) for part in parts
        )
    except (_NotPlainError, KeyError, AttributeError):
        # Jinja has more names and filters, looks further for an attribute, and says what is missing.
        return None


class _NotPlainError(Exception):
    """A field holds more than names, attributes, calls and filters."""


@cache
def _parts(source: str) -> list[str | ast.expr] | None:
    """The phrase as its fixed text and its fields, in order, if that is all that it holds."""
    pieces = _FIELD.split(source)
    texts, fields = pieces[::2], pieces[1::2]
    if any(_OTHER_JINJA.search(text) for text in texts):
        return None
    parts: list[str | ast.expr] = [texts[0]]
    for field, text in zip(fields, texts[1:], strict=True):
        try:
            parts += [ast.parse(field, mode="eval").body, text]
        except SyntaxError:
            return None
    return parts


def _value(node: ast.expr, values: Mapping[str, Any], filters: Mapping[str, Filter]) -> Any:
    def value(part: ast.expr) -> Any:
        return _value(part, values, filters)

    match node:
        case ast.Name(name):
            return values[name]
        case ast.Constant(int() | str()):
            return node.value
        case ast.Attribute(owner, name) if not name.startswith("_"):  # Jinja's sandbox refuses those
            return getattr(value(owner), name)
        case ast.Call(function, arguments, []):
            return value(function)(*map(value, arguments))
        case ast.BinOp(subject, ast.BitOr(), ast.Name(name)):
            return filters[name](value(subject))
        case ast.BinOp(subject, ast.BitOr(), ast.Call(ast.Name(name), arguments, [])):
            return filters[name](value(subject), *map(value, arguments))
        case _:
            raise _NotPlainError
