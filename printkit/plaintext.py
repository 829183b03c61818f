"""Reading the files that people save, whatever program saved them."""

import codecs
import re
import unicodedata

from printkit.problems import refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FORMATS = {
    b"{\\rtf": "rich text",
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a word processor or zip file",
    b"\xd0\xcf\x11\xe0": "a word processor file",
}
_SAVE_AS_TEXT = "Save it as plain text (in TextEdit: Format, Make Plain Text; in Word: Save As, Plain Text)."
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def decode(content: bytes, where: str) -> str:
    """The text of a file that is in Unicode or Windows-1252, with plain line ends."""
    require_plain_text(content, where)
    text = as_unicode(content)
    return with_plain_line_ends(as_western(content) if text is None else text, where)


def require_plain_text(content: bytes, where: str) -> None:
    for start, kind in _OTHER_FORMATS.items():
        if content.startswith(start):
            raise refusal(f"This is {kind}, not plain text.", _SAVE_AS_TEXT, where)


def as_unicode(content: bytes) -> str | None:
    """None, if it is in one of the older encodings."""
    try:
        return content.decode(unicode_encoding(content))
    except UnicodeDecodeError:
        return None


def with_plain_line_ends(text: str, where: str) -> str:
    text = text.rstrip("\x1a\x00")
    if "\x00" in text:
        raise refusal("This is not a text file.", _SAVE_AS_TEXT, where)
    return re.sub("\r+\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text.replace("\ufeff", ""))


def tidy(text: str) -> str:
    """One line of printable text, with single spaces."""
    visible = _INVISIBLE.sub("", _CONTROL.sub(" ", without_colours(text)))
    return " ".join(unicodedata.normalize("NFC", visible).split())


def without_colours(text: str) -> str:
    """Text copied from a terminal can carry its colour codes."""
    return re.sub(r"\x1b\[[0-9;]*m", "", text)


def unicode_encoding(content: bytes) -> str:
    """The one that it is in, if it is Unicode at all."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # UTF-16 without its mark shows as a zero beside each space, digit and Latin letter.
    even, odd = content[0:2000:2].count(0), content[1:2000:2].count(0)
    if max(even, odd) > 8 * min(even, odd) and max(even, odd) > len(content[:2000]) // 40:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def as_western(content: bytes) -> str:
    """Windows-1252, but line by line, since a pasted-together file can mix it with UTF-8."""
    lines = []
    for line in content.splitlines(keepends=True):
        try:
            lines.append(line.decode("utf-8"))
        except UnicodeDecodeError:
            lines.append(line.decode("cp1252", errors="replace"))
    return "".join(lines)
