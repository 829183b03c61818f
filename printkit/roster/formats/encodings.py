"""The text of a class list, which Excel saves in the older encoding of its user's country."""

import codecs
import re
from enum import Enum, auto
from typing import NamedTuple

from printkit.plaintext import (
    as_unicode,
    as_western,
    require_plain_text,
    unicode_encoding,
    with_plain_line_ends,
)
from printkit.problems import Option, mention, refusal
from printkit.roster.formats.guessing import WESTERN, likeliest_encoding, reads_as_western

_DECLARATION = re.compile(rb"""\s*<.{0,2000}?(?:charset|encoding) ?= ?["']?([\w-]{1,30})""", re.S | re.I)
# Names that people and programs use, where Python has none, or only a narrower encoding, by that name.
_OTHER_NAMES = {
    "ansi": WESTERN,
    "windows874": "cp874",
    "windows31j": "cp932",
    "windows932": "cp932",
    "windows936": "gb18030",
    "windows949": "cp949",
    "windows950": "cp950",
    "shiftjis": "cp932",
    "sjis": "cp932",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "cp950",
    "euckr": "cp949",
    "ksc56011987": "cp949",
    "iso88591": WESTERN,
    "latin1": WESTERN,
    "mac": "mac-roman",
    "csvutf8": "utf-8",
}
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "charmap")


class Basis(Enum):
    """Why an encoding was used."""

    CHOSEN = auto()
    EVIDENT = auto()  # it is Unicode, or the file names it, or it is Western and reads as such
    GUESSED = auto()


class Decoded(NamedTuple):
    text: str
    encoding: str
    basis: Basis


def decode_list(content: bytes, where: str, chosen: str | None) -> Decoded:
    require_plain_text(content, where)
    text, encoding, basis = _as_chosen(content, where, chosen) if chosen else _as_found(content)
    return Decoded(with_plain_line_ends(text, where), encoding, basis)


def known_encoding(name: str) -> str:
    """Python's name for the encoding that the user typed."""
    if encoding := _python_name(name):
        return encoding
    examples = "utf-8, windows-1250, windows-1251, windows-1252, gbk, big5, shift-jis, euc-kr or mac-roman"
    raise refusal(f'There is no encoding "{name}".', f"Give one such as {examples}.", option="encoding")


def _python_name(name: str) -> str | None:
    name = _OTHER_NAMES.get(re.sub(r"[\W_]", "", name.lower()), name.strip())
    try:
        "".encode(name)  # this refuses codecs that are not for text, such as zlib
        return None if codecs.lookup(name).name in _NOT_FOR_FILES else name.lower()
    except (LookupError, ValueError):
        return None


def _as_chosen(content: bytes, where: str, chosen: str) -> Decoded:
    encoding = known_encoding(chosen)
    # `update` must follow a list that has since been saved again as UTF-8. Only an encoding with two bytes
    # to a letter is ever valid UTF-8 by chance.
    is_evident = content.startswith(codecs.BOM_UTF8) or not (
        content.isascii() or _has_two_byte_letters(encoding)
    )
    if is_evident and unicode_encoding(content) == "utf-8" and (text := as_unicode(content)) is not None:
        return Decoded(text, "utf-8", Basis.EVIDENT)
    try:
        return Decoded(content.decode(encoding), encoding, Basis.CHOSEN)
    except UnicodeError:
        what = mention("It cannot be read with {}.", Option("encoding", chosen))
        raise refusal(what, 'Give another, or none, or save the file as "CSV UTF-8".', where) from None


def _has_two_byte_letters(encoding: str) -> bool:
    return len("山".encode(encoding, "ignore")) > 0


def _as_found(content: bytes) -> Decoded:
    if (text := as_unicode(content)) is not None:
        return Decoded(text, unicode_encoding(content), Basis.EVIDENT)
    declaration = _DECLARATION.match(content)
    declared = _python_name(declaration[1].decode()) if declaration else None
    # Many pages claim to be Western, or UTF-8, whatever they are.
    if declared and declared != WESTERN and not declared.startswith("utf"):
        return Decoded(content.decode(declared, "replace"), declared, Basis.EVIDENT)
    western = as_western(content)
    if reads_as_western(western):
        return Decoded(western, WESTERN, Basis.EVIDENT)
    encoding = likeliest_encoding(content)
    text = western if encoding == WESTERN else content.decode(encoding, "replace")
    return Decoded(text, encoding, Basis.GUESSED)
